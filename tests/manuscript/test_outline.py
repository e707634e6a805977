from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from methodscore.manuscript.model import Kind, Role
from methodscore.manuscript.reading import NO_METHODS, read_text

PROSE = "The scans of each patient were read in the usual way and were then stored for later use. " * 4
ENTRY = "{}. Aa B, Cc D. On a subject. Journal. 2020;1:2."


def document(*headings):
    return "\n\n".join(f"{heading}\n\n{PROSE}" for heading in headings)


def roles(text):
    """The first letter of each heading's role; X stands for references, L for declarations."""
    letters = {Role.REFERENCES: "X", Role.DECLARATIONS: "L"}
    headings = [s for s in read_text(text).sentences if s.kind is Kind.HEADING]
    return "".join(letters.get(s.section.role, s.section.role[0].upper()) for s in headings)


def role_of(text, words):
    return next(s.section.role for s in read_text(text).sentences if words in s.text)


@pytest.mark.parametrize(
    ("headings", "expected"),
    [
        (
            "## Abstract|## Background|## Patients and Methods|### Ethics statement|## Results|## Funding",
            "AIMMRL",
        ),
        (
            "## Abstract|## Background|## Methods|## Results|## Conclusions|## Background|## Methods",
            "AAAAAIM",
        ),
        ("## Abstract|### Background|## Introduction|## Methods", "AAIM"),
        ("## Background|## 1. Introduction|## 2. Methods", "AIM"),
        ("**Results**|**Discussion**|**Methods**|**Ethics statement**|**Imaging**|**Funding**", "RDMMML"),
        ("## Introduction|### Background|## Methods", "IIM"),
        ("## Abstract|## Methods|## Results|## Discussion", "AMRD"),
        (
            "## Introduction|## Results|### Patients|## Discussion|## Methods|### "
            "Data availability|## References",
            "IRRDMMX",
        ),
        ("## Introduction|## Results|## References|## Online Methods|### Cohort", "IRXMM"),
        (
            "## 1 Introduction|## 2 Related Work|## 3 FooNet|## 4 Experiments|## 4.1 Datasets|## 4.2 Results",
            "IIMMMR",
        ),
        (
            "## I. INTRODUCTION|## II. PROPOSED WORK|## III. RESULTS|## A. Experimental Setup|## B. Accuracy",
            "IMRMR",
        ),
        ("**Introduction**|**Study population**|**Statistics**|**Results**|**Limitations**", "IMMRD"),
        ("Introduction|Materials and methods|Image analysis|RESULTS|Discussion:|Acknowledgements", "IMMRDL"),
        ("## Methods|## Comparison with readers|## Tables of data|## Results", "MMMR"),
        ("## I. INTRODUCTION|## A. Disease|## B. Image acquisition|## III. RESULTS", "IIMR"),
        ("## Methods|## Ethics approval|## Imaging|## Results", "MMMR"),
        ("## Methods|## Results|## References|## Appendix A|### Results|## B Training details", "MRXSSS"),
        ("**Methods**|**Results**|**References**|**Figure legends**", "MRXR"),
        ("**Methods**|**Results**|**References**|**Appendix**|**Methods**", "MRXSS"),
    ],
)
def test_headings_get_their_roles(headings, expected):
    assert roles(document(*headings.split("|"))) == expected


def test_a_bare_passage_is_methods_and_has_no_title():
    for text in ("Data were split by patient", "Model building\n\n" + PROSE, "# Model building\n\n" + PROSE):
        manuscript = read_text(text)
        assert not manuscript.title
        assert {sentence.section.role for sentence in manuscript.sentences} == {Role.METHODS}


def test_run_in_parts_of_an_abstract_stay_abstract():
    text = "A model of some disease\n\nPurpose: To test.\n\nMethods: In brief.\n\nResults: Good.\n\n"
    text += document("Introduction", "Methods")
    assert role_of(text, "In brief") is Role.ABSTRACT
    assert read_text(text).title == "A model of some disease"


def test_run_in_headings_open_sections_where_there_are_no_others():
    text = "Background: It matters.\n\nMethods: We split.\n\nResults: It worked."
    assert [role_of(text, words) for words in ("matters", "split", "worked")] == [
        "introduction",
        "methods",
        "results",
    ]


def test_an_abstract_and_an_introduction_need_no_heading():
    text = f"# A title\n\n{PROSE * 3}\n\n{PROSE}\n\n{document('## Results', '## Methods')}"
    found = [role for role, _ in groupby(s.section.role for s in read_text(text).sentences)]
    assert found == ["front", "abstract", "introduction", "results", "methods"]


def test_references_need_no_heading():
    text = document("Methods") + "\n\n" + "\n".join(ENTRY.format(number) for number in (1, 2, 3))
    assert role_of(text, "On a subject") is Role.REFERENCES


def test_a_table_after_the_references_belongs_to_the_section_that_cites_it():
    table = "Table 1. Sizes\n\n| set | n |\n|---|---|\n| train | 210 |"
    text = f"## Methods\n\nSee Table 1.\n\n## References\n\n{ENTRY.format(1)}\n\n{table}\n\nFigure 1. Curves"
    assert (role_of(text, "210"), role_of(text, "Curves")) == (Role.METHODS, Role.RESULTS)


def test_a_note_under_a_table_opens_no_section():
    assert role_of("## Results\n\nAbbreviations: CT, a scan.\n\nIt worked.", "worked") is Role.RESULTS


def test_a_paper_without_methods_says_so():
    assert read_text(document("## Introduction", "## Discussion")).warnings == (NO_METHODS,)


PIECES = (
    "Abstract|Methods|Results|References|Appendix A|1. Introduction|2.1 Data|Funding|Table 1. A|Dear Editor,"
)


@given(
    st.lists(
        st.tuples(st.sampled_from(["", "# ", "### ", "**"]), st.sampled_from([*PIECES.split("|"), PROSE]))
    )
)
def test_any_order_of_headings_gives_an_outline(parts):
    text = "\n\n".join(
        f"{mark}{words}{mark if mark == '**' else ''}" for mark, words in [*parts, ("", "End.")]
    )
    sentences = read_text(text).sentences
    assert [sentence.index for sentence in sentences] == list(range(len(sentences)))
    assert sentences[-1].text == "End."


def test_comparisons_under_experiments_are_results():
    parts = ("Datasets", "Methods for comparison", "In-domain comparison", "Effect of the loss")
    text = document("# Introduction", "# Method", "# Experiments", *(f"## {part}" for part in parts))
    assert roles(text) == "IMMMMRR"


def test_flat_results_go_on_after_their_set_up():
    parts = ("Introduction", "Methods", "Experiments and results", "Experimental setup", "Saliency maps")
    assert roles(document(*(f"## {part}" for part in parts))) == "IMRMR"


def test_a_first_pages_abbreviations_declare_nothing():
    text = f"{document('## Abstract')}\n\n## Abbreviations\n\nA hospital\n\n{document('## Introduction')}"
    assert role_of(text, "A hospital") is Role.FRONT


def test_a_column_headed_references_does_not_open_the_reference_list():
    text = f"{document('## Methods')}\n\nReferences\n\n" + "We split by scan.\n\n" * 6
    assert role_of(f"{text}## References\n\n{ENTRY.format(1)}", "by scan") is Role.METHODS
