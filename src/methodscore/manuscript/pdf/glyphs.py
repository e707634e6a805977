"""A page's characters and where they stand. PDFium is asked about as few of them as will do."""

import re
from collections.abc import Iterator
from ctypes import c_float
from itertools import repeat
from typing import Any

from methodscore.manuscript.pdf import pdfium
from methodscore.manuscript.pdf.page import BROKEN, PRIVATE, WIDE_GAP, Span

_AIRY = 0.53
"""Ems a character. Only text that is spread wider than this is searched for wide gaps."""
_TIGHT_SPACE, _LOST_SPACE = 0.17, 0.09
"""In ems. In a line whose spaces are tight, PDFium overlooks those beside wide letters."""
_PRINTED_LINE = re.compile(rf"[^\s{BROKEN}](?:[^\r\n{BROKEN}]*[^\s{BROKEN}])?")
_WORD = re.compile(r"\S+")
_PLAIN_SPACE = re.compile(r"[a-eg-z] [a-eghk-z]")
"""Between letters that do not reach over it, as f and j do."""
_NUMBER_AT_EDGE = re.compile(r"^\d{1,4} | \d{1,4}\s*$")
_SPACE_CODE = re.compile("[\x0b\x0c\x1c-\x1f]")
"""Unmapped ligatures that Python would take for white space."""
_PROSE = re.compile(r"[,.] | (?:the|of|and|in|to|was|were|is|are|with|for|that|by|an?) ")
_ALONG = ((0, 2, 1), (3, 1, 1), (2, 0, -1), (1, 3, -1))
"""For each quarter turn: the sides of a box at which a character starts and ends, and their sign."""


class Glyphs:
    def __init__(self, text_page: Any) -> None:
        self.handle = pdfium.pointer(text_page)
        self._box, (self._box_at, *_) = pdfium.slots(c_float, 4)
        count = text_page.count_chars()
        self.text: str = text_page.get_text_range()
        """One character for each of PDFium's indexes."""
        if len(self.text) != count:
            codes = map(pdfium.char_code, repeat(self.handle), range(count))
            every = "".join([chr(code) if code < 0x110000 else " " for code in codes])
            self.text = re.sub("\x02", self._hyphen, every)
        if _SPACE_CODE.search(self.text):
            self.text = _SPACE_CODE.sub(lambda code: chr(PRIVATE + ord(code[0])), self.text)

    def _hyphen(self, code: re.Match[str]) -> str:
        return BROKEN if pdfium.is_hyphen(self.handle, code.start()) == 1 else code[0]

    def box(self, index: int) -> list[float]:
        """Left, top, right and bottom, in the PDF's own coordinates."""
        pdfium.char_box(self.handle, index, self._box_at)
        sides: list[float] = self._box[:]
        return sides

    def extent(self, first: int, last: int, turn: int) -> tuple[float, float]:
        """Where these characters start and end, along the direction in which they are read."""
        start, stop, sign = _ALONG[turn]
        pdfium.char_box(self.handle, first, self._box_at)
        left = self._box[start]
        pdfium.char_box(self.handle, last, self._box_at)
        return sign * left, sign * self._box[stop]

    def runs(self) -> Iterator[tuple[int, int, int, int]]:
        """Each text object on each line, with its first and last character and the end of the space after."""
        text, handle, object_at = self.text, self.handle, pdfium.char_object
        for line in _PRINTED_LINE.finditer(text):
            first, end = line.span()
            final = object_at(handle, end - 1)
            while (item := object_at(handle, first)) != final:
                # An object's characters are neighbours, so its end is found by halving.
                last, beyond, step = first, end - 1, 1
                while beyond - last > 1:
                    probe = min(last + step, (last + beyond) // 2)
                    if (object_at(handle, probe) or object_at(handle, probe + 1)) == item:
                        last, step = probe, step * 8
                    else:
                        beyond = probe
                while text[last].isspace():
                    last -= 1
                while text[beyond].isspace():
                    beyond += 1
                yield item, first, last, beyond
                first = beyond
            # PDFium also breaks a line at a superscript, so a break is no space.
            yield item, first, end - 1, end + (text[end : end + 1] not in "\r\n")

    def measured(self, span: Span, first: int, last: int, turn: int) -> list[Span]:
        """The span, cut where it has wide gaps and with the spaces that PDFium overlooked."""
        text = span.text
        is_airy = span.right - span.left > _AIRY * span.size * len(text)
        if (
            is_airy
            or (text[0].isupper() and not _PROSE.search(text))
            or ((text[0].isdigit() or self.text[last].isdigit()) and _NUMBER_AT_EDGE.search(text))
        ):
            return self._cut_at_gaps(span, first, last, turn)
        if not turn and (space := _PLAIN_SPACE.search(text)):
            at = first + space.start()
            pdfium.char_box(self.handle, at, self._box_at)
            right = self._box[2]
            pdfium.char_box(self.handle, at + 2, self._box_at)
            if self._box[0] - right < _TIGHT_SPACE * span.size:
                self._restore_spaces(span, first, last)
        return [span]

    def _cut_at_gaps(self, span: Span, first: int, last: int, turn: int) -> list[Span]:
        parts: list[Span] = []
        starts: list[int] = []
        for start, left, right in self._words(first, last, turn, span.size):
            is_wide = parts and left - parts[-1].right > WIDE_GAP * span.size
            if not parts or is_wide:
                parts.append(Span("", left, right, span.y, span.size, span.font))
                starts.append(start - first)
            parts[-1].right = right
        for part, start, end in zip(parts, starts, [*starts[1:], len(span.text)], strict=True):
            part.text = span.text[start:end]
        return parts

    def _words(self, first: int, last: int, turn: int, size: float) -> Iterator[tuple[int, float, float]]:
        """Each word's first character and extent. A number too wide for its digits comes digit by digit."""
        for word in _WORD.finditer(self.text, first, last + 1):
            left, right = self.extent(word.start(), word.end() - 1, turn)
            if right - left > size * (len(word[0]) + 1) and word[0].isdigit():
                # Cells that are set apart by letter spacing alone get no space from PDFium.
                yield from ((at, *self.extent(at, at, turn)) for at in range(*word.span()))
            else:
                yield word.start(), left, right

    def _restore_spaces(self, span: Span, first: int, last: int) -> None:
        boxes = [self.box(index) for index in range(first, last + 1)]
        letters = list(span.text)
        for index in range(last - first):
            if boxes[index + 1][0] - boxes[index][2] > _LOST_SPACE * span.size:
                letters[index] += " "
        span.text = "".join(letters)
