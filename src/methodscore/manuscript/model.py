"""A manuscript as it was read: the same shape for every file format."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path


class Role(StrEnum):
    """What a section is for, whatever its heading says."""

    FRONT = "front"
    ABSTRACT = "abstract"
    INTRODUCTION = "introduction"
    METHODS = "methods"
    RESULTS = "results"
    DISCUSSION = "discussion"
    DECLARATIONS = "declarations"
    REFERENCES = "references"
    SUPPLEMENT = "supplement"


class Kind(StrEnum):
    TITLE = "title"
    HEADING = "heading"
    TEXT = "text"
    CAPTION = "caption"
    TABLE_ROW = "table-row"


@dataclass(frozen=True, slots=True)
class Section:
    headings: tuple[str, ...]
    """From the top level down to this section's own; empty where the text has no heading."""
    role: Role

    @property
    def name(self) -> str:
        return " › ".join(self.headings) or self.role.capitalize()


@dataclass(slots=True)
class Sentence:
    """A sentence of running text or of a caption, or one whole title, heading or table row."""

    index: int
    """Its place in `Manuscript.sentences`."""
    text: str
    kind: Kind
    paragraph: int
    """Shared by the sentences of one paragraph or caption, and by the rows of one table."""
    section: Section
    page: int | None = None
    line: int | None = None
    """The line number printed on a proof."""
    supplement: str | None = None
    """The name of the supplement that holds it; None in the main file."""
    cells: tuple[str, ...] = ()
    """A table row's cells, where the format marks them."""


@dataclass(frozen=True, slots=True)
class Source:
    """A file that was read."""

    name: str
    sha256: str
    """Of the file, followed by any that it inputs."""
    path: Path | None = None
    pages: int | None = None


@dataclass(frozen=True, slots=True)
class Manuscript:
    title: str
    source: Source
    sentences: tuple[Sentence, ...]
    """In reading order, the supplements' last."""
    supplements: tuple[Source, ...] = ()
    warnings: tuple[str, ...] = ()
    """What a reader of the results must know: pages without text, hidden text, cover pages left out."""
    missing_supplements: tuple[int, ...] = ()
    """Indexes of the sentences that point to a supplement which is not loaded."""
