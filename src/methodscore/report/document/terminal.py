"""Draws an outline for the terminal: wrapped text, with emphasis only where it is asked for."""

import io
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from methodscore.plain import one_line, printable
from methodscore.report.document.outline import (
    Block,
    Chart,
    Comments,
    Facts,
    Figures,
    Heading,
    Items,
    Outline,
    Picture,
    Point,
    Quote,
    Table,
    Text,
)
from methodscore.report.pipeline import pipeline_text

RULE = "── "
"""Opens the line of a main heading."""
_BOLD, _DIM = "1", "2"
_TAG_STYLES = {"major": "1;31", "minor": "1;33"}


class Terminal(NamedTuple):
    width: int = 100
    styled: bool = False


def to_terminal(outline: Outline, terminal: Terminal) -> str:
    screen = _Screen(*terminal)
    parts = [screen.wrap(outline.title, style=_BOLD) + screen.wrap(outline.purpose, style=_DIM)]
    parts += [screen.wrap(notice, "! ") for notice in outline.notices]
    parts += [screen.draw(block) for block in outline.blocks]
    return "\n".join(part for part in parts if part)


class _Screen:
    def __init__(self, width: int, styled: bool) -> None:
        self._width = width
        self._styled = styled

    def wrap(self, text: str, lead: str = "", style: str = "") -> str:
        lines = textwrap.wrap(
            one_line(text),
            self._width,
            initial_indent=printable(lead),
            subsequent_indent=" " * len(lead),
            break_on_hyphens=False,
        )
        return "".join(
            f"\x1b[{style}m{line}\x1b[0m\n" if style and self._styled else f"{line}\n" for line in lines
        )

    def draw(self, block: Block, indent: str = "") -> str:
        match block:
            case Heading(text, level):
                rule = f"{RULE}{text} ".ljust(self._width, "─")
                return self.wrap(rule if level == 2 else text, style=_BOLD)
            case Text(text, lead, aside):
                lines = (f"{lead}: {text}" if lead else text).splitlines()
                return "".join(self.wrap(line, indent, _DIM if aside else "") for line in lines)
            case Quote(passage):
                place = f" ({passage.place})" if passage.place else ""
                return self.wrap(f"“{passage.quote}”{place}", f"{indent}> ", _DIM)
            case Comments(points):
                return "\n".join(self._point(point, len(point.label), _BOLD) for point in points)
            case Items(points):
                widest = max((len(point.label) for point in points), default=0)
                return "".join(self._point(point, widest, "") for point in points)
            case Facts(rows):
                return "".join(self.wrap(f"{name}: {fact}") for name, fact in rows)
            case Figures(figures):
                pictures = [one for one in figures if isinstance(one, Picture)]
                return "".join(pipeline_text(one.stages, self._width) + "\n" for one in pictures)
            case Chart():
                return ""
            case Table():
                return self._table(block)

    def _point(self, point: Point, widest: int, style: str) -> str:
        tags = "".join(f" [{tag.text}]" for tag in point.tags)
        style = next((_TAG_STYLES[tag.kind] for tag in point.tags if tag.kind in _TAG_STYLES), style)
        lead = f"{point.label:>{widest}} " if point.label else "• "
        indent = " " * len(lead)
        parts = [self.wrap(point.title + tags, lead, style), *(self.draw(one, indent) for one in point.body)]
        for voice in point.voices:
            parts.append(self.wrap(f"{voice.title}: {'; '.join(tag.text for tag in voice.tags)}", indent))
            parts += [self.draw(one, f"{indent}    ") for one in voice.body]
        return "".join(parts)

    def _table(self, table: Table) -> str:
        """Rich folds the cells to fit, and knows how wide each letter is."""
        from rich.console import Console
        from rich.table import Table as Grid

        grid = Grid(box=None, pad_edge=False, show_header=any(table.header))
        for at, name in enumerate(map(one_line, table.header)):
            is_figure = at >= len(table.header) - table.figures
            grid.add_column(name, justify="right" if is_figure else "left", overflow="fold")
        rows: list[Sequence[str]] = []
        for group in table.groups:
            gap = [[""]] if rows else []
            rows += [*gap, [group.title], *group.rows] if group.title else group.rows
        for row in rows[: table.shortened]:
            grid.add_row(*map(one_line, row))
        out = io.StringIO()
        Console(
            file=out, width=self._width, markup=False, emoji=False, color_system=None, legacy_windows=False
        ).print(grid)
        more = len(rows) - grid.row_count
        ending = self.wrap(f"… and {more:,} more; --format html or md lists them all." if more else "")
        return "".join(f"{line.rstrip()}\n" for line in out.getvalue().splitlines()) + ending
