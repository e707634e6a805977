"""The way in: any supported file becomes a `Manuscript`."""

import hashlib
import sys
from collections.abc import Sequence
from pathlib import Path

from methodscore.errors import InputError
from methodscore.files import MEGABYTE, read_bytes
from methodscore.manuscript.assembly import add_sentences, normalised
from methodscore.manuscript.blocks import Content
from methodscore.manuscript.enclosures import without_enclosures
from methodscore.manuscript.formats import SUFFIXES, read_content, read_typed
from methodscore.manuscript.language import unreadable_cause
from methodscore.manuscript.limits import require_within
from methodscore.manuscript.marking import marked
from methodscore.manuscript.model import Kind, Manuscript, Role, Section, Sentence, Source
from methodscore.manuscript.outline import outline
from methodscore.manuscript.supplements import find_pointers

__all__ = ["SUFFIXES", "read_manuscript", "read_text"]

LARGEST_FILE = 200 * MEGABYTE
STANDARD_INPUT = "standard input"
NO_METHODS = "No methods section was found. See how the file was read with `methodscore text`."


def read_manuscript(path: Path, supplements: Sequence[Path] = ()) -> Manuscript:
    """The manuscript and its supplements. The path `-` is standard input."""
    return _assemble([_read(file) for file in dict.fromkeys((path, *supplements))])


def read_text(text: str, name: str = "text") -> Manuscript:
    """A manuscript, or a passage of one, in Markdown or plain text."""
    source = Source(name, hashlib.sha256(text.encode(errors="replace")).hexdigest())
    return _assemble([(source, read_typed(text, name))])


def _read(path: Path) -> tuple[Source, Content]:
    if str(path) == "-":
        # Past the limit it is cut off, which every reader refuses.
        data, file, name = sys.stdin.buffer.read(LARGEST_FILE), None, STANDARD_INPUT
    else:
        data, file, name = read_bytes(path, LARGEST_FILE), path, path.name
    content = read_content(data, file or name, file)
    require_within(file or name, "paragraphs and table rows", len(content.blocks))
    require_within(file or name, "characters of text", sum(len(block.text) for block in content.blocks))
    digest = hashlib.sha256(data)
    for included in content.inputs:
        digest.update(included)
    return Source(name, digest.hexdigest(), file, content.pages), content


def _assemble(files: Sequence[tuple[Source, Content]]) -> Manuscript:
    sentences: list[Sentence] = []
    (main, content), *others = files
    warnings = _add_main(sentences, main, content)
    title = next((sentence.text for sentence in sentences if sentence.kind is Kind.TITLE), "")
    for source, content in others:
        warnings += [f"{source.name}: {warning}" for warning in _add_supplement(sentences, source, content)]
    supplements = tuple(source for source, _ in others)
    missing = () if supplements else find_pointers(sentences)
    return Manuscript(title, main, tuple(sentences), supplements, tuple(warnings), missing)


def _add_main(sentences: list[Sentence], source: Source, content: Content) -> list[str]:
    blocks, left_out = without_enclosures(marked(normalised(content.blocks)), content.tracked_pages)
    if cause := unreadable_cause(blocks) if blocks else "holds no text":
        raise InputError(source.path or source.name, cause)
    if left_out:
        # The title may have stood behind a letter.
        blocks = marked(blocks)
    sections = outline(blocks)
    add_sentences(sentences, blocks, sections, None)
    has_methods = any(section.role is Role.METHODS for section in sections)
    return [*content.warnings, *left_out, *([] if has_methods else [NO_METHODS])]


def _add_supplement(sentences: list[Sentence], source: Source, content: Content) -> list[str]:
    blocks = marked(normalised(content.blocks))
    sections = [
        section if section.role is Role.REFERENCES else Section(section.headings, Role.SUPPLEMENT)
        for section in outline(blocks)
    ]
    add_sentences(sentences, blocks, sections, source.name)
    cause = unreadable_cause(blocks) if blocks else "holds no text"
    return [*content.warnings, *([f"It {cause}."] if cause else [])]
