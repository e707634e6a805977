"""What all commands do with odd paths and streams."""

import io
import os
import sys

import pytest

from methodscore.cli import app
from methodscore.cli.console import prepare_streams
from methodscore.review.model import Document
from methodscore.review.settling import open_consensus
from tests.review.made_reviews import flagged, review, saved


def named(name, reviewer):
    return review(reviewer).model_copy(update={"manuscript": Document(name=name)})


@pytest.mark.parametrize("command", ["report", "compare", "text", "check"])
@pytest.mark.parametrize("name", ["x" * 300, "two\nlines"], ids=["long", "broken"])
def test_an_impossible_name_gets_one_line(cli, tmp_path, command, name):
    status, out, err = cli(command, tmp_path / name)
    assert (status, out, err.count("\n")) == (2, "", 1)


@pytest.mark.skipif(os.name == "nt", reason="Links take a privilege on Windows")
def test_a_loop_of_links_gets_one_line(cli, tmp_path):
    (loop := tmp_path / "loop.md").symlink_to(loop)
    for arguments in ([loop], [saved(tmp_path, review()), "-o", loop]):
        status, _, err = cli("report", *arguments)
        assert (status, err.count("\n")) == (2, 1)


@pytest.mark.parametrize("command", ["report", "compare", "summary"])
def test_the_manuscript_beside_a_review_is_never_overwritten(cli, tmp_path, command):
    (paper := tmp_path / "paper.md").write_bytes(b"mine")
    saved(tmp_path, named("paper.md", "R1"), named("paper.md", "R2"))
    assert cli(command, tmp_path, "-o", paper)[0] == 2
    assert paper.read_bytes() == b"mine"


@pytest.mark.parametrize("name", ["a\0b", "x" * 300], ids=["null", "long"])
def test_a_review_may_give_its_manuscript_an_impossible_name(cli, tmp_path, name):
    reviews = [named(name, "R1"), named(name, "R2")]
    (output := tmp_path / "report.md").touch()
    assert cli("report", saved(tmp_path, *reviews), "-o", output)[0] == 0
    files = dict(zip(sorted(tmp_path.glob("*.yaml")), reviews, strict=True))
    assert "only quotations" in open_consensus(files, tmp_path / "both.review.yaml").notices[0]


def test_a_dash_is_standard_output(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(saved(tmp_path, review()))
    assert cli("report", ".", "-o", "-")[1].startswith("# Review")
    assert not (tmp_path / "-").exists()


def test_a_closed_standard_input_is_an_empty_one(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    assert cli("text", "-") == (2, "", "methodscore: standard input: holds no text\n")


def test_a_pipe_gets_the_same_bytes_on_windows(monkeypatch):
    pipe = io.BytesIO()
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(pipe, "cp1252", newline="\r\n"))
    prepare_streams()
    print("≥", flush=True)
    assert pipe.getvalue() == "≥\n".encode()


def test_typer_reads_the_arguments_itself_and_so_expands_wildcards_on_windows(monkeypatch):
    given = []
    monkeypatch.setattr(sys, "argv", ["methodscore", "report", "*.review.yaml"])
    monkeypatch.setattr("typer.Typer.__call__", lambda self, arguments, **_: given.append(arguments))
    app.main()
    assert given == [None]


def test_help_gives_each_summary_whole(cli):
    status, out, _ = cli("-h")
    assert status == 0 and "own file." in out


def test_an_audit_that_cannot_be_attached_writes_nothing(cli, tmp_path):
    (table := tmp_path / "split.csv").write_bytes(b"patient,split\nA,train\nB,test\n")
    assert cli("audit", table, "--attach", tmp_path / "none.review.yaml")[:2] == (2, "")


def test_a_review_with_endless_findings_is_refused(cli, tmp_path):
    status, _, err = cli("report", saved(tmp_path, review(flags=flagged("confirmed") * 1001)))
    assert status == 2 and "limit of 1,000 findings" in err
