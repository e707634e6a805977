from io import BytesIO
from zipfile import ZipFile

import docx
import pytest
from docx.shared import Pt

from methodscore.errors import InputError
from methodscore.report.review_report import render_report
from tests.report.sample_reviews import first_review, report_text, word_text


def folder(path, name, content):
    (path / name).parent.mkdir(exist_ok=True)
    (path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def test_a_journals_css_is_added_to_the_page(tmp_path):
    templates = folder(tmp_path, "journal.css", "h1 > b { color: teal }")
    page = report_text([first_review()], format="html", templates=templates)
    assert page.index("--accent") < page.index("h1 > b { color: teal }") < page.index("Major comments")


def test_a_page_for_one_audience_can_extend_the_usual_one(tmp_path):
    source = (
        '{% extends "review/report.html" %}{% block header %}<p>Letterhead</p>{{ super() }}{% endblock %}'
    )
    page = report_text(
        [first_review()], format="html", templates=folder(tmp_path, "review/authors.html", source)
    )
    assert "<p>Letterhead</p>" in page
    assert "Major comments" in page


def test_a_template_sees_nothing_confidential(tmp_path):
    templates = folder(tmp_path, "review/report.md", "{{ report }}")
    text = report_text([first_review()], templates=templates)
    assert "scan-split" in text
    assert "SECRET" not in text


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("\n{% if %}", r"report\.md: line 2: Expected an expression"),
        ("\n\n{{ reviewer }}", r"report\.md: line 3: 'reviewer' is undefined"),
        ("{{ 1 / 0 }}", "line 1: division by zero"),
        ("{{ pipeline_words.__globals__ }}", "line 1: .* is unsafe"),
        ('{% include "../outside.txt" %}', "line 1: there is no template '../outside.txt'"),
        ('{% include "review/report.md" %}', "recursion"),
        (b"caf\xe9", "not UTF-8"),
    ],
)
def test_a_bad_template_is_refused_with_its_line(tmp_path, source, cause):
    with pytest.raises(InputError, match=cause):
        report_text([first_review()], templates=folder(tmp_path, "review/report.md", source))


def test_a_folder_that_would_change_nothing_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"looked for .*review/report\.md"):
        report_text([first_review()], templates=folder(tmp_path, "letter.md", "x"))
    with pytest.raises(InputError, match="is not a folder"):
        report_text([first_review()], templates=tmp_path / "missing")


def test_word_takes_the_styles_and_header_of_a_reference_file(tmp_path):
    reference = docx.Document()
    reference.styles["Title"].font.size = Pt(31)
    reference.sections[0].header.paragraphs[0].text = "Letterhead"
    reference.add_paragraph("Sample text")
    reference.core_properties.author = "Designer"
    reference.save(tmp_path / "reference.docx")
    data = render_report([first_review()], "editor", "docx", templates=tmp_path)
    document = docx.Document(BytesIO(data))
    assert document.styles["Title"].font.size == Pt(31)
    assert document.sections[0].header.paragraphs[0].text == "Letterhead"
    assert word_text(data) == report_text([first_review()], "editor", "docx")
    assert document.core_properties.author != "Designer"


def test_a_damaged_reference_file_is_refused(tmp_path):
    with pytest.raises(InputError, match="is not a Word document"):
        render_report([first_review()], "editor", "docx", templates=folder(tmp_path, "reference.docx", "x"))


def test_a_word_file_holds_no_date_or_author():
    data = render_report([first_review()], "editor", "docx")
    assert data == render_report([first_review()], "editor", "docx")
    with ZipFile(BytesIO(data)) as archive:
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
        assert "docProps/core.xml" not in archive.namelist()
