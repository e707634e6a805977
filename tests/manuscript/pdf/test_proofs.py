import pytest

from tests.manuscript.pdf.sheets import BOLD, COHORT, FINDING, HEIGHT, MODEL, Sheets, outline, texts

SECTIONS = {"Methods": COHORT, "Results": MODEL, "References": FINDING}
OUTLINE = [(1, heading) for heading in SECTIONS]


def proof(decorate):
    sheets = Sheets()
    for page, (heading, text) in enumerate(SECTIONS.items()):
        decorate(sheets.heading(heading).paragraph(text, 50, leading=24), page)
        sheets.turn()
    return sheets.read()


@pytest.mark.parametrize("margins", [[55], [520], [55, 520]])
def test_line_numbers_leave_the_text_and_become_places(margins):
    def number(sheets, page):
        for x in margins:
            for index, y in enumerate(sheets.baselines):
                sheets.put(x, y, str(392 + 10 * page + index))

    content = proof(number)
    assert outline(content) == OUTLINE
    assert texts(content) == list(SECTIONS.values())
    assert content.blocks[4].places[0].line == 412
    assert [place.line for place in content.blocks[1].places][:3] == [393, 394, 395]


def test_a_number_drawn_in_one_string_with_its_line():
    sheets = Sheets().lines(
        [f"{n}          {text}" for n, text in enumerate(["Methods", *COHORT.split(" at ")], 410)]
    )
    assert not any(character.isdigit() for block in sheets.read().blocks for character in block.text)


def test_the_authors_line_numbers_win_over_the_submission_systems():
    def number(sheets, page):
        for index in range(60):
            sheets.put(10, 40.5 + 11.7 * index, str(index + 1), "Helvetica")
        for index, y in enumerate(sheets.baselines):
            sheets.put(55, y, str(100 + 10 * page + index))

    content = proof(number)
    assert texts(content) == list(SECTIONS.values())
    assert content.blocks[1].places[0].line == 101


def test_a_tables_index_column_is_not_taken_for_line_numbers():
    sheets = Sheets().paragraph(COHORT).lines(["Table 1. The features that were kept."], size=8)
    content = sheets.table([(str(n), "Entropy", "0.8") for n in range(1, 7)]).read()
    assert content.blocks[-1].cells == ("6", "Entropy", "0.8")


@pytest.mark.parametrize("angle", [0, 45])
def test_watermarks_running_heads_and_page_numbers_are_left_out(angle):
    def stamp(sheets, page):
        sheets.put(90, 50, f"Journal of Examples 12 (2020) {140 + page}", size=8)
        sheets.put(280, 800, f"Page {page + 1} of 3")
        sheets.canvas.translate(150, 0)
        sheets.canvas.rotate(angle)
        sheets.put(0, HEIGHT - 300, "For Peer Review", "Helvetica", 60)

    content = proof(stamp)
    assert (outline(content), texts(content), content.warnings) == (OUTLINE, list(SECTIONS.values()), [])


@pytest.mark.parametrize(
    "fields",
    [
        ["Manuscript ID EX-20-001", "Manuscript Type: Original", "Date Submitted by the Author: 1 May"],
        ["--Manuscript Draft--", "Manuscript Number: EX-1", "Full Title: A model", "Article Type: Original"],
    ],
)
def test_a_submission_systems_cover_is_left_out_and_named(fields):
    content = Sheets().lines(fields, leading=30).turn().heading("Methods").paragraph(COHORT).read()
    assert [block.text for block in content.blocks] == ["Methods", COHORT]
    assert content.warnings == ["Left out the submission system's cover on page 1."]


def test_tracked_deletions_are_left_out_and_insertions_kept():
    sheets = Sheets().paragraph(COHORT)
    x = sheets.put(90, 300, "The data were split by ")
    sheets.canvas.setFillColorRGB(0.8, 0, 0)
    for words, height in (("single scan ", 3), ("patient", -1.5)):
        start, x = x, sheets.put(x, 300, words)
        sheets.canvas.line(start, HEIGHT - 300 + height, x, HEIGHT - 300 + height)
    content = sheets.read()
    assert texts(content)[-1] == "The data were split by patient"
    assert content.warnings == ["Struck-through text on page 1 was left out as deleted."]


def test_the_authors_page_numbers_go_although_the_systems_footer_stands_under_them():
    def stamp(sheets, page):
        sheets.put(290, 690, str(page + 1))
        sheets.put(200, 820, "https://example.org/submissions", "Helvetica")

    sheets = Sheets()
    for page in range(3):
        stamp(sheets.paragraph((COHORT, MODEL, FINDING)[page][:-1] + " and"), page)
        sheets.turn()
    assert not any(character.isdigit() for block in sheets.read().blocks for character in block.text)


def test_a_response_inside_editorial_managers_form_belongs_to_the_cover():
    sheets = Sheets().lines(["Manuscript Number: EX-1", "Full Title: A model", "Article Type: Original"])
    for _ in range(2):
        sheets.paragraph(FINDING).put(90, 810, "Powered by Editorial Manager from Aries Systems")
        sheets.turn()
    content = sheets.heading("Methods").paragraph(COHORT).read()
    assert texts(content) == [COHORT]


def test_a_title_runs_on_after_an_initial():
    lines = ["A signature of many genes that can detect M.", "tuberculosis in blood"]
    content = (
        Sheets().lines(lines, font=BOLD, size=16, leading=20).heading("Methods").paragraph(COHORT).read()
    )
    assert content.blocks[0].text == " ".join(lines)
