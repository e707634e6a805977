"""What was learned before the split? Each kind of step is judged on all that is said of it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from methodscore.analysis.model import Preprocessing, Severity
from methodscore.checklist.signs import load_signs
from methodscore.extract.leakage.account import Statement
from methodscore.extract.leakage.flags import Flag, listing
from methodscore.extract.leakage.steps import EARLY, STANDINGS, Step
from methodscore.extract.leakage.study import Study

RULE = "pre-split-preprocessing"
_FIRM = 1.6


@dataclass(frozen=True, slots=True)
class PreprocessingVerdict:
    order: Preprocessing
    steps: Sequence[Step]
    """For each kind of learned step, the statement that decides it."""
    suspect: Sequence[Step] = ()
    flag: Flag | None = None


def judge_preprocessing(study: Study, *, is_split: bool) -> PreprocessingVerdict:
    by_kind: defaultdict[str, list[Step]] = defaultdict(list)
    for step in sorted(study.steps, key=_rank):
        if step.kind.effect != "none":
            by_kind[step.name].append(step)
    steps = [found[0] for found in by_kind.values() if study.account.is_excerpt or _is_taken(found)]
    early = [
        step
        for step in steps
        if step.standing in EARLY and (is_split or study.account.is_excerpt or step.standing != "all")
    ]
    if early:
        early.sort(key=lambda step: (step.standing == "told", not _is_large(study, by_kind[step.name])))
        return PreprocessingVerdict("before-split", steps, early, _early_flag(study, early, by_kind))
    loose = [step for step in steps if not step.is_scoped]
    is_careful = any(step.kind.effect == "large" and step.is_scoped for step in steps)
    if is_careful and all(step.name == "scaling" for step in loose):
        loose = []
    if loose:
        loose.sort(key=lambda step: step.kind.effect != "large")
        details = {"steps": listing(step.kind.label for step in loose)}
        flag = Flag("unscoped-preprocessing", "minor", "absent", _evidence(loose, by_kind), details)
        return PreprocessingVerdict("unclear", steps, loose, flag)
    return PreprocessingVerdict("train-only" if steps else "none", steps)


def _is_taken(mentions: Sequence[Step]) -> bool:
    """In a whole paper, a step that is named only in passing may be no part of the model's making."""
    is_described = mentions[0].standing != "unclear" or any(
        one.statement.sentence.kind == "text" and one.statement.role in ("methods", "results", "supplement")
        for one in mentions
    )
    return is_described and sum(one.firmness for one in mentions[:3]) >= _FIRM


def _rank(step: Step) -> tuple[int, float]:
    return STANDINGS.index(step.standing), -step.firmness


def _is_large(study: Study, mentions: Sequence[Step]) -> bool:
    """Whether any early mention of a step uses the outcome or adds copies."""
    return any(
        step.kind.effect == "large"
        and step.standing in EARLY
        and not (step.name == "selection" and study.account.says(step.statement, "outcome-blind"))
        for step in mentions
    )


def _early_flag(study: Study, early: Sequence[Step], by_kind: dict[str, list[Step]]) -> Flag:
    worst = early[0]
    alike = [step for step in early if step.standing == worst.standing]
    is_large = _is_large(study, by_kind[worst.name])
    severity: Severity = "major" if is_large and worst.standing != "told" else "minor"
    details = {
        "steps": listing(step.kind.label for step in alike),
        "effect": load_signs()[RULE].messages["large" if is_large else "small"],
        "sum": worst.split.addition if worst.split else "",
    }
    evidence = _evidence(early, by_kind)
    if worst.split:
        evidence.insert(min(len(early), 2), worst.split.statement)
    return Flag(RULE, severity, worst.standing, evidence, details)


def _evidence(steps: Sequence[Step], by_kind: dict[str, list[Step]]) -> list[Statement]:
    further = [other for step in steps for other in by_kind[step.name] if not other.is_scoped]
    return [step.statement for step in (*steps, *further)]
