import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from methodscore.audit.checks import audit
from methodscore.audit.columns import Wanted
from methodscore.errors import InputError
from methodscore.tables.writing import to_csv, to_xlsx


@given(st.lists(st.sampled_from(["train", "Test", " TRAIN ", "val"]), min_size=1, max_size=30), st.data())
def test_planted_overlaps_are_all_found_and_nothing_else(run, homes, data):
    rows = [
        [f"{at:03}", home] for at, home in enumerate([*homes, "train", "test"]) for _ in range(1 + at % 3)
    ]
    planted = data.draw(st.sets(st.integers(0, len(homes))))
    rows += [[f" {at:03}", "external"] for at in planted]
    result = run("Patient ID,Split", data.draw(st.permutations(rows)))
    assert result.shared_patients == tuple(f"{at:03}" for at in sorted(planted))
    assert result.verdict == ("leakage" if planted else "clean")


def test_identifiers_are_text_and_touched_test_rows_are_counted(run):
    result = run(
        "subject,set", [["007", "train"], ["7", "test"], ["8", "train"], ["8", "test"], ["8", "test"]]
    )
    assert (result.shared_patients, result.test_rows_touched, result.test_rows) == (("8",), 2, 3)


def test_rows_without_a_patient_are_never_clean(run):
    result = run("patient,split", [["a", "train"], ["b", "test"], ["", "test"], ["N/A", "train"]])
    assert (result.verdict, result.rows_without_patient, result.shared_patients) == ("incomplete", 2, ())


def test_ambiguous_columns_are_listed(run):
    with pytest.raises(InputError, match=r"patient_id, subject\. Name one with --patient"):
        run("patient_id,subject,split", [["a", "b", "train"]])


def test_a_title_semicolons_and_windows_text_change_nothing(run, tmp_path):
    clean = run("patient,split,label", [["é1", "train", "a"], ["é1", "test", "a"], ["2", "test", "b"]])
    path = tmp_path / "split.csv"
    path.write_bytes(
        "Patients;;\r\n\r\nPATIENT;split;label\r\né1;train;a\r\n;;\r\né1 ;test;a\r\n2;Test;b\r\n".encode(
            "cp1252"
        )
    )
    assert audit([path], Wanted()).model_dump(exclude={"columns"}) == clean.model_dump(exclude={"columns"})


def test_one_file_or_sheet_for_each_partition(tmp_path):
    tables = {"test": [["case", "y"], ["a", 1], ["b", 0]], "train": [["y", "case"], [1, "a"]]}
    for name, rows in tables.items():
        (tmp_path / f"{name}.csv").write_bytes(to_csv(rows))
    (tmp_path / "all.xlsx").write_bytes(to_xlsx(tables | {"notes": [["About"], ["text"]]}))
    for names in (["test.csv", "train.csv"], ["all.xlsx"]):
        result = audit([tmp_path / name for name in names], Wanted())
        assert result.shared_patients == ("a",)
        assert [(one.name, one.outcomes["1"]) for one in result.partitions] == [("train", 1), ("test", 0.5)]


def test_a_split_by_time_and_its_returning_patients(run):
    rows = [["a", "train", "13/01/2020"], ["b", "train", "01/06/2020"], ["a", "test", "02/01/2021"]]
    timeline = run("patient,split,day", rows, date="day").timeline
    assert (timeline.by_time, timeline.returning_patients) == (True, ("a",))
    timeline = run("patient,split,day", [*rows, ["c", "test", "02/02/2020"]], date="day").timeline
    assert (timeline.by_time, timeline.early_rows) == (False, 1)


def test_ambiguous_dates_are_refused(run):
    with pytest.raises(InputError, match=r"row 2: '01/02/2020'.*day or the month"):
        run("patient,split,day", [["a", "train", "01/02/2020"], ["b", "test", "03/04/2021"]], date="day")


def sites(seed, bias):
    random = np.random.default_rng(seed)
    rows = []
    for at in range(120):
        label = int(random.random() < 0.3)
        site = label if random.random() < bias else int(random.integers(4))
        row = [at, "train" if at % 4 else "test", label, f"site {site}", str(random.choice(["A", "B"]))]
        rows += [row] * int(random.integers(1, 5))
    return rows


def test_the_column_that_gives_the_label_away_is_named(run):
    result = run("patient,split,label,site,scanner", sites(0, 0.8), metadata=("scanner", "site"))
    assert result.verdict == "leakage"
    assert result.baseline.low > 0.7
    assert next(iter(result.baseline.by_column)) == "site"


def test_noise_raises_an_alarm_in_at_most_one_table_in_twenty(run):
    results = [
        run("patient,split,label,site,scanner", sites(seed, 0), metadata=("site",)) for seed in range(200)
    ]
    assert sum(result.baseline.alarm for result in results) <= 10


@pytest.mark.parametrize("wanted", [{}, {"split": "split"}, {"split": "fold"}])
def test_a_table_that_lists_everyone_in_each_fold_is_checked_fold_by_fold(run, wanted):
    rows = [[at, fold, "val" if at % 5 == fold else "train"] for at in range(40) for fold in range(5)]
    result = run("patient,fold,split", rows, **wanted)
    assert (result.verdict, result.rounds) == ("clean", 5)
    assert run("patient,fold,split", [*rows, [7, 0, "val"]], **wanted).shared_patients == ("7",)


def test_a_flag_for_training_names_the_partitions(run):
    result = run("patient,is_train", [[at, int(at < 8)] for at in range(10)])
    assert [(one.name, one.rows) for one in result.partitions] == [("train", 8), ("test", 2)]
