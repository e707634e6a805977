"""Opens a document in PDFium, and binds the calls that are made thousands of times for a paper."""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_double, c_int, c_uint, c_void_p
from pathlib import Path
from typing import Any

import pypdfium2
from pypdfium2 import raw

from methodscore.errors import InputError
from methodscore.manuscript.limits import require_within
from methodscore.manuscript.pdf.streams import refuse_bombs

_LOCK = threading.RLock()
"""PDFium is not thread-safe, even across documents."""


@contextmanager
def open_document(data: bytes, source: str | Path) -> Iterator[Any]:
    # PDFium may open what is left of a cut-off file, and give the lost pages as blank.
    end = data.rfind(b"%%EOF")
    if b"%PDF-" in data[:1024] and (end < 0 or data.find(b" obj", end) >= 0):
        raise InputError(source, "is cut off before its end; download or export it again")
    refuse_bombs(data, source)
    with _LOCK:
        try:
            with pypdfium2.PdfDocument(data) as document:
                require_within(source, "pages", len(document))
                yield document
        except pypdfium2.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise InputError(source, "is locked with a password; save a copy without one") from None
            raise InputError(source, "is damaged or not a PDF; download or export it again") from None


def pointer(wrapper: Any) -> Any:
    """A page or text page, in the form that ctypes passes on fastest."""
    return ctypes.byref(ctypes.cast(wrapper.raw, ctypes.POINTER(ctypes.c_char)).contents)


def _bind(function: Any, result: Any, *arguments: Any) -> Any:
    """The same function on plain addresses: pypdfium2's typed pointers cost more than the call itself.

    With no `arguments` nothing is converted, so it takes only C ints and what `pointer` and `slots` give.
    """
    bound: Any = ctypes.cast(function, ctypes.PYFUNCTYPE(result))
    bound.argtypes = arguments or None
    return bound


_P = c_void_p
char_object = _bind(raw.FPDFText_GetTextObject, _P)
char_code = _bind(raw.FPDFText_GetUnicode, c_uint)
is_hyphen = _bind(raw.FPDFText_IsHyphen, c_int)
char_matrix = _bind(raw.FPDFText_GetMatrix, c_int)
char_box = _bind(raw.FPDFText_GetLooseCharBox, c_int)
char_size = _bind(raw.FPDFText_GetFontSize, c_double)
char_colour = _bind(raw.FPDFText_GetFillColor, c_int)
text_font = _bind(raw.FPDFTextObj_GetFont, _P, _P)
text_mode = _bind(raw.FPDFTextObj_GetTextRenderMode, c_int, _P)
font_name = _bind(raw.FPDFFont_GetBaseFontName, ctypes.c_size_t, _P, _P, ctypes.c_size_t)
font_flags = _bind(raw.FPDFFont_GetFlags, c_int, _P)
fill_colour = _bind(raw.FPDFPageObj_GetFillColor, c_int, _P, _P, _P, _P, _P)
object_type = _bind(raw.FPDFPageObj_GetType, c_int, _P)
object_bounds = _bind(raw.FPDFPageObj_GetBounds, c_int, _P, _P, _P, _P, _P)
object_matrix = _bind(raw.FPDFPageObj_GetMatrix, c_int, _P, _P)
object_clip = _bind(raw.FPDFPageObj_GetClipPath, _P, _P)
clip_paths = _bind(raw.FPDFClipPath_CountPaths, c_int, _P)
clip_segments = _bind(raw.FPDFClipPath_CountPathSegments, c_int, _P, c_int)
clip_segment = _bind(raw.FPDFClipPath_GetPathSegment, _P, _P, c_int, c_int)
segment_point = _bind(raw.FPDFPathSegment_GetPoint, c_int, _P, _P, _P)
path_mode = _bind(raw.FPDFPath_GetDrawMode, c_int, _P, _P, _P)
page_object = _bind(raw.FPDFPage_GetObject, _P)
page_objects = _bind(raw.FPDFPage_CountObjects, c_int)
form_object = _bind(raw.FPDFFormObj_GetObject, _P, _P, ctypes.c_ulong)
form_objects = _bind(raw.FPDFFormObj_CountObjects, c_int, _P)


def slots(kind: Any, count: int) -> tuple[Any, list[Any]]:
    """An array for PDFium to write into, and a pointer to each of its places."""
    array = (kind * count)()
    return array, [ctypes.byref(array, i * ctypes.sizeof(kind)) for i in range(count)]
