"""What the reviewers of one paper have yet to settle, and a review that holds the rest."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from methodscore.checklist.schema import Checklist
from methodscore.review.model import Entry, Flag, Review, Sheet
from methodscore.review.positions import (
    FindingPositions,
    QuestionPositions,
    checklists_of,
    finding_positions,
    question_positions,
)

UNSETTLED = ("differ", "one-voice")


@dataclass(frozen=True, slots=True)
class Disagreements:
    """What was answered differently, or by one reviewer alone."""

    questions: tuple[QuestionPositions, ...]
    """By checklist, conditions before items."""
    findings: tuple[FindingPositions, ...]

    def __len__(self) -> int:
        return len(self.questions) + len(self.findings)


def disagreements(reviews: Sequence[Review]) -> Disagreements:
    questions = (row for checklist in _shared(reviews) for row in question_positions(reviews, checklist))
    return Disagreements(
        tuple(row for row in questions if row.standing in UNSETTLED),
        tuple(row for row in finding_positions(reviews) if row.standing in UNSETTLED),
    )


def draft_consensus(reviews: Sequence[Review]) -> Review:
    """A review with what they agree on; disputed items are unanswered and disputed findings open.

    Every note keeps its audience, and no reviewer's name is carried over.
    """
    first = next((review for review in reviews if review.manuscript.sha256), reviews[0])
    recommendations = {review.recommendation for review in reviews}
    return first.model_copy(
        deep=True,
        update={
            "reviewer": "",
            "consensus": True,
            "checklists": {checklist.id: _sheet(reviews, checklist) for checklist in _shared(reviews)},
            "flags": [_flag(row) for row in finding_positions(reviews)],
            "comment_for_authors": _joined(review.comment_for_authors for review in reviews),
            "comment_for_editor": _joined(review.comment_for_editor for review in reviews),
            "recommendation": recommendations.pop() if len(recommendations) == 1 else None,
        },
    )


def _shared(reviews: Sequence[Review]) -> list[Checklist]:
    """The checklists that two reviewers used, or all of them if they share none."""
    used = list(checklists_of(reviews).values())
    return [one for one in used if sum(one.id in review.checklists for review in reviews) > 1] or used


def _sheet(reviews: Sequence[Review], checklist: Checklist) -> Sheet:
    entries = {}
    for row in question_positions(reviews, checklist):
        given = zip(row.entries, row.answers, strict=True)
        agreeing = [entry for entry, answer in given if answer and entry.answer == answer]
        if row.standing == "agree" and agreeing:
            entries[row.question.id] = Entry(
                answer=agreeing[0].answer,
                from_suggestion=all(entry.from_suggestion for entry in agreeing),
                comment=_joined(entry.comment for entry in agreeing),
                evidence=tuple({one.quote: one for entry in agreeing for one in entry.evidence}.values()),
                missing=tuple(dict.fromkeys(name for entry in agreeing for name in entry.missing)),
            )
    sheet = next(review.checklists[checklist.id] for review in reviews if checklist.id in review.checklists)
    return sheet.model_copy(update={"entries": entries})


def _flag(row: FindingPositions) -> Flag:
    flags = [flag for flag in row.flags if flag]
    status = next(filter(None, row.decisions)) if row.standing == "agree" else "open"
    return Flag(
        finding=row.finding,
        status=status,
        reason=_joined(flag.reason for flag in flags) if status == "dismissed" else "",
        question=_joined(flag.question for flag in flags if flag.status == "confirmed"),
        own=flags[0].own,
    )


def _joined(notes: Iterable[str]) -> str:
    return "\n\n".join(dict.fromkeys(note.strip() for note in notes if note.strip()))
