"""The findings of data leakage, to confirm, dismiss, reword or add to."""

from collections.abc import Iterator, Sequence

from methodscore.analysis.model import Passage
from methodscore.review import editing
from methodscore.review.model import Flag, Status
from methodscore.tui.tabs import pages
from methodscore.tui.tabs.view import Hints, View
from methodscore.tui.widgets.dialogs import Reader
from methodscore.tui.widgets.panes import Row
from methodscore.tui.widgets.text import GAP, Paragraph, heading

_STATUSES = {
    "open": pages.Look("?", "Open: y confirms it, n dismisses it", "warning"),
    "confirmed": pages.Look("⚠", "Confirmed: the authors will see it", "bad"),
    "dismissed": pages.Look("–", "Dismissed: only the editor will see it", "muted"),
    "resolved": pages.Look("✓", "Resolved in this revision", "good"),
}
_GROUPS = ("Major", "Minor", "Note", "Resolved", "Added")
_NOTE = pages.Look("i", "A note: it needs no decision", "primary")


def _group(flag: Flag) -> str:
    if flag.own:
        return "Added"
    return "Resolved" if flag.status == "resolved" else flag.finding.severity.capitalize()


def _look(flag: Flag) -> pages.Look:
    return _NOTE if flag.status == "open" and flag.finding.severity == "note" else _STATUSES[flag.status]


class FindingsView(View):
    """The first row is the overview; each of the others is a finding."""

    _listed: Sequence[tuple[str, str]] = ()

    @property
    def places(self) -> list[int]:
        flags = self.desk.flags
        return sorted(flags, key=lambda place: _GROUPS.index(_group(flags[place])))

    @property
    def flag(self) -> Flag | None:
        return self.desk.review.flags[self.place] if 0 < self.index <= len(self.places) else None

    @property
    def place(self) -> int:
        return self.places[self.index - 1]

    def tab(self) -> str:
        waiting = len(self.waiting())
        return f"Findings ⚠{waiting}" if waiting else "Findings"

    def rows(self) -> list[Row]:
        flags = [self.desk.review.flags[place] for place in self.places]
        # An analysis that arrives can reorder them, and the cursor must stay on the one being decided.
        before, self._listed = self._listed, [(flag.finding.rule, flag.finding.title) for flag in flags]
        if (
            before != self._listed
            and 0 < self.index <= len(before)
            and before[self.index - 1] in self._listed
        ):
            self.index = self._listed.index(before[self.index - 1]) + 1
        return [
            Row("Overview"),
            *(
                Row(flag.finding.title, look.mark, look.tone, group=_group(flag))
                for flag, look in zip(flags, map(_look, flags), strict=True)
            ),
        ]

    def waiting(self) -> list[int]:
        flags = enumerate((self.desk.review.flags[place] for place in self.places), 1)
        return [row for row, flag in flags if _look(flag) is _STATUSES["open"]]

    def title(self) -> str:
        return self.flag.finding.title if self.flag else "Data leakage"

    def page(self, width: int) -> list[Paragraph]:
        if not (flag := self.flag):
            return list(self._overview(width))
        finding, look = flag.finding, _look(flag)
        texts = (
            ("Why you dismissed it", flag.reason if flag.status == "dismissed" else ""),
            ("Question for the authors", flag.question or finding.question),
            ("Why it matters", finding.why),
            ("What would settle it", finding.remedy),
        )
        return [
            Paragraph(look.word, f"{look.tone} bold", f"{look.mark} "),
            *self.others(),
            Paragraph(finding.message),
            GAP,
            *pages.parts(texts),
            *([] if flag.own else self._pipeline(width)),
            *self.screen.reading.evidence_list(),
        ]

    def others(self) -> list[Paragraph]:
        """What other reviewers made of it."""
        return []

    def hints(self) -> Hints:
        add = ("add_finding", "add your own")
        if not (flag := self.flag):
            return [("down", "next"), add, ("back", "checklist"), ("report", "report")]
        if flag.own:
            return [
                ("comment", "edit"),
                ("severity", "major/minor"),
                ("attach", "attach"),
                ("clear", "delete"),
            ]
        return [
            ("yes", "confirm"),
            ("no", "dismiss"),
            ("comment", "reword"),
            ("next_evidence", "evidence"),
            ("explain", "explain"),
            add,
            ("back", "checklist"),
        ]

    def attached(self) -> Sequence[Passage]:
        return self.flag.finding.evidence if self.flag and self.flag.own else ()

    def suggested(self) -> Sequence[Passage]:
        if self.flag:
            return self.flag.finding.evidence
        review = self.desk.review
        steps = [stage.passage for stage in review.pipeline if stage.passage]
        credits = [passage for credit in review.credits for passage in credit.evidence[:1]]
        return [*steps, *credits] if self.desk.suggesting else []

    def attach(self, evidence: tuple[Passage, ...], label: str) -> None:
        if self.flag and self.flag.own:
            self.change(editing.with_finding(self.desk.review, self.place, evidence=evidence), label)
        else:
            super().attach(evidence, label)

    def do_accept(self) -> None:
        # An accusation takes a key of its own, not one more enter after thirty.
        if self.index in self.waiting():
            self.desk.message = "Press y to confirm this finding, or n to dismiss it."
        else:
            self.screen.advance()

    def do_yes(self) -> None:
        if self._decide("confirmed"):
            self.screen.advance()

    async def do_no(self) -> None:
        if self._decide("dismissed"):
            await self.write(
                "Why do you dismiss it? (optional; for the editor only)",
                lambda review: review.flags[self.place].reason,
                lambda text: editing.with_flag(self.desk.review, self.place, reason=text),
                label=self.desk.message,
                then=self.screen.advance,
                extend=True,
            )

    def do_clear(self) -> None:
        review = self.desk.review
        if (flag := self.flag) and flag.own:
            flags = [other for other in review.flags if other is not flag]
            self.change(review.model_copy(update={"flags": flags}), f"{flag.finding.title}: deleted")
        else:
            self._decide("open")

    async def do_comment(self) -> None:
        if (flag := self.flag) and flag.own:
            await self._write_own(f"{flag.finding.title}: edited", extend=False)
        elif flag:
            await self.write(
                "Question for the authors",
                lambda review: review.flags[self.place].question or flag.finding.question,
                lambda text: editing.with_flag(self.desk.review, self.place, question=text or " "),
                label=f"{flag.finding.title}: question reworded",
                then=self._restore_question,
            )

    def do_severity(self) -> None:
        if (flag := self.flag) and flag.own:
            severity = "minor" if flag.finding.severity == "major" else "major"
            review = editing.with_finding(self.desk.review, self.place, severity=severity)
            self.change(review, f"{flag.finding.title}: {severity}")

    async def do_explain(self) -> None:
        from methodscore.checklist.signs import load_signs
        from methodscore.report.explanation import explain

        if self.flag and self.flag.finding.rule in load_signs():
            explanation = explain(self.flag.finding.rule)
            await Reader(explanation.title, lambda width: pages.parts(explanation.parts)).open(self.screen)

    async def add(self, evidence: tuple[Passage, ...]) -> None:
        label = "Added a finding, as minor; m makes it major"
        self.change(editing.with_own_finding(self.desk.review, evidence), label)
        self._listed = ()
        self.screen.go(self, len(self.places))
        self.screen.draw()
        await self._write_own(label, extend=True)

    async def _write_own(self, label: str, extend: bool) -> None:
        def drop_if_empty() -> None:
            if self.flag and not self.flag.finding.message.strip():
                self.do_clear()
                self.desk.message = "No finding was added."

        await self.write(
            "Your finding (the authors will see it)",
            lambda review: review.flags[self.place].finding.message,
            lambda text: editing.with_finding(self.desk.review, self.place, message=text),
            label=label,
            then=drop_if_empty,
            extend=extend,
        )

    def _restore_question(self) -> None:
        if self.flag and self.flag.question.isspace():
            self.change(editing.with_flag(self.desk.review, self.place, question=""), "Question restored")

    def _decide(self, status: Status) -> bool:
        if flag := self.flag:
            review = editing.with_flag(self.desk.review, self.place, status=status)
            self.change(review, f"{flag.finding.title}: {status}")
        return flag is not None

    def _overview(self, width: int) -> Iterator[Paragraph]:
        desk = self.desk
        if not desk.suggesting and not desk.review.consensus:
            yield Paragraph("Findings are hidden, for independent rating. Press + to add your own.")
            return
        if desk.suggesting:
            yield Paragraph(desk.analysis.summary if desk.analysis else desk.failure or "Reading…")
        yield from self._pipeline(width)
        if desk.review.credits:
            yield from heading("Done right")
            yield from (Paragraph(credit.message, "", "✓ ", "good") for credit in desk.review.credits)

    def _pipeline(self, width: int) -> list[Paragraph]:
        from methodscore.report.pipeline import marked_for, pipeline_text

        review = self.desk.review
        if not review.pipeline or not (self.desk.suggesting or review.consensus):
            return []
        standing = [flag.finding.rule for flag in review.flags if flag.status in ("open", "confirmed")]
        picture = pipeline_text(marked_for(review.pipeline, standing), width)
        return [*heading("The study's steps, in order"), Paragraph(picture)]
