"""What a rule or item means, for `explain` and for the review screen."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from methodscore.checklist.loading import BUNDLED, load_checklist
from methodscore.checklist.schema import Checklist, Item, Question
from methodscore.checklist.signs import load_signs
from methodscore.errors import InputError


@dataclass(frozen=True, slots=True)
class Explanation:
    title: str
    parts: tuple[tuple[str, str], ...]
    """Headings and their plain text."""
    rule: str | None = None


def explain(name: str, checklists: Sequence[Checklist] = ()) -> Explanation:
    """`name` is a rule, or an item as `18` or `tripod-ai:4`. A bare item is the first checklist's."""
    signs = load_signs()
    rule = re.sub(r"[\s_]+", "-", name.strip().lower())
    if sign := signs.get(rule):
        parts = (sign.meaning, sign.why, sign.remedy, sign.poor, sign.good, sign.source)
        return _explanation(sign.title, *parts, rule=rule)
    wanted = _letters(name)
    for checklist in checklists or map(load_checklist, BUNDLED):
        prefixes = {"", _letters(checklist.id), _letters(checklist.name), checklist.id.partition("-")[0]}
        for question in checklist.questions:
            if wanted in {
                f"{prefix}{word}{_letters(question.id)}" for prefix in prefixes for word in ("", "item")
            }:
                return explain_question(checklist, question)
    close = get_close_matches(name, signs, 1)
    hint = (
        f"did you mean {close[0]}?"
        if close
        else f"give an item (18, tripod-ai:12a) or one of {', '.join(signs)}"
    )
    raise InputError(name, f"no such rule or item; {hint}")


def explain_question(checklist: Checklist, question: Question) -> Explanation:
    request = question.request if isinstance(question, Item) else ""
    parts = (
        question.guidance,
        question.why,
        request,
        question.poor,
        question.good,
        "\n".join(checklist.sources),
    )
    return _explanation(f"{checklist.name} {question.id}: {question.title}", *parts)


def _explanation(title: str, *texts: str, rule: str | None = None) -> Explanation:
    headings = ("What it means", "Why it matters", "What would settle it", "Poor", "Good", "Source")
    return Explanation(title, tuple(part for part in zip(headings, texts, strict=True) if part[1]), rule)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())
