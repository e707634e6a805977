"""The facts that checklists can point at, and the credit that some of them earn."""

from collections.abc import Iterable, Mapping, Sequence, Set

from methodscore.analysis.fact import Fact
from methodscore.extract.leakage import data_signs
from methodscore.extract.leakage.account import Statement, passages, weightiest
from methodscore.extract.leakage.flags import Flag
from methodscore.extract.leakage.preprocessing import PreprocessingVerdict
from methodscore.extract.leakage.study import Study
from methodscore.extract.leakage.unit import UnitVerdict


def facts(
    study: Study,
    unit: UnitVerdict,
    learned: PreprocessingVerdict,
    flags: Mapping[str, Flag],
    dismissed: Set[str],
) -> dict[str, Fact]:
    def unless(
        against: Iterable[Flag | None], evidence: Sequence[Statement] = (), holds: bool = True
    ) -> Fact:
        raised = [flag for flag in against if flag and flag.rule in flags]
        live = [flag for flag in raised if flag.rule not in dismissed]
        shown = [statement for flag in live for statement in flag.evidence] or evidence
        return Fact(
            (holds or bool(raised)) and not live, passages(shown), tuple(flag.rule for flag in raised)
        )

    def steps(name: str) -> Fact:
        return _seen(
            step.statement for step in study.steps if step.name == name and step.statement.weight > 0.5
        )

    account, splits, sources = study.account, study.splits, study.sources
    reuse, future = flags.get("test-set-reuse"), flags.get("future-information")
    is_split = unit.unit != "no-split"
    internal = [
        *(
            one.statement
            for one in splits
            if one.scheme in ("hold-out", "period", "nested") and not one.is_inner
        ),
        *account.saying("nested"),
        *account.saying("internal-test"),
        *sources.misnamed,
        *(() if sources.external or splits else account.saying("held-out")),
    ]
    return {
        "patient-level-split": unless([unit.flag], unit.evidence, unit.unit == "patient"),
        "learned-on-training-only": unless([learned.flag], [step.statement for step in learned.steps]),
        "test-set-untouched": unless([reuse if reuse and reuse.severity == "major" else None]),
        "split-described": unless([flags.get("no-held-out-data")], unit.evidence, is_split),
        "internal-test": _seen(internal),
        "cross-validation": _seen(
            [*(one.statement for one in splits if one.is_resampling), *account.saying("cross-validation")]
        ),
        "external-test": unless([flags.get("no-external-test")], sources.external, bool(sources.external)),
        "temporal-test": _seen(sources.temporal),
        "partition-sizes": _seen(one.statement for one in splits if one.sizes),
        "resampling": steps("resampling"),
        "feature-selection": steps("selection"),
        "imaging": Fact(account.is_imaging),
        "moment-stated": unless(
            [future if future and future.severity == "note" else None], account.saying("moment")
        ),
        "predictors-in-time": unless([data_signs.late_predictor(study)]),
        "no-outcome-proxy": unless(
            [data_signs.suspected_predictor(study), flags.get("source-label-confounding")]
        ),
        "no-returning-patients": unless([flags.get("returning-patients")]),
        "performance-believable": unless(
            [flags.get("implausible-performance"), flags.get("external-drop")],
            weightiest(one.statement for one in study.performance),
        ),
    }


def _seen(statements: Iterable[Statement]) -> Fact:
    evidence = passages(weightiest(statements))
    return Fact(bool(evidence), evidence)
