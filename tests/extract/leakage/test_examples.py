"""Every example under checklists/rules/examples, as written and harmlessly reworded."""

import re

import pytest

from methodscore import yamlfile
from methodscore.checklist.loading import bundled_text
from methodscore.checklist.signs import load_signs


def examples(name):
    return yamlfile.parse(bundled_text(f"rules/examples/{name}.yaml"), name, bundled=True)


def cases(groups):
    return [(text, expected) for expected, texts in groups.items() for text in texts]


def severity(assessment, rule):
    return next((finding.severity for finding in assessment.findings if finding.rule == rule), "quiet")


def order(assessment):
    if assessment.preprocessing == "before-split":
        return severity(assessment, "pre-split-preprocessing")
    return assessment.preprocessing


def swap(*pairs):
    def reword(text):
        for old, new in pairs:
            text = re.sub(rf"\b{old}\b", new, text)
        return text

    return reword


UNITS, ORDERS = cases(examples("unit")), cases(examples("preprocessing"))
SIGNS = [(rule, *case) for rule, groups in examples("signs").items() for case in cases(groups)]
REWORDINGS = {
    "synonyms for the split": swap(("split into", "partitioned into"), ("divided into", "split into")),
    "synonyms for people": swap(
        ("patients", "participants"), ("Patients", "Subjects"), ("patient", "subject")
    ),
    "synonyms for sets": swap(("test sets", "testing cohorts"), ("training set", "training dataset")),
    "synonyms for order": swap(("before the split", "prior to the split"), ("then", "subsequently")),
    "synonyms for steps": swap(("SMOTE", "ADASYN"), ("standardised", "normalized")),
    "present tense": swap(("were", "are"), ("was", "is")),
    "active for passive": swap(
        (r"(Patients|Images|Slices|The data|The scans) were ((?:randomly )?(?:split|divided))", r"We \2 \1")
    ),
    "numbers in words": swap(("300", "three hundred"), ("150", "one hundred and fifty"), ("90", "ninety")),
    "related work": lambda text: (
        f"{text}\n\nChen et al. applied SMOTE before they split their slices into training and test sets."
    ),
    "advice": lambda text: f"Images should always be split by patient.\n\n{text}",
    "a heading": lambda text: f"## Methods\n\n{text}",
}


@pytest.mark.parametrize(("text", "expected"), UNITS)
def test_unit(judge, text, expected):
    assert judge(text).split_unit == expected


@pytest.mark.parametrize(("text", "expected"), ORDERS)
def test_preprocessing(judge, text, expected):
    assert order(judge(text)) == expected


@pytest.mark.parametrize(("rule", "text", "expected"), SIGNS)
def test_sign(judge, rule, text, expected):
    assert severity(judge(text), rule) == expected


@pytest.mark.parametrize("paper", examples("papers"))
def test_whole_paper(judge, paper):
    filler = "Radiomic features were extracted from the outline of each patient. " * 45
    results = paper.get("results", "The AUC was 0.85.")
    assessment = judge(f"## Methods\n\n{filler}\n\n{paper['methods']}\n\n## Results\n\n{results}")
    assert assessment.split_unit == paper["unit"]
    assert assessment.preprocessing == paper.get("preprocessing", assessment.preprocessing)
    majors = {finding.rule for finding in assessment.findings if finding.severity == "major"}
    assert majors <= {"scan-level-split", "no-held-out-data"}


@pytest.mark.parametrize("rule", load_signs())
def test_a_sign_fires_on_its_poor_wording_and_not_on_its_good_one(judge, rule):
    sign = load_signs()[rule]
    assert severity(judge(sign.poor), rule) != "quiet"
    assert severity(judge(sign.good), rule) == "quiet"


@pytest.mark.parametrize("name", REWORDINGS)
def test_rewording_changes_no_verdict(judge, name):
    reword = REWORDINGS[name]
    units = [(reword(text), expected) for text, expected in UNITS if reword(text) != text]
    orders = [(reword(text), expected) for text, expected in ORDERS if reword(text) != text]
    assert len(units + orders) > 10
    changed = [text for text, expected in units if judge(text).split_unit != expected]
    changed += [text for text, expected in orders if order(judge(text)) != expected]
    assert changed == []
