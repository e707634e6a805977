"""Turns a page's text objects into spans, and sets aside what a reader of the page would not see."""

import re
from collections import defaultdict
from ctypes import c_float, c_uint
from math import hypot
from typing import Any

from pypdfium2 import raw

from methodscore.manuscript.pdf import pdfium
from methodscore.manuscript.pdf.drawings import WHITE, Box, Drawings
from methodscore.manuscript.pdf.fonts import describe_font
from methodscore.manuscript.pdf.glyphs import Glyphs
from methodscore.manuscript.pdf.page import Font, Page, Span

SMALLEST_TYPE = 3.0
_FAINT = 20
_COLOURED = 60
"""Between a colour's strongest and weakest channel."""
_SIDEWAYS_SPANS, _SIDEWAYS_CHARACTERS = 8, 200
_UNPAINTED = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_EDITED = re.compile(r"(?:^| )(?!et |al\b|and |http|www)[a-z]{2,}[ .,]")
"""Words, as against the links and citations that are also printed in colour."""


class PageText:
    """`pages` holds the visible text by direction, the main one first; `hidden` what is there unseen."""

    def __init__(self, page: Any, number: int) -> None:
        self._frame = Box(*page.get_bbox())
        self._drawings = Drawings(page)
        self._visible: defaultdict[int, list[Span]] = defaultdict(list)
        self._unpainted: defaultdict[int, list[Span]] = defaultdict(list)
        self._coloured: list[Span] = []
        self.hidden: list[Span] = []
        text_page = page.get_textpage()
        self._sort_spans(Glyphs(text_page))
        text_page.close()
        self._admit_ocr()
        self.has_deletions = self._drop_deletions()
        self.pages = self._directions(number, page.get_rotation() // 90)

    def _sort_spans(self, glyphs: Glyphs) -> None:
        handle, frame, crops = glyphs.handle, self._frame, self._drawings.crops
        matrix, (matrix_at, *_) = pdfium.slots(c_float, 6)
        colour, (red_at, green_at, blue_at, alpha_at) = pdfium.slots(c_uint, 4)
        fonts: dict[int, Font] = {}
        for item, first, last, end in glyphs.runs():
            if not item:
                continue
            pdfium.char_matrix(handle, first, matrix_at)
            a, b, c, d, x, y = matrix[:]
            if abs(a) > 10 * abs(b):
                turn, baseline = (0, frame.top - y) if a > 0 else (2, y - frame.bottom)
            elif abs(b) > 10 * abs(a):
                turn, baseline = (1, x - frame.left) if b > 0 else (3, frame.right - x)
            else:
                continue  # A diagonal watermark, or the labels of an axis.
            x0, y1, x1, y0 = glyphs.box(first)
            x, y = (x0 + x1) / 2, (y0 + y1) / 2
            if crops(item, x, y):
                continue
            left, right = (
                glyphs.extent(first, last, turn)
                if turn
                else (x0, glyphs.box(last)[2] if last > first else x1)
            )
            size = abs(pdfium.char_size(handle, first) * (a * d - b * c)) / hypot(a, b)
            if size < 1.1:
                # A bitmap font keeps its scale to itself.
                size = max(size, min(y1 - y0, 2 * (right - left) / (last - first + 1)))
            font_handle = pdfium.text_font(item)
            font = fonts.get(font_handle) or fonts.setdefault(font_handle, describe_font(font_handle))
            span = Span(glyphs.text[first:end], left, right, baseline, round(size, 1), font)
            has_colour = pdfium.fill_colour(item, red_at, green_at, blue_at, alpha_at)
            red, green, blue, alpha = colour[:] if has_colour else (0, 0, 0, 255)
            if not (size >= SMALLEST_TYPE and frame.holds(x, y)):
                self.hidden.append(span)
            elif alpha < _FAINT or pdfium.text_mode(item) in _UNPAINTED:
                self._unpainted[turn].append(span)
            elif red >= WHITE and min(green, blue) >= WHITE and not self._drawings.has_backdrop(x, y):
                self.hidden.append(span)
            else:
                spans = glyphs.measured(span, first, last, turn) if last > first + 1 else [span]
                self._visible[turn] += spans
                if (
                    not (red == green == blue or turn)
                    and max(red, green, blue) - min(red, green, blue) > _COLOURED
                ):
                    self._coloured += spans

    def _admit_ocr(self) -> None:
        """OCR lays unpainted text over the picture of a whole page: there it is the text, and not a trick."""
        for turn, spans in self._unpainted.items():
            is_most = _length(spans) > 3 * _length(self._visible[turn])
            if is_most and self._drawings.largest_image > self._frame.area / 2:
                self._visible[turn] += spans
            else:
                self.hidden += spans

    def _drop_deletions(self) -> bool:
        """Tracked changes print deleted text in colour, struck through."""
        if not any(_EDITED.search(span.text + " ") for span in self._coloured):
            return False
        top, strikes = self._frame.top, self._drawings.strikes
        struck = [span for span in self._coloured if strikes(span.left, span.right, top - span.y, span.size)]
        for span in struck:
            # A blank of the same width keeps the line from looking short, or like a table's row.
            span.text = " " if span.text[-1].isspace() else ""

        return bool(struck)

    def _directions(self, number: int, upright: int) -> list[Page]:
        """A little text that runs across the rest is a stamp in the margin or the label of an axis."""
        left, bottom, right, top = self._frame
        pages = [
            Page(number, right - left if turn % 2 else top - bottom, spans)
            for turn, spans in sorted(self._visible.items(), key=lambda entry: entry[0] != upright)
            if turn == upright or (len(spans) >= _SIDEWAYS_SPANS and _length(spans) >= _SIDEWAYS_CHARACTERS)
        ]
        return [page for page in pages if page.spans]


def _length(spans: list[Span]) -> int:
    return sum(len(span.text) for span in spans)
