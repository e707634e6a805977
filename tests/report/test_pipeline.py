from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from methodscore.analysis.model import Stage
from methodscore.report.pipeline import marked_for, pipeline_svg, pipeline_text, pipeline_words

STAGES = [
    Stage(label="300 patients", kind="cohort"),
    Stage(label="SMOTE", kind="step", rules=("early",)),
    Stage(label="split 70:30, by scan", kind="split", rules=("scans",)),
    Stage(label="test", kind="test"),
]


def test_text_breaks_between_stages():
    assert pipeline_text(STAGES, 80) == "300 patients ─▶ SMOTE ⚠ ─▶ ┃ split 70:30, by scan ⚠ ┃ ─▶ test"
    assert pipeline_text(STAGES, 40) == "300 patients ─▶ SMOTE ⚠\n─▶ ┃ split 70:30, by scan ⚠ ┃ ─▶ test"


@given(st.integers(5, 70))
def test_text_fits_any_width_and_loses_nothing(width):
    text = pipeline_text(STAGES, width)
    assert max(map(len, text.splitlines())) <= width
    assert "".join(text.split()) == "".join(pipeline_text(STAGES, 200).split())


def test_a_dismissed_finding_leaves_no_mark():
    words = pipeline_words(marked_for(STAGES, {"scans"}))
    assert words == "300 patients → SMOTE → split 70:30, by scan (suspect) → test"


def test_the_picture_is_told_in_words_too():
    picture = etree.fromstring(pipeline_svg([*STAGES, Stage(label='<a href="x">\x1b', kind="step")]))
    assert picture.get("role") == "img"
    assert "300 patients; then SMOTE (suspect); then" in picture.findtext("{*}title")
    assert [node.text for node in picture.iter("{*}text")][-1] == '<a href="x">'


def test_no_stages_give_no_picture():
    assert pipeline_svg([]) == pipeline_text([], 80) == ""
