"""Verdicts, reasons, confidence and evidence, on small rules."""

import pytest

from methodscore.analysis.fact import Fact
from methodscore.analysis.model import Passage
from methodscore.checklist.schema import Checklist
from methodscore.extract.context import Context
from methodscore.extract.suggestions import suggest
from methodscore.manuscript.model import Manuscript, Source
from methodscore.manuscript.reading import read_text

METRICS = {"AUC": {"any": ["auc"]}, "recall": {"any": ["recall"]}}
SURE_NO = [{"answer": "no", "none": ["AUC"], "confident": True}]


def checklist_of(answers=("yes", "no"), **rule):
    words = {"title": "T", "guidance": "G"}
    return Checklist(
        id="own",
        name="Own",
        version="1",
        answers=answers,
        conditions=[{"id": "deep", **words, "suggest": {"elements": {"network": {"any": ["cnn"]}}}}],
        items=[{"id": "a", "category": "C", **words, "suggest": {"elements": METRICS, **rule}}],
    )


def made(text, facts=None, **rule):
    return suggest(checklist_of(**rule), Context(read_text(text)), facts or {})["a"]


def quotes(suggestion):
    return [passage.quote for passage in suggestion.evidence]


@pytest.mark.parametrize(
    ("text", "answer", "reason"),
    [
        ("We report AUC and recall.", "yes", "AUC ✓, recall ✓."),
        ("We report the AUC.", "partial", "AUC ✓, recall not found."),
        ("We did well.", "no", "AUC not found, recall not found. No passage comes near the topic."),
    ],
)
def test_without_verdicts_the_elements_are_counted(text, answer, reason):
    suggestion = made(text, answers=("yes", "partial", "no"))
    assert (suggestion.answer, suggestion.reason, suggestion.confident) == (answer, reason, False)


def test_the_first_verdict_that_holds_decides():
    verdicts = [
        {"answer": "no", "given": {"deep": "yes"}, "reason": "Networks need more"},
        {"answer": "yes", "any": ["AUC", "recall"], "confident": True},
    ]
    assert made("A CNN gave this AUC.", verdicts=verdicts).reason.endswith("Networks need more.")
    assert made("A tree gave this AUC.", verdicts=verdicts).confident


def test_only_the_elements_that_fit_the_study_are_listed():
    elements = {"AUC": {"any": ["auc"]}, "loss": {"any": ["loss"], "given": {"deep": "yes"}}}
    assert made("We give the AUC.", elements=elements).reason == "AUC ✓."
    assert made("We give the AUC of a CNN.", elements=elements).reason == "AUC ✓, loss not found."


@pytest.mark.parametrize("text", ["No AUC was computed.", "Smith et al. reported an AUC of 0.9."])
def test_denials_and_the_work_of_others_count_only_if_asked_for(text):
    assert made(text, elements={"AUC": {"any": ["auc"]}}).answer == "no"
    assert made(text, elements={"AUC": {"any": ["auc"], "any_context": True}}).answer == "yes"


def test_an_element_can_be_confined_to_a_heading():
    elements = {"AUC": {"any": ["auc"], "under": ["statistic*"]}}
    text = "# Title\n\n## Methods\n\n### Data\n\nThe first AUC.\n\n### Statistics\n\nThe second AUC."
    assert quotes(made(text, elements=elements)) == ["The second AUC."]


def test_a_no_shows_the_nearest_passage():
    suggestion = made(
        "We enrolled adults. Performance was good.", near=["performance"], look_at="See Table 2"
    )
    assert quotes(suggestion) == ["Performance was good."]
    assert suggestion.reason == "AUC not found, recall not found. See Table 2."


def test_a_no_is_not_confident_beside_a_missing_supplement_and_names_the_part_on_its_topic():
    text = "Scanners are listed in Table S1. Performance is given in Table S2."
    assert made("Performance was good.", verdicts=SURE_NO).confident
    suggestion = made(text, verdicts=SURE_NO, near=["performance"])
    assert not suggestion.confident
    assert "Table S2" in suggestion.reason
    assert "Table S1" not in suggestion.reason


def test_a_rule_that_never_looks_in_supplements_heeds_only_pointers_on_its_topic():
    elements = {"AUC": {"any": ["auc"], "sections": ["methods"]}}
    rule = {"elements": elements, "verdicts": SURE_NO, "near": ["performance"]}
    assert made("Scanners are listed in Table S1.", **rule).confident
    assert not made("Performance is listed in Table S1.", **rule).confident


def test_the_sentence_that_shows_most_comes_first_and_other_elements_follow():
    elements = {**METRICS, "Brier score": {"any": ["brier"]}}
    text = "One AUC.\n\nAnother AUC.\n\nA Brier score.\n\nBoth AUC and recall."
    assert quotes(made(text, elements=elements))[:2] == ["Both AUC and recall.", "A Brier score."]


def test_a_fitting_heading_lifts_its_text():
    text = "# Title\n\n## Methods\n\n### Data\n\nThe first AUC.\n\n### Statistics\n\nThe second AUC."
    assert quotes(made(text))[0] == "The first AUC."
    assert quotes(made(text, headings=["statistic*"]))[0] == "The second AUC."


def test_a_neighbour_joins_a_passage_only_if_it_adds_to_it():
    text = "We enrolled adults. The AUC was high. So was recall. It rained."
    assert quotes(made(text)) == ["The AUC was high. So was recall."]


def test_a_fact_that_fails_is_shown_first_and_names_its_findings():
    facts = {
        "internal-test": Fact(True, (Passage(quote="Held out."),)),
        "patient-level-split": Fact(False, (Passage(quote="By slice."),), ("scan-level-split",)),
    }
    suggestion = made("Text.", facts, elements={name: {"fact": name} for name in facts})
    assert (suggestion.answer, suggestion.rests_on) == ("no", ("scan-level-split",))
    assert quotes(suggestion) == ["By slice.", "Held out."]


def test_a_manuscript_without_sentences_gets_answers():
    context = Context(Manuscript("", Source("empty", ""), ()))
    assert suggest(checklist_of(), context, {})["a"].answer == "no"


def test_an_element_can_be_tied_to_the_sentences_beside_it():
    elements = {"agreement": {"any": ["consensus"], "beside": ["outlined"]}}
    filler = "It took a week. "
    assert (
        made(f"Two readers outlined it. {filler}They reached consensus.", elements=elements).answer == "yes"
    )
    assert (
        made(f"Two readers outlined it. {filler * 2}They reached consensus.", elements=elements).answer
        == "no"
    )


SHARED_WORDS = "Discrimination between malignant and benign nodules was summarised by a curve."
WORDED = {"examples": {"yes": ["We plotted a curve of the discrimination of benign from malignant nodules."]}}


def test_a_yes_shows_a_passage_that_only_shares_the_wording_of_the_item():
    text = f"The committee approved the protocol.\n\n{SHARED_WORDS}"
    assert quotes(made(text, verdicts=[{"answer": "yes"}], **WORDED)) == [SHARED_WORDS]


def test_a_no_shows_no_passage_that_only_shares_the_wording_of_the_item():
    assert quotes(made(SHARED_WORDS, **WORDED)) == []


def test_shared_wording_decides_between_sentences_with_the_same_cue():
    plain = "The AUC was printed in the corner of each of the panels."
    worded = "The AUC was our measure of discrimination of malignant from benign nodules."
    assert quotes(made(f"{plain}\n\n{worded}", **WORDED))[0] == worded


def test_what_the_study_did_outranks_what_is_usually_done():
    usual = "The AUC is often used to compare one classifier with another one."
    done = "The AUC was computed to compare one classifier with another one."
    assert quotes(made(f"{usual}\n\n{done}"))[0] == done


@pytest.mark.parametrize("sentence", ["It was high in both sets.", "The AUC was high in both sets."])
def test_a_heading_is_shown_by_the_text_under_it_and_only_once(sentence):
    suggestion = made(f"# Title\n\n## Methods\n\n### The AUC\n\n{sentence}")
    assert [(one.quote, one.section) for one in suggestion.evidence] == [(sentence, "Methods › The AUC")]
