"""The evidence on what was split, each piece with its weight."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from methodscore.checklist.words import forms
from methodscore.extract.leakage.account import Account, Statement
from methodscore.extract.leakage.cohort import Cohort
from methodscore.extract.leakage.counts import PEOPLE
from methodscore.extract.leakage.splits import Split
from methodscore.extract.leakage.study import Study

# What each kind of evidence is worth, before its place in the paper is weighed.
_ADMITTED = 6.0
_ARITHMETIC = 5.0
_NAMED = 3.0
_COUNTED = 2.5
_TABULATED = 1.8
_HINTED = 1.6
_IMPLIED = 1.5
_FAINT = 0.7
_INNER = 0.4
_TABLE_REACH = 5
_FURTHER = 0.3
_ACRONYM = re.compile(r"\b(ct|cxr|ecg|eeg|icu|ln|mri?|pet|p?ggn|roi|s[sp]n|voi|wsi)(?=s?\b)")


@dataclass(frozen=True, slots=True)
class Vote:
    by_patient: bool
    weight: float
    evidence: Sequence[Statement]
    message: str = ""
    details: dict[str, str] = field(default_factory=dict)
    is_tally: bool = False
    """It rests only on partitions that are openly counted in something smaller than patients."""


def gather_votes(study: Study, cohort: Cohort, told: Sequence[Statement]) -> list[Vote]:
    """The heaviest first. `told` are the statements of the split, if there is one."""
    account = study.account
    votes = [vote for split in study.splits for vote in _of_split(split, study, cohort)]
    if told:
        votes += _hints(study, cohort, told)
    if _deals_patients(study):
        # Patients were dealt out, and their slices or scans are only counted, or serve a side model.
        votes = [
            vote
            for vote in votes
            if vote.by_patient or not (vote.is_tally or account.says(vote.evidence[0], "side-model"))
        ]
    apart = [*study.sources.external, *study.sources.temporal]
    if apart and not _has_internal_test(study):
        # However the development data were divided, the score comes from another site or period.
        votes = [vote for vote in votes if vote.by_patient]
    admitted = (*account.saying("mixed"), *account.saying("ungrouped"))
    votes += [Vote(False, _ADMITTED * one.weight, [one], "admitted") for one in admitted]
    votes += [Vote(True, _IMPLIED * one.weight, [one]) for one in apart[:1]]
    return sorted(votes, key=lambda vote: -vote.weight)


def _deals_patients(study: Study) -> bool:
    outer = [split for split in study.splits if not split.is_inner and split.statement.weight > 0.5]
    return any(
        split.scheme == "hold-out"
        and (split.unit == "patient" or (split.is_in_people and split.sizes[0].count.unit == "patient"))
        for split in outer
    )


def _has_internal_test(study: Study) -> bool:
    account = study.account
    drawn = (one for one in study.splits if not one.is_inner and one.scheme not in ("site", "period"))
    return (
        any(one.partition in ("validation", "internal") for one in study.performance)
        or any(
            one.is_resampling
            or (one.statement.having("test") and one.statement.having("dividing", "placing"))
            for one in drawn
        )
        or bool(account.saying("internal-test"))
    )


def _hints(study: Study, cohort: Cohort, told: Sequence[Statement]) -> Iterator[Vote]:
    """Weaker evidence than a split's own words: a lone partition's size, and what the data are counted in."""
    for size in study.sizes:
        count, weight = size.count, _HINTED * size.count.statement.weight
        if size.people:
            yield Vote(True, weight, [count.statement])
        elif cohort.is_small(count.unit) and not cohort.has_patients([count.value]):
            yield _small(count.noun, "counted", weight, count.statement, cohort)
    for statement in study.account.saying("of-patients")[:1]:
        yield Vote(True, _IMPLIED * statement.weight, [statement])
    if header := next(_patient_tables(study.account), None):
        yield Vote(True, _TABULATED, [header])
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


def weight_of(votes: Sequence[Vote]) -> float:
    """The same thing said again adds less each time."""
    return sum(vote.weight * _FURTHER**rank for rank, vote in enumerate(votes))


def _of_split(split: Split, study: Study, cohort: Cohort) -> Iterator[Vote]:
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
    elif (split.sizes and all(size.people for size in split.sizes)) or (
        cohort.is_small(split.unit) and cohort.matches_patients(split.noun)
    ):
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
    if len(sizes) < 2 or split in study.after_copying:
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
    # A count that is one partition's size is not the cohort's, and copies alone can explain a surplus.
    is_surplus = patients and all(size.count.value != patients.value for size in sizes)
    is_surplus = is_surplus and (parts or is_small or not study.is_enlarged)
    if patients and is_surplus and (study.account.is_excerpt or not any(size.people for size in sizes)):
        details = {"sum": split.addition, "patients": f"{patients.value:,}"}
        named = parts or (sizes[0].count if is_small else None)
        details |= {"units": _plural(named.noun)} if named else {}
        is_tally = is_small and not cohort.is_small(split.unit)
        return Vote(False, weight, [statement, patients.statement], "sum", details, is_tally)
    if parts and not any(size.people for size in sizes) and split.unit not in PEOPLE:
        return _small(parts.noun, "counted", _COUNTED * statement.weight, statement, cohort)
    if not any(size.count.unit for size in sizes) and not study.parts and cohort.falls_short(split.total):
        return Vote(True, _NAMED * statement.weight, [statement])
    return None


def _small(noun: str, message: str, weight: float, statement: Statement, cohort: Cohort) -> Vote:
    details, is_tally = {"units": _plural(noun)}, message == "counted"
    if cohort.repeated and _plural(cohort.repeated[0].noun) == details["units"]:
        parts, patients = cohort.repeated
        details |= {"samples": f"{parts.value:,}", "patients": f"{patients.value:,}"}
        return Vote(False, weight, [statement, parts.statement], "repeated", details, is_tally)
    return Vote(False, weight, [statement], message, details, is_tally)


def _plural(noun: str) -> str:
    if not noun.endswith(("s", "ae", "ra", "th", "ci")):
        noun = max(forms(noun), key=lambda form: (len(form), form))
    return _ACRONYM.sub(lambda match: match[0].upper(), noun)
