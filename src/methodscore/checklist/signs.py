"""The signs of leakage, as people read of them. `extract/leakage/` looks for them."""

from functools import cache

from methodscore import yamlfile
from methodscore.checklist.loading import bundled_text
from methodscore.checklist.rules import Part


class Sign(Part):
    title: str
    meaning: str
    why: str
    remedy: str
    """What would settle it."""
    question: str
    """For the authors."""
    poor: str
    """A passage that raises it."""
    good: str
    """The same passage, put right."""
    source: str
    messages: dict[str, str]
    """What a finding says, for each way in which the sign shows; `{name}` takes a detail of the study."""


class _Signs(Part):
    signs: dict[str, Sign]


@cache
def load_signs() -> dict[str, Sign]:
    """By rule id, in the order in which findings of one severity are listed."""
    return yamlfile.load(_Signs, bundled_text("rules/signs.yaml"), "signs.yaml", bundled=True).signs
