"""Every bundled checklist, and the one in the manual, is valid and answers its own examples."""

import re
from pathlib import Path

import pytest
import yaml

from methodscore.checklist.loading import BUNDLED, bundled_text, parse_checklist
from methodscore.extract.analyse import analyse
from methodscore.manuscript.reading import read_text

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "checklists.md").read_text(encoding="utf-8")
JOURNAL = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]
CHECKLISTS = {name: parse_checklist(bundled_text(f"{name}.yaml"), name) for name in BUNDLED}
CHECKLISTS["journal"] = parse_checklist(JOURNAL, "docs/checklists.md")


def suggestion(checklist, question, text):
    return analyse(read_text(text), [checklist]).suggestions[checklist.id][question]


@pytest.mark.parametrize(
    ("checklist", "question"),
    [
        pytest.param(checklist, question, id=f"{name}-{question.id}")
        for name, checklist in CHECKLISTS.items()
        for question in checklist.questions
        if question.suggest and question.suggest.examples
    ],
)
def test_examples_get_their_answers(checklist, question):
    expected = {text: answer for answer, texts in question.suggest.examples.items() for text in texts}
    assert {text: suggestion(checklist, question.id, text).answer for text in expected} == expected


@pytest.mark.parametrize("name", ["metrics", "tripod-ai"])
def test_every_question_has_an_example_and_a_near_miss(name):
    questions = CHECKLISTS[name].questions
    assert [one.id for one in questions if not one.suggest or len(one.suggest.examples) < 2] == []


@pytest.mark.parametrize("item", CHECKLISTS["metrics"].items, ids=lambda item: item.id)
def test_metrics_rules_agree_with_their_guidance(item):
    answers = [suggestion(CHECKLISTS["metrics"], item.id, text).answer for text in (item.good, item.poor)]
    assert answers == ["yes", "no"]


def test_the_manual_quotes_the_reason_that_its_checklist_gives():
    made = suggestion(CHECKLISTS["journal"], "ethics", "Our ethics committee approved the study.")
    assert f'"{made.reason}"' in MANUAL
    assert [passage.quote for passage in made.evidence] == ["Our ethics committee approved the study."]


@pytest.mark.parametrize("path", sorted((ROOT / "checklists").rglob("*.yaml")), ids=lambda path: path.name)
def test_no_cue_is_cut_short_by_a_yaml_comment(path):
    text = path.read_text(encoding="utf-8")
    lines = text.split("\n")
    cut = [
        event.end_mark.line + 1
        for event in yaml.parse(text, yaml.CSafeLoader)
        if isinstance(event, yaml.ScalarEvent)
        and not event.style
        and lines[event.end_mark.line].startswith(" #", event.end_mark.column)
    ]
    assert cut == []
