"""Moves a table or caption that has floated into another section back to the text that refers to it."""

import re
from collections import defaultdict
from itertools import accumulate
from typing import NamedTuple

from methodscore.manuscript.blocks import Block
from methodscore.manuscript.headings import wording
from methodscore.manuscript.model import Kind, Role
from methodscore.manuscript.pdf.pieces import CAPTION

_LABEL = re.compile(r"(?:(T)(?:able|ABLE)|(F)(?:ig(?:ure|\.)|IG(?:URE|\.))) ?(\d{1,2}|[IVX]{1,4})(?!\d|\.\d)")
_FARTHEST_PAGES = 2
_MOST_MENTIONS = 50


class _Float(NamedTuple):
    label: tuple[str | None, ...]
    positions: range


def anchored(blocks: list[Block]) -> list[Block]:
    sections = list(accumulate(block.kind is Kind.HEADING and block.level == 1 for block in blocks))
    references = {
        section
        for block, section in zip(blocks, sections, strict=True)
        if block.level == 1 and wording(block.text).name is Role.REFERENCES
    }
    mentions = _mentions(blocks)
    targets: dict[int, int] = {}
    for label, positions in _floats(blocks):
        at, places = positions[0], mentions[label][:_MOST_MENTIONS]
        if not places or any(sections[place] == sections[at] for place in places):
            continue
        nearest = min(places, key=lambda place: abs(place - at))
        pages = abs(blocks[at].places[0].page - blocks[nearest].places[-1].page)
        if pages <= _FARTHEST_PAGES or (sections[at] in references and nearest < at):
            first = next(place for place in places if sections[place] == sections[nearest])
            targets |= dict.fromkeys(positions, first)
    order = sorted(range(len(blocks)), key=lambda index: (targets.get(index, index), index in targets))
    return [blocks[index] for index in order]


def _mentions(blocks: list[Block]) -> defaultdict[tuple[str | None, ...], list[int]]:
    mentions = defaultdict(list)
    for index, block in enumerate(blocks):
        if block.kind is Kind.TEXT and ("Table" in block.text or "Fig" in block.text):
            for label in _LABEL.finditer(block.text):
                mentions[label.groups()].append(index)
    return mentions


def _floats(blocks: list[Block]) -> list[_Float]:
    """Each caption, with its table's rows above or below it and the notes under it."""
    floats: list[_Float] = []
    taken = 0
    for index, block in enumerate(blocks):
        if block.kind is Kind.CAPTION and index >= taken and (label := _LABEL.match(block.text)):
            start, end = index, index + 1
            while label[1] and start > taken and blocks[start - 1].kind is Kind.TABLE_ROW:
                start -= 1
            while label[1] and start == index and end < len(blocks) and _is_attached(blocks[end]):
                end += 1
            floats.append(_Float(label.groups(), range(start, end)))
            taken = end
    return floats


def _is_attached(block: Block) -> bool:
    return block.kind is Kind.TABLE_ROW or (block.kind is Kind.CAPTION and not CAPTION.match(block.text))
