import json

import pytest

from methodscore.analysis.model import Passage
from methodscore.review.model import Entry
from tests.review.made_reviews import flagged, review, saved

ACCEPTED = Entry(answer="no", from_suggestion=True)


@pytest.fixture
def pair(tmp_path):
    doubt = Entry(
        answer="no", comment="See [/b] <script>\x1b[31m", evidence=(Passage(quote="SMOTE first.", page=4),)
    )
    first = review("", {"18": doubt, "22": ACCEPTED}, flags=flagged("confirmed"), recommendation="reject")
    second = review("", {"22": ACCEPTED, "C3": "no"}, flags=flagged("dismissed"), comment_for_editor="SECRET")
    return saved(tmp_path / "a", first), saved(tmp_path / "b", second)


def test_one_paper_puts_disagreements_first(cli, pair):
    status, out, _ = cli("compare", *pair)
    order = ["a/000.review.yaml", "18. Data", "See [/b]", "SMOTE first.", "C3. ", "Split by scan", "reject"]
    assert status == 0
    assert sorted(order, key=out.index) == order
    assert "Calibration *" in out
    assert "not independent" in " ".join(out.split())
    assert max(map(len, out.splitlines())) <= 100
    assert "\x1b" not in out


@pytest.mark.parametrize("format", ["html", "md"])
def test_pages_hold_no_markup_path_or_confidential_note(cli, pair, tmp_path, format):
    _, out, _ = cli("compare", *pair, "--format", format)
    assert "SMOTE first." in out
    assert [text for text in ("<script>", "SECRET", str(tmp_path)) if text in out] == []


def test_many_papers(cli, tmp_path):
    answers = {"P1": ("yes", "yes"), "P2": ("no", "no"), "P3": ("yes", "no"), "P4": ("yes", None)}
    reviews = [review(f"R{n}", {"18": one[n]}, title=title) for title, one in answers.items() for n in (0, 1)]
    saved(tmp_path, *reviews, review("", title="P3", consensus=True), review(title="P5"))
    result = json.loads(cli("compare", tmp_path, "--format", "json")[1])["metrics"]
    item = result["items"]["18"]
    assert [item[key] for key in ("papers", "agreement", "fleiss_kappa")] == pytest.approx([3, 2 / 3, 1 / 3])
    assert result["items"]["1"]["fleiss_kappa"] is None
    assert (result["icc"], result["icc_papers"]) == (pytest.approx(0.5), 3)
    out = cli("compare", tmp_path)[1]
    assert all(text in out for text in ("undefined", "N/a is", "“P5”", "consensus"))
    assert max(map(len, out.splitlines())) <= 100


def test_icc_needs_the_same_reviewers(cli, tmp_path):
    saved(tmp_path, *(review(f"R{n}", {str(n + 1): "no"}, title=f"P{n // 2}") for n in range(6)))
    assert json.loads(cli("compare", tmp_path, "--format", "json")[1])["metrics"]["icc"] is None


def test_nothing_to_compare(cli, tmp_path):
    status, _, error = cli("compare", saved(tmp_path, review(), review(title="P2")))
    assert status == 2
    assert "no two reviews are of the same paper" in error
