"""Sets a table's cells in columns."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size

from methodscore.plain import one_line
from methodscore.tui.widgets.text import breaks

_BETWEEN = " │ "
_LONG_WORD = 14
"""A column gives way to the others before a longer word stays whole."""
_NARROWEST = 4


def set_table(rows: Sequence[Sequence[str]], width: int) -> list[list[str]]:
    """The lines of each row."""
    rows = [list(map(one_line, cells)) for cells in rows]
    count = max(map(len, rows))
    # A PDF has no empty cells. The one above the rows' names is the only one that can be placed.
    if len(rows[0]) == count - 1 > 1:
        rows = [["", *rows[0]], *rows[1:]]
    widths = _widths([cells for cells in rows if len(cells) == count], width - len(_BETWEEN) * (count - 1))
    lines = [
        _in_columns(cells, widths) if len(cells) == len(widths) else _wrapped(_BETWEEN.join(cells), width)
        for cells in rows
    ]
    if len(rows[0]) == len(widths) > 1 and lines[1:]:
        lines[0].append("─┼─".join("─" * one for one in widths))
    return lines


def _widths(rows: Sequence[Sequence[str]], room: int) -> list[int]:
    """Empty if the columns do not fit. Words are broken only once every cell has been wrapped."""
    columns = list(zip(*rows, strict=True))
    if room < len(columns) * _NARROWEST:
        return []
    widths = [min(max(2, *map(cell_len, column)), room) for column in columns]
    words = [max(map(cell_len, " ".join(column).split()), default=0) for column in columns]
    for floors in ([min(max(word, 2), _LONG_WORD) for word in words], [_NARROWEST] * len(words)):
        while sum(widths) > room and (loose := [n for n, one in enumerate(widths) if one > floors[n]]):
            widths[max(loose, key=widths.__getitem__)] -= 1
    return widths


def _in_columns(cells: Sequence[str], widths: Sequence[int]) -> list[str]:
    parts = zip_longest(*map(_wrapped, cells, widths), fillvalue="")
    return [_BETWEEN.join(map(set_cell_size, line, widths)) for line in parts]


def _wrapped(text: str, width: int) -> list[str]:
    return [text[start:end] for start, end in breaks(text, width)]
