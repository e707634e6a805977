import pytest
from hypothesis import given
from hypothesis import strategies as st

from methodscore.checklist.loading import load_checklist
from methodscore.checklist.schema import Checklist
from methodscore.checklist.scoring import applicable, band, score, switched_off

METRICS = load_checklist("metrics")
TRIPOD = load_checklist("tripod-ai")
IDS = [question.id for question in METRICS.questions]
SHEETS = st.fixed_dictionaries(dict.fromkeys(IDS, st.sampled_from(["yes", "no"])))


def test_metrics_weights_sum_to_one():
    assert sum(item.weight for item in METRICS.items) == pytest.approx(1, abs=2e-4)


def test_nothing_answered_leaves_the_whole_range():
    result = score(METRICS, {})
    assert (result.low, result.high, result.percent, result.band) == (0, 100, None, None)
    assert str(result) == "0.0–100.0%"


def test_switched_off_items_leave_both_sums():
    answers = dict.fromkeys(IDS, "no") | {"3": "yes", "8": "yes"}
    # Items 8, 9, 10, 12 and 14 to 17 are off, and weigh 0.1885 together.
    assert str(score(METRICS, answers)) == "11.3% (very low)"


def test_no_segmentation_switches_off_automated_segmentation():
    assert switched_off(METRICS, {"C1": "no", "C2": "yes"}) == {"C2", "8", "9", "10"}


def test_rounding_comes_before_the_band():
    items = [
        {"id": name, "title": "", "guidance": "", "category": "", "weight": weight}
        for name, weight in (("a", 79.96), ("b", 20.04))
    ]
    checklist = Checklist(id="x", name="x", version="1", bands=METRICS.bands, items=items)
    assert str(score(checklist, {"a": "yes", "b": "no"})) == "80.0% (excellent)"
    assert band(checklist, 79.9) == "good"


def test_partial_earns_nothing_and_not_applicable_leaves_the_sum():
    answers = {item.id: "na" for item in TRIPOD.items} | {"development": "yes", "evaluation": "no"}
    assert score(TRIPOD, answers).percent is None
    result = score(TRIPOD, answers | {"1": "yes", "2": "partial", "4": "no", "11": "no"})
    assert (result.percent, result.partial) == (25, 1)


@given(SHEETS, st.sets(st.sampled_from(IDS)))
def test_the_range_holds_every_way_of_finishing(answers, unanswered):
    unfinished = score(METRICS, {key: answer for key, answer in answers.items() if key not in unanswered})
    assert unfinished.low <= score(METRICS, answers).percent <= unfinished.high


@given(SHEETS, st.sampled_from(METRICS.items))
def test_a_yes_raises_the_score_exactly_when_the_item_applies(answers, item):
    yes, no = (score(METRICS, answers | {item.id: answer}).percent for answer in ("yes", "no"))
    assert yes > no if item in applicable(METRICS, answers) else yes == no
