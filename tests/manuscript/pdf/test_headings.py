from textwrap import wrap

import pytest

from methodscore.manuscript.model import Kind
from tests.manuscript.pdf.sheets import BOLD, COHORT, FINDING, ITALIC, MODEL, ROMAN, Sheets, outline, texts

NAMES = ["Methods", "Patients", "The model", "Results"]


def paper(names, styles):
    sheets = Sheets()
    for name, style, text in zip(names, styles, [COHORT, MODEL, FINDING, COHORT], strict=True):
        sheets.heading(name, *style).paragraph(text)
    return sheets


@pytest.mark.parametrize(
    ("main", "sub"),
    [
        ((ROMAN, 14), (ROMAN, 12)),
        ((BOLD, 10), (ITALIC, 10)),
        ((BOLD, 10), (BOLD, 10)),
        ((BOLD, 10), (ROMAN, 10)),
    ],
    ids=["size", "weight", "all alike", "plain"],
)
def test_levels_come_from_the_type(main, sub):
    assert outline(paper(NAMES, [main, sub, sub, main]).read()) == list(zip([1, 2, 2, 1], NAMES, strict=True))


@pytest.mark.parametrize("numbers", [["2.", "2.1", "2.1.1", "3."], ["II.", "A.", "1)", "III."]])
def test_levels_come_from_numbers(numbers):
    names = [f"{number} {name}" for number, name in zip(numbers, NAMES, strict=True)]
    assert outline(paper(names, [(BOLD, 10)] * 4).read()) == list(zip([1, 2, 3, 1], names, strict=True))


@pytest.mark.parametrize("font", [BOLD, ITALIC])
def test_a_run_in_heading_is_cut_from_its_paragraph(font):
    first, *rest = wrap(COHORT, 95, initial_indent=" " * 16)
    sheets = (
        Sheets().heading("Methods").styled(("Study cohort. ", font, 10, 0), (first.strip(), ROMAN, 10, 0))
    )
    content = sheets.lines(rest).read()
    assert (outline(content), texts(content)) == ([(1, "Methods"), (2, "Study cohort")], [COHORT])


def test_italic_words_that_open_a_sentence_are_no_heading():
    sheets = Sheets().paragraph(COHORT).styled(("In vivo ", ITALIC, 10, 0), (FINDING[4:80], ROMAN, 10, 0))
    assert outline(sheets.read()) == []


def test_the_title_is_told_from_the_journal_and_the_authors():
    title = ["A model that predicts the recurrence of", "renal cancer from routine scans"]
    sheets = Sheets().heading("Medical Imaging Examples", ROMAN, 17)
    sheets.y += 60
    sheets.lines(title, size=16, leading=19).heading("First Author and Second Author", BOLD, 11)
    content = sheets.paragraph(FINDING).heading("Introduction").paragraph(COHORT).read()
    assert (texts(content, Kind.TITLE), outline(content)) == ([" ".join(title)], [(1, "Introduction")])


def test_a_funding_footnote_does_not_cut_the_section_above_it():
    sheets = Sheets().heading("Methods").paragraph(COHORT)
    sheets.put(90, 700, "Funding: This work had no grant.", size=7)
    assert texts(sheets.turn().paragraph(MODEL).read()) == [COHORT, MODEL, "Funding: This work had no grant."]
