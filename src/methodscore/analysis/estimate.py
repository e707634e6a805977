"""What the suggestions alone would score, and what they leave to do. Nobody has reviewed either."""

from collections.abc import Mapping
from dataclasses import dataclass

from methodscore.analysis.model import Suggestion
from methodscore.checklist.schema import Checklist, Item
from methodscore.checklist.scoring import Score, applicable, score


@dataclass(frozen=True, slots=True)
class ToDo:
    item: Item
    suggestion: Suggestion
    points: float | None
    """What meeting it would add to the score; None where all items weigh the same."""


@dataclass(frozen=True, slots=True)
class Estimate:
    checklist: Checklist
    score: Score
    to_dos: tuple[ToDo, ...]
    """The most points first, and otherwise in the checklist's order."""


def estimate(checklist: Checklist, suggestions: Mapping[str, Suggestion]) -> Estimate:
    answers = {key: suggestion.answer for key, suggestion in suggestions.items()}
    items = [
        one for one in applicable(checklist, answers) if isinstance(one, Item) and answers.get(one.id) != "na"
    ]
    weighted = len({item.weight for item in checklist.items}) > 1
    whole = sum(item.weight for item in items)
    to_dos = tuple(
        ToDo(item, suggestions[item.id], 100 * item.weight / whole if weighted else None)
        for item in sorted(items, key=lambda item: -item.weight)
        if answers.get(item.id) in ("no", "partial")
    )
    return Estimate(checklist, score(checklist, answers), to_dos)
