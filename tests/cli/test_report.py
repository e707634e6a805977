import hashlib
import json
import subprocess
import sys

import pytest
from reportlab.pdfgen.canvas import Canvas

from methodscore.review.store import save_review
from tests.report.sample_reviews import SPLIT, first_review, second_review, word_text


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "paper.review.yaml"
    save_review(first_review(), path)
    return path


def test_by_default_the_authors_markdown_with_a_word_on_open_findings(cli, saved):
    status, out, err = cli("report", saved)
    assert status == 0
    assert out.startswith("# Review for the authors")
    assert "1 finding still open, and left out" in err


def test_the_suffix_picks_the_format(cli, saved):
    output = saved.with_name("rapport é.docx")
    assert cli("report", saved, "--for", "editor", "-o", output)[:2] == (0, "")
    assert "Major revision" in word_text(output.read_bytes())


def test_reviews_are_combined_and_each_counts_once(cli, saved):
    other = saved.with_name("paper.R2.review.yaml")
    save_review(second_review(), other)
    report = json.loads(cli("report", saved, other, saved, "--format", "json")[1])
    assert [review["label"] for review in report["reviews"]] == ["Reviewer 1", "Reviewer 2"]


def test_reviews_of_different_manuscripts_are_refused(cli, saved):
    review = second_review()
    review.title, review.manuscript.sha256 = "Another study", "b" * 64
    save_review(review, saved.with_name("other.review.yaml"))
    status, out, err = cli("report", saved, saved.with_name("other.review.yaml"))
    assert (status, out) == (2, "")
    assert "other.review.yaml: is a review of another manuscript" in err


@pytest.mark.parametrize("name", ["paper.review.yaml", "paper.pdf"])
def test_neither_review_nor_manuscript_is_overwritten(cli, saved, name):
    saved.with_name("paper.pdf").write_bytes(b"manuscript")
    before = saved.with_name(name).read_bytes()
    assert cli("report", saved, "--format", "md", "-o", saved.with_name(name))[0] == 2
    assert saved.with_name(name).read_bytes() == before


@pytest.mark.parametrize("options", [["--for", "everyone"], ["--format", "pdf"], ["missing.review.yaml"]])
def test_bad_usage_gets_one_line(cli, saved, options):
    status, out, err = cli("report", saved, *options)
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_crops_come_only_from_the_very_pdf_that_was_reviewed(cli, saved):
    pdf = saved.with_name("paper.pdf")
    canvas = Canvas(str(pdf))
    for _ in range(SPLIT.page):
        canvas.drawString(72, 600, SPLIT.quote)
        canvas.showPage()
    canvas.save()
    assert "<img" not in cli("report", saved, "--format", "html")[1]
    review = first_review()
    review.manuscript.sha256 = hashlib.sha256(pdf.read_bytes()).hexdigest()
    save_review(review, saved)
    assert 'src="data:image/png;base64,' in cli("report", saved, "--format", "html")[1]
    assert "<img" not in cli("report", saved, "--format", "html", "--no-crops")[1]


def test_no_heavy_library_is_loaded(saved):
    script = (
        "import atexit, sys; from methodscore.cli.app import main;"
        "atexit.register(lambda: print({'spacy', 'textual', 'docx', 'pdfplumber'} & set(sys.modules)));"
        "main(sys.argv[1:])"
    )
    command = [sys.executable, "-c", script, "report", saved, "-o", saved.with_name("report.html")]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "set()\n"
