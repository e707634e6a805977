"""A journal's checklist gives suggestions, or one refusal with the line and the cause."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from methodscore.checklist.cues import Grammar
from methodscore.checklist.faults import MAX_CUES, MAX_WORDS
from methodscore.checklist.loading import parse_checklist
from methodscore.errors import InputError
from methodscore.extract.analyse import analyse
from methodscore.manuscript.reading import read_text

VALID = """\
id: own
name: Own
version: "1"
vocabulary:
  person: [patient, subject]
conditions:
  - {id: c, title: T, guidance: G}
items:
  - id: a
    title: T
    category: C
    guidance: G
    needs: [c]
    suggest:
      elements:
        split:
          any: ["@person .. split"]
          at_least: 1
          under: [method]
          given: {c: "yes"}
        held out: {fact: internal-test}
      verdicts:
        - {answer: "yes", all: [split], confident: true}
      near: [divid*]
      headings: [data]
"""
PAPER = read_text("# Title\n\n## Methods\n\nThe patients were split 70:30. See Table S1.")


def refusal(text):
    with pytest.raises(InputError) as caught:
        parse_checklist(text, "own.yaml")
    return str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "[patient, subject]",
            "[patient, (subject]",
            "line 5: person: cue 'patient | (subject': ')' is missing",
        ),
        ("- id: a", "- id: c", "line 9: id: 'c' is used twice"),
        ("needs: [c]", "needs: [d]", "line 13: needs: no condition 'd' stands above"),
        (
            "@person ..",
            "@people ..",
            "line 17: any: cue '@people .. split': the vocabulary has no list 'people'",
        ),
        ("at_least: 1", "at_least: 2", "line 18: at_least: is 2, but 'any' lists 1"),
        ('{c: "yes"}', '{a: "yes"}', "line 20: given: no condition or item 'a' stands above"),
        ('{c: "yes"}', "{c: partial}", "line 20: given: 'c' is never answered partial"),
        ("internal-test", "luck", "line 21: fact: 'luck' is not one of"),
        ("{fact: internal-test}", "{}", "line 21: held out: needs either cues (any, under) or a fact"),
        ('answer: "yes"', "answer: partial", "line 23: answer: must be one of yes, no"),
        ("all: [split]", "all: [splat]", "line 23: verdicts: there is no element 'splat'"),
        ("[data]", "[data|]", "line 25: headings: cue 'data|': a part of it is empty"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_cause(old, new, message):
    assert message in refusal(VALID.replace(old, new))


@pytest.mark.parametrize(
    ("cue", "cause"),
    [
        ("", "a part of it is empty"),
        ("a)", "')' is out of place"),
        ("!a", "it only says what must be absent"),
        ("a*b", "'a*b' is out of place"),
        ("~(a b)", "'~' takes single words only"),
        ("a ~", "it ends too early"),
        ('"a', "is out of place"),
        ("(" * 5000 + "a", "levels of brackets"),
        ("a " * 5001, "more than 5000 words"),
    ],
    ids=lambda text: text[:20],
)
def test_a_malformed_cue_names_its_cause(cue, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        Grammar().cue(cue)


def test_lists_that_double_each_other_are_refused():
    lists = "".join(f'  l{n + 1}: ["{f"@l{n} " * 10}"]\n' for n in range(40))
    assert "more than 5000 words" in refusal(VALID.replace("conditions:", f"  l0: [a]\n{lists}conditions:"))


def test_too_many_cues_are_refused():
    assert f"more than {MAX_CUES} cues" in refusal(VALID.replace("[divid*]", f"[{'a, ' * MAX_CUES}a]"))


def test_a_long_list_used_over_and_over_is_refused():
    uses = ", ".join(f'"@person|{n}"' for n in range(MAX_WORDS // 1000))
    text = VALID.replace("[patient, subject]", str(list(range(1000)))).replace("[divid*]", f"[{uses}]")
    assert f"{MAX_WORDS} words" in refusal(text)


PIECES = [*'()|?~^$#&!"*_@:,-[]{}\n ', "..", "...", "@person", "a", "0", "-1", "1e999", "no", "é", "  "]


@settings(max_examples=300)
@given(st.sampled_from([*re.finditer(r"\w+|\S", VALID)]), st.lists(st.sampled_from(PIECES), max_size=5))
def test_a_damaged_checklist_gives_suggestions_or_a_refusal_with_the_line(word, pieces):
    text = VALID[: word.start()] + "".join(pieces) + VALID[word.end() :]
    try:
        checklist = parse_checklist(text, "own.yaml")
    except InputError as error:
        assert re.search(r"own\.yaml: line \d+: ", str(error))
    else:
        assert len(analyse(PAPER, [checklist]).suggestions[checklist.id]) == 1


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.text())
def test_any_text_is_a_cue_or_is_refused_by_name(text):
    try:
        cue = Grammar({"person": ["patient"]}).cue(text)
    except ValueError as error:
        assert str(error).startswith("cue '")
    else:
        assert cue.required


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("near: [divid*]", "near:\n        - ratio of # to #", 25),
        ("person: [patient, subject]", "person:\n    - patient # of #", 6),
    ],
)
def test_a_cue_that_yaml_would_cut_at_a_number_sign_is_refused(old, new, line):
    assert re.search(f"line {line}: .* put it in quotes", refusal(VALID.replace(old, new)))


def test_comments_are_allowed_after_other_values_and_after_two_spaces():
    text = VALID.replace("near: [divid*]", "near:\n        - divid*  # or division")
    checklist = parse_checklist(text.replace("name: Own", "name: Own # for now"), "own.yaml")
    assert (checklist.name, checklist.items[0].suggest.near) == ("Own", ("divid*",))
