from methodscore.analysis.model import Passage
from methodscore.report.review_report import render_report
from methodscore.review.consensus import disagreements, draft_consensus
from methodscore.review.model import Entry
from tests.review.made_reviews import flagged, review


def test_disputes_are_listed_and_left_open():
    reviews = [
        review("R1", {"18": "no", "19": None, "20": None}, flags=flagged("confirmed")),
        review("R2", {"C3": "no", "20": None}, flags=flagged("dismissed")),
    ]
    disputed = disagreements(reviews)
    assert {row.question.id: row.answers for row in disputed.questions} == {
        "C3": ("yes", "no"),
        "12": ("yes", "na"),
        "18": ("no", "yes"),
        "19": (None, "yes"),
    }
    assert [row.decisions for row in disputed.findings] == [("confirmed", "dismissed")]
    draft = draft_consensus(reviews)
    assert draft.consensus
    assert draft.checklists["metrics"].answers.keys().isdisjoint({"C3", "12", "18", "19", "20"})
    assert len(draft.checklists["metrics"].answers) == 30
    assert draft.flags[0].status == "open"


def test_agreement_pools_comments_and_evidence_and_leaves_the_originals():
    quote = Passage(quote="Split by patient.")
    reviews = [
        review(name, {"18": Entry(answer="yes", comment=name.lower(), evidence=(quote,))}) for name in "AB"
    ]
    before = [one.model_copy(deep=True) for one in reviews]
    draft = draft_consensus(reviews)
    assert draft.checklists["metrics"].entries["18"] == Entry(
        answer="yes", comment="a\n\nb", evidence=(quote,)
    )
    draft.checklists["metrics"].entries["1"].answer = "no"
    assert reviews == before


def test_confidential_notes_and_names_do_not_reach_the_authors():
    draft = draft_consensus(
        [
            review(
                f"SECRET{n}",
                comment_for_editor=f"SECRET note {n}",
                flags=flagged("dismissed", reason="SECRET"),
            )
            for n in (1, 2)
        ]
    )
    assert draft.comment_for_editor == "SECRET note 1\n\nSECRET note 2"
    assert "SECRET" not in render_report([draft], "authors", "md")
