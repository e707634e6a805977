"""Sets a manuscript in lines, a paragraph at a time and only when it comes into view."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from methodscore.manuscript.model import Kind, Sentence
from methodscore.plain import one_line, printable
from methodscore.tui.widgets.tables import set_table
from methodscore.tui.widgets.text import breaks

Pieces = tuple[tuple[str, int], ...]
"""One line: stretches of text, each with the index of its sentence."""
FURNITURE = -1
"""In place of an index, for what the manuscript does not say itself, such as a page number."""
_LONGEST_BLOCK = 60


def _setting(sentence: Sentence) -> tuple[int, int | None, bool]:
    return sentence.paragraph, sentence.page, sentence.kind is Kind.TABLE_ROW


class Typesetter:
    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.sentences = sentences
        self._starts: list[int] = []
        for index, sentence in enumerate(sentences):
            first = sentences[self._starts[-1]] if index else sentence
            is_apart = _setting(sentence) != _setting(first)
            if not index or is_apart or index - self._starts[-1] >= _LONGEST_BLOCK:
                self._starts.append(index)
        self._set: dict[tuple[int, int], list[Pieces]] = {}

    def __len__(self) -> int:
        return len(self._starts)

    def block_of(self, index: int) -> int:
        return bisect_right(self._starts, index) - 1

    def lines(self, block: int, width: int) -> list[Pieces]:
        if (block, width) not in self._set:
            start = self._starts[block]
            stop = self._starts[block + 1] if block + 1 < len(self) else len(self.sentences)
            body = self._table if self.sentences[start].kind is Kind.TABLE_ROW else self._text
            self._set[block, width] = [*self._opening(start, width), *body(start, stop, width)]
        return self._set[block, width]

    def _opening(self, index: int, width: int) -> list[Pieces]:
        if not index:
            return []
        before, sentence = self.sentences[index - 1], self.sentences[index]
        lines: list[Pieces] = [()] if before.paragraph != sentence.paragraph else []
        if (before.supplement, before.page) != (sentence.supplement, sentence.page):
            name = ", ".join(
                filter(None, (sentence.supplement, f"page {sentence.page}" * bool(sentence.page)))
            )
            return [*lines, ((f" {printable(name)} ".center(width, "┄"), FURNITURE),)]
        return [] if before.kind is Kind.HEADING else lines

    def _table(self, start: int, stop: int, width: int) -> list[Pieces]:
        rows = set_table([row.cells or (row.text,) for row in self.sentences[start:stop]], width)
        return [((line, index),) for index, lines in enumerate(rows, start) for line in lines]

    def _text(self, start: int, stop: int, width: int) -> list[Pieces]:
        texts = [one_line(one.text) for one in self.sentences[start:stop]]
        offsets = list(accumulate((len(text) + 1 for text in texts), initial=0))
        whole = " ".join(texts)
        return [
            tuple(
                (whole[max(left, offsets[n]) : min(right, offsets[n + 1])], start + n)
                for n in range(bisect_right(offsets, left) - 1, bisect_right(offsets, right - 1))
            )
            for left, right in breaks(whole, width)
        ]
