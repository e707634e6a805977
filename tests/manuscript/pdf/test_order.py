from textwrap import wrap

import pytest

from methodscore.manuscript.model import Kind
from tests.manuscript.pdf.sheets import COHORT, FINDING, MODEL, Sheets, texts

TEXT = f"{COHORT} {MODEL} {FINDING} {COHORT.replace('adults', 'children')}"


def in_columns(count):
    lines = wrap(TEXT, 96 // count)
    height = -(-len(lines) // count)
    return [
        [
            (60 + column * 480 // count, 200 + 12 * row, text)
            for row, text in enumerate(lines[start : start + height])
        ]
        for column, start in enumerate(range(0, len(lines), height))
    ]


@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize("drawn", ["in order", "last column first", "across the page"])
def test_columns_are_read_down_and_then_across(count, drawn):
    columns = in_columns(count)
    lines = [
        line for column in (columns[::-1] if drawn == "last column first" else columns) for line in column
    ]
    sheets = Sheets()
    for line in sorted(lines, key=lambda line: line[1]) if drawn == "across the page" else lines:
        sheets.put(*line)
    assert " ".join(texts(sheets.read())) == TEXT


def test_a_sentence_runs_on_past_a_table_atop_the_next_column():
    lines = wrap(COHORT, 45)
    sheets = Sheets().lines(lines[:4], x=60)
    sheets.y = 60
    sheets.lines(["Table 1. Patients."], x=310, size=8).table([("Set", "n"), ("Test", "90")], (310, 420))
    content = sheets.lines(lines[4:], x=310).read()
    assert [block.text for block in content.blocks] == [COHORT, "Table 1. Patients.", "Set | n", "Test | 90"]


def test_a_sentence_runs_on_past_a_footnote_and_a_figure_and_keeps_both_pages():
    lines = wrap(COHORT, 60)
    sheets = Sheets().paragraph(MODEL, 60).lines(lines[:3])
    sheets.put(90, 700, "A footnote that stands in the way of the text.", size=7)
    sheets.turn().put(200, 100, "Sensitivity", "Helvetica", 6)
    content = sheets.paragraph("Fig. 1 Curves of the two models", size=8).lines(lines[3:]).read()
    paragraph = content.blocks[1]
    assert paragraph.text == COHORT
    assert [(place.page, COHORT[place.offset :][:10]) for place in paragraph.places] == [
        (1, lines[0][:10]),
        (2, lines[3][:10]),
    ]
    assert texts(content, Kind.CAPTION) == ["Sensitivity", "Fig. 1 Curves of the two models"]


def test_a_table_across_the_middle_leaves_the_columns_under_it_in_order():
    sheets = Sheets()
    sheets.y = 100
    sheets.lines(["Table 1. Patients."], x=200, size=8).table([("Set", "n"), ("Test", "90")], (200, 380))
    for x, text in ((60, COHORT), (310, MODEL)):
        sheets.y = 142
        sheets.paragraph(text, 55, x=x).heading("Results" if x > 60 else "Methods", x=x)
    order = [block.text[:7] for block in sheets.read().blocks]
    assert order == ["Table 1", "Set | n", "Test | ", COHORT[:7], "Methods", MODEL[:7], "Results"]


def test_double_spaced_paragraphs_part_at_their_indents():
    sheets = Sheets()
    for text in (COHORT, MODEL):
        first, *rest = wrap(text, 80, initial_indent=" " * 6)
        sheets.lines([first.strip()], x=120, size=12, leading=28).lines(rest, size=12, leading=28)
    assert texts(sheets.read()) == [COHORT, MODEL]


def test_a_page_printed_sideways_is_read():
    sheets = Sheets().paragraph(COHORT).turn()
    sheets.canvas.translate(842, 0)
    sheets.canvas.rotate(90)
    sheets.y = 400
    rows = [(f"Feature number {n} of the model", f"0.{n}1", f"0.{n}2") for n in range(8)]
    content = sheets.lines(["Table 1. Features."], size=8).table(rows).read()
    assert texts(content, Kind.TABLE_ROW) == [" | ".join(row) for row in rows]


def test_an_address_that_sticks_out_of_its_column_does_not_change_the_order():
    left = [*wrap(COHORT, 50)[:-1], "at https://example.org/" + "a" * 50, "as it stands."]
    sheets = Sheets().paragraph(FINDING, 50, x=60).lines(left, x=60)
    sheets.y = 130
    content = sheets.paragraph(MODEL, 50, x=310).read()
    assert texts(content) == [FINDING, " ".join(left), MODEL]
