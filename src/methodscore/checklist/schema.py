"""What a checklist file holds. `docs/checklists.md` describes it for those who write one."""

from typing import Annotated, Literal

from pydantic import Field

from methodscore.checklist.rules import Answer as Answer
from methodscore.checklist.rules import Part, Rule

Effort = Literal["report", "new-work"]
Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]*$", max_length=40)]


class Question(Part):
    """What conditions and items share."""

    id: Id
    title: str
    guidance: str
    """What it means, and what a yes takes."""
    why: str = ""
    poor: str = ""
    """A poor way to write it."""
    good: str = ""
    needs: tuple[Id, ...] = ()
    """It applies only if all these conditions are answered yes."""
    suggest: Rule | None = None


class Condition(Question):
    """A yes-or-no question that switches items on."""


class Item(Question):
    category: str
    weight: float = Field(default=1, gt=0, allow_inf_nan=False)
    effort: Effort = "report"
    """Whether meeting it usually takes a better description or a new analysis."""
    request: str = ""
    """What to ask of the authors when it is not met."""


class Band(Part):
    name: str
    start: float = Field(ge=0, le=100)


class Checklist(Part):
    id: Id
    name: str
    version: str
    description: str = ""
    sources: tuple[str, ...] = ()
    score_name: str = "score"
    answers: tuple[Answer, ...] = ("yes", "no")
    """The answers that its items take. Conditions take yes and no."""
    bands: tuple[Band, ...] = ()
    vocabulary: dict[str, tuple[str, ...]] = {}
    """Lists that its cues use as `@name`."""
    conditions: tuple[Condition, ...] = Field(default=(), max_length=8)
    items: tuple[Item, ...] = Field(min_length=1, max_length=500)
    requests: tuple[str, ...] = ()
    """Further tests that a reviewer can ask the authors for."""

    @property
    def questions(self) -> tuple[Question, ...]:
        return (*self.conditions, *self.items)
