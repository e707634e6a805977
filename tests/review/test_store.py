import re
from pathlib import Path

import pytest
import yaml
from hypothesis import example, given
from hypothesis import strategies as st

from methodscore.analysis.model import Credit, Finding, Passage, Stage
from methodscore.checklist.loading import load_checklist
from methodscore.errors import InputError
from methodscore.review.model import Document, Entry, Flag, Review, Sheet
from methodscore.review.store import find_reviews, load_review, parse_review, review_path, save_review
from methodscore.review.writing import to_yaml

FIXTURE = Path(__file__).parents[2] / "fixtures/reviews/format-1.review.yaml"
TEXT = FIXTURE.read_text(encoding="utf-8")
awkward = st.lists(st.sampled_from([*" \n\t\r#:-|'\"a\x85\u2028\ufeff\x00é😀", "no", "...", "---"])).map(
    "".join
)


def test_a_review_of_format_1_opens_whole():
    review = load_review(FIXTURE)
    assert yaml.safe_load(to_yaml(review)) == yaml.safe_load(TEXT)
    assert review.checklists["metrics"].answers["18"] == "no"
    assert review.checklist("journal").items[0].title == "Funding stated"


def test_no_model_has_gained_a_key_that_format_1_lacks():
    """Released versions refuse unknown keys, so a new one, even in the extractor's models, takes format 2."""
    keys = set(re.findall(r"(\w+):", TEXT))
    for model in (Review, Document, Sheet, Entry, Flag, Finding, Passage, Credit, Stage):
        assert set(model.model_fields) <= keys, model


@given(st.text() | awkward)
@example("70:30")
@example("1.10")
@example(" indented\nlines\n")
def test_any_text_comes_back_exactly(text):
    entry = Entry(comment=text, evidence=(Passage(quote=text),), come_back=True)
    review = Review(
        title=text,
        manuscript=Document(name=text),
        checklists={"metrics": Sheet(version=text, entries={"1": entry, "2": entry})},
        flags=[Flag(finding=Finding(rule="r", severity="note", title=text, message=text), reason=text)],
        comment_for_editor=text,
    )
    assert parse_review(to_yaml(review).encode(), FIXTURE) == review


@pytest.mark.parametrize("name", ["metrics", "tripod-ai", "leakage"])
def test_an_embedded_checklist_comes_back_whole(name):
    sheet = Sheet(version="1", definition=load_checklist(name))
    review = Review(title="", manuscript=Document(name="a"), checklists={name: sheet})
    assert parse_review(to_yaml(review).encode(), FIXTURE) == review


def test_a_changed_answer_is_one_changed_line():
    review = load_review(FIXTURE)
    before = to_yaml(review).splitlines()
    review.checklists["metrics"].entries["18"].answer = "yes"
    assert sum(a != b for a, b in zip(before, to_yaml(review).splitlines(), strict=True)) == 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format: 1", "format: 2\nnovel: key", "newer methodscore"),
        ("'18':", "'81':", "no such item"),
        ("answer: 'no'", "answer: maybe", "answer"),
        ("answer: 'no'", "answer: partial", "takes yes, no"),
        ("  metrics:", "  ../other.yaml:", "has no definition"),
        ("id: journal", "id: other", "should be 'journal'"),
        ("category: Ethics", "needs: [C9]\n        category: Ethics", "C9"),
        ("reviewer: R1", "reviwer: R1", "unknown key"),
    ],
)
def test_a_fault_is_refused_with_its_line(old, new, cause):
    line = TEXT[: TEXT.index(old)].count("\n") + 1
    with pytest.raises(InputError, match=f"line {line}: .*{cause}"):
        parse_review(TEXT.replace(old, new, 1).encode(), FIXTURE)


@given(st.integers(0, len(TEXT)), st.integers(0, 40), awkward | st.sampled_from(["[", "{", "? ", "- "]))
def test_damage_gives_a_review_or_a_refusal(start, length, noise):
    try:
        assert parse_review((TEXT[:start] + noise + TEXT[start + length :]).encode(), FIXTURE).format == 1
    except InputError as error:
        assert error.source == str(FIXTURE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_on_windows_reads_the_same(encoding):
    assert parse_review(TEXT.replace("\n", "\r\n").encode(encoding), FIXTURE) == load_review(FIXTURE)


def test_a_reviewers_name_cannot_leave_the_folder():
    assert review_path(Path("a/paper.v2.pdf"), "R2") == Path("a/paper.v2.R2.review.yaml")
    assert review_path(Path("a/paper.pdf"), "../x").parent == Path("a")


def test_folders_are_searched_and_each_review_comes_once(tmp_path):
    with pytest.raises(InputError, match="holds no review"):
        find_reviews([tmp_path])
    (tmp_path / "sub").mkdir()
    paths = [tmp_path / "a.review.yaml", tmp_path / "sub/a.review.yaml"]
    for path in paths:
        save_review(load_review(FIXTURE), path)
    assert find_reviews([tmp_path, paths[0]]) == paths
