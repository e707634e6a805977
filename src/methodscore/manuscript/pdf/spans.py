"""Turns a page's text objects into spans, and sets aside what a reader of the page would not see."""

import re
from collections import defaultdict
from ctypes import c_float, c_uint
from typing import Any

from pypdfium2 import raw

from methodscore.manuscript.pdf import pdfium
from methodscore.manuscript.pdf.drawings import FAINT, WHITE, Box, Drawings
from methodscore.manuscript.pdf.fonts import describe_font
from methodscore.manuscript.pdf.glyphs import Glyphs
from methodscore.manuscript.pdf.page import Font, Page, Span

SMALLEST_TYPE = 3.0
_LARGEST_TYPE = 1000
_COLOURED = 60
"""How far a colour's channels differ before it is no grey."""
_SIDEWAYS_SPANS, _SIDEWAYS_CHARACTERS = 8, 200
_UNPAINTED = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_EDITED = re.compile(r"(?:^| )(?!et |al\b|and |http|www)[a-z]{2,}[ .,]")
"""Words, as against the links and citations that are also printed in colour."""


class PageText:
    """`pages` holds the visible text by direction, the main one first; `hidden` what is there unseen."""

    def __init__(self, page: Any, number: int, room: int) -> None:
        """A page with more characters than there is `room` for is only counted."""
        self._frame = Box(*page.get_bbox())
        self._drawings = Drawings(page)
        self._visible: defaultdict[int, list[Span]] = defaultdict(list)
        self._unpainted: defaultdict[int, list[Span]] = defaultdict(list)
        self._coloured: list[Span] = []
        self.hidden: list[Span] = []
        text_page = page.get_textpage()
        self.length: int = text_page.count_chars()
        if self.length <= room:
            self._sort_spans(Glyphs(text_page))
        text_page.close()
        self._admit_ocr()
        self.has_deletions = self._drop_deletions()
        self.pages = self._directions(number, page.get_rotation() // 90)

    def _sort_spans(self, glyphs: Glyphs) -> None:
        """The hot loop of reading, hence the local names and the buffers that are used over and over."""
        handle, text, drawings = glyphs.handle, glyphs.text, self._drawings
        page_left, page_bottom, page_right, page_top = self._frame
        matrix, (matrix_at, *_) = pdfium.slots(c_float, 6)
        box, (box_at, *_) = pdfium.slots(c_float, 4)
        colour, (red_at, green_at, blue_at, alpha_at) = pdfium.slots(c_uint, 4)
        faded = drawings.faded
        fonts: dict[int, Font] = {}
        for item, first, last, end in glyphs.runs():
            if not item:
                continue
            pdfium.char_matrix(handle, first, matrix_at)
            a, b, c, d, origin_x, origin_y = matrix[:]
            pdfium.char_box(handle, first, box_at)
            left, top, right, bottom = box[:]
            x, y = (left + right) / 2, (top + bottom) / 2
            if -a < 10 * b < a:
                turn, baseline, scale = 0, page_top - origin_y, abs(d)
                if last > first:
                    pdfium.char_box(handle, last, box_at)
                    right = box[2]
            elif turn := _quarter_turns(a, b):
                baseline = (origin_x - page_left, origin_y - page_bottom, page_right - origin_x)[turn - 1]
                scale = abs(c if turn % 2 else d)
                left, right = glyphs.extent(first, last, turn)
            else:
                continue  # A diagonal watermark, or the labels of an axis.
            if drawings.crops(item, x, y):
                continue
            size = abs(pdfium.char_size(handle, first)) * scale
            if size < 1.1:
                # A bitmap font keeps its scale to itself.
                size = max(size, min(top - bottom, 2 * (right - left) / (last - first + 1)))
            font_handle = pdfium.text_font(item)
            font = fonts.get(font_handle) or fonts.setdefault(font_handle, describe_font(font_handle))
            span = Span(text[first:end], left, right, baseline, (size + 0.05) * 10 // 1 / 10, font)
            pdfium.char_colour(handle, first, red_at, green_at, blue_at, alpha_at)
            red, green, blue, alpha = colour[:]
            if not (
                SMALLEST_TYPE <= size < _LARGEST_TYPE
                and page_left <= x <= page_right
                and page_bottom <= y <= page_top
            ):
                self.hidden.append(span)
            elif alpha < FAINT or item in faded or pdfium.text_mode(item) in _UNPAINTED:
                self._unpainted[turn].append(span)
            elif red >= WHITE and min(green, blue) >= WHITE and not drawings.has_backdrop(x, y):
                self.hidden.append(span)
            else:
                has_gaps = " " in text[first:last] or right - left > size * (last - first + 2)
                spans = glyphs.measured(span, first, last, turn) if has_gaps else [span]
                self._visible[turn] += spans
                if not (red == green == blue or turn) and abs(red - green) + abs(green - blue) > _COLOURED:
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


def _quarter_turns(a: float, b: float) -> int:
    """Anticlockwise, from the first row of a text matrix; 0 for text at any other angle."""
    if abs(b) > 10 * abs(a):
        return 1 if b > 0 else 3
    return 2 if -a > 10 * abs(b) else 0


def _length(spans: list[Span]) -> int:
    return sum(len(span.text) for span in spans)
