"""How a checklist file declares a suggestion: named elements, and verdicts over them."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Answer = Literal["yes", "partial", "no", "na"]
SectionName = Literal[
    "front", "abstract", "introduction", "methods", "results", "discussion", "declarations", "supplement"
]
KindName = Literal["title", "heading", "text", "caption", "table-row"]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Element(Part):
    """One thing to look for: by cues, by the heading above it, or as one of the extractor's facts."""

    any: tuple[str, ...] = ()
    """Cues, the most telling first."""
    at_least: int = Field(default=1, ge=1)
    """How many of the cues must be found, anywhere."""
    unless: tuple[str, ...] = ()
    """Cues that rule a sentence out."""
    beside: tuple[str, ...] = ()
    """Cues of which one must stand in the sentence, or within two sentences of it."""
    under: tuple[str, ...] = ()
    """Cues for headings. Only the text below such a heading counts; with no `any`, all of it does."""
    sections: tuple[SectionName, ...] = (
        "methods",
        "results",
        "declarations",
        "supplement",
        "abstract",
        "front",
    )
    """Where to look, the likeliest first."""
    kinds: tuple[KindName, ...] = ("text", "caption", "table-row", "title", "heading")
    any_context: bool = False
    """Count denials and sentences on other people's work too."""
    fact: str | None = None
    hidden: bool = False
    """It only steers the verdicts: it is not listed as found or missing."""
    given: dict[str, Answer] = {}
    """It is hidden unless earlier conditions and items have these suggested answers."""
    weight: float = Field(default=1, ge=0, le=100)
    """How much its sentences count in ranking the evidence."""


class Verdict(Part):
    """An answer, and the elements that lead to it. One with no test always holds."""

    answer: Answer
    all: tuple[str, ...] = ()
    any: tuple[str, ...] = ()
    at_least: int = Field(default=1, ge=1)
    """How many of `any`."""
    none: tuple[str, ...] = ()
    given: dict[str, Answer] = {}
    """Suggested answers to earlier conditions and items."""
    confident: bool = False
    reason: str = ""


class Rule(Part):
    elements: dict[str, Element] = Field(max_length=30)
    verdicts: tuple[Verdict, ...] = ()
    """The first that holds decides. If none does: yes for all listed elements, partial for some, else no."""
    near: tuple[str, ...] = ()
    """Cues for the topic. They rank the evidence, and give the nearest passage for a "no"."""
    headings: tuple[str, ...] = ()
    """Cues for the headings under which the answer usually stands. They only rank the evidence."""
    look_at: str = ""
    """What a person should check when the suggestion is not confident."""
    examples: dict[Answer, tuple[str, ...]] = {}
    """Short manuscripts in Markdown, by the answer that each must get."""
