"""Draws an outline for the terminal: wrapped text, with emphasis only where it is asked for."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from methodscore.plain import printable
from methodscore.report.outline import (
    Block,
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
            " ".join(printable(text).split()),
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
                rule = f"── {text} ".ljust(self._width, "─")
                return self.wrap(rule if level == 2 else text, style=_BOLD)
            case Text(text, lead, aside):
                return self.wrap(f"{lead}: {text}" if lead else text, indent, _DIM if aside else "")
            case Quote(passage):
                return self.wrap(f"“{passage.quote}” ({passage.place})", f"{indent}> ", _DIM)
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
            case Table(columns, groups):
                return "".join(
                    _aligned([[name for name, _ in columns], *(row for _, rows in groups for row in rows)])
                )

    def _point(self, point: Point, widest: int, style: str) -> str:
        tags = "".join(f" [{tag.text}]" for tag in point.tags)
        style = next((_TAG_STYLES[tag.kind] for tag in point.tags if tag.kind in _TAG_STYLES), style)
        lead = f"{point.label:>{widest}} " if point.label else "• "
        return self.wrap(point.title + tags, lead, style) + "".join(
            self.draw(part, " " * len(lead)) for part in point.body
        )


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    cells = [[" ".join(printable(cell).split()) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() + "\n"
