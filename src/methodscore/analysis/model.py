"""The extractor's result. It holds plain data, so reports and reviews need no extractor."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, computed_field

from methodscore.checklist.schema import Answer, Effort
from methodscore.manuscript.model import Kind, Sentence

Severity = Literal["major", "minor", "note"]
SplitUnit = Literal["patient", "sub-patient", "unstated", "no-split"]
Preprocessing = Literal["before-split", "unclear", "train-only", "none"]
SEVERITIES: tuple[Severity, ...] = ("major", "minor", "note")


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Passage(Record):
    """A quotation and its place."""

    quote: str
    section: str = ""
    page: int | None = None
    line: int | None = None
    supplement: str | None = None
    sentence: int | None = None
    """Index of its first sentence, in the manuscript version that it was taken from."""

    @classmethod
    def of(cls, first: Sentence, *following: Sentence) -> Self:
        return cls(
            quote=" ".join(sentence.text for sentence in (first, *following)),
            section="Title" if first.kind is Kind.TITLE else first.section.name,
            page=first.page,
            line=first.line,
            supplement=first.supplement,
            sentence=first.index,
        )

    @property
    def place(self) -> str:
        page, line = self.page and f"p. {self.page}", self.line and f"line {self.line}"
        return ", ".join(part for part in (self.supplement, self.section, page, line) if part)


class Finding(Record):
    """A sign of leakage. A rule gives a manuscript at most one."""

    rule: str
    severity: Severity
    title: str
    message: str
    """What was seen, or what was looked for and not found."""
    why: str = ""
    remedy: str = ""
    """What would settle it."""
    question: str = ""
    """For the authors."""
    evidence: tuple[Passage, ...] = ()


class Credit(Record):
    """Something that the study did right, and where it says so."""

    message: str
    evidence: tuple[Passage, ...] = ()


class Stage(Record):
    """One box in the picture of the study's pipeline."""

    label: str
    kind: Literal["cohort", "step", "split", "test"]
    rules: tuple[str, ...] = ()
    """The findings that make it suspect."""
    passage: Passage | None = None


class ElementResult(Record):
    name: str
    found: bool


class Suggestion(Record):
    """A guess at an item's answer. It counts only once a person accepts it."""

    answer: Answer
    confident: bool
    remark: str = ""
    """What the list of elements does not say."""
    evidence: tuple[Passage, ...] = ()
    elements: tuple[ElementResult, ...] = ()
    effort: Effort = "report"
    rests_on: tuple[str, ...] = ()
    """The rules whose findings decided it."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def reason(self) -> str:
        listed = ", ".join(f"{one.name} {'✓' if one.found else 'not found'}" for one in self.elements)
        return f"{listed}. {self.remark}".strip() if listed else self.remark


class Analysis(Record):
    title: str
    is_study: bool
    checklist: str
    """The id of the bundled checklist that fits this kind of study."""
    split_unit: SplitUnit
    preprocessing: Preprocessing
    summary: str
    """The leakage verdict in a sentence or two."""
    findings: tuple[Finding, ...] = ()
    """The most serious first."""
    credits: tuple[Credit, ...] = ()
    pipeline: tuple[Stage, ...] = ()
    suggestions: dict[str, dict[str, Suggestion]] = {}
    """By checklist id, then by item or condition id."""
    warnings: tuple[str, ...] = ()
