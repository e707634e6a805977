from xml.etree import ElementTree

import pytest

from methodscore.review.matching import load_papers
from methodscore.review.survey import finding_counts, surveys
from tests.review.made_reviews import flagged, review, saved


@pytest.fixture
def folder(tmp_path):
    return saved(
        tmp_path / "reviews",
        review("R1", {"18": "no"}, flags=flagged("dismissed")),
        review("R2", flags=flagged("dismissed")),
        review("", {"18": "no", "19": "no"}, consensus=True, flags=flagged("confirmed")),
        *(review(f"R{n}", {"4": "no" if n else "yes", "C1": "no"}, title="=1+1 <script>") for n in range(3)),
        review("R1", {"7": None, "C5": None}, title="Étude, “3”", flags=flagged("open")),
        review("R1", {"3a": "partial", "13": "na", "evaluation": "no"}, checklist="tripod-ai"),
    )


def answers(folder):
    return {
        (survey.checklist.id, paper.title): paper.answers
        for survey in surveys(load_papers([folder]))
        for paper in survey.papers
    }


def test_a_paper_counts_once(folder):
    papers = load_papers([folder])
    rated = {paper.title: paper for paper in surveys(papers)[0].papers}
    assert len(rated) == 3
    assert (rated["P1"].basis, rated["P1"].answers["19"]) == ("consensus", "no")
    assert (rated["=1+1 <script>"].basis, rated["=1+1 <script>"].answers["4"]) == ("majority of 3", "no")
    assert finding_counts(papers) == {"Split by scan": {"confirmed": 1, "open": 1}}


def test_a_tie_goes_to_the_most_typical_reviewer(tmp_path):
    changes = [{"1": "no", "2": "no"}, {"1": "no", "3": "no"}, {}, {"4": "no"}]
    saved(tmp_path, *(review(f"R{n}", one) for n, one in enumerate(changes)))
    [paper] = surveys(load_papers([tmp_path]))[0].papers
    assert (paper.ties, paper.score.percent) == (1, 100)


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@pytest.mark.parametrize("only", ["", "metrics", "tripod-ai"])
def test_a_table_imports_again_with_the_same_answers(cli, folder, tmp_path, suffix, only):
    table = tmp_path / f"summary.{suffix}"
    assert cli("summary", folder, "-o", table, "--checklist", only)[0] == 0
    assert cli("import", table, "-o", tmp_path / "again")[0] == 0
    assert answers(tmp_path / "again") == {
        key: one for key, one in answers(folder).items() if only in ("", key[0])
    }


@pytest.mark.parametrize("suffix", ["html", "md"])
def test_pages(cli, folder, tmp_path, suffix):
    page = tmp_path / f"summary.{suffix}"
    cli("summary", folder, "-o", page)
    text = page.read_text(encoding="utf-8")
    assert all(part in text for part in ("Data partitioning", "TRIPOD+AI", "Split by scan", "counts once"))
    assert "<script>" not in text


@pytest.mark.parametrize(
    ("figure", "label"),
    [("lights", "=1+1 <script>"), ("items", "2/3"), ("categories", "Open science"), ("totals", "Excellent")],
)
def test_figures_are_svg(cli, folder, tmp_path, figure, label):
    cli("summary", folder, "-o", tmp_path / "figure.svg", "--figure", figure)
    assert label in ElementTree.parse(tmp_path / "figure.svg").getroot().itertext()


def test_many_papers_make_more_panels(cli, tmp_path):
    saved(tmp_path, *(review(title=f"P{n}") for n in range(51)))
    cli("summary", tmp_path, "-o", tmp_path / "figure.svg")
    texts = list(ElementTree.parse(tmp_path / "figure.svg").getroot().itertext())
    assert (texts.count("Score"), texts.count("100.0%")) == (2, 51)


def test_no_answers(cli, tmp_path):
    status, _, error = cli("summary", saved(tmp_path, review(rest=None)), "-o", tmp_path / "summary.html")
    assert status == 2
    assert "no review holds an answer" in error
