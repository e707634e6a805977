"""A manuscript's table as a grid."""

import io
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from methodscore.manuscript.model import Kind, Sentence
from methodscore.tui.widgets.panes import Page
from methodscore.tui.widgets.text import Paragraph, one_line


def nearest_table(sentences: Sequence[Sentence], index: int) -> list[Sentence]:
    rows = [sentence for sentence in sentences if sentence.kind is Kind.TABLE_ROW]
    nearest = min(rows, key=lambda row: abs(row.index - index), default=None)
    return [row for row in rows if nearest and row.paragraph == nearest.paragraph]


def table_page(rows: Sequence[Sentence], file: Path | None) -> Page:
    found = None
    if file and file.suffix.lower() == ".pdf":
        from methodscore.manuscript.pdf.grid import table_grid

        found = table_grid(file, rows)
    grid = found or [list(row.cells or (row.text,)) for row in rows]

    @cache
    def page(width: int) -> list[Paragraph]:
        columns = (Column(overflow="fold") for _ in range(max(map(len, grid))))
        table = Table(*columns, show_header=False, box=box.SQUARE, show_edge=False, show_lines=True)
        for cells in grid:
            table.add_row(*(Text(one_line(cell)) for cell in cells))
        drawn = io.StringIO()
        Console(file=drawn, width=width, color_system=None, legacy_windows=False).print(table)
        return [Paragraph(drawn.getvalue())]

    return page
