"""A checklist: its conditions and items, and the keys that answer them."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from methodscore.analysis.model import Passage, Suggestion
from methodscore.checklist.schema import Answer, Question
from methodscore.checklist.scoring import Score, score, switched_off
from methodscore.report.wording import counted
from methodscore.review import editing
from methodscore.review.model import Entry, Flag, Review, allowed_answers
from methodscore.tui.tabs import pages
from methodscore.tui.tabs.view import Hints, View
from methodscore.tui.widgets.dialogs import Reader
from methodscore.tui.widgets.panes import Row
from methodscore.tui.widgets.text import GAP, Paragraph

if TYPE_CHECKING:
    from methodscore.tui.screen import ReviewScreen


class ChecklistView(View):
    def __init__(self, screen: "ReviewScreen", id: str) -> None:
        super().__init__(screen, id)
        self.checklist = self.desk.review.checklist(id)
        self.questions: Sequence[Question] = self.checklist.questions
        self._scored: tuple[dict[str, Answer], Score] | None = None

    @property
    def question(self) -> Question:
        return self.questions[self.index]

    @property
    def entry(self) -> Entry:
        return editing.entry_of(self.desk.review, self.id, self.question.id)

    @property
    def suggestions(self) -> dict[str, Suggestion]:
        return self.desk.analysis.suggestions.get(self.id, {}) if self.desk.analysis else {}

    @property
    def suggestion(self) -> Suggestion | None:
        return self.suggestions.get(self.question.id)

    @property
    def off(self) -> set[str]:
        return switched_off(self.checklist, self.desk.review.checklists[self.id].answers)

    @property
    def score(self) -> Score:
        """Worked out again only when an answer changes, since it tries every open condition."""
        answers = self.desk.review.checklists[self.id].answers
        if not self._scored or self._scored[0] != answers:
            self._scored = answers, score(self.checklist, answers)
        return self._scored[1]

    def tab(self) -> str:
        return self.checklist.name

    def rows(self) -> list[Row]:
        off, entries, suggestions = self.off, self.desk.review.checklists[self.id].entries, self.suggestions
        return [
            pages.item_row(one, entries.get(one.id, editing.BLANK), one.id in off, bool(flags))
            for one in self.questions
            for flags in [self._flags(suggestions.get(one.id))]
        ]

    def waiting(self) -> list[int]:
        off, entries = self.off, self.desk.review.checklists[self.id].entries
        rows = (
            (n, entries.get(one.id, editing.BLANK))
            for n, one in enumerate(self.questions)
            if one.id not in off
        )
        return [n for n, entry in rows if not entry.answer or entry.come_back or entry.second_look]

    def title(self) -> str:
        return pages.name(self.question)

    def page(self, width: int) -> list[Paragraph]:
        verdict, reason = self._advice()
        guidance = Paragraph(self.question.guidance)
        if self.screen.is_narrow:
            # In a small pane, long guidance must not push the suggestion and its findings out of view.
            page = [*self._standing(), *verdict, guidance._replace(tone="muted" * bool(verdict)), *reason]
        else:
            page = [
                *pages.weight(self.checklist, self.question),
                guidance,
                GAP,
                *self._standing(),
                *verdict,
                *reason,
            ]
        return [*page, *pages.notes(self.entry), *self.screen.reading.evidence_list()]

    def hints(self) -> Hints:
        answers = allowed_answers(self.checklist, self.question)
        accept = [("accept", "accept")] if self.suggestion else []
        keep = [("accept", "keep")] if self.entry.answer else accept
        return [
            *keep,
            *((answer, pages.ANSWERS[answer].word) for answer in answers),
            ("comment", "comment"),
            ("next_evidence", "evidence"),
            ("search", "search"),
            ("explain", "explain"),
            ("attach", "attach"),
            ("come_back", "come back"),
            *([("accept_all", "accept confident")] if self.suggestions else []),
            ("outline", "sections"),
        ]

    def attached(self) -> Sequence[Passage]:
        return self.entry.evidence

    def suggested(self) -> Sequence[Passage]:
        return self.suggestion.evidence if self.suggestion else ()

    def attach(self, evidence: tuple[Passage, ...], label: str) -> None:
        self.change(self._with(evidence=evidence), label)

    async def do_accept(self) -> None:
        if answer := self.entry.answer:
            # Enter never replaces an answer: it confirms it, which settles a mark.
            kept = editing.answered(self.entry, answer, self.suggestion)
            origin = self.entry.model_dump(include={"from_suggestion", "missing"})
            self.settle(kept.model_copy(update=origin), "kept")
            return
        await self.desk.analysed()
        if suggestion := self.suggestion:
            self.settle(editing.accepted(self.entry, suggestion, self.screen.reading.shown), "accepted")
        else:
            self.desk.message = "There is no suggestion here. Answer with y or n."

    def do_yes(self) -> None:
        self._answer("yes")

    def do_no(self) -> None:
        self._answer("no")

    def do_partial(self) -> None:
        self._answer("partial")

    def do_na(self) -> None:
        self._answer("na")

    def do_clear(self) -> None:
        self.change(self._having(editing.answered(self.entry, None)), f"{self.title()}: answer taken back")

    def do_come_back(self) -> None:
        mark = not self.entry.come_back
        self.change(self._with(come_back=mark), f"{self.title()}: {'come back' if mark else 'mark removed'}")
        if mark:
            self.screen.advance()

    async def do_comment(self) -> None:
        key = self.question.id
        await self.write(
            f"Comment on {self.title()} (the authors will see it)",
            lambda review: editing.entry_of(review, self.id, key).comment,
            lambda text: self._with(comment=text),
            label=f"{self.title()}: comment",
        )

    async def do_accept_all(self) -> None:
        await self.desk.analysed()
        confident = editing.confident(self.desk.review, self.id, self.suggestions)
        if not confident:
            self.desk.message = "No unanswered item has a confident suggestion."
            return
        number = counted(len(confident), "confident suggestion")
        page = pages.suggestion_list([one for one in self.questions if one.id in confident], self.suggestions)

        def accept() -> None:
            self.change(editing.with_entries(self.desk.review, self.id, confident), f"Accepted {number}")
            if self.index not in self.waiting():
                self.screen.advance()

        await Reader(f"Accept {number}?", lambda width: page, "accept all", accept).open(self.screen)

    async def do_explain(self) -> None:
        from methodscore.report.explanation import explain_question

        explanation = explain_question(self.checklist, self.question)
        await Reader(explanation.title, lambda width: pages.parts(explanation.parts)).open(self.screen)

    def settle(self, entry: Entry, how: str = "") -> None:
        if self.question.id in self.off:
            self.desk.message = f"{self.title()} does not apply. Space goes to the next item that does."
            return
        word, was_waiting = pages.ANSWERS[entry.answer].word, self.index in self.waiting()
        self.change(self._having(entry), f"{self.title()}: {word}{f' ({how})' if how else ''}")
        # Someone who goes through answers already given wants the next of them, not the next gap.
        off = self.off
        later = [n for n, one in enumerate(self.questions) if n > self.index and one.id not in off]
        if later and not was_waiting:
            self.screen.go(self, later[0])
        else:
            self.screen.advance()

    def _answer(self, answer: Answer) -> None:
        allowed = allowed_answers(self.checklist, self.question)
        if answer in allowed:
            self.settle(editing.answered(self.entry, answer, self.suggestion, self.screen.reading.shown))
        else:
            self.desk.message = f"This takes {' or '.join(pages.ANSWERS[one].word for one in allowed)}."

    def _having(self, entry: Entry) -> Review:
        return editing.with_entries(self.desk.review, self.id, {self.question.id: entry})

    def _with(self, **changes: Any) -> Review:
        return self._having(self.entry.model_copy(update=changes))

    def _flags(self, suggestion: Suggestion | None) -> list[Flag]:
        if not suggestion or not suggestion.rests_on:
            return []
        flags = (flag for flag in self.desk.review.flags if flag.status in ("open", "confirmed"))
        return [
            flag
            for flag in flags
            if flag.finding.rule in suggestion.rests_on and flag.finding.severity != "note"
        ]

    def _advice(self) -> tuple[list[Paragraph], list[Paragraph]]:
        """The suggestion with its findings and elements, and what more there is to say of it."""
        if suggestion := self.suggestion:
            findings = (Paragraph(flag.finding.title, "warning", "⚠ ") for flag in self._flags(suggestion))
            elements = pages.elements(suggestion, packed=self.screen.is_narrow)
            return [pages.suggestion(suggestion), *findings, *elements], pages.remark(suggestion)
        is_coming = self.desk.suggesting and not self.desk.failure and not self.suggestions
        return [Paragraph("Reading the manuscript for suggestions…", "muted")] * is_coming, []

    def _standing(self) -> Iterator[Paragraph]:
        if self.question.id in self.off:
            needs = ", ".join(
                pages.name(one) for one in self.checklist.conditions if one.id in self.question.needs
            )
            yield Paragraph(f"Does not apply: it needs a yes to {needs}", "warning", "– ")
        yield from pages.answer(self.entry)
