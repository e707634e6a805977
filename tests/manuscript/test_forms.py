"""The demo manuscript, as fixtures/make_forms.py has pandoc, LibreOffice and TeX write it."""

from functools import cache
from pathlib import Path

import pytest

from methodscore.checklist.loading import load_checklist
from methodscore.extract.analyse import analyse
from methodscore.manuscript.reading import read_manuscript

FIXTURES = Path(__file__).parents[2] / "fixtures"
DEMO = FIXTURES / "demo/manuscript.md"
FORMS = [
    "manuscript.docx",
    "manuscript.tex",
    "manuscript.xml",
    "manuscript.txt",
    "two-column.pdf",
    "proof.pdf",
]


@cache
def verdict(path):
    manuscript = read_manuscript(path)
    analysis = analyse(manuscript, [load_checklist("metrics"), load_checklist("tripod-ai")])
    return {
        "title": manuscript.title,
        "warnings": manuscript.warnings,
        "findings": {finding.rule for finding in analysis.findings},
        **{
            f"{checklist} {item}": suggestion.answer
            for checklist, suggestions in analysis.suggestions.items()
            for item, suggestion in suggestions.items()
        },
    }


def test_the_planted_flaws_are_found():
    assert verdict(DEMO)["findings"] >= {"scan-level-split", "pre-split-preprocessing"}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_findings_and_answers(form):
    assert verdict(FIXTURES / "forms" / form) == verdict(DEMO)
