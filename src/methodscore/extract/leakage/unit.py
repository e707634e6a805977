"""What was split? A plain statement of grouping decides; failing that, the heavier evidence."""

from collections.abc import Sequence
from dataclasses import dataclass

from methodscore.analysis.model import SplitUnit
from methodscore.extract.leakage.account import Statement, weightiest
from methodscore.extract.leakage.cohort import Cohort
from methodscore.extract.leakage.flags import Flag
from methodscore.extract.leakage.study import Study
from methodscore.extract.leakage.votes import Vote, gather_votes, weight_of


@dataclass(frozen=True, slots=True)
class UnitVerdict:
    unit: SplitUnit
    evidence: Sequence[Statement]
    flag: Flag | None = None
    noun: str = ""
    """What was dealt out, if not patients."""


def judge_unit(study: Study, cohort: Cohort) -> UnitVerdict:
    account = study.account
    told = _told(study)
    mixed = account.saying("mixed")
    grouped = weightiest(one for one in account.saying("grouped") if not account.says(one, "mixed"))
    if grouped and (len(grouped) > len(mixed) or account.saying("both-ways")):
        return UnitVerdict("patient", [*grouped[:2], *told])
    votes = gather_votes(study, cohort, told)
    sound, unsound = ([vote for vote in votes if vote.by_patient is side] for side in (True, False))
    if weight_of(unsound) > weight_of(sound):
        if mixed or not _is_one_each(cohort, unsound[0]):
            return _below_patient(unsound, told, is_enlarged=study.is_enlarged)
        return UnitVerdict("patient", [*cohort.one_each[:1], *told])
    if sound:
        return UnitVerdict("patient", [*(vote.evidence[0] for vote in sound[:2]), *told])
    if not told:
        return _unsplit(study)
    if cohort.one_each or cohort.is_one_row_each:
        return UnitVerdict("patient", [*cohort.one_each[:1], *told])
    return UnitVerdict("unstated", told, Flag("missing-patient-statement", "minor", "absent", told))


def _told(study: Study) -> list[Statement]:
    """The statements of the split, the fullest first; failing those, whatever shows that there was one."""
    account = study.account
    outer = [split for split in study.splits if not split.is_inner]
    outer.sort(
        key=lambda split: -split.statement.weight * (1 + bool(split.unit or split.ratio or split.sizes))
    )
    held_out = [
        one for one in account.saying("held-out") if one.weight > 0.5 and not account.says(one, "unsplit")
    ]
    traces = [*held_out, *(split.statement for split in study.splits)]
    return [split.statement for split in outer] or weightiest(
        one for one in traces if not account.says(one, "penalty-folds")
    )


def _is_one_each(cohort: Cohort, against: Vote) -> bool:
    """Whether a split of samples is a split of patients all the same."""
    if against.message == "sum" and cohort.repeated:
        return False
    return bool(cohort.one_each) or (against.message == "allocated" and cohort.is_one_scan_each)


def _below_patient(votes: Sequence[Vote], told: Sequence[Statement], *, is_enlarged: bool) -> UnitVerdict:
    # A sum is the plainest proof, unless added copies have swollen it.
    best = max(votes, key=lambda vote: ((vote.message == "sum") != is_enlarged, vote.weight))
    evidence = [best.evidence[0], *(vote.evidence[0] for vote in votes[:2]), *best.evidence, *told]
    # A sum knows only what its sizes are counted in; a sentence that names the unit says it better.
    named = sorted(
        (vote for vote in votes if "units" in vote.details), key=lambda vote: vote.message == "sum"
    )
    noun = named[0].details["units"] if named else ""
    flag = Flag("scan-level-split", "major", best.message, evidence, best.details)
    return UnitVerdict("sub-patient", evidence, flag, noun)


def _unsplit(study: Study) -> UnitVerdict:
    account = study.account
    claims = weightiest([*(one.statement for one in study.performance), *account.saying("performance-claim")])
    is_claimed = claims and account.saying("modelling")
    return UnitVerdict(
        "no-split", claims, Flag("no-held-out-data", "major", "absent", claims) if is_claimed else None
    )
