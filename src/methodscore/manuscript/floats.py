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
            for label in _LABEL.findall(block.text):
                citing[label].setdefault(section.role, section)
    home = None
    for position, block in enumerate(blocks):
        role = sections[position].role
        if block.kind is Kind.CAPTION and (label := _LABEL.match(block.text)):
            home = _home(role, citing[label[1], label[2]])
        elif block.kind is not Kind.TABLE_ROW and (
            block.kind is not Kind.CAPTION or block.text[0] in "[123456789"
        ):
            home = None
        if home:
            sections[position] = home


def _home(role: Role, citing: dict[Role, Section]) -> Section | None:
    if role in citing or role is Role.SUPPLEMENT:
        return None
    return next(iter(citing.values()), _UNCITED if role in (Role.REFERENCES, Role.DECLARATIONS) else None)
