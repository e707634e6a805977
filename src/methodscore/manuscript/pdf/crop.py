"""A picture of the part of a page that holds a passage, with the passage marked."""

from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from methodscore.manuscript.pdf.locating import Char, Locator, on_page
from methodscore.manuscript.pdf.pdfium import open_document

if TYPE_CHECKING:
    from pdfplumber.page import Page

Box = tuple[float, float, float, float]
_RESOLUTION = 130
_LONGEST_SIDE = 2400
"""Pixels for a whole page: a poster is drawn more coarsely."""
_CONTEXT = 30
_MARKER = (255, 214, 0, 80)


def crop_png(path: Path, page: int, quote: str) -> bytes | None:
    """None where the quote cannot be found on that page."""
    return on_page(path, page, lambda opened: _picture(path, opened, quote))


def _picture(path: Path, page: "Page", quote: str) -> bytes | None:
    from pdfplumber.display import PageImage

    marks = _line_boxes(Locator(page).find(quote))
    if not marks:
        return None
    resolution = min(_RESOLUTION, 72 * _LONGEST_SIDE / max(page.width, page.height))
    with open_document(path.read_bytes(), path) as document:
        # pdfplumber would draw the annotations, which are the reviewer's own highlights and notes.
        bitmap = document[page.page_number - 1].render(
            resolution / 72, draw_annots=False, may_draw_forms=False
        )
        printed = bitmap.to_pil().convert("RGB")
    image = PageImage(page.crop(_frame(page, marks)), printed, resolution)
    image.draw_rects(marks, fill=_MARKER, stroke_width=0)
    png = BytesIO()
    image.save(png)
    return png.getvalue()


def _line_boxes(chars: list[Char]) -> list[Box]:
    boxes: list[Box] = []
    for char in chars:
        left, top, right, bottom = char["x0"], char["top"], char["x1"], char["bottom"]
        if not (boxes and boxes[-1][1] < (top + bottom) / 2 < boxes[-1][3]):
            boxes.append((left, top, right, bottom))
        elif left >= boxes[-1][0]:  # A line number is often drawn after its line.
            first, above, last, below = boxes[-1]
            boxes[-1] = first, min(above, top), max(last, right), max(below, bottom)
    return boxes


def _frame(page: "Page", marks: list[Box]) -> Box:
    """The whole width, so that a proof's line numbers show, and a few lines above and below."""
    left, top, right, bottom = page.cropbox
    above, below = min(mark[1] for mark in marks) - _CONTEXT, max(mark[3] for mark in marks) + _CONTEXT
    return left, max(top, above), right, min(bottom, below)
