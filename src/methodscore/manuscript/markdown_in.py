"""Reads Markdown into blocks."""

import html
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from methodscore.manuscript.blocks import Block, Content, table_row, with_address
from methodscore.manuscript.characters import superscript
from methodscore.manuscript.headings import wording
from methodscore.manuscript.limits import require_within
from methodscore.manuscript.marking import paragraph_blocks
from methodscore.manuscript.model import Kind
from methodscore.manuscript.plaintext import read_plain

_PARSER = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
_PARSER.disable("inline")
_FRONT_MATTER = re.compile(r"---\r?\n(?=[\w-]+:)(.{0,20000}?)\n(?:---|\.\.\.)\r?\n", re.DOTALL)
_FIELD = re.compile(r"^(title|abstract): *(?:[|>][-+]?)?(.*(?:\n(?:[ \t].*|\r?$))*)", re.MULTILINE)
_INLINE_MARKUP = re.compile(r"[*_`\[<&\\~]")
_RAISED = re.compile(r"(?<!\[)\^([^\s^$]{1,30})\^")
_ATTRIBUTES = re.compile(r" ?\{[#.-][^{}]*\}$")
_TAG = re.compile(
    r"</?(?:a|b|i|u|p|br|hr|em|div|img|su[bp]|span|strong|small|font|center|figure|figcaption|caption|h[1-6]|"
    r"[uo]l|li|t[dhr]|table|thead|tbody|tfoot|col|colgroup|details|summary|ins|mark)(?:\s[^<>]*)?/?>|<!--.*",
    re.IGNORECASE | re.DOTALL,
)
# The inline parser's time grows faster than a paragraph's length; no real paragraph comes near these.
_LONGEST_MARKED_PARAGRAPH = 20_000
_MOST_BRACKETS = 200


def read_markdown(text: str, source: str | Path) -> Content:
    require_within(source, "Markdown signs", sum(map(text.count, "*_`[<~|")))
    blocks: list[Block] = []
    # Markdown takes only an ordinary space after "#", and would show a NUL as a sign.
    text = text.replace("\xa0", " ").replace("\0", "")
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        for name, value in sorted(_FIELD.findall(front[1]), reverse=True):
            words = _words(" ".join(value.split()).strip("\"'"), {})[0]
            blocks.append(
                Block(Kind.TITLE, words) if name == "title" else Block(Kind.TEXT, f"Abstract: {words}")
            )
    blocks += _blocks(text)
    headings = [block for block in blocks if block.kind is Kind.HEADING]
    is_alone = sum(heading.level == 1 for heading in headings) == 1 < len(headings)
    if is_alone and blocks[0].level == 1 and not wording(blocks[0].text).name:
        blocks[0].kind = Kind.TITLE
    return Content(blocks)


def _blocks(text: str) -> Iterator[Block]:
    links: dict[str, object] = {}
    cells: list[str] = []
    for opener, token in pairwise([Token("start", "", 0), *_PARSER.parse(text, links)]):
        if token.type == "inline":
            words, emphasised = _words(token.content, links)
            if opener.type == "heading_open":
                yield Block(Kind.HEADING, _ATTRIBUTES.sub("", words), int(opener.tag[1]))
            elif opener.tag in ("th", "td"):
                cells.append(words)
            elif caption := re.match("(?:Table)?: ", words):
                yield Block(Kind.CAPTION, words[caption.end() :])
            else:
                yield from paragraph_blocks(words, emphasised)
        elif token.type == "tr_close":
            yield table_row(cells)
            cells = []
        elif token.type in ("fence", "code_block"):
            yield from read_plain(token.content).blocks
        elif token.type == "html_block":
            yield from _html_blocks(token.content)


def _html_blocks(markup: str) -> Iterator[Block]:
    markup = re.sub(r"<!--.*?(?:-->|\Z)", "", markup, flags=re.DOTALL)
    for part in re.split(r"(?i)</(?:tr|p|caption|h[1-6])>", markup):
        cells = [html.unescape(_TAG.sub(" ", cell)) for cell in re.split(r"(?i)</t[dh]>", part)]
        yield table_row(cells[:-1]) if cells[1:] else Block(Kind.TEXT, cells[0])


def _words(source: str, links: dict[str, object]) -> tuple[str, int]:
    """The text without markup, and how many of its first characters are emphasised."""
    source = _RAISED.sub(r"<sup>\1</sup>", source)
    is_too_dense = len(source) > _LONGEST_MARKED_PARAGRAPH or source.count("[") > _MOST_BRACKETS
    if is_too_dense or not _INLINE_MARKUP.search(source):
        return source, 0
    tokens: list[Token] = []
    return _render(_PARSER.inline.parse(source, _PARSER, links, tokens))


def _render(tokens: Sequence[Token]) -> tuple[str, int]:
    text, emphasised, start, address = "", 0, 0, ""
    for token in tokens:
        if token.type in ("link_open", "s_open") or token.content in ("<sup>", "<del>"):
            start, address = len(text), str(token.attrs.get("href", ""))
        elif token.type == "link_close":
            text = text[:start] + with_address(text[start:], address)
        elif token.type == "s_close" or token.content == "</del>":
            text = text[:start]
        elif token.content == "</sup>":
            text = text[:start] + superscript(text[:start], text[start:])
        elif token.type in ("strong_close", "em_close"):
            emphasised = emphasised or (len(text) if _opens_emphasised(tokens) else 0)
        elif token.type.endswith("break") or token.content.startswith("<br"):
            text += "\n"
        elif token.type != "html_inline" or not _TAG.match(token.content):
            text += token.content
    return text, emphasised


def _opens_emphasised(tokens: Sequence[Token]) -> bool:
    first = next(token for token in tokens if token.content or token.type != "text")
    return first.type in ("strong_open", "em_open")
