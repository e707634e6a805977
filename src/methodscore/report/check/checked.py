"""One manuscript's result in `check`, and its JSON."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from methodscore.analysis.estimate import Estimate, estimate
from methodscore.analysis.model import Analysis, Finding
from methodscore.checklist.schema import Checklist


@dataclass(frozen=True)
class Checked:
    path: str
    analysis: Analysis
    checklists: Sequence[Checklist]
    dismissed: frozenset[str] = frozenset()
    """The rules whose findings a reviewer dismissed."""

    @property
    def title(self) -> str:
        return self.analysis.title or self.path

    @property
    def findings(self) -> list[Finding]:
        return [finding for finding in self.analysis.findings if finding.rule not in self.dismissed]

    @cached_property
    def estimates(self) -> list[Estimate]:
        """None for a review or an editorial, which no checklist rates."""
        checklists = self.checklists if self.analysis.is_study else ()
        return [estimate(one, self.analysis.suggestions[one.id]) for one in checklists]

    def to_json(self) -> str:
        content = self.analysis.model_dump(mode="json")
        content["findings"] = [one for one in content["findings"] if one["rule"] not in self.dismissed]
        estimates = {
            one.checklist.id: {"percent": one.score.percent, "band": one.score.band} for one in self.estimates
        }
        return json_line(
            {"path": self.path, **content, "dismissed": sorted(self.dismissed), "estimates": estimates}
        )


def json_line(content: object) -> str:
    # ASCII only, so that no console encoding and no line separator in a quote can damage a line.
    return json.dumps(content) + "\n"
