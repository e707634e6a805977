"""The manuscript. Its position is a paragraph and a line in it, so its length costs nothing."""

import re
from collections.abc import Iterator, Sequence

from textual import events
from textual.message import Message

from methodscore.analysis.model import Passage
from methodscore.manuscript.model import Kind, Sentence
from methodscore.tui.widgets.canvas import Pane
from methodscore.tui.widgets.text import Line, Span
from methodscore.tui.widgets.typesetting import FURNITURE, Pieces, Typesetter

_KIND_TONES = {Kind.TITLE: "bold", Kind.HEADING: "heading", Kind.CAPTION: "italic"}
_GUTTER = 2


class ManuscriptPane(Pane):
    class Pointed(Message):
        """The mouse chose a sentence."""

    def __init__(self, sentences: Sequence[Sentence], id: str) -> None:
        super().__init__(id)
        self.load(sentences)
        self.flagged: set[int] = set()
        self.attached: set[int] = set()
        self.suggested: set[int] = set()
        self.sought: re.Pattern[str] | None = None

    def load(self, sentences: Sequence[Sentence]) -> None:
        self.sentences, self._typesetter = sentences, Typesetter(sentences)
        self.cursor = range(0)
        self._top, self._reveal = (0, 0), False
        self._shown: list[Pieces] = []

    @property
    def here(self) -> int:
        """The sentence under the cursor if that is in view, else the first that is."""
        shown = [index for pieces in self._shown for _, index in pieces if index != FURNITURE]
        if self.cursor and (self._reveal or any(index in self.cursor for index in shown)):
            return self.cursor.start
        return shown[0] if shown else 0

    def go(self, span: range) -> None:
        self.cursor, self._reveal = span, bool(span)

    def move(self, steps: int) -> None:
        here = self.here
        start = here if here not in self.cursor else self.cursor[-1 if steps > 0 else 0] + steps
        start = max(0, min(start, len(self.sentences) - 1))
        self.go(range(start, min(start + 1, len(self.sentences))))

    def roll(self, lines: int) -> None:
        block, line = self._top[0], self._top[1] + lines
        while line < 0 and block:
            block -= 1
            line += len(self._lines_of(block))
        while block + 1 < len(self._typesetter) and line >= len(self._lines_of(block)):
            line -= len(self._lines_of(block))
            block += 1
        if self.sentences:
            self._top = block, max(0, min(line, len(self._lines_of(block)) - 1))

    def body(self) -> list[Line]:
        if not self.sentences:
            self.title = "Manuscript"
            return [(("No passage was quoted.", "muted"),)]
        if self._reveal:
            self._scroll_to_cursor()
        self.roll(len(self._in_view()) - self.height)
        self._shown = self._in_view()
        sentence = self.sentences[self.here]
        passage = Passage.of(sentence)
        # Where a long heading is cut off, the page and line must stay.
        place = passage.model_copy(update={"section": ""}).place
        self.title = " · ".join(filter(None, (place, passage.section)))
        self.note = f"{100 * (sentence.index + 1) // len(self.sentences)}%"
        return [self._line(pieces) for pieces in self._shown]

    def on_click(self, event: events.Click) -> None:
        if 0 < event.y <= len(self._shown) and (pieces := self._shown[event.y - 1]):
            x = event.x - 2 - _GUTTER
            index = next((index for text, index in pieces if (x := x - len(text)) < 0), pieces[-1][1])
            if index != FURNITURE:
                self.cursor = range(index, index + 1)
                self.post_message(self.Pointed())

    def _lines_of(self, block: int) -> list[Pieces]:
        return self._typesetter.lines(block, self.width - _GUTTER)

    def _in_view(self) -> list[Pieces]:
        block, line = self._top
        lines = self._lines_of(block)[line : line + self.height]
        while len(lines) < self.height and (block := block + 1) < len(self._typesetter):
            lines += self._lines_of(block)[: self.height - len(lines)]
        return lines

    def _scroll_to_cursor(self) -> None:
        self._reveal = False
        block = self._typesetter.block_of(self.cursor.start)
        own = [n for n, line in enumerate(self._lines_of(block)) if self._under_cursor(line)]
        lines = self._in_view()
        if (
            self._under_cursor(lines[0])
            or self._under_cursor(lines[-1])
            or not any(map(self._under_cursor, lines))
        ):
            self._top = block, own[0] if own else 0
            self.roll(-max(0, (self.height - len(own)) // 3))

    def _under_cursor(self, pieces: Pieces) -> bool:
        return any(index in self.cursor for _, index in pieces)

    def _line(self, pieces: Pieces) -> Line:
        indexes = [index for _, index in pieces]
        bar = ("▌", "key") if self._under_cursor(pieces) else (" ", "")
        if bar[0] == " " and not self.suggested.isdisjoint(indexes):
            bar = ("┆", "primary")
        sign = ("+", "good bold") if not self.attached.isdisjoint(indexes) else (" ", "")
        if sign[0] == " " and not self.flagged.isdisjoint(indexes):
            sign = ("!", "warning bold")
        return (sign, bar, *(span for text, index in pieces for span in self._toned(text, index)))

    def _toned(self, text: str, index: int) -> Iterator[Span]:
        tone = "frame" if index == FURNITURE else _KIND_TONES.get(self.sentences[index].kind, "")
        tone += " cursor bold" if index in self.cursor else " flagged" if index in self.flagged else ""
        for number, part in enumerate(self.sought.split(text) if self.sought else (text,)):
            yield part, f"{tone} reverse" if number % 2 else tone
