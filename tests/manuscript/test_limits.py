"""Small files that would take minutes or gigabytes are refused before the work begins."""

import zlib

import pytest

from methodscore.errors import InputError
from methodscore.manuscript.limits import MOST
from methodscore.manuscript.pdf import streams
from methodscore.manuscript.reading import read_manuscript
from tests.manuscript.pdf.sheets import COHORT, Sheets
from tests.manuscript.word.test_word import docx, p, run

JATS = "<article><body>{}</body></article>"


def packed(content, dictionary=b""):
    stream = zlib.compress(content, 1)
    return b"%PDF-1.4\n1 0 obj<<" + dictionary + b">>stream\n" + stream + b"\nendstream endobj\n%%EOF"


def refusal(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(InputError) as error:
        read_manuscript(folder / name)
    return str(error.value)


CASES = {
    "line.txt": (lambda: COHORT * 11_000, "characters of text"),
    "lines.txt": (lambda: "Methods\n" * 100_001, "lines"),
    "brackets.md": (lambda: "[" * 200_001, "Markdown signs"),
    "wide.md": (lambda: "|a" * 200_001, "Markdown signs"),
    "marks.tex": (lambda: "!?" * 100_001, "LaTeX commands"),
    "cells.tex": (lambda: "a&" * 200_001, "LaTeX commands"),
    "tags.xml": (lambda: JATS.format("<b/>" * 2_000_001), "XML tags"),
    "paragraphs.xml": (lambda: JATS.format("<p/>" * 50_001), "paragraphs"),
    "tags.docx": (lambda: docx(p("<w:r/>" * 2_000_001)), "XML tags"),
    "paragraphs.docx": (lambda: docx("<w:p/>" * 100_001), "lines"),
    "line.docx": (lambda: docx(p(run(COHORT * 11_000))), "characters of text"),
    "line.pdf": (lambda: packed(b"(%s)Tj " % COHORT.encode() * 100_000), "characters of text"),
    "digits.txt": (lambda: "1234567890" * 300, "does not read as English"),
}


@pytest.mark.parametrize("name", CASES)
def test_too_much_is_refused_by_name(tmp_path, name):
    make, cause = CASES[name]
    assert cause in refusal(tmp_path, name, make())


def test_a_pdf_that_unpacks_without_end_never_reaches_pdfium(tmp_path, monkeypatch):
    monkeypatch.setattr(streams, "LARGEST_UNPACKED", 20_000_000)
    blank = b" " * 30_000_000
    assert "unpacks to more" in refusal(tmp_path, "page.pdf", packed(blank))
    assert "is damaged" in refusal(tmp_path, "picture.pdf", packed(blank, b"/Subtype/Image/Height 9"))


def test_a_pdfs_text_is_counted_over_its_pages(tmp_path, monkeypatch):
    monkeypatch.setitem(MOST, "characters of text", len(COHORT) + 100)
    data = Sheets().paragraph(COHORT).turn().paragraph(COHORT).data()
    assert "characters of text" in refusal(tmp_path, "paper.pdf", data)


def test_a_table_inside_a_cell_is_read_once(tmp_path):
    path = tmp_path / "nested.xml"
    table = "<table-wrap><table><tr><td>" * 40 + COHORT + "</td></tr></table></table-wrap>" * 40
    path.write_text(JATS.format(table), encoding="utf-8")
    assert [sentence.text for sentence in read_manuscript(path).sentences] == [COHORT]
