"""A sheet with a row for each paper, and the items again for each rater: "R1 Item 18", "Item 18 R2"."""

import re
from collections.abc import Sequence

from methodscore.review.sheets.words import NUMBERED_RATER, Labels
from methodscore.tables.reading import Row

_RATER = rf"(?P<rater>{NUMBERED_RATER.pattern})"
_HEADINGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (rf"{_RATER}[\W_]+(?P<topic>.+)", rf"(?P<topic>.+)[\W_]{_RATER}\)?")
]
_LONGEST_HEADING = 300
_FEWEST_ITEMS = 3


def unfolded(rows: Sequence[Row], at: int, labels: Sequence[Labels]) -> list[Row] | None:
    """A header and a row for each rating, if the row `at` is the header of such a sheet."""
    blocks: dict[str, dict[str, int]] = {}
    shared = []
    for column, heading in enumerate(rows[at].cells):
        match = next(filter(None, (one.fullmatch(heading[:_LONGEST_HEADING]) for one in _HEADINGS)), None)
        if not match:
            shared.append(column)
        elif blocks.setdefault(match["rater"], {}).setdefault(match["topic"].strip(), column) != column:
            return None
    topics = list(dict.fromkeys(topic for block in blocks.values() for topic in block))
    items = {topic for topic in topics if any(one.question(topic) for one in labels)}
    if sum(len(items & block.keys()) >= _FEWEST_ITEMS for block in blocks.values()) < 2:
        return None
    result = [Row(rows[at].number, [*(rows[at].cells[column] for column in shared), "rater", *topics])]
    for row in rows[at + 1 :]:
        cells = dict(enumerate(row.cells))
        common = [cells.get(column, "") for column in shared]
        for rater, block in blocks.items():
            own = [cells.get(block.get(topic, -1), "") for topic in topics]
            if any(own):
                result.append(Row(row.number, [*common, rater, *own]))
    return result
