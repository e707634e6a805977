"""The leakage verdict on one manuscript."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

from methodscore.analysis.fact import Fact
from methodscore.analysis.model import Credit, Finding, Passage, Preprocessing, SplitUnit, Stage
from methodscore.checklist.cues import Grammar
from methodscore.checklist.signs import load_signs
from methodscore.extract.context import Context

_GRAMMAR = Grammar({"split": ["split", "divided", "partitioned", "allocated", "assigned"]})


@dataclass(frozen=True, slots=True)
class Assessment:
    is_study: bool
    imaging: bool
    split_unit: SplitUnit
    preprocessing: Preprocessing
    summary: str
    findings: tuple[Finding, ...]
    credits: tuple[Credit, ...]
    pipeline: tuple[Stage, ...]
    facts: Mapping[str, Fact]


def assess(context: Context, dismissed: Set[str]) -> Assessment:
    def find(cue: str) -> tuple[Passage, ...]:
        found = context.search.indexes(context.affirmed(_GRAMMAR.cue(cue)) & ~context.elsewhere)
        return tuple(Passage.of(context.sentences[index]) for index in found[:3])

    split = find("@split & train* | cross validat*")
    patient = find("(patient|subject|participant) ... @split & train*")
    small = find("(scan|image|slice|lesion|segment) ... @split & train*")
    steps = find("smote|oversampl*|lasso|feature selection")
    scoped = find("smote|oversampl*|lasso|feature selection & training")
    unit: SplitUnit = "sub-patient" if small else "patient" if patient else "unstated" if split else "no-split"
    order: Preprocessing = "train-only" if scoped else "unclear" if steps else "none"
    fired = [
        ("scan-level-split", "major", small),
        ("missing-patient-statement", "minor", split if unit == "unstated" else ()),
        ("unscoped-preprocessing", "minor", steps if order == "unclear" else ()),
    ]
    findings = tuple(
        Finding.model_validate(
            load_signs()[rule].model_dump(include={"title", "why", "remedy", "question"})
            | {"rule": rule, "severity": severity, "message": load_signs()[rule].meaning, "evidence": seen}
        )
        for rule, severity, seen in fired
        if seen
    )
    live = {finding.rule for finding in findings} - dismissed
    by_unit = tuple(sorted(live - {"unscoped-preprocessing"}))
    by_order = tuple(live & {"unscoped-preprocessing"})
    cues = {
        "imaging": "radiomic*|convolutional",
        "split-described": "@split & train* | cross validat*",
        "internal-test": "(test|validation) (set|cohort)",
        "cross-validation": "cross validat*|bootstrap*",
        "external-test": "external (test*|validation)",
        "temporal-test": "temporal (test*|validation)",
        "partition-sizes": "@split & train* & #",
        "resampling": "smote|oversampl*|undersampl*",
        "feature-selection": "lasso|feature selection",
    }
    facts = {name: Fact(bool(seen := find(cue)), seen) for name, cue in cues.items()}
    against = {
        "moment-stated": "predict* .. (mortality|survival) & !(admission|baseline|preoperative)",
        "predictors-in-time": "predictor ... (length of stay|discharge diagnos*)",
        "no-outcome-proxy": "predictor ... antibiotic",
        "no-returning-patients": "(admission|visit) ... temporal split",
        "performance-believable": "(auc|accuracy) .. (0.99*|99*)",
    }
    facts |= {name: Fact(not (seen := find(cue)), seen) for name, cue in against.items()}
    reuse = find("(selected|chosen|tuned) .. on the test")
    facts["patient-level-split"] = Fact(bool(split) and not by_unit, small or patient or split, by_unit)
    facts["learned-on-training-only"] = Fact(not by_order, scoped or steps, by_order)
    facts["test-set-untouched"] = Fact(not reuse, reuse)
    return Assessment(
        is_study=bool(find("model|classifier|network|train*")),
        imaging=bool(find("radiomic*|convolutional")),
        split_unit=unit,
        preprocessing=order,
        summary=f"{len(findings)} signs of leakage were found.",
        findings=findings,
        credits=(Credit(message="The split is by patient.", evidence=patient),) if unit == "patient" else (),
        pipeline=(
            *(Stage(label="learned step", kind="step", rules=by_order, passage=one) for one in steps[:1]),
            *(Stage(label="split", kind="split", rules=by_unit, passage=one) for one in split[:1]),
        ),
        facts=facts,
    )
