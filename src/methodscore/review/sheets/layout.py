"""Finds the ratings in a sheet, and turns every layout into one: a record a rating, a column an item."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest
from pathlib import Path
from typing import NamedTuple

from methodscore.errors import InputError
from methodscore.review.sheets.rater_blocks import unfolded
from methodscore.review.sheets.words import NUMBERED_RATER, PAPER, RATER, Labels, answer_in, is_blank, words
from methodscore.tables.reading import Row, Sheet

MAX_ROWS = 500_000
MAX_CELLS = 10_000_000
_HEADER_WITHIN = 50
_FIRST_COLUMNS = 6
_FEWEST_ITEMS = 3
_SURELY_A_HEADER = 15
_SUMMARY = re.compile(
    r"(?:grand )?(?:totals?|sum|mean|average|median|count|percent(?:age)?|adherence|weights?|sd|kappa)"
    r"(?: (?:yes|no|score))?|n? ?(?:yes|no)|n"
)
_FIGURE = re.compile(r"[\d.,%/() ]+")
_ANSWER = re.compile(r"answers?|response|rating|result|value|score|reported|assessment|yes no(?: .*)?")
_ITEM = re.compile(r"(?:items?|questions?)(?: (?:id|no|number|conditions?))?")


class Record(NamedTuple):
    place: str
    """Such as "row 12" or "column D"."""
    cells: dict[int, str]


_Layout = tuple[list[str], list[Record], list[str]]
"""A table's header, records and skipped places."""


@dataclass(frozen=True, slots=True)
class Table:
    path: Path
    sheet: str
    header: list[str]
    records: list[Record]
    skipped: list[str]
    """The places of sums, wording and the like among the ratings."""

    @property
    def source(self) -> str:
        return f"{self.path}, sheet {self.sheet}" if self.sheet else str(self.path)

    def column(self, index: int) -> list[str]:
        return [record.cells.get(index, "") for record in self.records]


def find_table(path: Path, sheet: Sheet, labels: Sequence[Labels]) -> Table | None:
    """None for a sheet of something else, such as instructions or counts."""
    rows, cells = [], 0
    for row in sheet.rows:
        rows.append(row)
        cells += len(row.cells)
        if len(rows) > MAX_ROWS or cells > MAX_CELLS:
            raise InputError(path, f"has more than the limit of {MAX_ROWS:,} rows or {MAX_CELLS:,} cells")
    rows = next(filter(None, (unfolded(rows, at, labels) for at in range(len(rows[:_HEADER_WITHIN])))), rows)
    top = rows[:_HEADER_WITHIN]
    if any(map(_heads_counts, top[:1])):
        return None
    across = [_item_count(row.cells, labels) for row in top]
    down = [_item_count(map(_cell(i), islice(rows, 1000)), labels) for i in range(_FIRST_COLUMNS)]
    # The first wide enough: a row of column sums can look like item numbers too.
    widest = next(
        (i for i, count in enumerate(across) if count >= max(_FEWEST_ITEMS, max(across) * 0.9)), None
    )
    layout: _Layout | None
    if widest is not None and (across[widest] >= _SURELY_A_HEADER or _holds_answers(rows[widest:], labels)):
        layout = _by_row(rows[widest:], rows[widest - 1].cells if widest else [], labels)
    elif max(down) >= _FEWEST_ITEMS:
        layout = _by_answer(rows) or _by_column(rows, down.index(max(down)), labels)
    else:
        return None
    return Table(path, sheet.name, *layout) if layout and layout[1] else None


def _cell(index: int) -> Callable[[Row], str]:
    return lambda row: row.cells[index] if index < len(row.cells) else ""


def _is_item(heading: str, labels: Sequence[Labels]) -> bool:
    return any(one.question(heading) for one in labels)


def _item_count(headings: Iterable[str], labels: Sequence[Labels]) -> int:
    distinct = set(headings)
    return max(len({one.question(heading) for heading in distinct} - {None}) for one in labels)


def _heads_counts(row: Row) -> bool:
    """A sheet that counts each answer or outcome, as `summary` writes, is full of what looks like ratings."""
    headings = set(map(words, row.cells))
    return len(headings) > 4 and any(pair <= headings for pair in ({"yes", "no"}, {"confirmed", "dismissed"}))


def _holds_answers(rows: Sequence[Row], labels: Sequence[Labels]) -> bool:
    """Whether the first row is a header, rather than counts that look like item numbers."""
    items = [i for i, heading in enumerate(rows[0].cells) if _is_item(heading, labels)]
    cells = [cell for row in rows[1:_HEADER_WITHIN] for i in items if (cell := _cell(i)(row))]
    return 3 * sum(bool(answer_in(cell)) for cell in cells) >= len(cells)


def _by_row(rows: Sequence[Row], above: Sequence[str], labels: Sequence[Labels]) -> _Layout:
    """In a header of two rows, only the items are named in the lower one."""
    upper = above if len(above) > 1 else []
    header = [own or higher for own, higher in zip_longest(rows[0].cells, upper, fillvalue="")]
    items = {i for i, heading in enumerate(header) if _is_item(heading, labels) and words(heading) != "title"}
    records, skipped = [], []
    for row in rows[1:]:
        cells = dict(enumerate(row.cells))
        given = [cell for i, cell in cells.items() if i in items and cell]
        name = words(next((cell for i, cell in cells.items() if i not in items and cell), ""))
        if _SUMMARY.fullmatch(words(row.cells[0])) and 0 in items and not answer_in(row.cells[0]):
            name, given = words(given[0]), given[1:]
        if row.cells == rows[0].cells:
            continue
        if _are_sums(name, given) or (row is rows[1] and _is_wording(given)):
            skipped.append(f"row {row.number}")
        else:
            records.append(Record(f"row {row.number}", cells))
    return header, records, skipped


def _are_sums(name: str, cells: Sequence[str]) -> bool:
    if not all(map(_FIGURE.fullmatch, cells)):
        return False
    could_be_answers = all(map(answer_in, cells))
    return name in ("total", "sum") or (not could_be_answers and (not name or bool(_SUMMARY.fullmatch(name))))


def _is_wording(cells: Sequence[str]) -> bool:
    """A second header row, with each item's topic."""
    return len(set(cells)) >= _FEWEST_ITEMS and not any(map(answer_in, cells))


def _by_column(rows: Sequence[Row], at: int, labels: Sequence[Labels]) -> _Layout | None:
    """A row an item, as the METRICS calculator saves it. The other columns hold wording and weights."""
    from openpyxl.utils import get_column_letter

    label = _cell(at)
    items = [row for row in rows if _is_item(label(row), labels)]
    start = rows.index(items[0])
    if (
        start
        and PAPER.fullmatch(words(label(rows[start - 1])))
        and _are_a_count([*map(label, items)], labels)
    ):
        return None
    rated, skipped = [], []
    for i in range(max(len(row.cells) for row in items)):
        cells = [cell for cell in map(_cell(i), items) if not is_blank(cell)]
        answers = sum(bool(answer_in(cell)) for cell in cells)
        is_sums = any(_SUMMARY.fullmatch(words(heading)) for heading in map(_cell(i), rows[:start]))
        if answers and 2 * answers >= len(cells) and not is_sums and i != at:
            rated.append(i)
        elif answers >= _FEWEST_ITEMS:
            skipped.append(f"column {get_column_letter(i + 1)}")
    named = [
        (row, names)
        for row in rows[:start]
        if (names := [words(name) for i in rated if (name := _cell(i)(row))])
        and not all(map(_ANSWER.fullmatch, names))
    ]
    header = [_naming(label(row), names, is_alone=len(named) == 1) for row, names in named]
    header += [label(row) or next(filter(None, row.cells)) for row in rows[start:]]
    upper = [_unmerged(row, rated) for row, _ in named[:-1]]
    lines = [*upper, *(row for row, _ in named[-1:]), *rows[start:]]
    records = [
        Record(f"column {get_column_letter(i + 1)}", dict(enumerate(map(_cell(i), lines)))) for i in rated
    ]
    return header, records, skipped


def _are_a_count(names: Sequence[str], labels: Sequence[Labels]) -> bool:
    """Under "Paper", 1, 2, 3 number the papers, unless there is one for each item."""
    return all(map(str.isdecimal, names)) and all(len(names) != len(one.checklist.items) for one in labels)


def _unmerged(row: Row, rated: Sequence[int]) -> Row:
    """In a header of two rows, a name in the upper one is merged over several columns."""
    cells, name = [""] * (max(rated) + 1), ""
    for i in rated:
        cells[i] = name = _cell(i)(row) or name
    return Row(row.number, cells)


def _naming(label: str, names: Sequence[str], *, is_alone: bool) -> str:
    """What a row above the items names. A label such as "Items/Conditions" does not say."""
    text = words(label)
    if PAPER.fullmatch(text) or RATER.fullmatch(text) or not (is_alone or not text or _ITEM.fullmatch(text)):
        return label
    return "rater" if all(map(NUMBERED_RATER.fullmatch, names)) else "paper"


def _by_answer(rows: Sequence[Row]) -> _Layout | None:
    """A row an answer, with the paper and the rater repeated beside it."""
    for head in rows[:_HEADER_WITHIN]:
        names = [words(heading) for heading in head.cells]
        item = next((i for i, name in enumerate(names) if _ITEM.fullmatch(name)), None)
        answer = next((i for i, name in enumerate(names) if _ANSWER.fullmatch(name)), None)
        if item is not None and answer is not None:
            break
    else:
        return None
    keys = [i for i, name in enumerate(names) if PAPER.fullmatch(name) or RATER.fullmatch(name)]
    if not keys:
        return None
    columns: dict[str, int] = {}
    groups: dict[tuple[str, ...], list[Record]] = {}
    for row in rows[rows.index(head) + 1 :]:
        key = tuple(_cell(i)(row) for i in keys)
        column = columns.setdefault(_cell(item)(row), len(keys) + len(columns))
        group = groups.setdefault(key, [])
        # An item that comes again starts another rating, which is then refused or reported as a duplicate.
        if not group or column in group[-1].cells:
            group.append(Record(f"rows from {row.number}", dict(enumerate(key))))
        group[-1].cells[column] = _cell(answer)(row)
    header = [*(head.cells[i] for i in keys), *columns]
    return header, [record for group in groups.values() for record in group], []
