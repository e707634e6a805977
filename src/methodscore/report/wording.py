"""Words that every report uses alike."""

from collections.abc import Iterable

from methodscore import __version__
from methodscore.checklist.schema import Answer, Checklist
from methodscore.checklist.scoring import Score

ANSWERS: dict[Answer | None, str] = {
    "yes": "yes",
    "partial": "partly",
    "no": "no",
    "na": "not applicable",
    None: "unanswered",
}
QUOTES = 3
"""The most passages that are quoted for one point."""


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(words: Iterable[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} and {last}" if first else last


def score_name(checklist: Checklist) -> str:
    name = checklist.score_name
    return name if checklist.name in name else f"{checklist.name} {name}"


def score_words(score: Score) -> str:
    if not score.finished:
        return f"unfinished; {score} still possible"
    return f"{score}" + (f"; {counted(score.partial, 'item')} partly met" if score.partial else "")


def made_with(checklists: Iterable[tuple[str, str]] = ()) -> str:
    """Takes each checklist's name and version."""
    versions = dict.fromkeys(f"{name} version {version}" for name, version in checklists)
    return f"Made with {listed([f'methodscore {__version__}', *versions])}."
