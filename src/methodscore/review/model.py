"""A review: enough to render any report without the manuscript. `docs/review-file.md` describes it."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from methodscore.analysis.model import Credit, Finding, Passage, Stage
from methodscore.checklist.loading import load_checklist
from methodscore.checklist.schema import Answer, Checklist, Item, Question
from methodscore.checklist.scoring import Score, score

FORMAT = 1
SUFFIX = ".review.yaml"
Recommendation = Literal["accept", "minor-revision", "major-revision", "reject"]
Status = Literal["open", "confirmed", "dismissed", "resolved"]


def allowed_answers(checklist: Checklist, question: Question) -> tuple[Answer, ...]:
    return checklist.answers if isinstance(question, Item) else ("yes", "no")


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Document(Part):
    """A file under review, by name: a review holds no local path."""

    name: str
    sha256: str = ""
    """Empty in a review imported from a score sheet."""


class Entry(Part):
    """What a person decided about one item or condition."""

    answer: Answer | None = None
    from_suggestion: bool = False
    comment: str = ""
    evidence: tuple[Passage, ...] = ()
    missing: tuple[str, ...] = ()
    """The elements not found, when the answer is an accepted suggestion."""
    come_back: bool = False
    second_look: bool = False
    """Its evidence changed in a revised manuscript."""
    earlier: tuple[Passage, ...] = ()
    """The attached passages that a revision changed, as they read before."""
    basis: str = ""
    """A digest of the suggestion and its best passage when the answer was given, to notice a change."""


class Sheet(Part):
    """The answers to one checklist."""

    version: str
    entries: dict[str, Entry] = {}
    definition: Checklist | None = None
    """A journal's own checklist travels with the review."""

    @property
    def answers(self) -> dict[str, Answer]:
        return {key: entry.answer for key, entry in self.entries.items() if entry.answer}


class Flag(Part):
    """A finding, and what the reviewer made of it. "resolved" means gone from a revised manuscript."""

    finding: Finding
    status: Status = "open"
    reason: str = ""
    """Why it was dismissed. For the editor only."""
    question: str = ""
    """The reviewer's own wording, in place of the finding's."""
    own: bool = False
    """Added by the reviewer, or from an audit, rather than by a rule."""
    carried: bool = False
    """From an earlier version of the manuscript, and not yet looked for in this one."""


class Review(Part):
    format: int = FORMAT
    title: str
    manuscript: Document
    supplements: list[Document] = []
    reviewer: str = ""
    consensus: bool = False
    checklists: dict[str, Sheet] = {}
    flags: list[Flag] = []
    credits: tuple[Credit, ...] = ()
    pipeline: tuple[Stage, ...] = ()
    warnings: tuple[str, ...] = ()
    """What could not be read of the manuscript."""
    comment_for_authors: str = ""
    comment_for_editor: str = ""
    """Confidential."""
    recommendation: Recommendation | None = None

    def passages(self) -> list[Passage]:
        """Everything that it quotes."""
        entries = (entry for sheet in self.checklists.values() for entry in sheet.entries.values())
        return [
            *(passage for entry in entries for passage in entry.evidence),
            *(passage for flag in self.flags for passage in flag.finding.evidence),
            *(passage for credit in self.credits for passage in credit.evidence),
        ]

    def checklist(self, checklist_id: str) -> Checklist:
        return self.checklists[checklist_id].definition or load_checklist(checklist_id)

    def score(self, checklist_id: str) -> Score:
        return score(self.checklist(checklist_id), self.checklists[checklist_id].answers)
