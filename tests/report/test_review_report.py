import json
import os
import re
from pathlib import Path

import pytest

from methodscore import __version__
from methodscore.analysis.model import Passage
from methodscore.checklist.loading import load_checklist
from methodscore.errors import InputError
from methodscore.report.audiences.for_submission import places
from methodscore.report.review_report import AUDIENCES, FORMATS, export_warnings
from methodscore.review.model import Document, Entry, Review, Sheet
from tests.report.sample_reviews import CRITERIA, first_review, flag, report_text, second_review

GOLDEN = Path(__file__).parent / "golden"
CASES = [
    *((audience, format, 1) for audience in AUDIENCES for format in ("md", "html", "docx")),
    ("authors", "json", 1),
    ("authors", "md", 2),
    ("editor", "md", 2),
]


def both():
    return [first_review(), second_review()]


@pytest.mark.parametrize(("audience", "format", "number"), CASES)
def test_golden_files(audience, format, number):
    """Run with UPDATE_GOLDEN=1 to accept a change."""
    text = report_text(both()[:number], audience, format).replace(__version__, "VERSION")
    text = re.sub(r"(?s)<style>.*</style>", "<style></style>", text)
    path = GOLDEN / f"{audience}{'-combined' if number > 1 else ''}.{format.replace('docx', 'docx.txt')}"
    if os.environ.get("UPDATE_GOLDEN"):
        path.write_text(text, encoding="utf-8", newline="\n")
    assert text == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(("audience", "number"), [("authors", 1), ("authors", 2), ("submission", 1)])
def test_nothing_confidential_leaves_the_editors_copy(audience, number, format):
    text = report_text(both()[:number], audience, format)
    assert "Grading lung nodules" in text
    assert not re.search("SECRET|(?i:major.revision|reject|recommendation)", text)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("audience", AUDIENCES)
def test_every_report_says_what_it_lacks(audience, format):
    review = first_review()
    del review.checklists["house"].entries["4"]
    text = report_text([review], audience, format)
    assert "This review is unfinished: 3 of 4 House questions are answered." in text
    assert "Page 7 has no text" in text
    assert "Switched-off" not in text


def test_json_scores_are_null_until_finished_and_ignore_switched_off_answers():
    review = first_review()
    report = json.loads(report_text([review], format="json"))
    assert report["answers"] == {"house": {"C1": "no", "1": "yes", "2": "partial", "4": "no"}}
    assert report["scores"] == {"house": {"percent": 50.0, "band": "sound"}}
    del review.checklists["house"].entries["4"]
    assert json.loads(report_text([review], format="json"))["scores"] == {"house": None}


def test_combined_json_holds_only_the_answers_that_all_gave():
    report = json.loads(report_text(both(), format="json"))
    assert report["answers"] == {"house": {"C1": "no", "1": "yes", "4": "no"}}
    assert report["scores"] == {"house": None}
    assert [one["checklists"]["house"]["score"]["percent"] for one in report["reviews"]] == [50, 75]


def test_a_consensus_overrules_the_reviews_beside_it():
    consensus = second_review()
    consensus.consensus = True
    text = report_text([consensus, first_review()])
    assert "House score (Consensus): 75.0%" in text
    assert "House score (Reviewer 1): 50.0%" in text
    assert "lesser-sign" not in text
    assert "Scanner settings" not in text
    assert report_text([first_review(), consensus], "submission") == report_text([consensus], "submission")


@pytest.mark.parametrize(
    ("accepted", "comment", "quoted"), [(True, "", 0), (True, "Why?", 1), (False, "", 1)]
)
def test_an_unmet_item_is_quoted_where_the_reviewer_had_a_say(accepted, comment, quoted):
    review = first_review()
    entry = Entry(answer="no", from_suggestion=accepted, comment=comment, evidence=(CRITERIA,))
    review.checklists["house"].entries["1"] = entry
    assert report_text([review]).count(CRITERIA.quote) == quoted


def test_a_submission_needs_one_set_of_answers():
    with pytest.raises(InputError, match="takes one review"):
        report_text(both(), "submission")


def test_mixed_versions_are_pointed_out():
    reviews = both()
    reviews[1].manuscript.sha256, reviews[1].checklists["house"].version = "b" * 64, "1"
    text = report_text(reviews)
    assert "different versions of the manuscript" in text
    assert "House was answered in version 1" in text


def test_export_warnings_name_open_findings_but_not_notes():
    (warning,) = export_warnings([first_review()], "authors")
    assert warning.startswith("1 finding still open, and left out: Title of SECRET-open.")
    assert export_warnings([second_review()], "authors") == []
    assert "No page or section for House 2." in export_warnings([first_review()], "submission")[0]


@pytest.mark.parametrize(
    ("statuses", "verdict"),
    [
        ([], "No finding recorded."),
        (["dismissed"], "No finding confirmed."),
        (["open", "open"], "No finding confirmed. 2 findings still open."),
        (["confirmed", "confirmed"], "The reported performance cannot yet be trusted."),
    ],
)
def test_the_verdict_follows_the_reviewers_decisions(statuses, verdict):
    review = first_review()
    review.flags = [flag(f"sign-{number}", "major", status) for number, status in enumerate(statuses)]
    assert re.search(rf"^- Leakage: .*{verdict}$", report_text([review], "editor"), re.MULTILINE)


def test_places_are_pages_or_else_sections():
    pages = [Passage(quote="q", section="Methods", page=page) for page in (9, 4, 8, 7, 4)]
    appendix = Passage(quote="q", page=2, supplement="appendix.pdf")
    assert places([appendix, *pages]) == "4, 7–9; appendix.pdf, p. 2"
    assert places([Passage(quote="q", section="Methods › Data")] * 2) == "Methods › Data"
    assert places([Passage(quote="q")]) == ""


def bare_review(checklist_id, entries):
    sheet = Sheet(version=load_checklist(checklist_id).version, entries=entries)
    return Review(title="", manuscript=Document(name="draft.md"), checklists={checklist_id: sheet})


def test_missing_elements_are_listed_only_when_some_were_found():
    item = next(item for item in load_checklist("tripod-ai").items if item.id == "6a")
    sought = [name for name, element in item.suggest.elements.items() if not element.hidden]

    def text(missing):
        return report_text([bare_review("tripod-ai", {"6a": Entry(answer="no", missing=missing)})])

    assert f"Not found: {sought[0]}." in text(sought[:1])
    assert "Not found" not in text(sought)


def test_the_tripod_form_has_the_official_columns():
    entries = {
        "development": Entry(answer="yes"),
        "evaluation": Entry(answer="no"),
        "6b": Entry(answer="yes", evidence=(CRITERIA,)),
        "9a": Entry(answer="no", evidence=(CRITERIA,)),
        "24": Entry(answer="yes", evidence=(CRITERIA,)),
    }
    text = report_text([bare_review("tripod-ai", entries)], "submission")
    assert "| Section/Topic | Item | Development / evaluation | Checklist item | Reported on page |" in text
    rows = re.findall(r"^\| [^|]+ \| (\d\w*) \| (\S+) \| .+ \| (.+) \|$", text, re.MULTILINE)
    assert len(rows) == 52
    assert {("6b", "D;E", "3"), ("9a", "D", "Not reported"), ("24", "E", "N/A")} < set(rows)


@pytest.mark.parametrize("audience", AUDIENCES)
@pytest.mark.parametrize("checklist_id", ["metrics", "tripod-ai", "leakage"])
def test_a_review_that_was_only_just_begun(checklist_id, audience):
    text = report_text([bare_review(checklist_id, {})], audience, "html")
    assert "<h1>draft.md</h1>" in text
    assert "unfinished: 0 of" in text
