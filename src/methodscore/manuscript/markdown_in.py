"""Reads Markdown into blocks."""

import html
import re
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

from methodscore.manuscript.blocks import Block, Content, table_row
from methodscore.manuscript.model import Kind

_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def read_markdown(text: str) -> Content:
    blocks: list[Block] = []
    cells: list[str] = []
    tokens = _PARSER.parse(text)
    for opener, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "inline" and opener:
            words = _words(token.children or [])
            if opener.type == "heading_open":
                blocks.append(Block(Kind.HEADING, words, int(opener.tag[1])))
            elif opener.tag in ("th", "td"):
                cells.append(words)
            else:
                blocks.append(Block(Kind.TEXT, words))
        elif token.type == "tr_close":
            blocks.append(table_row(cells))
            cells = []
        elif token.type in ("fence", "code_block"):
            blocks.append(Block(Kind.TEXT, token.content))
        elif token.type == "html_block":
            blocks.append(Block(Kind.TEXT, html.unescape(re.sub("<[^<>]*>", " ", token.content))))
    if blocks and blocks[0].level == 1:
        blocks[0].kind = Kind.TITLE
    return Content(blocks)


def _words(tokens: Sequence[Token]) -> str:
    return "".join(
        " " if token.type.endswith("break") else token.content
        for token in tokens
        if token.type != "html_inline"
    )
