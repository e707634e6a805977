"""The last tab: where things stand, the overall comments, the recommendation and the reports."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from methodscore.checklist.loading import load_checklist
from methodscore.report.wording import counted
from methodscore.review.editing import with_request
from methodscore.review.model import Recommendation
from methodscore.tui.commands import exporting
from methodscore.tui.tabs.view import Hints, View
from methodscore.tui.widgets.dialogs import Picker
from methodscore.tui.widgets.panes import Row
from methodscore.tui.widgets.text import GAP, Paragraph, heading

# For each row: its group, its title, what enter does, and what it is.
_ROWS = {
    "standing": ("", "Where things stand", "go on", ""),
    "comment_for_authors": ("Write", "Comment for the authors", "write", "It opens the authors' report."),
    "requests": (
        "Write",
        "Further tests to ask for",
        "choose",
        "Those you choose join your comment for the authors.",
    ),
    "comment_for_editor": (
        "Write",
        "Comment for the editor",
        "write",
        "Confidential: the authors never see it.",
    ),
    "recommendation": ("Write", "Recommendation", "choose", "Confidential: the authors never see it."),
    "authors": ("Send", "Report for the authors", "export", ""),
    "editor": ("Send", "Report for the editor", "export", ""),
    "submission": ("Send", "Checklist for a submission", "export", ""),
}


def _worded(recommendation: str | None) -> str:
    return (recommendation or "not decided").replace("-", " ").capitalize()


class ReportView(View):
    @property
    def row(self) -> str:
        return list(_ROWS)[self.index]

    @property
    def audience(self) -> str | None:
        """Whose report is being previewed."""
        return self.row if _ROWS[self.row][0] == "Send" else None

    @property
    def requests(self) -> list[str]:
        review = self.desk.review
        checklists = (load_checklist("leakage"), *map(review.checklist, review.checklists))
        return list(dict.fromkeys(request for checklist in checklists for request in checklist.requests))

    def tab(self) -> str:
        return "Report"

    def rows(self) -> list[Row]:
        return [
            Row(title, "✓" if self._value(row) else "·" if group == "Write" else " ", "good", group=group)
            for row, (group, title, _, _) in _ROWS.items()
        ]

    def title(self) -> str:
        return _ROWS[self.row][1]

    def page(self, width: int) -> list[Paragraph]:
        if self.audience:
            return exporting.preview(self.desk.review, self.audience, width)
        if self.row == "standing":
            return list(self._standing())
        _, _, verb, meaning = _ROWS[self.row]
        if self.row == "requests":
            requests = (Paragraph(row.label, "", f"{row.mark} ", row.tone) for row in self._request_rows())
            return [Paragraph(meaning, "muted"), GAP, *requests]
        return [
            Paragraph(meaning, "muted"),
            GAP,
            Paragraph(self._value(self.row) or f"Press enter to {verb}."),
        ]

    def hints(self) -> Hints:
        copy = "copy this report" if self.audience else "copy text for authors"
        return [("accept", _ROWS[self.row][2]), ("down", "next"), ("copy", copy), ("back", "checklist")]

    async def do_accept(self) -> None:
        if self.audience:
            await exporting.export(self.screen, self.audience)
        elif self.row == "recommendation":
            await self.do_recommend()
        elif self.row == "requests":
            await self._request(0)
        elif self.row != "standing":
            await self.do_comment()
        elif any(view.waiting() for view in self.screen.views):
            self.screen.do_next_open()
        else:
            self.screen.go(self, self.index + 1)

    async def do_comment(self) -> None:
        field = "comment_for_editor" if "editor" in self.row else "comment_for_authors"
        title = _ROWS[field][1]
        await self.write(
            title,
            lambda review: getattr(review, field),
            lambda text: self.desk.review.model_copy(update={field: text}),
            label=title,
            long=True,
        )

    async def do_recommend(self) -> None:
        def choose(recommendation: str | None) -> None:
            review = self.desk.review.model_copy(update={"recommendation": recommendation})
            self.change(review, f"Recommendation: {_worded(recommendation).lower()}")

        options = [None, *get_args(Recommendation)]
        choices = [(Row(_worded(one)), partial(choose, one)) for one in options]
        await Picker("Recommendation", choices, options.index(self.desk.review.recommendation)).open(
            self.screen
        )

    async def _request(self, index: int) -> None:
        async def toggle(index: int) -> None:
            self.change(with_request(self.desk.review, self.requests[index]), "Further tests changed")
            await self._request(index)

        choices = [(row, partial(toggle, number)) for number, row in enumerate(self._request_rows())]
        await Picker("Further tests to ask for", choices, index).open(self.screen)

    def _request_rows(self) -> list[Row]:
        comment = self.desk.review.comment_for_authors
        return [Row(one, "✓" if one in comment else "·", "good") for one in self.requests]

    def _value(self, row: str) -> str:
        review = self.desk.review
        if row == "requests":
            return "\n\n".join(one for one in self.requests if one in review.comment_for_authors)
        if row == "recommendation":
            return _worded(review.recommendation) if review.recommendation else ""
        return str(getattr(review, row)) if row.startswith("comment") else ""

    def _standing(self) -> Iterator[Paragraph]:
        review = self.desk.review
        for checklist_id in review.checklists:
            score = review.score(checklist_id)
            text = (
                f"{review.checklist(checklist_id).name}: {score}, {score.answered} of {score.total} answered"
            )
            yield Paragraph(text, "bold", *(("✓ ", "good") if score.finished else ("· ", "muted")))
        for view in self.screen.views:
            if waiting := view.waiting():
                what = counted(len(waiting), "finding" if view is self.screen.findings else "item")
                yield Paragraph(f"{what} still to look at. Enter goes there.", "warning", "⚠ ")
        yield GAP
        yield Paragraph("Write a comment for the authors", lead="c ", lead_tone="key")
        yield Paragraph("Recommend a decision", lead="R ", lead_tone="key")
        yield Paragraph("Copy the text for the journal's review box", lead="C ", lead_tone="key")
        yield GAP
        yield Paragraph(f"The review is kept in {self.desk.session.path}", "muted")
        if self.desk.warnings:
            yield from heading("About the manuscript")
            yield from (Paragraph(warning, "warning", "⚠ ") for warning in self.desk.warnings)
