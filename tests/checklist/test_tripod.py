import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from methodscore.checklist.loading import load_checklist
from methodscore.checklist.scoring import applicable, score
from methodscore.extract.analyse import analyse
from methodscore.manuscript.reading import read_text

TRIPOD = load_checklist("tripod-ai")
ROWS = [item.id for item in TRIPOD.items]
BOTH = {"development": "yes", "evaluation": "yes"}


def test_rows_are_the_27_items_with_their_sub_items():
    last_letters = {3: "c", 5: "b", 6: "c", 8: "c", 9: "c", 12: "g", 18: "f", 20: "c", 23: "b", 27: "c"}
    expected = []
    for number in range(1, 28):
        letters = [letter for letter in "abcdefg" if letter <= last_letters.get(number, "")]
        expected += [f"{number}{letter}" for letter in letters or [""]]
    assert expected == ROWS
    assert len(ROWS) == 52


def test_rows_per_section():
    assert list(Counter(item.category for item in TRIPOD.items).items()) == [
        ("Title", 1),
        ("Abstract", 1),
        ("Introduction", 4),
        ("Methods", 26),
        ("Open science", 6),
        ("Patient and public involvement", 1),
        ("Results", 8),
        ("Discussion", 5),
    ]


def test_development_and_evaluation_marks():
    assert {item.id: item.needs for item in TRIPOD.items if item.needs} == {
        **dict.fromkeys(["9a", "12a", "12b", "12c", "15", "22", "27a", "27b"], ("development",)),
        **dict.fromkeys(["12f", "12g", "20c", "24"], ("evaluation",)),
    }


@pytest.mark.parametrize(
    ("development", "evaluation", "rows"), [("yes", "no", 48), ("no", "yes", 44), ("yes", "yes", 52)]
)
def test_rows_in_scope(development, evaluation, rows):
    questions = applicable(TRIPOD, {"development": development, "evaluation": evaluation})
    assert sum(question.id in ROWS for question in questions) == rows


def test_partial_earns_nothing_and_na_leaves_the_count():
    answers = ["yes"] * 20 + ["partial"] * 12 + ["no"] * 16 + ["na"] * 4
    result = score(TRIPOD, BOTH | dict(zip(ROWS, answers, strict=True)))
    assert (result.percent, result.partial, result.band) == (41.7, 12, None)


def test_answers_to_rows_out_of_scope_are_ignored():
    answers = dict.fromkeys(ROWS, "yes") | {"12g": "no", "development": "yes", "evaluation": "no"}
    assert score(TRIPOD, answers).percent == 100


@given(st.lists(st.sampled_from(TRIPOD.answers), min_size=52, max_size=52))
def test_adherence_is_the_share_of_applicable_rows_fully_reported(answers):
    counted = len(answers) - answers.count("na")
    expected = pytest.approx(100 * answers.count("yes") / counted, abs=0.051) if counted else None
    assert score(TRIPOD, BOTH | dict(zip(ROWS, answers, strict=True))).percent == expected


def test_every_row_can_be_explained_requested_and_suggested():
    for item in TRIPOD.items:
        assert all((item.guidance, item.why, item.poor, item.good, item.request, item.suggest)), item.id
    assert len({item.title for item in TRIPOD.items}) == len(ROWS)


def suggested(item, text):
    """The answer for a text that stands where the row expects it."""
    if item.category == "Title":
        markdown = f"# {text}\n\n## Methods\n\nWe used registry data."
    else:
        heading = "Declarations" if item.category.startswith(("Open", "Patient")) else item.category
        markdown = f"# A study\n\n## {heading}\n\n{text}"
    return analyse(read_text(markdown), [TRIPOD]).suggestions[TRIPOD.id][item.id].answer


@pytest.mark.parametrize("item", TRIPOD.items, ids=lambda item: item.id)
def test_rules_agree_with_the_guidance(item):
    assert suggested(item, item.good) in ("yes", "partial")
    assert suggested(item, item.poor) != "yes"


@pytest.mark.parametrize("item", TRIPOD.items, ids=lambda item: item.id)
def test_the_first_sentence_of_the_guidance_says_all_that_is_to_be_reported(item):
    """The submission form prints only that sentence, so later ones may only say how to judge."""
    later = re.split(r"(?<=\.) ", item.guidance)[1:]
    assert [
        one for one in later if re.search(r"\b(says|states|gives|explains|describes)\b", one.lower())
    ] == []
