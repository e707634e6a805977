"""What is drawn on a page besides text: it decides whether white text shows and what is struck through."""

from collections.abc import Iterator
from ctypes import c_float, c_int, c_uint
from typing import Any, NamedTuple

from pypdfium2 import PdfMatrix, raw

from methodscore.manuscript.pdf import pdfium

WHITE = 240
"""No channel below this: as good as white on paper."""


class Drawing(NamedTuple):
    """In the PDF's own coordinates, where y grows upwards."""

    left: float
    bottom: float
    right: float
    top: float
    is_image: bool
    is_backdrop: bool
    """Whether white text on it can be read."""


def drawings(page: Any) -> list[Drawing]:
    handle = pdfium.address(page)
    return list(_walk([pdfium.page_object(handle, i) for i in range(pdfium.page_objects(handle))], None))


def _walk(items: list[int], matrix: Any) -> Iterator[Drawing]:
    numbers, number_at = pdfium.slots(c_float, 6)
    colour, colour_at = pdfium.slots(c_uint, 4)
    mode, mode_at = pdfium.slots(c_int, 2)
    for item in items:
        kind = pdfium.object_type(item)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            pdfium.object_matrix(item, number_at[0])
            inner = PdfMatrix(*numbers)
            children = [pdfium.form_object(item, i) for i in range(pdfium.form_objects(item))]
            yield from _walk(children, inner.multiply(matrix) if matrix else inner)
        elif kind != raw.FPDF_PAGEOBJ_TEXT:
            is_backdrop = True
            if kind == raw.FPDF_PAGEOBJ_PATH:
                pdfium.path_mode(item, *mode_at)
                is_white = mode[0] and pdfium.fill_colour(item, *colour_at) and min(colour[:3]) >= WHITE
                is_backdrop = bool(mode[0]) and not is_white
            pdfium.object_bounds(item, *number_at[:4])
            left, bottom, right, top = matrix.on_rect(*numbers[:4]) if matrix else numbers[:4]
            yield Drawing(left, bottom, right, top, kind == raw.FPDF_PAGEOBJ_IMAGE, is_backdrop)
