"""The leakage verdict on one manuscript."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

from methodscore.analysis.fact import Fact
from methodscore.analysis.model import SEVERITIES, Credit, Finding, Preprocessing, SplitUnit, Stage
from methodscore.checklist.signs import load_signs
from methodscore.extract.context import Context
from methodscore.extract.leakage import data_signs, reuse, score_signs, split_signs
from methodscore.extract.leakage.account import Account
from methodscore.extract.leakage.cohort import Cohort
from methodscore.extract.leakage.facts import facts
from methodscore.extract.leakage.genre import is_study
from methodscore.extract.leakage.preprocessing import judge_preprocessing
from methodscore.extract.leakage.stages import stages
from methodscore.extract.leakage.study import read_study
from methodscore.extract.leakage.summary import credits, summary, wording
from methodscore.extract.leakage.unit import judge_unit

_FURTHER_SIGNS = (
    reuse.test_set_reuse,
    data_signs.source_label_confounding,
    data_signs.merged_datasets,
    data_signs.future_information,
    data_signs.returning_patients,
    data_signs.no_external_test,
    score_signs.implausible_performance,
    score_signs.external_drop,
    score_signs.baseline_matches_model,
    score_signs.no_simple_baseline,
    split_signs.numbers_disagree,
    split_signs.irreproducible_split,
)


@dataclass(frozen=True, slots=True)
class Assessment:
    is_study: bool
    imaging: bool
    split_unit: SplitUnit
    preprocessing: Preprocessing
    summary: str
    facts: Mapping[str, Fact]
    findings: tuple[Finding, ...] = ()
    credits: tuple[Credit, ...] = ()
    pipeline: tuple[Stage, ...] = ()


def assess(context: Context, dismissed: Set[str]) -> Assessment:
    """A dismissed rule keeps its finding, but counts against no fact and is left out of the summary."""
    account = Account(context)
    study = read_study(account)
    cohort = Cohort(study)
    unit = judge_unit(study, cohort)
    is_split = unit.unit != "no-split"
    learned = judge_preprocessing(study, is_split=is_split)
    raised = (unit.flag, learned.flag, *(sign(study) for sign in _FURTHER_SIGNS))
    flags = {flag.rule: flag for flag in raised if flag}
    known = facts(study, unit, learned, flags, dismissed)
    if not is_study(account):
        return Assessment(
            False, account.is_imaging, "no-split", "none", wording().summaries["not-a-study"], known
        )
    listed = (flags[rule].finding() for rule in load_signs() if rule in flags)
    findings = tuple(sorted(listed, key=lambda finding: SEVERITIES.index(finding.severity)))
    return Assessment(
        is_study=True,
        imaging=account.is_imaging,
        split_unit=unit.unit,
        preprocessing=learned.order,
        summary=summary([one for one in findings if one.rule not in dismissed], is_split=is_split),
        facts=known,
        findings=findings,
        credits=credits(study, unit, learned),
        pipeline=stages(study, cohort, unit, learned, flags),
    )
