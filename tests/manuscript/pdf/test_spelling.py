import pytest

from methodscore.manuscript.pdf.hyphens import Joiner
from methodscore.manuscript.pdf.ligatures import restore_ligatures
from methodscore.manuscript.pdf.page import Font, Page, Span
from methodscore.manuscript.pdf.spelling import clean
from tests.manuscript.pdf.sheets import COHORT, HEIGHT, ROMAN, Sheets, texts


def test_a_broken_word_is_joined_and_a_compound_keeps_its_hyphen():
    lines = [
        "All intensities of the images were normal-",
        "ized, and then the whole split was patient-",
        "level, as it should be for both the intra-",
        "and interobserver parts of this study.",
    ]
    assert texts(Sheets().lines(lines).read()) == [
        "All intensities of the images were normalized, and then the whole split was patient-level, "
        "as it should be for both the intra- and interobserver parts of this study."
    ]


@pytest.mark.parametrize(
    ("elsewhere", "before", "after", "joined"),
    [
        ("after pre-processing", "pre-", "processing", "pre-processing"),
        ("after preprocessing", "pre-", "processing", "preprocessing"),
        ("", "ResNet-", "18", "ResNet-18"),
        ("", "imag-", "ing", "imaging"),
        ("", "with-", "out", "without"),
        ("", "0.81–", "0.93", "0.81–0.93"),
        ("", "https://example.", "org/code", "https://example.org/code"),
    ],
)
def test_the_paper_decides_a_hyphen_where_it_can(elsewhere, before, after, joined):
    assert Joiner([elsewhere, before, after]).join(before, after) + after == joined


def test_a_draft_that_never_breaks_words_keeps_every_hyphen():
    joiner = Joiner([*(f"word{n}" for n in range(600)), "cyclin-", "dependent"])
    assert joiner.join("cyclin-", "dependent") == "cyclin-"


@pytest.mark.parametrize(
    ("printed", "read"),
    [
        ("they di ff er in classi fi cation", "they differ in classification"),
        ("the fi rst was de fi ned", "the first was defined"),
        ("diﬀer signiﬁcantly", "differ significantly"),
        ("(n ¼ 422)", "(n = 422)"),
        ("M¨uller", "Müller"),
    ],
)
def test_ligatures_and_signs(printed, read):
    assert clean(printed) == read


def test_an_unmapped_ligature_is_known_by_the_words_that_it_makes():
    page = Page(1, HEIGHT, [Span("the classi\x05er was \x05tted", 0, 90, 0, 10, Font(ROMAN))])
    restore_ligatures([page])
    assert page.spans[0].text == "the classifier was fitted"


def test_words_that_are_only_placed_apart_get_their_spaces():
    sheets, x = Sheets(), 90
    for word in COHORT.split()[:12]:
        x = sheets.put(x, 200, word) + 1.4
    assert texts(sheets.read()) == [" ".join(COHORT.split()[:12])]


def test_a_tight_line_keeps_its_spaces_beside_wide_letters():
    sheets = Sheets()
    sheets.canvas.setFont(ROMAN, 10)
    sheets.canvas.addLiteral("BT 90 600 Td [(the)-150(data)-110(were)-110(made)-150(public)] TJ ET")
    assert texts(sheets.read()) == ["the data were made public"]


@pytest.mark.parametrize("pieces", [["Printed twice for bold."], ["Printed ", "twice ", "for ", "bold."]])
def test_text_printed_twice_is_read_once(pieces):
    sheets, x = Sheets(), 90
    for piece in pieces:
        sheets.put(x + 0.3, 200, piece)
        x = sheets.put(x, 200, piece)
    assert texts(sheets.read()) == ["Printed twice for bold."]


@pytest.mark.parametrize(
    ("before", "raised", "read"),
    [
        ("We had 300 patients", "12", "We had 300 patients [12] in all."),
        ("We began in 2019.", "4", "We began in 2019. [4] in all."),
        ("The count was 300", "2,5–7", "The count was 300 [2,5–7] in all."),
        ("The count was 300", "12,", "The count was 300 [12] in all."),
        ("Voxels were 1 mm", "3", "Voxels were 1 mm3 in all."),
        ("The rate was 10", "-4", "The rate was 10^-4 in all."),
        ("It was the 5", "th", "It was the 5th in all."),
    ],
)
def test_a_citation_never_joins_a_number_and_an_exponent_stays(before, raised, read):
    sheets = Sheets().styled((before, ROMAN, 10, 0), (raised, ROMAN, 7, 3.5), (" in all.", ROMAN, 10, 0))
    assert texts(sheets.read()) == [read]


def test_a_drop_capital_joins_its_word():
    sheets = Sheets()
    x = sheets.put(90, 212, "C", size=28)
    sheets.put(x + 1, 200, "ancer of the kidney is often found by chance, on a")
    sheets.put(x + 1, 212, "scan for another complaint.")
    assert texts(sheets.read()) == [
        "Cancer of the kidney is often found by chance, on a scan for another complaint."
    ]


def test_an_address_broken_after_its_scheme_is_whole():
    content = (
        Sheets()
        .lines(["The code of the whole study is kept at https:", "//example.org/code, with its data."])
        .read()
    )
    assert "https://example.org/code" in content.blocks[0].text
