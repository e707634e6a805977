"""The commands that move through the manuscript: evidence, search, the outline, tables and the PDF."""

import asyncio
import os
import re
import sys
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import cycle
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING

from methodscore.analysis.model import Passage
from methodscore.manuscript.model import Kind, Sentence
from methodscore.tui.widgets.dialogs import Picker, Reader
from methodscore.tui.widgets.manuscript_pane import ManuscriptPane
from methodscore.tui.widgets.panes import Row
from methodscore.tui.widgets.tables import set_table
from methodscore.tui.widgets.text import Paragraph, heading

if TYPE_CHECKING:
    from methodscore.tui.screen import ReviewScreen

_EXCERPT = 110
_REPEAT = 0.75
"""A passage with this share of its words in an earlier one only repeats it."""
_LANDMARK = re.compile(r"tab|fig", re.IGNORECASE)


class Reading:
    def __init__(self, screen: "ReviewScreen") -> None:
        self.screen, self.desk = screen, screen.desk
        self.pane = ManuscriptPane(self.desk.manuscript.sentences, "manuscript")
        self.evidence: dict[range, Passage] = {}
        """The current row's passages that are in this manuscript, those attached first."""
        self.wandered = False
        """The person has moved in the manuscript, so new suggestions must not move it."""
        self._words = ""
        self._spans: dict[Passage, range | None] = {}

    @property
    def shown(self) -> Passage | None:
        return self.evidence.get(self.pane.cursor)

    @property
    def highlighted(self) -> tuple[Passage, ...]:
        span = self.pane.cursor
        is_in_view = span and self.pane.here == span.start
        return (Passage.of(*self.pane.sentences[span.start : span.stop]),) if is_in_view else ()

    def follow(self, moved: bool) -> None:
        """Mark the current row's evidence, and go to the best of it unless the person is reading."""
        pane, view = self.pane, self.screen.view
        if pane.sentences is not self.desk.manuscript.sentences:
            pane.load(self.desk.manuscript.sentences)
            self._spans, moved = {}, True
        attached, suggested = self._located(*view.attached()), self._located(*view.suggested())
        flags = (flag for flag in self.desk.flags.values() if flag.status in ("open", "confirmed"))
        flagged = self._located(*(passage for flag in flags for passage in flag.finding.evidence))
        pane.attached, pane.suggested, pane.flagged = (
            {index for span in spans for index in span} for spans in (attached, suggested, flagged)
        )
        before, self.evidence = self.evidence, _distinct(attached, suggested)
        self.wandered = self.wandered and not moved
        if moved or (not self.wandered and before != self.evidence):
            pane.go(next(iter(self.evidence), range(0)))

    def evidence_list(self) -> list[Paragraph]:
        absent = [one for one in self.screen.view.attached() if not self._span(one)]
        title = "Evidence (e for the next)" if len(self.evidence) > 1 else "Evidence"
        page = heading(title) if self.evidence or absent else []
        # Such as an audit's result, or a sentence of a supplement that is not loaded.
        for passage in absent:
            page += [Paragraph(passage.place, "bold", " + ", "key"), Paragraph(passage.quote, "", "   ")]
        for span, passage in self.evidence.items():
            is_shown = span == self.pane.cursor
            lead = ("▶" if is_shown else " ") + ("+ " if span.start in self.pane.attached else "  ")
            place, excerpt = _summary(passage)
            page.append(Paragraph(place, "bold" if is_shown else "", lead, "key"))
            # A heading would only repeat its place.
            page += [] if excerpt in place else [Paragraph(excerpt, "muted", "   ")]
        return page

    def do_next_evidence(self, direction: int = 1) -> None:
        spans, cursor = list(self.evidence), self.pane.cursor
        if not spans:
            self.desk.message = "No passage was found for this. Press / to search, or g for the sections."
            return
        number = (spans.index(cursor) + direction) % len(spans) if cursor in spans and self.highlighted else 0
        self._go(spans[number])
        self.desk.message = f"Passage {number + 1} of {len(spans)}."

    def do_previous_evidence(self) -> None:
        self.do_next_evidence(-1)

    def do_attach(self) -> None:
        view = self.screen.view
        if not (highlighted := self.highlighted):
            self.desk.message = "Highlight a sentence first: click it, search with /, or use tab and ↓."
            return
        self.wandered = True
        kept = [one for one in view.attached() if self.pane.cursor.start not in (self._span(one) or ())]
        if len(kept) < len(view.attached()):
            view.attach(tuple(kept), f"{view.title()}: passage removed")
        else:
            view.attach((*kept, *highlighted), f"{view.title()}: passage attached")

    async def do_search(self) -> None:
        from methodscore.tui.widgets.writers import Search

        await Search(partial(self._find, self.pane.here)).open(self.screen)

    def do_next_match(self, direction: int = 1) -> None:
        self._find(0, self._words, direction)

    def do_previous_match(self) -> None:
        self.do_next_match(-1)

    async def do_outline(self) -> None:
        marks = [one for one in self.pane.sentences if self._is_landmark(one)]
        if not marks:
            self.desk.message = "No headings were found in this manuscript."
            return
        choices = [(_outline_row(one), partial(self._go, range(one.index, one.index + 1))) for one in marks]
        index = max(0, bisect_left([one.index for one in marks], self.pane.here + 1) - 1)
        await Picker("Go to", choices, index).open(self.screen)

    async def do_table(self) -> None:
        rows = [one for one in self.pane.sentences if one.kind is Kind.TABLE_ROW]
        if not rows:
            self.desk.message = "No table was found in this manuscript."
            return
        here = self.pane.here
        nearest = min(rows, key=lambda row: abs(row.index - here))
        rows = [row for row in rows if row.paragraph == nearest.paragraph]
        grid = await asyncio.to_thread(_grid, rows, self._file(nearest))

        @cache
        def page(width: int) -> list[Paragraph]:
            # Stripes keep a row's lines together.
            striped = zip(set_table(grid, width), cycle(("", "bar")))
            return [Paragraph("\n".join(lines), tone) for lines, tone in striped]

        await Reader(f"Table: {Passage.of(rows[0]).place}", page).add_class("wide").open(self.screen)

    async def do_open_file(self) -> None:
        import webbrowser

        sentence = self.pane.sentences[self.pane.here] if self.pane.sentences else None
        if not sentence or not (file := self._file(sentence)):
            self.desk.message = "The manuscript's file is not at hand."
            return
        address = file.absolute().as_uri() + (f"#page={sentence.page}" if sentence.page else "")
        # With no desktop, as over SSH, a text browser would take over this terminal.
        has_desktop = sys.platform != "linux" or any(
            map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
        )
        opened = has_desktop and await asyncio.to_thread(webbrowser.open, address)
        outcome = f"Opened {file.name}" if opened else f"Nothing here can show {file.name}; open it yourself"
        self.desk.message = outcome + (f" at page {sentence.page}." if sentence.page else ".")

    def _go(self, span: range) -> None:
        self.pane.go(span)
        self.wandered = True

    def _find(self, origin: int, words: str, direction: int) -> str:
        self._words = words.strip()
        # A hyphen and a space find each other, as authors differ on "cross-validation".
        pattern = r"[\s‐–-]".join(map(re.escape, re.split(r"[\s-]+", self._words)))
        sought = self.pane.sought = re.compile(f"({pattern})", re.IGNORECASE) if self._words else None
        found = [one.index for one in self.pane.sentences if sought.search(one.text)] if sought else []
        if found:
            start = self.pane.here + (direction > 0) if direction else origin
            number = (bisect_left(found, start) - (direction < 0)) % len(found)
            self._go(range(found[number], found[number] + 1))
            self.desk.message = f"Match {number + 1} of {len(found)} for “{self._words}”."
        else:
            self.desk.message = f"“{self._words}” is not in the manuscript." if sought else ""
        told = self.desk.message
        self.desk.message += " ] finds the next; a attaches this one." if found else ""
        self.screen.draw()
        return told

    def _is_landmark(self, sentence: Sentence) -> bool:
        if sentence.kind is Kind.CAPTION:
            is_first = self.pane.sentences[sentence.index - 1].paragraph != sentence.paragraph
            return is_first and bool(_LANDMARK.match(sentence.text))
        return sentence.kind in (Kind.TITLE, Kind.HEADING)

    def _file(self, sentence: Sentence) -> Path | None:
        manuscript = self.desk.manuscript
        named = (source for source in manuscript.supplements if source.name == sentence.supplement)
        return next(named, manuscript.source).path

    def _span(self, passage: Passage) -> range | None:
        if passage not in self._spans:
            self._spans[passage] = self.desk.locator.span(passage)
        return self._spans[passage]

    def _located(self, *passages: Passage) -> dict[range, Passage]:
        return {span: passage for passage in passages if (span := self._span(passage))}


def _grid(rows: Sequence[Sentence], file: Path | None) -> Sequence[Sequence[str]]:
    """Only the page itself shows where a PDF's table has empty cells."""
    from methodscore.manuscript.pdf.grid import table_grid

    found = table_grid(file, rows) if file and file.suffix.lower() == ".pdf" else None
    return found or [row.cells or (row.text,) for row in rows]


def _distinct(kept: dict[range, Passage], others: dict[range, Passage]) -> dict[range, Passage]:
    """`kept`, and those of the others that say something more. An abstract often repeats the methods."""
    kept = dict(kept)
    for span, passage in others.items():
        words = _words(passage.quote)
        if not any(
            (span.start < other.stop and other.start < span.stop)
            or len(words & _words(seen.quote)) >= _REPEAT * len(words)
            for other, seen in kept.items()
        ):
            kept[span] = passage
    return kept


@lru_cache(maxsize=512)
def _words(quote: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", quote.casefold()))


@lru_cache(maxsize=512)
def _summary(passage: Passage) -> tuple[str, str]:
    """Its place and its first words."""
    place = passage.model_copy(update={"section": passage.section.rpartition(" › ")[2]}).place
    return place, shorten(passage.quote[: 2 * _EXCERPT], _EXCERPT, placeholder=" …")


def _outline_row(sentence: Sentence) -> Row:
    depth = len(sentence.section.headings) - (sentence.kind is Kind.HEADING)
    page = f"p. {sentence.page}" if sentence.page else ""
    return Row(sentence.text, "  " * depth, badges=page, off=sentence.kind is Kind.CAPTION)
