import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st


def measured(size, width, seed=0):
    values = np.random.default_rng(seed).normal(size=(size, width)).round(4).tolist()
    return [[f"P{at}", "train" if at < 0.7 * size else "test", *row] for at, row in enumerate(values)]


def test_copies_under_another_patient_are_found(run):
    rows = measured(200, 6)
    rows[150][2:] = rows[3][2:]
    rows[160][2:] = [value + 0.003 for value in rows[4][2:]]
    result = run("scan_id,patient,split,a,b,c,d,e,f", [[at, *row] for at, row in enumerate(rows)])
    assert result.duplicates.pairs == (("row 5 (train)", "row 152 (test)"),)
    assert result.near_duplicates.pairs == (("row 6 (train)", "row 162 (test)"),)
    assert "row 5" not in result.counts_only().model_dump_json()


@given(st.integers(0, 1000), st.integers(10, 400))
def test_alike_patients_and_measurements_that_go_together_are_no_copies(run, seed, size):
    random = np.random.default_rng(seed)
    coarse = [
        [*row[:2], int(random.integers(40, 80)), str(random.choice(["F", "M"]))] for row in measured(size, 1)
    ]
    assert run("patient,split,age,sex", coarse).verdict == "clean"
    assert run("patient,split,a,b,c,d,e", measured(size, 5, seed)).verdict == "clean"


def header(rows):
    return ",".join(["patient", "split", *(f"f{at}" for at in range(len(rows[0]) - 2))])


def flags(size, width, seed):
    """Diagnoses, of which a frail patient has many."""
    random = np.random.default_rng(seed)
    risks = random.uniform(0.02, 0.4, width) * random.lognormal(0, 0.7, (size, 1))
    present = (random.random((size, width)) < risks).astype(int).tolist()
    return [[*row[:2], *own] for row, own in zip(measured(size, 1), present, strict=True)]


@pytest.mark.parametrize("seed", range(3))
def test_a_rare_pattern_of_flags_is_a_copy_and_a_common_one_is_not(run, seed):
    rows = flags(400, 60, seed)
    rows[0][2:] = rows[-1][2:] = [0] * 60
    result = run(header(rows), rows)
    assert result.verdict == "clean"
    assert result.alike_rows.count >= 1
    rows[-2][2:] = rows[1][2:] = [0, 0, 1] * 20
    assert run(header(rows), rows).duplicates.count == 1


@pytest.mark.parametrize("size", [6, 12, 20])
def test_a_copy_in_a_small_table(run, size):
    rows = measured(size, 2)
    rows[-1][2:] = rows[0][2:]
    assert run(header(rows), rows).duplicates.count == 1


def test_a_copy_with_one_cell_changed(run):
    rows = measured(100, 12)
    rows[-1][2:] = [9, *rows[0][3:]]
    assert run(header(rows), rows).near_duplicates.count == 1


@pytest.mark.parametrize("filler", [0, 5.0001])
def test_failed_or_imputed_rows_are_no_copies(run, filler):
    rows = [[*row[:2], *(round(value + 5, 4) for value in row[2:])] for row in measured(2000, 4)]
    rows[0][2:] = rows[-1][2:] = [filler] * 4
    result = run(header(rows), rows)
    assert (result.verdict, result.alike_rows.count) == ("clean", 1)


def test_patients_scanned_with_one_protocol_are_no_copies(run):
    protocols = [row[2:] for row in measured(8, 3)]
    rows = [[*row[:2], *protocols[at % 8], 50 + at % 20] for at, row in enumerate(measured(60, 1))]
    assert run(header(rows), rows).verdict == "clean"


def test_a_sample_number_counts_unless_it_starts_again_in_each_partition(run):
    rows = [row[:2] for row in measured(100, 1)]
    repeated = [[*row, at % 99] for at, row in enumerate(rows)]
    assert run("patient,split,sample_id", repeated).duplicates.count == 1
    restarted = [[at, "train" if at < 90 else "test", f"img_{at % 90}.png"] for at in range(100)]
    assert run("patient,split,filename", restarted).verdict == "clean"


def test_row_labels_under_any_heading_do_not_hide_a_copy(run):
    rows = [[*row[:2], f"lesion-{at}", at, *row[2:]] for at, row in enumerate(measured(50, 2))]
    rows[-1][4:] = rows[0][4:]
    assert run(header(rows), rows).duplicates.count == 1
