"""A fact about the study, in the form that checklist elements use."""

from dataclasses import dataclass

from methodscore.analysis.model import Passage


@dataclass(frozen=True, slots=True)
class Fact:
    holds: bool
    evidence: tuple[Passage, ...] = ()
    """What shows it, or what speaks against it."""
    rests_on: tuple[str, ...] = ()
    """The rules whose findings decided it."""
