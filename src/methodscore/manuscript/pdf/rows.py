"""Gathers a table's lines into rows, whether the PDF draws it by row, by cell or by column."""

from dataclasses import dataclass
from itertools import pairwise

from methodscore.manuscript.blocks import Block, Place, table_row
from methodscore.manuscript.pdf.hyphens import Joiner
from methodscore.manuscript.pdf.page import Cell, Line
from methodscore.manuscript.pdf.pieces import WORD

_LOOK_BACK = 80
"""Rows searched for the one that a cell is level with; more than a page holds."""


@dataclass(slots=True)
class _Row:
    first: Line
    top: float
    bottom: float
    cells: list[Cell]


def table_rows(lines: list[Line], joiner: Joiner) -> list[Block]:
    rows = _gather(lines, joiner)
    if len(rows) == 1:
        # Drawn column by column, a whole table looks like one row of tall cells.
        rows = _gather(sorted(lines, key=lambda line: (round(line.y), line.left)), joiner)
    blocks = []
    for row in _mended(rows, joiner):
        blocks.append(table_row(cell.text for cell in sorted(row.cells, key=lambda cell: cell.left)))
        blocks[-1].places.append(Place(0, row.first.page, row.first.number))
    return blocks


def _gather(lines: list[Line], joiner: Joiner) -> list[_Row]:
    rows: list[_Row] = []
    row = None
    for index, line in enumerate(lines):
        level = next((r for r in reversed(rows[-_LOOK_BACK:]) if _is_level(r, line)), None)
        if level and (level is row or not _overlaps(level.cells, line.cells[0])):
            row = level
        elif not (row and (_wraps(row, lines, index) or _opens_cell(row, line))):
            row = _Row(line, line.y, line.y, [])
            rows.append(row)
        row.top, row.bottom = min(row.top, line.y), max(row.bottom, line.y)
        for cell in line.cells:
            _add(row.cells, cell, joiner)
    return rows


def _mended(rows: list[_Row], joiner: Joiner) -> list[_Row]:
    """A word processor breaks a tall row across pages, and only its longest cells go on."""
    kept = rows[:1]
    for above, row in pairwise(rows):
        cells = kept[-1].cells
        is_rest = row.first.page > above.first.page and len(row.cells) < len(cells)
        is_open = row.first.text[0].islower() or row.first.left > min(cell.right for cell in cells)
        has_words = all(WORD.search(cell.text) for cell in row.cells)
        if is_rest and is_open and has_words and all(_overlaps(cells, cell) for cell in row.cells):
            for cell in row.cells:
                _add(cells, cell, joiner)
        else:
            kept.append(row)
    return kept


def _is_level(row: _Row, line: Line) -> bool:
    is_within = row.top - 0.7 * line.size < line.y < row.bottom + 0.7 * line.size
    return is_within and line.page == row.first.page


def _overlaps(cells: list[Cell], cell: Cell) -> bool:
    return any(other.left < cell.right and cell.left < other.right for other in cells)


def _opens_cell(row: _Row, line: Line) -> bool:
    """Cells of unlike height start at unlike heights, where they are centred or set on the row's floor."""
    is_near = row.top - 6 * line.size < line.y < row.bottom + 3 * line.size and line.page == row.first.page
    return is_near and line.left > max(cell.right for cell in row.cells)


def _wraps(row: _Row, lines: list[Line], index: int) -> bool:
    """Whether the line goes on with a cell of the row above it."""
    above, line = lines[index - 1], lines[index]
    step = (line.y - above.y) / line.size
    if not 0 < step < 2.6 or not _overlaps(row.cells, line.cells[0]):
        return False
    if _opens_row(row, lines, index):
        return False
    is_open = all(cell.text[0].islower() or cell.text[0] == "(" for cell in line.cells)
    if (
        (is_open or any(cell.text[-1] in "–(" for cell in row.cells if len(cell.text) > 1))
        and step < 1.5
        and len(line.cells) < len(row.cells)
    ):
        return True
    if not _overlaps(above.cells[-1:], line.cells[0]):
        return False
    # Drawn cell by cell: the next cell starts back up at the row's top, or this one is in a later column.
    if any(other.y < line.y - 1 and other.left > line.right for other in lines[index + 1 : index + 5]):
        return not line.is_row or above.text[-1] in "-–,("
    is_later = line.left > min(cell.right for cell in row.cells)
    return is_later and (step < 1.5 or len(row.cells) > len(line.cells))


def _opens_row(row: _Row, lines: list[Line], index: int) -> bool:
    """Drawn cell by cell from their tops, a row's second cell starts level with its first line."""
    line = lines[index]
    if line.left > min(cell.right for cell in row.cells) or lines[index - 1].text[-1] in "-–,(":
        return False
    beside = next((other for other in lines[index + 1 : index + 9] if other.left > line.right), None)
    return bool(beside and abs(beside.y - line.y) < 0.5 and (len(row.cells) > 1 or line.text[0].isupper()))


def _add(cells: list[Cell], cell: Cell, joiner: Joiner) -> None:
    for index, other in enumerate(cells):
        if other.left < cell.right and cell.left < other.right:
            text = joiner.join(other.text, cell.text) + cell.text
            cells[index] = Cell(text, min(other.left, cell.left), max(other.right, cell.right))
            return
    cells.append(cell)
