"""Reads a Word file into blocks."""

import re
from collections.abc import Iterator
from pathlib import Path

from lxml.etree import _Element as Element

from methodscore.manuscript.blocks import Block, Content, spanned, table_row
from methodscore.manuscript.headings import LONGEST_HEADING
from methodscore.manuscript.hidden import hidden_warnings
from methodscore.manuscript.marking import is_phrase, paragraph_blocks
from methodscore.manuscript.model import Kind
from methodscore.manuscript.word.package import Package, W
from methodscore.manuscript.word.runs import LEFT_OUT, Runs
from methodscore.manuscript.word.styles import VALUE, Style, Styles, outline_level, properties

_TITLE = re.compile(r"(?:paper ?|article ?|manuscript ?|mdpi_[\d.]+_|els-)?title")
_CONTENTS = re.compile(r"toc \d|toc heading|table of figures")
_LONGEST_CELL = 600
"""A row with more text than this in one cell is page layout, such as a boxed abstract."""


def read_word(data: bytes, source: str | Path) -> Content:
    package = Package(data, source)
    reader = _Reader(package)
    blocks = list(reader.blocks(package.document))
    if reader.endnotes:
        blocks += [Block(Kind.HEADING, "Endnotes"), *reader.endnotes]
    warnings = hidden_warnings([*reader.hidden, " ".join(reader.hidden)])
    if package.document.find(f".//{W}altChunk") is not None:
        warnings.append("An embedded document could not be read. Save the file again in Word to include it.")
    return Content(blocks, warnings)


def _children(parent: Element, *names: str) -> Iterator[Element]:
    """The elements of these kinds, through any content controls and tracked insertions around them."""
    for element in parent.iterchildren("{*}*"):
        if str(element.tag)[len(W) :] in names:
            yield element
        elif element.tag not in LEFT_OUT:
            yield from _children(element, *names)


class _Reader:
    def __init__(self, package: Package) -> None:
        self._links = package.links
        self._styles = Styles(package.styles)
        self._notes = {
            (note.tag, note.get(f"{W}id", "")): note for note in (*package.footnotes, *package.endnotes)
        }
        self.endnotes: list[Block] = []
        self.hidden: list[str] = []

    def blocks(self, parent: Element) -> Iterator[Block]:
        joined: list[Element] = []
        for element in _children(parent, "p", "tbl"):
            is_table = element.tag == f"{W}tbl"
            if not is_table:
                joined.append(element)
            # A deleted paragraph mark joins its paragraph to the next.
            if joined and element.find(f"{W}pPr/{W}rPr/{W}del") is None:
                yield from self._paragraph(joined)
                joined = []
            if is_table:
                yield from self._table(element)
        if joined:
            yield from self._paragraph(joined)

    def _paragraph(self, parts: list[Element]) -> Iterator[Block]:
        own = properties(parts[-1].find(f"{W}pPr"))
        style = self._styles.get(own.get("pStyle", ""))
        runs = Runs(self._styles, self._links, style.run)
        for part in parts:
            runs.add(part)
        self.hidden.append("".join(runs.hidden))
        text = runs.text()
        if text.strip() and not _CONTENTS.fullmatch(style.name):
            yield from _classify(
                text, runs.emphasised, style, outline_level(own, style.level), "numPr" in own
            )
        for box in runs.boxes:
            yield from self.blocks(box)
        for key in runs.notes:
            if (note := self._notes.pop(key, None)) is not None:
                block = Block(Kind.TEXT, " ".join(block.text for block in self.blocks(note)))
                if key[0] == f"{W}endnote":
                    self.endnotes.append(block)
                else:
                    yield block

    def _table(self, table: Element) -> Iterator[Block]:
        rows = [row for row in _children(table, "tr") if row.find(f"{W}trPr/{W}del") is None]
        for row in rows:
            cells = [(cell, list(self.blocks(cell))) for cell in _children(row, "tc")]
            texts = [" ".join(block.text for block in blocks) for _, blocks in cells]
            if len(rows) == 1 or any(len(text) > _LONGEST_CELL for text in texts):
                yield from (block for _, blocks in cells for block in blocks)
            else:
                pairs = zip(cells, texts, strict=True)
                yield table_row(part for (cell, _), text in pairs for part in (text, *_spanned(cell)))


def _spanned(cell: Element) -> list[str]:
    span = cell.find(f"{W}tcPr/{W}gridSpan")
    return [] if span is None else spanned(span.get(VALUE))


def _classify(text: str, emphasised: int, style: Style, level: int, is_listed: bool) -> list[Block]:
    if _TITLE.fullmatch(style.name) and len(text) < 2 * LONGEST_HEADING:
        return [Block(Kind.TITLE, text)]
    if "caption" in style.name or "legend" in style.name:
        return [Block(Kind.CAPTION, text)]
    # Authors also give whole paragraphs a heading's style, and then undo its look.
    if level and len(text) <= LONGEST_HEADING and not (text.rstrip().endswith(".") and text.count(" ") > 14):
        return [Block(Kind.HEADING, text, level)]
    is_typed = text.isupper() or re.match(r"\d\.\d[\d.]* +[A-Z]", text)
    if is_typed and not is_listed and is_phrase(text.strip()):
        return [Block(Kind.HEADING, text)]
    return paragraph_blocks(text, emphasised)
