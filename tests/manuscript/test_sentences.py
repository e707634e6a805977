import pytest
from hypothesis import given
from hypothesis import strategies as st

from methodscore.manuscript.characters import normalise, superscript
from methodscore.manuscript.sentences import LONGEST_SENTENCE, cut


@pytest.mark.parametrize(
    "marked",
    [
        "We split the data.¦ SMOTE came next.",
        "As in Li et al. (2020), see Fig. 2 and Eq. 3, e.g. CT vs. MRI.¦ It worked.",
        "This follows Li et al.¦ The rest is new.",
        "We split by patient.12¦ Features were scaled.",
        "We split by patient.[3, 4]¦ Features were scaled.",
        "The AUC was 0.93.¦ 300 patients remained.",
        "Version 3.0.1 of the tool (Acme Inc., U.S.A.) was used.¦ It is free.",
        "Two readers (A.B. and C.D.) saw S. aureus in approx. 5 cases (No. 12).",
        "The board agreed (ref. no. EA1/200). [4]",
        "Table 1. Patients.¦ Values are medians.",
        "They took vitamin D.¦ The dose was low.",
        "TR was 500 ms.¦ The TE was short.",
        "Echo time was 5 ms.¦ Slices were thin.",
        "Features were ranked.¦ mRMR kept ten.",
        "The data were split.¦The model was trained.",
        "It was called “test.”¦ Was it?¦ Yes.",
    ],
)
def test_cuts_where_marked(marked):
    assert [text for _, text in cut(marked.replace("¦", ""))] == [part.strip() for part in marked.split("¦")]


@pytest.mark.parametrize("unit", ["word ", "9", "a; ", "A. "])
def test_an_endless_line_is_cut_to_size(unit):
    assert max(len(text) for _, text in cut((unit * 9000).strip())) <= LONGEST_SENTENCE


@given(
    st.lists(st.sampled_from(["We", "et al.", ".", " ", "12", "Fig.", "a", "?", ")", "[3]", "The "])).map(
        "".join
    )
)
def test_nothing_is_lost_and_offsets_are_right(text):
    text = normalise(text)
    sentences = list(cut(text))
    assert all(sentence and text.startswith(sentence, offset) for offset, sentence in sentences)
    assert "".join(sentence for _, sentence in sentences).replace(" ", "") == text.replace(" ", "")


def test_typeset_characters_become_plain():
    assert (
        normalise(" classi\ufb01er  nor\u00admal patient\u2010level\u00a0\x1b𝑛\n")
        == "classifier normal patient-level n"
    )


@pytest.mark.parametrize(
    ("before", "raised", "written"),
    [
        ("300", "12", " [12]"),
        ("patients", "3,4", " [3,4]"),
        ("1 mm", "3", "3"),
        ("10", "−4", "^−4"),
        ("of ", "18", "18"),
    ],
)
def test_superscripts_never_join_a_count(before, raised, written):
    assert superscript(before, raised) == written
