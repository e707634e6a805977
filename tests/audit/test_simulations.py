import pytest

from methodscore.audit.simulations import records_or_patients, returning_patients, steps_before_the_split

pytestmark = pytest.mark.parametrize("seed", [0, 1, 2])


def test_only_a_split_by_record_climbs_with_visits(seed):
    cases = list(records_or_patients(12, seed).results.values())
    by_record = [case["split by record"] for case in cases]
    assert by_record[0] == cases[0]["split by patient"]
    assert by_record == sorted(by_record)
    assert by_record[-1] > 0.93
    for case in cases:
        assert case["split by patient"] == pytest.approx(case["fresh patients"], abs=0.07)


def test_selection_and_oversampling_make_a_signal_of_noise_and_scaling_does_not(seed):
    selection, oversampling, scaling = (
        list(ways.values()) for ways in steps_before_the_split(seed).results.values()
    )
    assert selection == pytest.approx([0.88, 0.5], abs=0.08)
    assert oversampling[0] > 0.8 > 0.6 > oversampling[1]
    assert scaling[0] == pytest.approx(scaling[1], abs=0.01)


def test_a_forest_remembers_returning_patients(seed):
    results = returning_patients(seed).results
    change = {case: ways["seen in training"] - ways["never seen"] for case, ways in results.items()}
    new, unchanged = change["Random forest, new disease"], change["Random forest, unchanged disease"]
    assert new < -0.1
    assert unchanged > 0.2
    assert abs(change["Logistic regression, new disease"]) < -new / 2
    assert abs(change["Logistic regression, unchanged disease"]) < unchanged / 2
