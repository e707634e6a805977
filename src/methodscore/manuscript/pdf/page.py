"""What stands on a page. Lengths are in points, and y grows downwards in the direction of reading."""

from dataclasses import dataclass, field
from typing import NamedTuple

BROKEN = "\ufffe"
"""PDFium's mark for a hyphen at the end of a line."""


PRIVATE = 0xE000
"""The start of Unicode's private area."""
WIDE_GAP = 0.9
"""In ems: wider than the spaces of most justified lines."""


class Font(NamedTuple):
    name: str
    bold: bool = False
    italic: bool = False

    def stands_out(self, text: "Font") -> bool:
        """Many fonts' names say nothing of their weight, so any other font counts, unless it is plainer."""
        return self != text and (self.bold or self.italic or not (text.bold or text.italic))


@dataclass(slots=True)
class Span:
    """Text in one font on one baseline, with no wide gap in it. It keeps the space that follows it."""

    text: str
    left: float
    right: float
    y: float
    size: float
    font: Font


@dataclass(slots=True)
class Page:
    """The text of a page that runs in one direction; a table printed sideways is a second `Page`."""

    number: int
    height: float
    spans: list[Span] = field(default_factory=list)


class Cell(NamedTuple):
    text: str
    left: float
    right: float


@dataclass(slots=True, eq=False)
class Line:
    text: str
    left: float
    right: float
    y: float
    size: float
    font: Font
    """Of most of its text, as is `size`."""
    cells: list[Cell]
    """Its parts between wide gaps."""
    lead: str
    """Its opening words, up to the first change of font; all of `text` if there is none."""
    lead_font: Font
    page: int
    is_row: bool = False
    """Whether its gaps are those of a table, and not of a list, a heading or loosely justified text."""
    number: int | None = None
    """Printed beside it on a proof."""
