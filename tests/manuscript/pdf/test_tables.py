from io import BytesIO

import pytest
from PIL import Image

from methodscore.manuscript.model import Kind
from methodscore.manuscript.pdf.crop import crop_png
from methodscore.manuscript.pdf.grid import table_grid
from methodscore.manuscript.reading import read_manuscript
from tests.manuscript.pdf.sheets import COHORT, FINDING, HEIGHT, MODEL, Sheets, texts

ROWS = [("Set", "Patients", "Scans", "AUC"), ("Training", "210", "630", "0.95"), ("Test", "", "270", "0.93")]
READ = [" | ".join(filter(None, row)) for row in ROWS]
CAPTION = "Table 1. The two sets."


@pytest.fixture
def paper(tmp_path):
    sheets = Sheets().heading("Methods").paragraph(COHORT).lines([CAPTION], size=8).table(ROWS)
    path = tmp_path / "paper.pdf"
    path.write_bytes(sheets.paragraph(MODEL).data())
    return path


def rows_of(path):
    return [sentence for sentence in read_manuscript(path).sentences if sentence.kind is Kind.TABLE_ROW]


def test_a_table_is_read_row_by_row(paper):
    assert [row.text for row in rows_of(paper)] == READ


def test_a_table_that_is_drawn_column_by_column():
    sheets = Sheets().paragraph(COHORT).lines([CAPTION], size=8)
    for column, x in enumerate((90, 230, 320, 410)):
        for index, row in enumerate(ROWS):
            sheets.put(x, sheets.y + 13 * index, row[column], size=8)
    assert texts(sheets.read(), Kind.TABLE_ROW) == READ


def test_a_cell_of_several_lines_stays_in_its_row():
    sheets = Sheets().paragraph(COHORT).lines([CAPTION], size=8).table(ROWS[:1])
    y = sheets.y - 20
    for x, down, text in [(90, 0, "External test"), (90, 9, "Hospital B"), (230, 0, "45"), (320, 0, "135")]:
        sheets.put(x, y + down, text, size=8)
    assert texts(sheets.read(), Kind.TABLE_ROW)[1:] == ["External test Hospital B | 45 | 135"]


def test_a_sentence_about_a_table_is_no_caption():
    sentence = "Table 1 shows the two sets, which were alike in age and sex."
    assert texts(Sheets().paragraph(COHORT).paragraph(sentence).read()) == [COHORT, sentence]


def test_a_table_among_the_references_joins_the_section_that_cites_it(tmp_path):
    sheets = (
        Sheets()
        .heading("Results")
        .paragraph(f"{FINDING} See Table 1.")
        .heading("References")
        .paragraph(MODEL)
    )
    path = tmp_path / "paper.pdf"
    path.write_bytes(sheets.turn().lines([CAPTION], size=8).table(ROWS).data())
    assert [row.section.name for row in rows_of(path)] == ["Results"] * len(ROWS)


def test_the_grid_keeps_an_empty_cell_in_its_column(paper):
    assert table_grid(paper, rows_of(paper)) == [list(row) for row in ROWS]


def test_a_crop_shows_the_passage_marked(paper):
    picture = Image.open(BytesIO(crop_png(paper, 1, COHORT.split(". ")[1]))).convert("RGB")
    assert picture.height < picture.width / 3
    assert any(red > 240 and blue < 200 for _, (red, _, blue) in picture.getcolors(1 << 16))


def test_there_is_no_crop_or_grid_of_what_is_not_there(paper):
    rows = rows_of(paper)
    assert crop_png(paper, 1, "A sentence from quite another manuscript altogether.") is None
    assert crop_png(paper, 9, COHORT) is None
    paper.write_bytes(b"replaced")
    assert table_grid(paper, rows) is None


def test_a_crop_leaves_out_the_reviewers_own_annotations(tmp_path):
    def crop(name, annotate):
        sheets = Sheets().paragraph(COHORT)
        if annotate:
            sheets.canvas.highlightAnnotation("Weak", (90, 690, 400, 720), Color=(1, 0, 0))
            sheets.canvas.textAnnotation("Reject this", (420, 700, 440, 720))
        (tmp_path / name).write_bytes(sheets.data())
        return crop_png(tmp_path / name, 1, COHORT)

    assert crop("annotated.pdf", True) == crop("clean.pdf", False) is not None


def test_a_wrapped_label_in_lower_case_opens_its_own_row():
    sheets = Sheets().paragraph(COHORT).lines([CAPTION], size=8).table(ROWS)
    y = sheets.y - 22
    for x, down, cell in ((90, 0, "held"), (90, 9, "out"), (230, 0, "40"), (320, 0, "80"), (410, 0, "0.90")):
        sheets.put(x, y + down, cell, size=8)
    assert texts(sheets.read(), Kind.TABLE_ROW) == [*READ, "held out | 40 | 80 | 0.90"]


def test_a_row_that_breaks_across_pages_is_one_row():
    sheets = (
        Sheets().paragraph(COHORT).lines([CAPTION], size=8).table([*ROWS, ("Scans from", "40", "80", "0.90")])
    )
    content = sheets.turn().table([("elsewhere",), ("All", "250", "980", "0.92")]).read()
    assert texts(content, Kind.TABLE_ROW)[-2] == "Scans from elsewhere | 40 | 80 | 0.90"


def test_digits_that_only_letter_spacing_sets_apart_are_two_cells():
    sheets = Sheets().paragraph(COHORT).lines([CAPTION], size=8).table(ROWS[:2])
    sheets.put(90, y := sheets.y - 20, "Stage I", size=8)
    sheets.canvas.drawString(230, HEIGHT - y, "56", charSpace=86)
    assert texts(sheets.read(), Kind.TABLE_ROW)[-1] == "Stage I | 5 | 6"
