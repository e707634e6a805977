import pytest

from methodscore.checklist.cues import Grammar
from methodscore.extract.context import Context
from methodscore.manuscript.reading import read_text


@pytest.mark.parametrize(
    ("text", "affirmed"),
    [
        ("We used SMOTE.", True),
        ("We did not use SMOTE.", False),
        ("SMOTE was not used.", False),
        ("No scaling was needed, but SMOTE was used.", True),
        ("Patients without metastases were oversampled by SMOTE.", True),
        ("Unlike previous studies, which relied on SMOTE, we weighted the loss.", False),
    ],
)
def test_denial(text, affirmed):
    assert bool(Context(read_text(text)).affirmed(Grammar().cue("smote"))) is affirmed


@pytest.mark.parametrize(
    ("text", "elsewhere"),
    [
        ("Kim et al. used SMOTE.", True),
        ("Data should be split by patient.", True),
        ("Following Kim et al., we used SMOTE.", False),
        ("A ResNet (He et al., 2016) was trained.", False),
        ("A test decided which features should be kept.", False),
    ],
)
def test_other_peoples_work_and_advice(text, elsewhere):
    assert bool(Context(read_text(text)).elsewhere) is elsewhere
