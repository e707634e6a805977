"""Where each reviewer of one paper stands on each item, condition and finding."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from methodscore.analysis.model import Finding
from methodscore.checklist.schema import Answer, Checklist, Question
from methodscore.checklist.scoring import Answers, switched_off
from methodscore.review.model import Entry, Flag, Review, Status

Standing = Literal["differ", "one-voice", "agree", "open"]


def standing(choices: Iterable[str | None]) -> Standing:
    """Silence is no dissent, and one person's word is no agreement."""
    given = [choice for choice in choices if choice]
    if len(set(given)) > 1:
        return "differ"
    return "agree" if len(given) > 1 else "one-voice" if given else "open"


def effective(checklist: Checklist, answers: Answers) -> dict[str, Answer]:
    """The answers that count: n/a for whatever a condition switches off."""
    off: dict[str, Answer] = dict.fromkeys(sorted(switched_off(checklist, answers)), "na")
    return {**answers, **off}


@dataclass(frozen=True, slots=True)
class QuestionPositions:
    """One item or condition. Each tuple follows the order of the reviews."""

    checklist: str
    question: Question
    entries: tuple[Entry, ...]
    answers: tuple[Answer | None, ...]
    """N/a where that reviewer's conditions switch it off."""

    @property
    def standing(self) -> Standing:
        return standing(self.answers)

    @property
    def echoed(self) -> bool:
        """Two reviewers accepted the same suggestion, so their agreement is not independent."""
        accepted = [
            answer
            for answer, entry in zip(self.answers, self.entries, strict=True)
            if answer and entry.from_suggestion and answer == entry.answer
        ]
        return len(set(accepted)) < len(accepted)


@dataclass(frozen=True, slots=True)
class FindingPositions:
    finding: Finding
    flags: tuple[Flag | None, ...]
    """None for a review that does not hold this finding."""

    @property
    def decisions(self) -> tuple[Status | None, ...]:
        return tuple(flag.status if flag and flag.status != "open" else None for flag in self.flags)

    @property
    def standing(self) -> Standing:
        return standing(self.decisions)


def checklists_of(reviews: Iterable[Review]) -> dict[str, Checklist]:
    """Each checklist in use, as the first review to use it defines it."""
    found: dict[str, Checklist] = {}
    for review in reviews:
        found |= {key: review.checklist(key) for key in review.checklists if key not in found}
    return found


def question_positions(reviews: Sequence[Review], checklist: Checklist) -> list[QuestionPositions]:
    sheets = [review.checklists.get(checklist.id) for review in reviews]
    answers = [effective(checklist, sheet.answers) if sheet else {} for sheet in sheets]
    entries = [sheet.entries if sheet else {} for sheet in sheets]
    blank = Entry()
    return [
        QuestionPositions(
            checklist.id,
            question,
            tuple(own.get(question.id, blank) for own in entries),
            tuple(own.get(question.id) for own in answers),
        )
        for question in checklist.questions
    ]


def finding_positions(reviews: Sequence[Review]) -> list[FindingPositions]:
    """A rule's finding is the same in every review; a reviewer's own is matched by its words too."""
    held: dict[tuple[str, ...], dict[int, Flag]] = {}
    for index, review in enumerate(reviews):
        for flag in review.flags:
            finding = flag.finding
            key = (finding.rule, finding.title, finding.message) if flag.own else (finding.rule,)
            held.setdefault(key, {})[index] = flag
    return [
        FindingPositions(next(iter(flags.values())).finding, tuple(map(flags.get, range(len(reviews)))))
        for flags in held.values()
    ]
