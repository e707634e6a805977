import csv
import io
import json
from pathlib import Path

import pytest

from methodscore.extract.analyse import analyse
from methodscore.manuscript.reading import read_manuscript
from methodscore.review.model import Document, Flag, Review
from methodscore.review.store import review_path, save_review

DEMO = Path(__file__).parents[2] / "fixtures" / "demo" / "manuscript.md"
LEAKY = "The 900 scans from 300 patients were randomly divided into a training set and a test set."
SOUND = "The 300 patients were randomly divided into a training set and a test set."
VAGUE = "The data were randomly divided into a training set and a test set."


@pytest.fixture
def folder(tmp_path):
    for name, text in {
        "a sound.txt": SOUND,
        "b léaky.md": LEAKY,
        "c empty.txt": "",
        "~$lock.docx": "x",
    }.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def test_json_follows_the_contract(cli):
    status, out, _ = cli(
        "check", DEMO, "--format", "json", "--checklist", "metrics", "--checklist", "tripod-ai"
    )
    result = json.loads(out)
    assert (status, result["path"]) == (1, str(DEMO))
    assert (result["split_unit"], result["preprocessing"]) == ("sub-patient", "before-split")
    assert {"quote", "section", "page"} <= result["findings"][0]["evidence"][0].keys()
    assert {key: len(one) for key, one in result["suggestions"].items()} == {"metrics": 35, "tripod-ai": 54}
    assert result["suggestions"]["metrics"]["18"]["answer"] == "no"


def test_text_gives_findings_then_to_dos_then_an_estimate(cli):
    _, out, _ = cli("check", DEMO)
    assert out.index("scan-level-split") < out.index("Report this") < out.index("Estimated METRICS score")
    assert len(out.splitlines()) <= 100 < len(cli("check", DEMO, "--verbose")[1].splitlines())


@pytest.mark.parametrize(
    ("text", "fail_on", "status"),
    [(SOUND, "minor", 0), (VAGUE, "major", 0), (VAGUE, "minor", 1), (LEAKY, "major", 1), (LEAKY, "never", 0)],
)
def test_exit_status_from_standard_input(cli, monkeypatch, text, fail_on, status):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert cli("check", "-", "--fail-on", fail_on)[0] == status


def test_a_bad_file_does_not_stop_the_batch_and_jobs_change_nothing(cli, folder):
    status, out, err = cli("check", folder, "--format", "json", "--jobs", "2")
    results = [json.loads(line) for line in out.splitlines()]
    assert [one.get("split_unit") for one in results] == ["patient", "sub-patient", None]
    assert status == 2
    assert err == f"methodscore: {results[2]['error']}\n"
    assert "c empty.txt: is empty" in err
    assert cli("check", folder, "--format", "json", "--jobs", "1")[1] == out


def test_screening_puts_the_worst_first_and_never_calls_an_unread_file_clean(cli, folder):
    cli("check", folder, "-o", folder / "out.csv")
    rows = list(csv.DictReader((folder / "out.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(Path(row["path"]).name, row["status"], row["major"]) for row in rows] == [
        ("b léaky.md", "unreviewed estimate", "1"),
        ("c empty.txt", "not read", ""),
        ("a sound.txt", "unreviewed estimate", "0"),
    ]


@pytest.mark.parametrize("format", ["text", "md", "html"])
def test_manuscript_text_stays_text(cli, tmp_path, format):
    path = tmp_path / "paper.txt"
    path.write_text(LEAKY.replace("scans", "scans \x1b[2J \\<img src=x>"), encoding="utf-8")
    out = cli("check", path, "--format", format)[1]
    assert "img src" in out
    assert "\x1b" not in out
    assert format == "text" or " <img" not in out


def test_an_input_is_never_overwritten(cli, folder):
    path = folder / "b léaky.md"
    assert cli("check", path, "-o", path)[0] == 2
    assert path.read_text(encoding="utf-8") == LEAKY


def test_a_dismissal_stands_until_its_passage_changes(cli, folder):
    path = folder / "b léaky.md"
    manuscript = read_manuscript(path)
    flags = [Flag(finding=one, status="dismissed") for one in analyse(manuscript).findings[:1]]
    document = Document(name=path.name, sha256=manuscript.source.sha256)
    save_review(Review(title="t", manuscript=document, flags=flags), review_path(path))
    status, out, _ = cli("check", path, "--format", "json", "--checklist", "metrics")
    assert (status, json.loads(out)["dismissed"]) == (0, ["scan-level-split"])
    assert json.loads(out)["suggestions"]["metrics"]["18"]["answer"] == "yes"
    path.write_text(LEAKY.replace("900", "950"), encoding="utf-8")
    assert cli("check", path)[0] == 1
