"""What was split? Each statement of a split is weighed, and the heavier side decides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from methodscore.analysis.model import SplitUnit
from methodscore.checklist.words import forms
from methodscore.extract.leakage.account import Account, Statement, weightiest
from methodscore.extract.leakage.cohort import Cohort
from methodscore.extract.leakage.counts import PEOPLE
from methodscore.extract.leakage.flags import Flag
from methodscore.extract.leakage.splits import Split
from methodscore.extract.leakage.study import Study

# What each kind of evidence is worth, before its place in the paper is weighed.
_ADMITTED, _ARITHMETIC, _NAMED, _COUNTED, _HINTED, _IMPLIED = 6.0, 5.0, 3.0, 2.5, 1.6, 1.5
_FAINT = 0.7
_INNER = 0.4
_TABLE_REACH = 5
_FURTHER = 0.3


@dataclass(frozen=True, slots=True)
class Vote:
    by_patient: bool
    weight: float
    evidence: Sequence[Statement]
    message: str = ""
    details: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class UnitVerdict:
    unit: SplitUnit
    evidence: Sequence[Statement]
    flag: Flag | None = None
    noun: str = ""
    """What was dealt out, if not patients."""


def judge_unit(study: Study, cohort: Cohort) -> UnitVerdict:
    account = study.account
    told = weightiest(split.statement for split in study.splits if not split.is_inner)
    held_out = [
        one for one in account.saying("held-out") if one.weight > 0.5 and not account.says(one, "unsplit")
    ]
    mixed = account.saying("mixed")
    grouped = weightiest(one for one in account.saying("grouped") if not account.says(one, "mixed"))
    if grouped and not (mixed and len(mixed) >= len(grouped) and not account.saying("both-ways")):
        return UnitVerdict("patient", [*grouped[:2], *told])
    votes = [vote for split in study.splits for vote in _votes(split, study, cohort)]
    votes += [
        Vote(False, _ADMITTED * one.weight, [one], "admitted")
        for one in (*mixed, *account.saying("ungrouped"))
    ]
    votes += [Vote(True, _IMPLIED * one.weight, [one]) for one in study.sources.external[:1]]
    votes += _hints(study, cohort, told) if study.splits or held_out else []
    votes.sort(key=lambda vote: -vote.weight)
    sound, unsound = ([vote for vote in votes if vote.by_patient is side] for side in (True, False))
    told = told or weightiest([*held_out, *(split.statement for split in study.splits)])
    if unsound and _weight(unsound) > _weight(sound):
        if cohort.one_each and not (unsound[0].message == "sum" and cohort.repeated) and not mixed:
            return UnitVerdict("patient", [*cohort.one_each[:1], *told])
        if cohort.is_one_scan_each and unsound[0].message == "allocated" and not mixed:
            return UnitVerdict("patient", told)
        best = max(unsound, key=lambda vote: (vote.message == "sum", vote.weight))
        evidence = [*best.evidence[:1], *(vote.evidence[0] for vote in unsound[:2]), *best.evidence, *told]
        flag = Flag("scan-level-split", "major", best.message, evidence, best.details)
        noun = next((vote.details["units"] for vote in unsound if "units" in vote.details), "")
        return UnitVerdict("sub-patient", evidence, flag, noun)
    if sound:
        return UnitVerdict("patient", [vote.evidence[0] for vote in sound])
    if not told:
        claims = weightiest(
            [*(one.statement for one in study.performance), *account.saying("performance-claim")]
        )
        is_claimed = claims and account.saying("modelling")
        return UnitVerdict(
            "no-split", claims, Flag("no-held-out-data", "major", "absent", claims) if is_claimed else None
        )
    if cohort.one_each or cohort.is_one_row_each:
        return UnitVerdict("patient", [*cohort.one_each[:1], *told])
    return UnitVerdict("unstated", told, Flag("missing-patient-statement", "minor", "absent", told))


def _hints(study: Study, cohort: Cohort, told: Sequence[Statement]) -> Iterator[Vote]:
    """Weaker evidence than a split's own words: a lone partition's size, and what the data are counted in."""
    for size in study.sizes:
        count, weight = size.count, _HINTED * size.count.statement.weight
        if size.people:
            yield Vote(True, weight, [count.statement])
        elif cohort.is_small(count.unit) and not cohort.has_patients([count.value]):
            yield _small(count.noun, "counted", weight, count.statement, cohort)
    for statement in [*study.account.saying("of-patients"), *_patient_tables(study.account)][:1]:
        yield Vote(True, _IMPLIED * statement.weight, [statement])
    if samples := cohort.samples:
        details = {"units": _plural(samples.noun), "samples": f"{samples.value:,}"}
        yield Vote(
            False, _HINTED if cohort.repeated else _FAINT, [*told[:1], samples.statement], "sampled", details
        )


def _patient_tables(account: Account) -> Iterator[Statement]:
    """The headers of tables that give age or sex for each partition."""
    for row in account.saying("demographics"):
        for offset in range(1, _TABLE_REACH):
            header = account.neighbour(row, -offset)
            if (
                header
                and not header.is_prose
                and header.having("training")
                and header.having("test", "validation")
            ):
                yield header


def _weight(votes: Sequence[Vote]) -> float:
    """The same thing said again adds less each time."""
    return sum(vote.weight * _FURTHER**rank for rank, vote in enumerate(votes))


def _votes(split: Split, study: Study, cohort: Cohort) -> Iterator[Vote]:
    statement = split.statement
    weight = statement.weight * (_INNER if split.is_inner else 1)
    if split.scheme in ("site", "period"):
        yield Vote(True, (_NAMED + 1) * weight, [statement])
        return
    if vote := _arithmetic(split, study, cohort):
        yield vote
        return
    small = [size.count for size in split.sizes if cohort.is_small(size.count.unit)]
    if split.unit == "case" and cohort.samples:
        # Among images, a "case" is often one image.
        yield Vote(True, _FAINT * weight / 2, [statement])
    elif split.unit in PEOPLE or (split.unit == "cohort" and not small):
        yield Vote(True, (_NAMED if split.unit in PEOPLE else _IMPLIED) * weight, [statement])
    elif split.sizes and all(size.people for size in split.sizes):
        yield Vote(True, _NAMED * weight, [statement])
    elif cohort.is_small(split.unit):
        yield _small(split.noun, "allocated", _NAMED * weight, statement, cohort)
    elif small:
        yield _small(small[0].noun, "counted", _COUNTED * weight, statement, cohort)
    elif any(size.people for size in split.sizes):
        yield Vote(True, _COUNTED * weight, [statement])


def _arithmetic(split: Split, study: Study, cohort: Cohort) -> Vote | None:
    """What the sum of the partitions shows."""
    sizes = split.internal_sizes
    if len(sizes) < 2 or any(step.standing == "sum" and step.split is split for step in study.steps):
        return None
    statement, weight = split.statement, _ARITHMETIC * split.statement.weight
    is_small = any(cohort.is_small(size.count.unit) for size in sizes)
    totals = (split.total, sum(size.count.value for size in split.sizes))
    if cohort.has_patients(totals) and not (is_small and cohort.repeated):
        return Vote(True, weight, [statement])
    if is_small and (split.unit in PEOPLE or all(size.people for size in sizes)):
        return None
    parts = cohort.parts_numbering(split.total)
    patients = cohort.fewer_patients(split.total, is_sure=bool(parts) or is_small)
    if patients and (study.account.is_excerpt or not any(size.people for size in sizes)):
        details = {"sum": split.addition, "patients": f"{patients.value:,}"}
        named = parts or (sizes[0].count if is_small else None)
        details |= {"units": _plural(named.noun)} if named else {}
        return Vote(False, weight, [statement, patients.statement], "sum", details)
    if parts and not any(size.people for size in sizes) and split.unit not in PEOPLE:
        return _small(parts.noun, "counted", _COUNTED * statement.weight, statement, cohort)
    return None


def _small(noun: str, message: str, weight: float, statement: Statement, cohort: Cohort) -> Vote:
    details = {"units": _plural(noun)}
    if cohort.repeated and _plural(cohort.repeated[0].noun) == details["units"]:
        parts, patients = cohort.repeated
        details |= {"samples": f"{parts.value:,}", "patients": f"{patients.value:,}"}
        return Vote(False, weight, [statement, parts.statement], "repeated", details)
    return Vote(False, weight, [statement], message, details)


def _plural(noun: str) -> str:
    return (
        noun
        if noun.endswith(("s", "ae", "ra", "th"))
        else max(forms(noun), key=lambda form: (len(form), form))
    )
