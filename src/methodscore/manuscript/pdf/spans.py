"""Asks PDFium for a page's text, one text object at a time, and sets aside what a reader cannot see."""

import re
from collections import defaultdict
from collections.abc import Iterator
from ctypes import c_float, c_uint
from functools import cached_property
from math import hypot
from typing import Any

from pypdfium2 import raw

from methodscore.manuscript.pdf import pdfium
from methodscore.manuscript.pdf.drawings import WHITE, Drawing, drawings
from methodscore.manuscript.pdf.fonts import describe_font
from methodscore.manuscript.pdf.page import BROKEN, Font, Page, Span

SMALLEST_TYPE = 3.0
WIDE_GAP = 1.0
"""In ems: wider than the spaces of a justified line."""
_AIRY = 0.53
"""Ems a character. Only text that is spread wider than this is searched for wide gaps."""
_FAINT = 20
_SIDEWAYS_SPANS, _SIDEWAYS_CHARACTERS = 8, 300
_PRINTED_LINE = re.compile(rf"[^\s{BROKEN}](?:[^\r\n{BROKEN}]*[^\s{BROKEN}])?")
_WORD = re.compile(r"\S+")
_UNPAINTED = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)


class PageText:
    """`pages` holds the visible text by direction, the main one first; `hidden` holds the rest."""

    def __init__(self, page: Any, number: int) -> None:
        self._page = page
        self._text_page = page.get_textpage()
        self._handle = pdfium.address(self._text_page)
        self._frame = page.get_bbox()
        self._box, (self._box_at, *_) = pdfium.slots(c_float, 4)
        self._text = self._characters()
        self._visible: defaultdict[int, list[Span]] = defaultdict(list)
        self._unpainted: defaultdict[int, list[Span]] = defaultdict(list)
        self.hidden: list[Span] = []
        self._sort_spans()
        self._admit_ocr()
        self.pages = self._directions(number)

    @cached_property
    def drawings(self) -> list[Drawing]:
        return drawings(self._page)

    def _characters(self) -> str:
        """One character for each of PDFium's indexes."""
        count = self._text_page.count_chars()
        text: str = self._text_page.get_text_range()
        if len(text) != count:
            text = "".join([chr(min(pdfium.char_code(self._handle, i), 0x10FFFF)) for i in range(count)])
        return text.replace("\x02", BROKEN)

    def _runs(self) -> Iterator[tuple[int, int, int, int]]:
        """Each text object on each line, with its first and last character and the end of the space after."""
        text, handle, object_at = self._text, self._handle, pdfium.char_object
        for line in _PRINTED_LINE.finditer(text):
            first, end = line.span()
            final = object_at(handle, end - 1)
            while (item := object_at(handle, first)) != final:
                # An object's characters are neighbours, so its end is found by halving.
                last, beyond, step = first, end - 1, 1
                while beyond - last > 1:
                    probe = min(last + step, (last + beyond) // 2)
                    found = object_at(handle, probe) or object_at(handle, probe + 1)
                    if found == item:
                        last, step = probe, step * 8
                    else:
                        beyond = probe
                while text[last].isspace():
                    last -= 1
                while text[beyond].isspace():
                    beyond += 1
                yield item, first, last, beyond
                first = beyond
            yield item, first, end - 1, end + 1

    def _sort_spans(self) -> None:
        handle, text, box, box_at = self._handle, self._text, self._box, self._box_at
        page_left, page_bottom, page_right, page_top = self._frame
        matrix, (matrix_at, *_) = pdfium.slots(c_float, 6)
        colour, (red, green, blue, alpha) = pdfium.slots(c_uint, 4)
        fonts: dict[int, Font] = {}
        for item, first, last, end in self._runs():
            if not item:
                continue
            pdfium.char_matrix(handle, first, matrix_at)
            a, b, c, d, x, y = matrix[:]
            if abs(a) > 10 * abs(b):
                turn, baseline = (0, page_top - y) if a > 0 else (2, y - page_bottom)
            elif abs(b) > 10 * abs(a):
                turn, baseline = (1, x - page_left) if b > 0 else (3, page_right - x)
            else:
                continue  # A diagonal watermark, or the labels of an axis.
            size = round(abs(pdfium.char_size(handle, first) * (a * d - b * c)) / hypot(a, b), 1)
            font_handle = pdfium.text_font(item)
            font = fonts.get(font_handle) or fonts.setdefault(font_handle, describe_font(font_handle))
            pdfium.char_box(handle, first, box_at)
            x0, y1, x1, y0 = box[:]
            left, right = self._extent(first, last, turn) if turn else (x0, x1)
            if last > first and not turn:
                pdfium.char_box(handle, last, box_at)
                right = box[2]
            span = Span(text[first:end], left, right, baseline, size, font)
            painted = pdfium.fill_colour(item, red, green, blue, alpha)
            if size < SMALLEST_TYPE or x1 < page_left or x0 > page_right or y1 < page_bottom or y0 > page_top:
                self.hidden.append(span)
            elif pdfium.text_mode(item) in _UNPAINTED or (painted and colour[3] < _FAINT):
                self._unpainted[turn].append(span)
            elif (
                painted and colour[0] >= WHITE and min(colour[:3]) >= WHITE and self._on_paper(x0, y0, x1, y1)
            ):
                self.hidden.append(span)
            elif right - left > _AIRY * size * (last - first + 1) and " " in text[first:last]:
                self._visible[turn] += self._cut_at_gaps(span, first, last, turn)
            else:
                self._visible[turn].append(span)

    def _extent(self, first: int, last: int, turn: int) -> tuple[float, float]:
        """Where these characters start and end, along the direction in which they are read."""
        start, stop, sign = ((0, 2, 1), (3, 1, 1), (2, 0, -1), (1, 3, -1))[turn]
        pdfium.char_box(self._handle, first, self._box_at)
        left = sign * self._box[start]
        pdfium.char_box(self._handle, last, self._box_at)
        return left, sign * self._box[stop]

    def _cut_at_gaps(self, span: Span, first: int, last: int, turn: int) -> list[Span]:
        parts: list[Span] = []
        starts: list[int] = []
        for word in _WORD.finditer(self._text, first, last + 1):
            left, right = self._extent(word.start(), word.end() - 1, turn)
            if not parts or left - parts[-1].right > WIDE_GAP * span.size:
                parts.append(Span("", left, right, span.y, span.size, span.font))
                starts.append(word.start() - first)
            parts[-1].right = right
        for part, start, end in zip(parts, starts, [*starts[1:], len(span.text)], strict=True):
            part.text = span.text[start:end]
        return parts

    def _on_paper(self, left: float, bottom: float, right: float, top: float) -> bool:
        x, y = (left + right) / 2, (bottom + top) / 2
        return not any(d.is_backdrop and d.left < x < d.right and d.bottom < y < d.top for d in self.drawings)

    def _admit_ocr(self) -> None:
        """OCR lays unpainted text over the picture of a whole page: there it is the text, and not a trick."""
        left, bottom, right, top = self._frame
        half_page = (right - left) * (top - bottom) / 2
        for turn, spans in self._unpainted.items():
            if _length(spans) > 3 * _length(self._visible[turn]) and any(
                d.is_image and (d.right - d.left) * (d.top - d.bottom) > half_page for d in self.drawings
            ):
                self._visible[turn] += spans
            else:
                self.hidden += spans

    def _directions(self, number: int) -> list[Page]:
        """A little text that runs across the rest is a stamp in the margin or the label of an axis."""
        left, bottom, right, top = self._frame
        upright = self._page.get_rotation() // 90
        pages = [
            Page(number, right - left if turn % 2 else top - bottom, spans)
            for turn, spans in sorted(self._visible.items(), key=lambda entry: entry[0] != upright)
            if turn == upright or (len(spans) >= _SIDEWAYS_SPANS and _length(spans) >= _SIDEWAYS_CHARACTERS)
        ]
        return [page for page in pages if page.spans]


def _length(spans: list[Span]) -> int:
    return sum(len(span.text) for span in spans)
