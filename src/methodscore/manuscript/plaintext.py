"""Reads plain text, with one paragraph a line or wrapped by hand, into blocks."""

import re
from itertools import pairwise

from methodscore.manuscript.blocks import Block, Content, table_row
from methodscore.manuscript.headings import wording
from methodscore.manuscript.marking import is_phrase, is_standard_heading
from methodscore.manuscript.model import Kind

_WIDEST_WRAP = 160
_LINE_NUMBER = re.compile(r" *(\d{1,5})(?:\s+|$)")
_ITEM = re.compile(r"[-*•] |\[\d+\] |\d{1,3}[.)] +[A-Z]")
_CELL_GAP = re.compile(r"\t| \| |(?<![.?!:]) {3,}")
_RULE = re.compile(r"[-=_+|: ]{3,}")
_SENTENCE_END = re.compile(r"[.?!:][\"”’)\]\d,–-]*$")


def read_plain(text: str) -> Content:
    lines = [line.strip() for line in _without_numbers(text.splitlines())]
    lines = ["" if _RULE.fullmatch(line) else line for line in lines]
    lengths = sorted(len(line) for line in lines if line)
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    groups: list[list[str]] = []
    gap = False
    for line in lines:
        if line and groups and _continues(groups[-1], line, width, gap):
            groups[-1].append(line)
        elif line:
            groups.append([line])
        gap = not line
    blocks = [_block(group) for group in groups]
    for (block, following), group in zip(pairwise(blocks), groups, strict=False):
        opens = following.kind is Kind.TEXT and (len(following.text) > 80 or is_phrase(following.text))
        if block.kind is Kind.TEXT and len(group) == 1 and opens and _is_heading(block.text):
            block.kind = Kind.HEADING
    return Content(blocks)


def _without_numbers(lines: list[str]) -> list[str]:
    """Text copied from a proof brings its line numbers along."""
    numbers = [int(match[1]) for line in lines if (match := _LINE_NUMBER.match(line))]
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    if steps < max(3, 0.6 * sum(1 for line in lines if line.strip())):
        return lines
    return [line[match.end() :] if (match := _LINE_NUMBER.match(line)) else line for line in lines]


def _is_heading(line: str) -> bool:
    return is_phrase(line) and line[0].isalnum()


def _is_row(line: str) -> bool:
    cells = _CELL_GAP.split(line)
    return len(cells) > 2 or (len(cells) == 2 and len(line) < 80 and not wording(line).number)


def _continues(group: list[str], line: str, width: int, gap: bool) -> bool:
    last = group[-1]
    if _is_row(last) or _is_row(line) or (len(group) == 1 and is_standard_heading(last)):
        return False
    is_open = not _SENTENCE_END.search(last[-20:])
    if line[0].islower() and is_open:
        return True
    if gap or width > _WIDEST_WRAP:
        return False
    # Where lines are wrapped, one that had room for the next word ends its paragraph.
    is_full = len(last) + len(line.partition(" ")[0]) >= 0.85 * width
    if is_full and is_open and not _ITEM.match(group[0]):
        return not (len(line) < 25 and is_standard_heading(line) and line[-1] != ".")
    if _ITEM.match(line) or is_standard_heading(line):
        return False
    if is_full:
        return not (len(line) < 0.7 * width and _is_heading(line))
    return is_open and not is_phrase(last) and not _ITEM.match(last)


def _block(lines: list[str]) -> Block:
    if _is_row(lines[0]):
        return table_row(_CELL_GAP.split(lines[0].strip("|")))
    # A hyphen at the end of a line is kept: editors wrap there, but do not hyphenate.
    return Block(Kind.TEXT, re.sub(r"(?<=\w-)\n(?!and |or |to )", "", "\n".join(lines)).replace("\n", " "))
