import json

import pytest

from methodscore.extract.analyse import analyse
from methodscore.manuscript.reading import read_text
from methodscore.review.model import Document, Review
from methodscore.review.store import load_review, save_review


def table(folder, splits, extra=""):
    rows = [f"P{row // 3:03},{splits[row // 3 % len(splits)]}\n" for row in range(900)]
    path = folder / "cohort.csv"
    path.write_text("patient,split\n" + "".join(rows) + extra, encoding="utf-8")
    return path


def test_json_follows_the_contract(cli, tmp_path):
    status, out, _ = cli("audit", table(tmp_path, ["train", "test"], "P017,train\n"), "--format", "json")
    result = json.loads(out)
    assert (status, result["shared_patients"], result["duplicate_rows"]) == (1, ["P017"], 0)
    assert result["metadata_auc"] is result["methods_sentence"] is None


@pytest.mark.parametrize("splits", [["train", "train", "test"], ["train", "val", "test"], ["1", "2", "3"]])
def test_the_extractor_reads_the_methods_sentence_as_a_split_by_patient(cli, tmp_path, splits):
    status, out, _ = cli("audit", table(tmp_path, splits), "--format", "json")
    analysis = analyse(read_text(json.loads(out)["methods_sentence"]))
    assert (status, analysis.split_unit) == (0, "patient")
    assert [one.rule for one in analysis.findings if one.severity != "note"] == []


@pytest.mark.parametrize("format", ["text", "json", "md", "html"])
def test_counts_only_leaves_out_every_identifier(cli, tmp_path, format):
    arguments = ["audit", table(tmp_path, ["train", "test"], "P017,train\n"), "--format", format]
    assert "P017" in cli(*arguments)[1]
    out = cli(*arguments, "--counts-only")[1]
    assert "P017" not in out
    assert "cohort" not in out


def test_attaching_adds_one_confirmed_finding_without_identifiers(cli, tmp_path):
    path = tmp_path / "paper.review.yaml"
    save_review(Review(title="t", manuscript=Document(name="paper.pdf")), path)
    for _ in range(2):
        cli("audit", table(tmp_path, ["train", "test"], "P017,train\n"), "--attach", path)
    (flag,) = load_review(path).flags
    assert flag.status == "confirmed"
    assert "1 patient in more than one partition" in flag.finding.evidence[0].quote
    assert "P017" not in path.read_text(encoding="utf-8")


def test_the_sentence_for_a_table_of_rounds_is_read_as_a_split_by_patient(cli, tmp_path):
    rows = [f"{at},{fold},{'val' if at % 5 == fold else 'train'}\n" for at in range(40) for fold in range(5)]
    (tmp_path / "folds.csv").write_text("patient,fold,split\n" + "".join(rows), encoding="utf-8")
    sentence = json.loads(cli("audit", tmp_path / "folds.csv", "--format", "json")[1])["methods_sentence"]
    assert "5-fold" in sentence
    assert analyse(read_text(sentence)).split_unit == "patient"


def test_the_table_of_partitions_has_no_empty_row(cli, tmp_path):
    out = cli("audit", table(tmp_path, ["train", "test"]), "--format", "md")[1]
    assert "| --- | --: | --: |\n| train | 150 | 450 |" in out
