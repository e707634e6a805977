import pytest

from methodscore.analysis.model import Passage
from methodscore.checklist.loading import load_checklist
from methodscore.errors import InputError
from methodscore.review.model import Entry
from methodscore.review.opening import open_review
from methodscore.review.settling import open_consensus
from methodscore.review.store import review_path, save_review
from methodscore.tui.consensus import ConsensusScreen
from methodscore.tui.desk import Desk


@pytest.fixture
def reviews(paper):
    metrics, files = load_checklist("metrics"), {}
    for name, answer in (("R1", "yes"), ("R2", "no")):
        path = review_path(paper, name)
        review = open_review(paper, path, checklists=[metrics], reviewer=name).session.review
        entries = {one.id: Entry(answer="yes") for one in metrics.questions}
        own = Entry(
            answer=answer, comment=f"I say {answer}", evidence=(Passage(quote="The weather was mild."),)
        )
        review.checklists["metrics"].entries = entries | {"4": own, "18": own}
        review.comment_for_editor = "secret"
        save_review(review, path)
        files[path] = review
    return files


@pytest.mark.parametrize("has_manuscript", [True, False])
async def test_only_disagreements_are_settled_and_the_originals_stay(reviews, paper, showing, has_manuscript):
    before = [path.read_bytes() for path in reviews]
    if not has_manuscript:
        paper.unlink()
    opened = open_consensus(reviews, paper.with_name("both.review.yaml"))
    async with showing(ConsensusScreen(Desk(opened, False), list(reviews.values()))) as w:
        assert [one.id for one in w.screen.view.questions] == ["4", "18"]
        assert all(text in w.text for text in ("R1: ✓ yes", "R2: ✗ no", "I say no", "The weather was mild."))
        assert ("PyRadiomics" in w.text) == has_manuscript
        await w.type("2", "y")
        assert (w.entries["4"].answer, w.entries["4"].comment, w.answers["18"]) == ("no", "I say no", "yes")
        assert w.saved.consensus and w.saved.score("metrics").finished
        assert w.saved.comment_for_editor == "secret" and not w.saved.comment_for_authors
    assert [path.read_bytes() for path in reviews] == before


def test_a_reviewers_own_review_is_not_taken_for_the_consensus(reviews):
    with pytest.raises(InputError, match="would be overwritten"):
        open_consensus(reviews, next(iter(reviews)))
