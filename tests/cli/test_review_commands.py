import io

import pytest

from methodscore.cli.reading_ahead import reading_ahead
from methodscore.manuscript.reading import read_manuscript
from methodscore.review.store import load_review, save_review


@pytest.fixture
def terminal(monkeypatch):
    """A terminal whose screen closes at once."""
    monkeypatch.setattr("sys.stdin", type("Terminal", (io.StringIO,), {"isatty": lambda self: True})())
    monkeypatch.setattr("methodscore.tui.app.ReviewApp.run", lambda app: None)


def test_the_demo_keeps_its_review_in_the_users_folder_and_says_where(cli, terminal, monkeypatch, tmp_path):
    monkeypatch.setattr("typer.get_app_dir", lambda name: str(tmp_path))
    code, _, err = cli("demo")
    path = tmp_path / "demo/manuscript.review.yaml"
    assert code == 0 and list(load_review(path).checklists) == ["metrics"] and str(path) in err


def test_the_demo_starts_afresh_when_asked(cli, terminal, monkeypatch, tmp_path):
    monkeypatch.setattr("typer.get_app_dir", lambda name: str(tmp_path))
    path = tmp_path / "demo/manuscript.review.yaml"
    cli("demo")
    save_review(load_review(path).model_copy(update={"recommendation": "reject"}), path)
    assert cli("demo")[0] == 0 and load_review(path).recommendation
    assert cli("demo", "--restart")[0] == 0 and not load_review(path).recommendation


def test_the_manuscript_comes_from_the_second_process_whatever_lies_beside_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    paper = tmp_path / "é 1.md"
    paper.write_text("# A study\n\n## Methods\n\nWe studied the records.", encoding="utf-8")
    (tmp_path / "pickle.py").write_text("raise SystemExit", encoding="utf-8")
    expected = read_manuscript(paper)
    monkeypatch.setattr("methodscore.manuscript.reading.read_manuscript", None)
    with reading_ahead([paper]) as read:
        assert read(paper, []) == expected


def test_two_reviewers_and_their_consensus_get_a_file_each(cli, terminal, tmp_path):
    paper, both = tmp_path / "paper.md", tmp_path / "both.review.yaml"
    paper.write_text("# A study\n\n## Methods\n\nWe studied the records.", encoding="utf-8")
    for name in ("R1", "R2"):
        assert cli("review", paper, "--reviewer", name, "--checklist", "leakage")[0] == 0
    assert cli("consensus", tmp_path, "-o", tmp_path / "paper.R1.review.yaml")[0] == 2
    assert [cli("consensus", tmp_path, "-o", both)[0] for _ in range(2)] == [0, 0]
    assert load_review(both).consensus and load_review(tmp_path / "paper.R1.review.yaml").reviewer == "R1"


@pytest.mark.parametrize("arguments", [["missing.pdf"], ["-"], ["."], ["a.md", "-o", "a.md"]])
def test_bad_input_gets_one_line_and_leaves_no_file(cli, terminal, arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code, _, err = cli("review", *arguments)
    assert code == 2 and len(err.splitlines()) == 1 and not list(tmp_path.iterdir())
