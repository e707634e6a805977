"""What a format's reader hands over: blocks in reading order, before sections and sentences."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from methodscore.manuscript.model import Kind


class Place(NamedTuple):
    """From `offset` in a block's text onwards, the words stand on this page and printed line."""

    offset: int
    page: int
    line: int | None = None


@dataclass(slots=True)
class Block:
    """A title, heading, paragraph, caption or table row. Neighbouring rows form one table."""

    kind: Kind
    text: str
    level: int = 0
    """A heading's depth, from 1; 0 where the format does not tell."""
    places: list[Place] = field(default_factory=list)
    cells: tuple[str, ...] = ()


@dataclass(slots=True)
class Content:
    blocks: list[Block]
    warnings: list[str] = field(default_factory=list)
    pages: int | None = None
    tracked_pages: list[int] = field(default_factory=list)
    """Those on which deleted text was struck through."""
    inputs: list[bytes] = field(default_factory=list)
    """The other files that the text was read from."""


def table_row(cells: Iterable[str]) -> Block:
    kept = tuple(cell.strip() for cell in cells)
    return Block(Kind.TABLE_ROW, " | ".join(filter(None, kept)), cells=kept)


def with_address(words: str, address: str) -> str:
    """A link as text. Its address matters: it may be the only sign that code or data are shared."""
    bare = address.partition("://")[2].rstrip("/")
    return f"{words} ({address})" if address.startswith("http") and bare not in words else words


def spanned(columns: str | None) -> list[str]:
    """The empty cells that follow one which spans this many columns."""
    return [""] * (int(columns) - 1) if columns and columns.isdecimal() and len(columns) < 3 else []
