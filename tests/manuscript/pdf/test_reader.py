import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from methodscore.errors import InputError
from methodscore.manuscript.limits import MOST
from methodscore.manuscript.pdf.reader import read_pdf
from tests.manuscript.pdf.sheets import COHORT, MODEL, Sheets, texts

PAPER = Sheets(pageCompression=0).heading("Methods").paragraph(COHORT).turn().paragraph(MODEL).data()


def picture(sheets):
    sheets.canvas.rect(50, 50, 400, 600, fill=1)
    return sheets.turn()


def refusal(data):
    with pytest.raises(InputError) as caught:
        read_pdf(data, "paper.pdf")
    assert caught.value.source == "paper.pdf"
    return caught.value.cause


def test_a_scan_is_refused_even_behind_a_cover_sheet():
    assert "OCR" in refusal(picture(Sheets()).data())
    assert "OCR" in refusal(picture(picture(picture(Sheets().paragraph(COHORT).turn()))).data())


def test_a_password_is_named():
    assert "password" in refusal(Sheets(encrypt="secret").paragraph(COHORT).data())


@pytest.mark.parametrize("share", [0.1, 0.5, 0.95])
def test_a_cut_off_file_is_refused(share):
    assert "cut off" in refusal(PAPER[: int(share * len(PAPER))])


def test_padding_after_the_end_does_no_harm():
    assert texts(read_pdf(PAPER + b"<html>" * 2000, "paper.pdf")) == [COHORT, MODEL]


def test_another_kind_of_file_is_refused():
    assert "not a PDF" in refusal(b"<html>Please sign in</html>")


def test_rubbish_is_refused():
    assert "rubbish" in refusal(Sheets().lines(['!"#$ &@^ {~} #$!& "@# $^&!' * 2] * 6).data())


def test_too_many_pages_are_refused(monkeypatch):
    monkeypatch.setitem(MOST, "pages", 1)
    assert "limit of 1" in refusal(PAPER)


def test_pages_without_text_are_named():
    content = picture(picture(Sheets().paragraph(COHORT).turn())).paragraph(MODEL).read()
    assert content.pages == 4
    assert content.warnings == ["No text could be read on pages 2–3; anything shown there was not checked."]


def test_threads_read_alike():
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: read_pdf(PAPER, "paper.pdf"), range(40)))
    assert all(result == results[0] for result in results)


def test_reading_does_not_load_pdfplumber():
    modules = ", ".join(f"methodscore.manuscript.pdf.{name}" for name in ("reader", "grid", "crop"))
    code = f"import sys, {modules}; sys.exit('pdfplumber' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(0, len(PAPER) - 1), st.sampled_from(b"0189-. /(]\0\xff")), max_size=8))
def test_a_damaged_file_is_read_or_refused(damage):
    data = bytearray(PAPER)
    for at, byte in damage:
        data[at] = byte
    with suppress(InputError):
        assert read_pdf(bytes(data), "paper.pdf").blocks
