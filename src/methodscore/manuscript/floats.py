"""Gives tables and figures the section that cites them, wherever the layout has put them."""

import re
from collections import defaultdict
from collections.abc import Sequence

from methodscore.manuscript.blocks import Block
from methodscore.manuscript.headings import BODY
from methodscore.manuscript.model import Kind, Role, Section

_LABEL = re.compile(r"(T(?=able|ABLE)|F(?=ig|IG))[a-zA-Z]{2,6}\.? ?(\d{1,2}|[IVX]{1,4}\b)(?!\d)")
_UNCITED = Section((), Role.RESULTS)


def settle_floats(blocks: Sequence[Block], sections: list[Section]) -> None:
    """Print lets a table drift into the next section, and drafts put theirs after the references."""
    citing: defaultdict[tuple[str, str], dict[Role, Section]] = defaultdict(dict)
    for block, section in zip(blocks, sections, strict=True):
        if block.kind is Kind.TEXT and section.role in BODY:
            for cited in _LABEL.findall(block.text):
                citing[cited].setdefault(section.role, section)
    home = None
    for position, block in enumerate(blocks):
        role = sections[position].role
        # In a draft, unlike on a printed page, the references do not go on after a table or a legend.
        is_trailing = role is Role.REFERENCES and not block.places and block.kind is not Kind.HEADING
        if block.kind is Kind.CAPTION and (label := _LABEL.match(block.text)):
            home = _home(role, citing[label[1], label[2]])
            if label[1] == "T":
                rows = _rows_above(blocks, position)
                sections[position - rows : position] = [home or sections[position]] * rows
        elif is_trailing and block.kind is not Kind.TEXT:
            home = home or (_UNCITED if block.kind is Kind.CAPTION or len(block.cells) > 2 else None)
        elif not is_trailing and not _is_part_of_float(block):
            home = None
        if home:
            sections[position] = home


def _rows_above(blocks: Sequence[Block], caption: int) -> int:
    """How many rows belong to a caption that stands under its table."""
    start = caption
    while start and blocks[start - 1].kind is Kind.TABLE_ROW:
        start -= 1
    has_rows_below = any(block.kind is Kind.TABLE_ROW for block in blocks[caption + 1 : caption + 2])
    is_captioned = start and blocks[start - 1].kind is Kind.CAPTION and blocks[start - 1].text[0] == "T"
    return 0 if has_rows_below and is_captioned else caption - start


def _is_part_of_float(block: Block) -> bool:
    """A row or a note; not a numbered reference that is set in the same small type."""
    return block.kind is Kind.TABLE_ROW or (block.kind is Kind.CAPTION and block.text[0] not in "[123456789")


def _home(role: Role, citing: dict[Role, Section]) -> Section | None:
    if role in citing or role is Role.SUPPLEMENT:
        return None
    return next(iter(citing.values()), _UNCITED if role in (Role.REFERENCES, Role.DECLARATIONS) else None)
