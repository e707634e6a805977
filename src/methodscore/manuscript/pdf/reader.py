"""Reads a PDF into blocks, and says what could not be read."""

import re
from contextlib import closing
from pathlib import Path

from methodscore.errors import InputError
from methodscore.manuscript.blocks import Content
from methodscore.manuscript.limits import MOST, require_within
from methodscore.manuscript.pdf.layout import lay_out
from methodscore.manuscript.pdf.lines import build_lines, fuse
from methodscore.manuscript.pdf.notices import hidden_notice, name_pages
from methodscore.manuscript.pdf.page import Page
from methodscore.manuscript.pdf.pdfium import open_document
from methodscore.manuscript.pdf.spans import PageText

_OCR = "run it through OCR (OCRmyPDF, or Acrobat's Recognize Text)"
_READABLE = re.compile(r"[\w\s.,;:()\[\]%=<>±/'’“”–−|*_-]+")
_COVER_SHEET = 2000
"""Characters. A library's cover sheet does not make the scan behind it readable."""


def read_pdf(data: bytes, source: str | Path) -> Content:
    pages: list[Page] = []
    hidden: dict[int, list[str]] = {}
    tracked: list[int] = []
    with open_document(data, source) as document:
        count, length = len(document), 0
        for number in range(1, count + 1):
            with closing(document[number - 1]) as page:
                text = PageText(page, number, MOST["characters of text"] - length)
            length += text.length
            require_within(source, "characters of text", length)
            pages += text.pages
            tracked += [number] * text.has_deletions
            if text.hidden:
                hidden[number] = _passages(Page(number, 0, fuse(text.hidden)))
    rubbish = {page.number for page in pages if _is_rubbish(page)}
    if len(rubbish) > len({page.number for page in pages}) / 2:
        raise InputError(source, f"its text decodes to rubbish; export it again from the original, or {_OCR}")
    blocks, cover = lay_out([page for page in pages if page.number not in rubbish])
    read = {place.page for block in blocks for place in block.places}
    if not read or (len(read) < count / 3 and sum(len(block.text) for block in blocks) < _COVER_SHEET):
        if length > count * _COVER_SHEET:
            raise InputError(source, "holds no running text; check that it is the manuscript")
        raise InputError(source, f"has no text layer, like a scan; {_OCR}")
    notices = {
        "Left out the submission system's cover on {}.": list(range(1, cover + 1)),
        "No text could be read on {}; anything shown there was not checked.": [
            number for number in range(cover + 1, count + 1) if number not in read
        ],
        "Struck-through text on {} was left out as deleted.": tracked,
    }
    warnings = [notice.format(name_pages(numbers)) for notice, numbers in notices.items() if numbers]
    return Content(blocks, warnings + hidden_notice(hidden, blocks), count, tracked)


def _passages(page: Page) -> list[str]:
    """Each line on its own, and all of them together, for a sentence that is spread over several."""
    lines = [line.text for line in build_lines(page)]
    return [" ".join(lines), *lines]


def _is_rubbish(page: Page) -> bool:
    """A font without a map to Unicode gives control characters and stray signs."""
    text = "".join([span.text for span in page.spans[:: 1 + len(page.spans) // 40]]).replace(".", "")
    return len(text) > 100 and len(_READABLE.sub("", text)) > 0.25 * len(text)
