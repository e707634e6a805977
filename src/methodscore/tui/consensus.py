"""The review screen on the disagreements alone, with every reviewer's answer and evidence."""

from collections.abc import Iterator, Sequence

from textual.binding import Binding

from methodscore.analysis.model import Passage
from methodscore.review import editing
from methodscore.review.consensus import disagreements
from methodscore.review.model import Review
from methodscore.review.positions import QuestionPositions
from methodscore.tui.desk import Desk
from methodscore.tui.screen import ReviewScreen
from methodscore.tui.tabs import pages
from methodscore.tui.tabs.checklist import ChecklistView
from methodscore.tui.tabs.findings import FindingsView
from methodscore.tui.widgets.text import GAP, Paragraph


class ConsensusScreen(ReviewScreen):
    BINDINGS = [Binding(str(number + 1), f"take({number})", priority=True) for number in range(9)]

    def __init__(self, desk: Desk, reviews: Sequence[Review]) -> None:
        self.disputed = disagreements(reviews)
        self.names = [review.reviewer or f"Reviewer {number}" for number, review in enumerate(reviews, 1)]
        super().__init__(desk)

    def checklist_view(self, checklist_id: str) -> ChecklistView:
        return _Questions(self, checklist_id)

    def findings_view(self) -> FindingsView:
        return _Findings(self, " findings")

    def action_take(self, number: int) -> None:
        if isinstance(self.view, _Questions) and number < len(self.names):
            self.view.take(number)
            self.draw()


class _Questions(ChecklistView):
    screen: ConsensusScreen

    def __init__(self, screen: ConsensusScreen, id: str) -> None:
        super().__init__(screen, id)
        self.positions = {row.question.id: row for row in screen.disputed.questions if row.checklist == id}
        # What nobody answered must be reachable too, or the consensus could never be finished.
        answers = self.desk.review.checklists[id].answers
        off = self.off
        self.questions = [
            one
            for one in self.questions
            if one.id in self.positions or (one.id not in answers and one.id not in off)
        ]
        self.has_rows = bool(self.questions)

    @property
    def position(self) -> QuestionPositions | None:
        return self.positions.get(self.question.id)

    def page(self, width: int) -> list[Paragraph]:
        voices = list(self._voices()) or [Paragraph("Nobody answered this.", "muted")]
        guidance = Paragraph(self.question.guidance, "muted")
        return [*self._standing(), *voices, GAP, guidance, *pages.notes(self.entry)]

    def suggested(self) -> Sequence[Passage]:
        return [one for entry in self.position.entries for one in entry.evidence] if self.position else ()

    def take(self, number: int) -> None:
        theirs = self.position.entries[number] if self.position else editing.BLANK
        if not theirs.answer or not self.position or theirs.answer != self.position.answers[number]:
            self.desk.message = f"{self.screen.names[number]} gave no answer here."
            return
        own = self.entry
        kept = {"comment": own.comment or theirs.comment, "evidence": own.evidence or theirs.evidence}
        self.settle(editing.answered(theirs.model_copy(update=kept), theirs.answer))

    def _voices(self) -> Iterator[Paragraph]:
        """All the answers first, so that a small pane shows them together."""
        if not (row := self.position):
            return
        yield Paragraph("A number takes that answer and comment.", "muted")
        voices = list(enumerate(zip(self.screen.names, row.entries, row.answers, strict=True), 1))
        for number, (name, entry, answer) in voices:
            look = pages.ANSWERS[answer]
            origin = " (accepted suggestion)" if entry.from_suggestion and answer == entry.answer else ""
            yield Paragraph(
                f"{name}: {look.mark} {look.word}{origin}", f"{look.tone} bold", f"{number} ", "key"
            )
            if entry.comment:
                yield Paragraph(entry.comment, lead="  ")
        for _, (name, entry, _) in voices:
            for passage in entry.evidence:
                yield from (GAP, Paragraph(f"{name} quoted {passage.place}", "heading"))
                yield Paragraph(f"“{passage.quote}”", "italic")


class _Findings(FindingsView):
    screen: ConsensusScreen

    @property
    def places(self) -> list[int]:
        disputed = [row.finding.rule for row in self.screen.disputed.findings]
        flags = ((place, self.desk.review.flags[place]) for place in super().places)
        return [n for n, flag in flags if flag.finding.rule in disputed or flag.own or flag.status == "open"]

    def others(self) -> list[Paragraph]:
        rows = [
            row for row in self.screen.disputed.findings if self.flag and row.finding == self.flag.finding
        ]
        return [
            Paragraph(
                f"{flag.status}. {flag.reason or flag.question}" if flag else "not raised",
                "",
                f"{name}: ",
                "bold",
            )
            for row in rows
            for name, flag in zip(self.screen.names, row.flags, strict=True)
        ]
