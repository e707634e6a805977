"""The verdict in a sentence or two, and credit for what was done right."""

from collections.abc import Sequence
from functools import cache

from methodscore import yamlfile
from methodscore.analysis.model import Credit, Finding
from methodscore.checklist.loading import bundled_text
from methodscore.checklist.rules import Part
from methodscore.extract.leakage.account import passages
from methodscore.extract.leakage.flags import listing
from methodscore.extract.leakage.preprocessing import PreprocessingVerdict
from methodscore.extract.leakage.study import Study
from methodscore.extract.leakage.unit import UnitVerdict

_SEVERAL = 3


class _Wording(Part):
    summaries: dict[str, str]
    credits: dict[str, str]


@cache
def wording() -> _Wording:
    return yamlfile.load(_Wording, bundled_text("rules/summary.yaml"), "summary.yaml", bundled=True)


def summary(findings: Sequence[Finding], *, is_split: bool) -> str:
    signs = [finding for finding in findings if finding.severity != "note"]
    majors = sum(finding.severity == "major" for finding in signs)
    if not signs:
        return wording().summaries["clear" if is_split else "nothing-to-judge"]
    is_several = majors > 1 or (len(signs) >= _SEVERAL and majors > 0) or len(signs) > _SEVERAL
    name = "several" if is_several else "serious" if majors else "unclear"
    titles = "; ".join(finding.title[0].lower() + finding.title[1:] for finding in signs)
    return wording().summaries[name].format(signs=titles)


def credits(study: Study, unit: UnitVerdict, learned: PreprocessingVerdict) -> tuple[Credit, ...]:
    scoped = [step for step in learned.steps if step.is_scoped]
    earned = {
        "patient": unit.evidence if unit.unit == "patient" else (),
        "training": [step.statement for step in scoped],
        "nested": study.account.saying("nested"),
        "untouched": study.account.saying("untouched"),
        "external": study.sources.external,
    }
    steps = listing(step.kind.label for step in scoped) if scoped else ""
    return tuple(
        Credit(message=wording().credits[name].format(steps=steps), evidence=passages(statements)[:2])
        for name, statements in earned.items()
        if statements
    )
