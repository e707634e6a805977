"""A table's cells in columns, with the empty ones in place, for showing to a person."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from methodscore.manuscript.characters import normalise
from methodscore.manuscript.model import Sentence
from methodscore.manuscript.pdf.locating import Char, Locator, letters, on_page

if TYPE_CHECKING:
    from pdfplumber.page import Page

Grid = list[list[str]]
_FAITHFUL = 0.95
"""The share of letters that a grid and the rows must have in common."""
_WORD_GAP = {"x_tolerance_ratio": 0.13}
_CELL_GAP = 0.55
"""In ems."""


def table_grid(path: Path, rows: Sequence[Sentence]) -> Grid | None:
    """None where pdfplumber's grid does not say what the rows say; their own cells are then the best there is."""
    grid: Grid = []
    for page, group in groupby(rows, lambda row: row.page):
        texts = [row.text for row in group]
        part = on_page(path, page, lambda opened, texts=texts: _page_grid(opened, texts)) if page else None
        if not part or (grid and len(grid[0]) != len(part[0])):
            return None
        grid += part
    return grid or None


def _page_grid(page: "Page", rows: list[str]) -> Grid | None:
    locator = Locator(page)
    found = [locator.find(row) for row in rows]
    if not all(found):
        return None
    chars = [char for row in found for char in row]
    left, _, right, _ = page.bbox
    top, bottom = min(char["top"] for char in chars), max(char["bottom"] for char in chars)
    # The located letters leave out the brackets and signs at the table's edges.
    margin = 1.5 * chars[0]["size"]
    left, right = (
        max(left, min(c["x0"] for c in chars) - margin),
        min(right, max(c["x1"] for c in chars) + margin),
    )
    area = page.crop((left, top, right, bottom), strict=False)
    settings = {
        "vertical_strategy": "explicit",
        "horizontal_strategy": "explicit",
        "explicit_vertical_lines": [left, *_gutters(area, chars[0]["size"]), right],
        "explicit_horizontal_lines": [*_row_tops(found), bottom],
    } | {f"text_{name}": value for name, value in _WORD_GAP.items()}
    grid = [[normalise(cell or "") for cell in row] for row in area.extract_table(settings) or []]
    return grid if _is_faithful(grid, rows) else None


def _row_tops(found: list[list[Char]]) -> list[float]:
    return [min(char["top"] for char in row) for row in found]


def _gutters(area: "Page", size: float) -> list[float]:
    """The strips that no word covers."""
    words = area.extract_words(x_tolerance_ratio=_WORD_GAP["x_tolerance_ratio"])
    covered = sorted((word["x0"], word["x1"]) for word in words)
    gutters, reach = [], covered[0][1]
    for left, right in covered:
        if left - reach > _CELL_GAP * size:
            gutters.append((left + reach) / 2)
        reach = max(reach, right)
    return gutters


def _is_faithful(grid: Grid, rows: list[str]) -> bool:
    """Row by row the same letters, and no fewer columns than most rows have cells."""
    if len(grid) != len(rows) or len(grid[0]) < max(
        2, sorted(row.count(" | ") + 1 for row in rows)[len(rows) // 2]
    ):
        return False
    for cells, row in zip(grid, rows, strict=True):
        shown, read = Counter(letters("".join(cells))), Counter(letters(row))
        if (shown & read).total() < _FAITHFUL * max(shown.total(), read.total()):
            return False
    return True
