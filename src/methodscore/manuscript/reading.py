"""The way in: any supported file becomes a `Manuscript`."""

import hashlib
import sys
from collections.abc import Sequence
from pathlib import Path

from methodscore.errors import InputError
from methodscore.files import MEGABYTE, decode, read_bytes
from methodscore.manuscript.assembly import add_sentences, normalised
from methodscore.manuscript.blocks import Content
from methodscore.manuscript.model import Kind, Manuscript, Role, Section, Sentence, Source
from methodscore.manuscript.outline import outline
from methodscore.manuscript.supplements import find_pointers

SUFFIXES = (".pdf", ".docx", ".xml", ".nxml", ".tex", ".md", ".markdown", ".txt")
LARGEST_FILE = 200 * MEGABYTE


def read_manuscript(path: Path, supplements: Sequence[Path] = ()) -> Manuscript:
    """The manuscript and its supplements. The path `-` is standard input."""
    return _assemble([_read(file) for file in (path, *supplements)])


def read_text(text: str, name: str = "text") -> Manuscript:
    """A manuscript, or a passage of one, in Markdown or plain text."""
    from methodscore.manuscript.markdown_in import read_markdown

    source = Source(name, hashlib.sha256(text.encode(errors="replace")).hexdigest())
    return _assemble([(source, read_markdown(text))])


def _read(path: Path) -> tuple[Source, Content]:
    piped = str(path) == "-"
    data = sys.stdin.buffer.read(LARGEST_FILE) if piped else read_bytes(path, LARGEST_FILE)
    suffix = path.suffix.lower()
    if suffix == ".pdf":
        from methodscore.manuscript.pdf.reader import read_pdf

        content = read_pdf(data, path)
    elif suffix in (".xml", ".nxml"):
        from methodscore.manuscript.jats import read_jats

        content = read_jats(data, path)
    elif piped or suffix in SUFFIXES:
        from methodscore.manuscript.markdown_in import read_markdown

        content = read_markdown(decode(data, path))
    else:
        raise InputError(path, f"is not a supported kind of file; use one of {', '.join(SUFFIXES)}")
    return Source(
        path.name, hashlib.sha256(data).hexdigest(), None if piped else path, content.pages
    ), content


def _assemble(files: Sequence[tuple[Source, Content]]) -> Manuscript:
    sentences: list[Sentence] = []
    warnings: list[str] = []
    for number, (source, content) in enumerate(files):
        blocks = normalised(content.blocks)
        sections = outline(blocks)
        if number:
            sections = [
                s if s.role is Role.REFERENCES else Section(s.headings, Role.SUPPLEMENT) for s in sections
            ]
        add_sentences(sentences, blocks, sections, source.name if number else None)
        warnings += [f"{source.name}: {warning}" if number else warning for warning in content.warnings]
    main, *supplements = (source for source, _ in files)
    title = next((s.text for s in sentences if s.kind is Kind.TITLE and not s.supplement), "")
    missing = () if supplements else find_pointers(sentences)
    return Manuscript(title, main, tuple(sentences), tuple(supplements), tuple(warnings), missing)
