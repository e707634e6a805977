"""A table's cells in columns, with the empty ones in place, for showing to a person."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from methodscore.manuscript.model import Sentence
from methodscore.manuscript.pdf.locating import Locator, letters, on_page
from methodscore.manuscript.pdf.page import Cell
from methodscore.manuscript.pdf.spelling import clean

if TYPE_CHECKING:
    from pdfplumber.page import Page

Grid = list[list[str]]
_FAITHFUL = 0.9
"""The share of letters that each row of the grid and the row as it was read must have in common."""
_WORD_GAP, _CELL_GAP = 0.13, 0.6
"""In ems."""


def table_grid(path: Path, rows: Sequence[Sentence]) -> Grid | None:
    """None where the grid would not say what the rows say; their own cells are then the best there is."""
    grid: Grid = []
    for page, group in groupby(rows, lambda row: row.page):
        part = on_page(path, page, partial(_page_grid, rows=list(group))) if page else None
        if not part or (grid and len(grid[0]) != len(part[0])):
            return None
        grid += part
    return grid or None


def _page_grid(page: "Page", rows: list[Sentence]) -> Grid | None:
    phrases = _phrases(page, rows)
    if not phrases:
        return None
    # The fullest rows show the columns; a heading may span several.
    most = max(len(row.cells) for row in rows)
    full = [
        cell for row, cells in zip(rows, phrases, strict=True) if len(row.cells) == most for cell in cells
    ]
    gutters = _gutters(full)
    grid = []
    for row, cells in zip(rows, phrases, strict=True):
        columns: list[list[str]] = [[] for _ in range(len(gutters) + 1)]
        for cell in cells:
            columns[bisect_right(gutters, cell.left + min(10, (cell.right - cell.left) / 2))].append(
                cell.text
            )
        grid.append([clean(" ".join(column)) for column in columns])
        if sum(map(bool, columns)) < len(row.cells) or not _says_the_same("".join(grid[-1]), row.text):
            return None
    return grid


def _phrases(page: "Page", rows: list[Sentence]) -> list[list[Cell]]:
    """For each row, the runs of words between wide gaps, from the top down."""
    locator = Locator(page)
    found = [locator.find(row.text) for row in rows]
    if not all(found):
        return []
    chars = [char for row in found for char in row]
    size = chars[0]["size"]
    # Only letters and digits are located, and a sign or bracket can stand outside them.
    left, right = min(char["x0"] for char in chars) - size, max(char["x1"] for char in chars) + 2 * size
    tops = [min(char["top"] for char in row) for row in found]
    bottom = max(char["bottom"] for char in chars)
    phrases: list[list[Cell]] = [[] for _ in rows]
    for word in page.extract_words(x_tolerance_ratio=_WORD_GAP, use_text_flow=True):
        middle = (word["top"] + word["bottom"]) / 2
        if tops[0] < middle < bottom and left < word["x1"] and word["x0"] < right:
            cells = phrases[bisect_right(tops, middle) - 1]
            if cells and -1 < word["x0"] - cells[-1].right < _CELL_GAP * size:
                cells[-1] = Cell(f"{cells[-1].text} {word['text']}", cells[-1].left, word["x1"])
            else:
                cells.append(Cell(word["text"], word["x0"], word["x1"]))
    return phrases


def _gutters(cells: list[Cell]) -> list[float]:
    """The middles of the strips that no cell covers."""
    gutters, reach = [], None
    for _, left, right in sorted(cells, key=lambda cell: cell.left):
        if reach is not None and left > reach:
            gutters.append((left + reach) / 2)
        reach = right if reach is None else max(reach, right)
    return gutters


def _says_the_same(shown: str, read: str) -> bool:
    ours, theirs = Counter(letters(shown)), Counter(letters(read))
    return "(cid:" not in shown and (ours & theirs).total() >= _FAITHFUL * max(ours.total(), theirs.total())
