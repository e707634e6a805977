"""Tells bold and italic type, which most PDFs state only in the font's name."""

import ctypes
import re
from functools import lru_cache

from methodscore.manuscript.pdf import pdfium
from methodscore.manuscript.pdf.page import Font

_SUBSET = re.compile(r"^[A-Z]{6}\+|\+\w\w$|^[A-Z][a-z]{5}(?=Adv)")
_BOLD = re.compile(
    r"(?i:bold|black|heavy|demi|semib|-medi)|[-.](?:B|Bd|BI|Sb|Md)(?![a-z])|BX|^CMB\d|T[BZ]I?$"
)
_ITALIC = re.compile(r"(?i:ital|obli)|[-.]B?I$|It$|^(?:CM|SF)(?:BX)?(?:TI|SL)|T[BZ]?I$")
_ITALIC_FLAG, _BOLD_FLAG = 1 << 6, 1 << 18


def describe_font(handle: int) -> Font:
    buffer = ctypes.create_string_buffer(256)
    pdfium.font_name(handle, buffer, len(buffer))
    return _font(buffer.value, max(pdfium.font_flags(handle), 0))


@lru_cache(maxsize=256)
def _font(base_name: bytes, flags: int) -> Font:
    name = _SUBSET.sub("", base_name.decode("latin-1"))
    bold = bool(flags & _BOLD_FLAG or _BOLD.search(name))
    return Font(name, bold, bool(flags & _ITALIC_FLAG or _ITALIC.search(name)))
