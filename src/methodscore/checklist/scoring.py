"""Applicability and scores. Unanswered is not "no": it widens the range of scores still possible."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from itertools import product

from methodscore.checklist.schema import Answer, Checklist, Item, Question

Answers = Mapping[str, Answer]


@dataclass(frozen=True, slots=True)
class Score:
    low: float | None
    high: float | None
    """The range still possible, in percent; None where no item can apply."""
    answered: int
    total: int
    """The conditions and items that are not switched off."""
    partial: int
    band: str | None
    """None while unfinished."""

    @property
    def finished(self) -> bool:
        return self.answered == self.total

    @property
    def percent(self) -> float | None:
        return self.low if self.finished else None

    def __str__(self) -> str:
        if self.low is None:
            return "no score"
        if not self.finished:
            return f"{self.low:.1f}–{self.high:.1f}%"
        return f"{self.low:.1f}%" + (f" ({self.band})" if self.band else "")


def switched_off(checklist: Checklist, answers: Answers) -> set[str]:
    """The conditions and items that a "no" to a condition takes out. Their own answers are ignored."""
    off: set[str] = set()
    for question in checklist.questions:
        if any(need in off or answers.get(need) == "no" for need in question.needs):
            off.add(question.id)
    return off


def applicable(checklist: Checklist, answers: Answers) -> list[Question]:
    off = switched_off(checklist, answers)
    return [question for question in checklist.questions if question.id not in off]


def score(checklist: Checklist, answers: Answers, category: str | None = None) -> Score:
    """The weight of the items answered yes, as a share of those that apply; in one category if given."""
    items = [item for item in checklist.items if category in (None, item.category)]
    ranges = [
        bounds
        for off in _outcomes(checklist, answers)
        for bounds in _bounds([item for item in items if item.id not in off], answers)
    ]
    off = switched_off(checklist, answers)
    needed = {need for item in items for need in item.needs}
    conditions = [one for one in checklist.conditions if category is None or one.id in needed]
    given = [answers.get(question.id) for question in (*conditions, *items) if question.id not in off]
    low, high = min(ranges, default=None), max(ranges, default=None)
    return Score(
        low=low,
        high=high,
        answered=len(given) - given.count(None),
        total=len(given),
        partial=given.count("partial"),
        band=band(checklist, low) if low is not None and None not in given else None,
    )


def band(checklist: Checklist, percent: float) -> str | None:
    reached = [one for one in checklist.bands if percent >= one.start]
    return max(reached, key=lambda one: one.start).name if reached else None


def _outcomes(checklist: Checklist, answers: Answers) -> Iterator[set[str]]:
    """What is switched off, for each way of answering the open conditions."""
    unanswered = [condition.id for condition in checklist.conditions if condition.id not in answers]
    choices: tuple[Answer, ...] = ("yes", "no")
    for guess in product(choices, repeat=len(unanswered)):
        yield switched_off(checklist, {**answers, **dict(zip(unanswered, guess, strict=True))})


def _bounds(items: Sequence[Item], answers: Answers) -> tuple[float, ...]:
    weights: dict[Answer | None, float] = dict.fromkeys(("yes", "partial", "no", "na", None), 0.0)
    for item in items:
        weights[answers.get(item.id)] += item.weight
    whole = weights["yes"] + weights["partial"] + weights["no"] + weights[None]
    if not whole:
        return ()
    return _percent(weights["yes"] / whole), _percent((weights["yes"] + weights[None]) / whole)


def _percent(share: float) -> float:
    """One decimal, halves up, as people round; the nine places shed the noise of adding floats."""
    return float(Decimal(f"{100 * share:.9f}").quantize(Decimal("0.1"), ROUND_HALF_UP))
