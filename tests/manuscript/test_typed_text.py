import textwrap

import pytest

from methodscore.manuscript.markdown_out import to_markdown
from methodscore.manuscript.reading import read_text

FIRST = (
    "The patients were split at random into two sets, with a patient-level rule that kept all scans together."
)
SECOND = "Features were scaled on the training set, and the same values were then applied to the test set."


def read(text):
    return [(sentence.kind, sentence.text) for sentence in read_text(text).sentences]


@pytest.mark.parametrize("width", [45, 60, 72, 1000])
@pytest.mark.parametrize("gap", ["\n", "\r\n\r\n", "\r"])
def test_wrapping_and_line_ends_change_nothing(width, gap):
    text = gap.join(textwrap.fill(part, width) for part in ("Methods", FIRST, "Feature scaling", SECOND))
    assert read(text) == [
        ("heading", "Methods"),
        ("text", FIRST),
        ("heading", "Feature scaling"),
        ("text", SECOND),
    ]


def test_line_numbers_copied_from_a_proof_are_dropped():
    lines = textwrap.wrap(f"{FIRST} {SECOND}", 50)
    assert read("\n".join(f"{n} {line}" for n, line in enumerate(lines, 98))) == [
        ("text", FIRST),
        ("text", SECOND),
    ]


def test_tabs_make_a_table():
    assert read("Table 1. Sets\nSet\tPatients\nTest\t90")[1:] == [
        ("table-row", "Set | Patients"),
        ("table-row", "Test | 90"),
    ]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("Code is [here](https://example.org/a).", "Code is here (https://example.org/a)."),
        ("We split by ~~scan~~ patient. <!-- ask -->", "We split by patient."),
        ("We had 300<sup>12</sup> and 90^13^ cases.", "We had 300 [12] and 90 [13] cases."),
        ("Age <median and n >5 &amp; *more*.", "Age <median and n >5 & more."),
        ("<table><tr><td>Test</td><td>90</td></tr></table>", "Test | 90"),
    ],
)
def test_markdown_markup_is_resolved(source, text):
    assert [words for _, words in read(f"## Methods\n\n{source}")] == ["Methods", text]


def test_front_matter_gives_title_and_abstract():
    manuscript = read_text(
        '---\ntitle: "A title"\nabstract: |\n  In brief.\nlang: en\n---\n# Methods {#m}\n\nWe split.'
    )
    assert manuscript.title == "A title"
    assert [(s.section.name, s.text) for s in manuscript.sentences if s.kind == "text"] == [
        ("Abstract", "In brief."),
        ("Methods", "We split."),
    ]


def test_text_stays_text_in_the_markdown_that_is_written():
    source = (
        "## Methods\n\n\\<img src=x> \\[a\\](b) \\*c\\* a_b\n\n| \\| x | y |\n|---|---|\n| -1 | \\`2\\` |"
    )
    assert read(to_markdown(read_text(source))) == read(source)


@pytest.mark.parametrize(
    "line",
    [
        "Supplementary Tables 1, 2) and the others, in the",
        "Declaration of Helsinki and the guidelines of the",
    ],
)
def test_a_wrapped_line_is_no_heading(line):
    lines = ["We wrote down all that was done (as shown in the", line, "usual way."]
    assert read("\n".join(lines)) == [("text", " ".join(lines))]
