"""Reads a PDF into blocks, and says what could not be read."""

import re
from contextlib import closing
from itertools import groupby
from pathlib import Path

from methodscore.errors import InputError
from methodscore.manuscript.blocks import Content
from methodscore.manuscript.pdf.layout import lay_out
from methodscore.manuscript.pdf.lines import fuse
from methodscore.manuscript.pdf.page import Page
from methodscore.manuscript.pdf.pdfium import open_document
from methodscore.manuscript.pdf.spans import PageText
from methodscore.manuscript.pdf.spelling import clean

_OCR = "run it through OCR (OCRmyPDF, or Acrobat's Recognize Text)"
_WORD = re.compile(r"[A-Za-z]{2,}")
_PROSE = re.compile(r"(?i)\b(?:the|an?|and|of|to|is|are|was|were|this|all|not|you|as|for|with|only|any)\b")
_READABLE = re.compile(r"[\w\s.,;:()\[\]%=<>±/'’“”–−-]+")
_SENTENCE_WORDS = 6
_QUOTED = 120


def read_pdf(data: bytes, source: str | Path) -> Content:
    pages: list[Page] = []
    hidden: dict[int, str] = {}
    tracked: list[int] = []
    with open_document(data, source) as document:
        count = len(document)
        for number in range(1, count + 1):
            with closing(document[number - 1]) as page:
                text = PageText(page, number)
            pages += text.pages
            if text.has_deletions:
                tracked.append(number)
            if text.hidden:
                hidden[number] = clean(" ".join(span.text for span in fuse(text.hidden)))
    rubbish = {page.number for page in pages if _is_rubbish(page)}
    if len(rubbish) > len({page.number for page in pages}) / 2:
        raise InputError(source, f"its text decodes to rubbish; export it again from the original, or {_OCR}")
    content = lay_out([page for page in pages if page.number not in rubbish])
    content.pages = count
    read = {place.page for block in content.blocks for place in block.places}
    if not read:
        raise InputError(source, f"has no text layer, like a scan; {_OCR}")
    first = min(read) if content.warnings else 1
    if blank := [number for number in range(first, count + 1) if number not in read]:
        content.warnings.append(
            f"No text could be read on {_name_pages(blank)}; anything shown there was not checked."
        )
    if tracked:
        content.warnings.append(f"Struck-through text on {_name_pages(tracked)} was left out as deleted.")
    content.warnings += _hidden_sentences(hidden, content)
    return content


def _is_rubbish(page: Page) -> bool:
    """A font without a map to Unicode gives control characters and stray signs."""
    text = "".join([span.text for span in page.spans[:: 1 + len(page.spans) // 40]])
    return len(text) > 100 and len(_READABLE.sub("", text)) > 0.25 * len(text)


def _hidden_sentences(hidden: dict[int, str], content: Content) -> list[str]:
    """Typesetters hide job labels, and copies of what is also printed; neither is worth a warning."""
    sentences = {
        page: text
        for page, text in hidden.items()
        if len(_WORD.findall(text)) >= _SENTENCE_WORDS
        and len(_PROSE.findall(text)) >= max(2, text.count(" ") // 8)
    }
    if not sentences:
        return []
    printed = _triples(" ".join(block.text for block in content.blocks))
    pages = [
        page for page, text in sentences.items() if len(_triples(text) & printed) < len(_triples(text)) / 2
    ]
    if not pages:
        return []
    quote = sentences[pages[0]]
    quote = quote if len(quote) <= _QUOTED else quote[:_QUOTED] + "…"
    return [f"Hidden text (invisible, white or microscopic) on {_name_pages(pages)} was left out: “{quote}”"]


def _triples(text: str) -> set[tuple[str, ...]]:
    words = _WORD.findall(text.lower())
    return set(zip(words, words[1:], words[2:], strict=False))


def _name_pages(numbers: list[int]) -> str:
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    names = ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}–{run[-1]}" for run in runs)
    return f"page {names}" if len(numbers) == 1 else f"pages {names}"
