"""The study's pipeline as a row of stages, for the picture."""

from collections.abc import Collection

from methodscore.analysis.model import Passage, Stage
from methodscore.extract.leakage.cohort import Cohort
from methodscore.extract.leakage.lexicon import lexicon
from methodscore.extract.leakage.preprocessing import PreprocessingVerdict
from methodscore.extract.leakage.splits import Split
from methodscore.extract.leakage.steps import Step
from methodscore.extract.leakage.study import Study
from methodscore.extract.leakage.unit import UnitVerdict

_SMALLEST = 10
_SCHEMES = {
    "nested": "nested cross-validation",
    "leave-one-out": "leave-one-out",
    "bootstrap": "bootstrap",
    "site": "split by site",
    "period": "split by period",
}
_SCOPES = {
    "training": " (training only)",
    "implied": " (training only)",
    "all": " (all data)",
    "unclear": " (data not stated)",
}


def stages(
    study: Study, cohort: Cohort, unit: UnitVerdict, learned: PreprocessingVerdict, fired: Collection[str]
) -> tuple[Stage, ...]:
    def among(*rules: str) -> tuple[str, ...]:
        return tuple(rule for rule in rules if rule in fired)

    def staged(step: Step) -> Stage:
        scope = _SCOPES.get(step.standing, "") if step.kind.effect != "none" else ""
        rules = (learned.flag.rule,) if learned.flag and step in learned.suspect else ()
        return Stage(
            label=step.kind.label + scope,
            kind="step",
            rules=rules,
            passage=Passage.of(step.statement.sentence),
        )

    unlearned = sorted(
        (step for step in study.steps if step.kind.effect == "none"), key=lambda step: step.firmness
    )
    firmest = {step.name: step for step in unlearned}
    # Images are prepared and measured before anything is learned from them, wherever the paper tells of it.
    steps = [firmest[name] for name in lexicon().steps if name in firmest]
    steps += sorted(learned.steps, key=lambda step: (step.statement.index, step.position))
    early = [
        step
        for step in steps
        if step.kind.effect == "none" or not (step.is_scoped or step.standing == "unclear")
    ]
    row = [
        *_cohort(study, cohort, unit, among("source-label-confounding", "merged-datasets")),
        *map(staged, early),
    ]
    if unit.unit != "no-split":
        rules = among("scan-level-split", "missing-patient-statement", "returning-patients")
        passage = Passage.of(unit.evidence[0].sentence)
        row.append(Stage(label=_split_label(study, unit), kind="split", rules=rules, passage=passage))
    row += [staged(step) for step in steps if step not in early]
    if unit.unit != "no-split":
        external = study.sources.external
        row.append(
            Stage(
                label="external test" if external else "test",
                kind="test",
                rules=among("test-set-reuse", "implausible-performance", "external-drop"),
                passage=Passage.of(external[0].sentence) if external else None,
            )
        )
    elif unit.flag:
        passage = Passage.of(unit.evidence[0].sentence)
        row.append(
            Stage(label="scored on the same data", kind="test", rules=(unit.flag.rule,), passage=passage)
        )
    return tuple(row) if len(row) > 1 else ()


def _cohort(study: Study, cohort: Cohort, unit: UnitVerdict, rules: tuple[str, ...]) -> list[Stage]:
    totals = {split.total for split in study.splits if not split.is_inner}
    fitting = study.parts if unit.unit == "sub-patient" else study.patients
    least = max(totals | {_SMALLEST})
    # Only a count that the partitions bear out, or that is no smaller than they are, can be the whole.
    whole = max(
        (one for one in fitting if one.value >= least or one.value in totals),
        key=lambda one: (one.value in totals, one.statement.weight > 0.5, one.value),
        default=None,
    )
    counts = cohort.repeated[::-1] if cohort.repeated else [whole] if whole else []
    if not counts:
        return [Stage(label="data", kind="cohort", rules=rules)]
    label = ", ".join(f"{count.value:,} {count.noun}" for count in counts)
    return [Stage(label=label, kind="cohort", rules=rules, passage=Passage.of(counts[0].statement.sentence))]


def _split_label(study: Study, unit: UnitVerdict) -> str:
    def rank(split: Split) -> tuple[bool, bool, float, bool]:
        return (
            not split.is_inner,
            not split.is_resampling,
            split.statement.weight,
            bool(split.ratio or split.folds),
        )

    main = max(study.splits, key=rank, default=None)
    if main is None:
        name = "split"
    elif main.scheme == "folds":
        name = f"{main.folds}-fold cross-validation" if main.folds else "cross-validation"
    else:
        name = _SCHEMES.get(main.scheme, f"split {':'.join(f'{part:g}' for part in main.ratio)}".rstrip())
    if unit.unit == "patient":
        return name if " by " in name else f"{name}, by patient"
    if unit.unit == "sub-patient":
        return f"{name}, of {unit.noun}" if unit.noun else f"{name}, not by patient"
    return f"{name}, unit not stated"
