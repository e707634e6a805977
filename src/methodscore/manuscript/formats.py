"""Chooses the reader for a file. Each format's library is imported only when it is needed."""

import re
from pathlib import Path

from methodscore.errors import InputError
from methodscore.files import MEGABYTE, decode
from methodscore.manuscript.blocks import Content
from methodscore.manuscript.limits import require_within
from methodscore.manuscript.plaintext import read_plain

SUFFIXES = (".pdf", ".docx", ".xml", ".nxml", ".tex", ".md", ".markdown", ".txt")
LARGEST_TEXT = 10 * MEGABYTE
LARGEST_XML = 50 * MEGABYTE

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_MARKDOWN = re.compile(r"^#{1,6} \S|^\*\*\S|^\|? ?:?-{3,}:? ?\||\]\(http|\A---\r?\n\w+:", re.MULTILINE)
_LATEX = re.compile(r"^\\(?:documentclass|(?:sub)*section\*?\{)", re.MULTILINE)


def read_content(data: bytes, source: str | Path, path: Path | None) -> Content:
    """`path` is None for standard input. A misnamed PDF or Word file is known by its first bytes."""
    suffix = path.suffix.lower() if path else ""
    if data.startswith(_OLD_OFFICE) and suffix in ("", ".doc", ".docx"):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError(source, "is protected by a password; save a copy without it")
        raise InputError(source, "is in Word's old .doc format; save it as .docx or PDF")
    if data.startswith(b"%PDF-") or (suffix == ".pdf" and not data.startswith(b"PK\x03\x04")):
        from methodscore.manuscript.pdf.reader import read_pdf

        return read_pdf(data, source)
    if suffix == ".docx" or (data.startswith(b"PK\x03\x04") and suffix in ("", ".doc", ".docm", ".pdf")):
        from methodscore.manuscript.word.reader import read_word

        return read_word(data, source)
    if (path and suffix not in SUFFIXES) or data.startswith(rb"{\rtf"):
        raise InputError(
            source, "is not a supported kind of file; save it as PDF, .docx, JATS .xml, .tex, .md or .txt"
        )
    is_xml = suffix in (".xml", ".nxml") or (
        not path and data.startswith((b"<?xml", b"<!DOCTYPE article", b"<article"))
    )
    limit = LARGEST_XML if is_xml else LARGEST_TEXT
    if len(data) > limit:
        raise InputError(source, f"is larger than the limit of {limit // MEGABYTE} MB for its format")
    if is_xml:
        from methodscore.manuscript.jats import read_jats

        return read_jats(data, source)
    text = decode(data, source)
    if suffix == ".tex" or (not path and _LATEX.search(text)):
        from methodscore.manuscript.latex.reader import read_latex

        return read_latex(text, source, path.parent if path else None)
    return read_typed(text, source, suffix in (".md", ".markdown"))


def read_typed(text: str, source: str | Path, is_markdown: bool = False) -> Content:
    """Markdown if it is said to be or shows any sign of it, else plain text."""
    require_within(source, "lines", max(text.count("\n"), text.count("\r")))
    if is_markdown or _MARKDOWN.search(text):
        from methodscore.manuscript.markdown_in import read_markdown

        return read_markdown(text, source)
    return read_plain(text)
