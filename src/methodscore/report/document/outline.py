"""What a document says, apart from how it looks. The terminal, HTML, Markdown and Word all draw these blocks.

An outline holds only what its audience may see, so no template can let anything else through.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from methodscore.analysis.model import Passage, Stage
from methodscore.checklist.scoring import Score
from methodscore.report.document.drawing import Drawing
from methodscore.report.wording import made_with


@dataclass(frozen=True)
class Heading:
    kind: ClassVar = "heading"
    text: str
    level: Literal[2, 3] = 2


@dataclass(frozen=True)
class Text:
    kind: ClassVar = "text"
    text: str
    lead: str = ""
    """A few words that introduce it, set in bold."""
    aside: bool = False


@dataclass(frozen=True)
class Quote:
    kind: ClassVar = "quote"
    passage: Passage
    key: bool = False
    """Worth a picture of its page."""


@dataclass(frozen=True)
class Tag:
    text: str
    kind: str = "plain"
    """A severity or an answer gives it a colour."""


@dataclass(frozen=True)
class Point:
    """A numbered comment, a finding or a checklist item."""

    label: str
    title: str
    tags: Sequence[Tag] = ()
    body: Sequence[Text | Quote] = ()
    voices: Sequence["Point"] = ()
    """What each reviewer said of it, side by side where there is room."""


@dataclass(frozen=True)
class Comments:
    """Points that each get a heading."""

    kind: ClassVar = "comments"
    points: Sequence[Point]


@dataclass(frozen=True)
class Items:
    """Points in a close list."""

    kind: ClassVar = "items"
    points: Sequence[Point]


@dataclass(frozen=True)
class Facts:
    kind: ClassVar = "facts"
    rows: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Bars:
    kind: ClassVar = "bars"
    title: str
    rows: Sequence[tuple[str, str, Score]]
    """Each category's name, its figure in words, and its score."""


@dataclass(frozen=True)
class Picture:
    kind: ClassVar = "picture"
    title: str
    stages: Sequence[Stage]


@dataclass(frozen=True)
class Figures:
    """Side by side, where there is room."""

    kind: ClassVar = "figures"
    figures: Sequence[Bars | Picture]


@dataclass(frozen=True)
class Chart:
    """Only HTML can show it."""

    kind: ClassVar = "chart"
    drawing: Drawing


class Group(NamedTuple):
    rows: Sequence[Sequence[str]]
    title: str = ""
    """For a heading row above them."""


@dataclass(frozen=True)
class Table:
    kind: ClassVar = "table"
    header: Sequence[str]
    groups: Sequence[Group]
    figures: int = 0
    """How many columns at the right hold figures."""
    shares: Sequence[int] = ()
    """Each column's share of a page's width in percent, where the content should not decide."""
    shortened: int | None = None
    """How many rows a terminal shows."""
    stress: str | None = None
    """Rows that end in this sign stand out."""


Block = Heading | Text | Quote | Comments | Items | Facts | Figures | Chart | Table


@dataclass(frozen=True)
class Outline:
    purpose: str
    title: str
    notices: Sequence[str]
    blocks: Sequence[Block]
    colophon: Sequence[str] = (made_with(),)
    wide: bool = False
    """For a page of large tables or charts."""

    def key_passages(self) -> Iterator[Passage]:
        for block in self.blocks:
            for point in block.points if isinstance(block, Comments) else ():
                yield from (part.passage for part in point.body if isinstance(part, Quote) and part.key)


def section(title: str, blocks: Sequence[Block], level: Literal[2, 3] = 2) -> list[Block]:
    """The blocks under a heading, or nothing if they are all empty."""
    filled = [block for block in blocks if not isinstance(block, Comments | Items) or block.points]
    return [Heading(title, level), *filled] if filled else []


def said(text: str, lead: str = "") -> list[Text]:
    """A block for each paragraph of the text; none if it is blank."""
    paragraphs = re.split(r"\n\s*\n", text.strip())
    return [Text(one, "" if number else lead) for number, one in enumerate(paragraphs) if one]
