"""The vocabulary and cues under `checklists/rules/`, loaded once."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from methodscore import yamlfile
from methodscore.checklist.cues import Cue, Grammar
from methodscore.checklist.loading import bundled_text
from methodscore.checklist.rules import Part

Lists = dict[str, tuple[str, ...]]


class _Vocabulary(Part):
    mentions: Lists
    lists: Lists
    words: dict[str, frozenset[str]]


class StepKind(Part):
    label: str
    effect: Literal["large", "small", "none"]
    """How far it can inflate a score if it sees the test data."""
    any: tuple[str, ...]
    unless: tuple[str, ...] = ()


class _Rules(Part):
    vocabulary: _Vocabulary
    steps: dict[str, StepKind]
    cues: Lists


@dataclass(frozen=True, slots=True)
class Lexicon:
    grammar: Grammar
    mentions: tuple[str, ...]
    """The names of the lists that are marked in the text."""
    words: dict[str, frozenset[str]]
    steps: dict[str, StepKind]
    cues: Lists

    def parsed(self, cues: tuple[str, ...]) -> list[Cue]:
        return [self.grammar.cue(cue) for cue in cues]


@cache
def lexicon() -> Lexicon:
    vocabulary, steps, splits, study = (
        yamlfile.parse(bundled_text(f"rules/{name}.yaml"), f"{name}.yaml", bundled=True)
        for name in ("vocabulary", "steps", "splits", "study")
    )
    rules = _Rules(vocabulary=vocabulary, steps=steps, cues=splits | study)
    known = rules.vocabulary
    return Lexicon(
        Grammar(known.mentions | known.lists), tuple(known.mentions), known.words, rules.steps, rules.cues
    )
