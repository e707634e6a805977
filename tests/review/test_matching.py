from pathlib import Path

import pytest

from methodscore.review.matching import match_papers, mix_notices
from tests.review.made_reviews import review

TITLE = "A radiomics model for lung nodules: a pilot study"


def papers(*reviews):
    return match_papers({Path(str(i), "paper.review.yaml"): one for i, one in enumerate(reviews)})


@pytest.mark.parametrize(
    ("titles", "hashes", "sizes"),
    [
        (["One", "Other"], "aa", [2]),
        ([TITLE, TITLE.upper().replace(":", " –") + "."], "ab", [2]),
        (["One", "Two", "Two"], "aba", [3]),
        (["One", "Two"], "ab", [1, 1]),
        (["manuscript", "manuscript"], "ab", [1, 1]),
        (["a/b", "a:b"], ["", ""], [1, 1]),
        (["", ""], ["", ""], [1, 1]),
    ],
)
def test_by_hash_then_by_title(titles, hashes, sizes):
    found = papers(
        *(review(title=title, sha256=digest) for title, digest in zip(titles, hashes, strict=True))
    )
    assert [len(paper.files) for paper in found] == sizes


def test_a_mix_of_versions_is_pointed_out():
    old = review("R2", sha256="b")
    old.checklists["metrics"].version = "0.9"
    manuscript, checklist = mix_notices(papers(review(sha256="a"), old))
    assert "different versions of the manuscript" in manuscript
    assert "0.9" in checklist
    assert not mix_notices(papers(review(sha256="a"), review("R2")))


def test_a_copy_and_a_consensus_are_no_second_opinion():
    [paper] = papers(review(), review(), review("", consensus=True))
    assert len(paper.independent) == 1
