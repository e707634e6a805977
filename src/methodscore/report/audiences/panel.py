"""The reviews of one manuscript, as a report sees them: numbered, and with only the answers that count."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from methodscore.checklist.schema import Answer
from methodscore.checklist.scoring import applicable
from methodscore.review.model import Entry, Flag, Review
from methodscore.review.positions import checklists_of, finding_positions


@dataclass(frozen=True)
class Member:
    label: str
    """Such as "Reviewer 2" or "Consensus"; empty for a review that stands alone."""
    review: Review

    @cached_property
    def entries(self) -> dict[str, dict[str, Entry]]:
        """By checklist, for each condition and item that no condition has switched off."""
        return {
            checklist_id: {
                question.id: sheet.entries.get(question.id) or Entry()
                for question in applicable(self.review.checklist(checklist_id), sheet.answers)
            }
            for checklist_id, sheet in self.review.checklists.items()
        }

    def answers(self, checklist_id: str) -> dict[str, Answer]:
        return {key: entry.answer for key, entry in self.entries[checklist_id].items() if entry.answer}

    def signed(self, text: str) -> str:
        return f"{self.label}: {text}" if self.label else text

    def about(self, topic: str) -> str:
        return f"{topic} ({self.label})" if self.label else topic


Raised = list[tuple[Member, Flag]]
"""One finding, with what each member made of it."""


class Panel:
    def __init__(self, reviews: Sequence[Review]) -> None:
        labels = [f"Reviewer {number}" for number in range(len(reviews), 0, -1)]
        self.members = [
            Member("" if len(reviews) == 1 else "Consensus" if review.consensus else labels.pop(), review)
            for review in reviews
        ]
        # A consensus has settled what the others disagreed on.
        self.deciding = [member for member in self.members if member.review.consensus] or self.members
        self.title = reviews[0].title or reviews[0].manuscript.name
        self.checklists = checklists_of(reviews)

    def scorers(self, checklist_id: str) -> list[Member]:
        return [member for member in self.members if checklist_id in member.entries]

    def deciders(self, checklist_id: str) -> list[Member]:
        scorers = self.scorers(checklist_id)
        return [member for member in scorers if member.review.consensus] or scorers

    def answers(self, checklist_id: str) -> dict[str, Answer]:
        """Those of the consensus, or else those that all gave alike."""
        first, *others = (member.answers(checklist_id) for member in self.deciders(checklist_id))
        return {key: one for key, one in first.items() if all(other.get(key) == one for other in others)}

    def findings(self) -> list[Raised]:
        return [
            [(member, flag) for member, flag in zip(self.deciding, row.flags, strict=True) if flag]
            for row in finding_positions([member.review for member in self.deciding])
        ]


def having(status: str, findings: Sequence[Raised]) -> list[Raised]:
    """The findings to which someone gave that status, with those members only."""
    kept = ([(member, flag) for member, flag in raised if flag.status == status] for raised in findings)
    return [raised for raised in kept if raised]


def awaits_decision(flag: Flag) -> bool:
    return flag.status == "open" and flag.finding.severity != "note"
