import io
from datetime import datetime
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from methodscore.errors import InputError
from methodscore.tables import workbook
from methodscore.tables.reading import read_sheets
from methodscore.tables.writing import to_csv, to_xlsx

TABLE = [["patient", "site", "size"], ["007", "Hôpital général", "1,5"], ["008", "Clinic", "2,5"]]


def cells(path, data):
    path.write_bytes(data)
    return [row.cells for sheet in read_sheets(path) for row in sheet.rows]


@pytest.mark.parametrize("separator", [";", "\t", "|"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_way_of_saving_gives_the_same_rows(tmp_path, separator, encoding, line_end):
    lines = ["Cohort, final", "", *(separator.join(row) for row in TABLE), separator * 2]
    assert cells(tmp_path / "t.csv", line_end.join(lines).encode(encoding)) == [["Cohort, final"], *TABLE]


def test_excel_separator_hint(tmp_path):
    assert cells(tmp_path / "t.csv", b"sep=;\r\na;b\r\n") == [["a", "b"]]


def test_unclosed_quote_is_refused_with_its_line(tmp_path):
    with pytest.raises(InputError, match=r"line 2.*never closed"):
        cells(tmp_path / "t.csv", b'a,b\n1,"x\n2,y\n3,z\n')


def test_workbook_cells_read_as_shown(tmp_path):
    book = Workbook()
    book.active.append([7, 0.584, datetime(2020, 3, 1), 12.0])
    book.active["A1"].number_format = "000"
    book.active["B1"].number_format = "0.0%"
    out = io.BytesIO()
    book.save(out)
    assert cells(tmp_path / "t.xlsx", out.getvalue()) == [["007", "58.4%", "2020-03-01", "12"]]


def test_workbook_that_unpacks_too_far_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_UNPACKED", 100)
    with pytest.raises(InputError, match="unpacks to more"):
        cells(tmp_path / "t.xlsx", to_xlsx({"a": TABLE}))


def test_formulas_stay_text():
    rows = [["=1+1", "+1", "-x", "@a", -1]]
    assert to_csv(rows).decode("utf-8-sig") == "'=1+1,'+1,'-x,'@a,-1\r\n"
    sheet = load_workbook(io.BytesIO(to_xlsx({"a": rows}))).active
    assert [cell.data_type for cell in sheet[1]] == ["s", "s", "s", "s", "n"]


def test_workbook_holds_no_time():
    archive = ZipFile(io.BytesIO(to_xlsx({"a": TABLE})))
    assert {member.date_time[0] for member in archive.infolist()} == {1980}
    assert b"dcterms:modified" not in archive.read("docProps/core.xml")


CELL = st.text('ab1=+-@,;"\n é', min_size=1).map(str.strip).filter(bool)


@given(st.lists(st.tuples(CELL, CELL).map(list), max_size=5), st.sampled_from(["csv", "xlsx"]))
def test_what_is_written_is_read_back(tmp_path, rows, suffix):
    rows = [["first", "second"], *rows]
    assert cells(tmp_path / f"t.{suffix}", to_csv(rows) if suffix == "csv" else to_xlsx({"a": rows})) == rows


@given(st.binary(max_size=200) | st.text(',;"\n\r\t\0a').map(str.encode), st.sampled_from(["csv", "xlsx"]))
def test_any_bytes_give_rows_or_a_refusal(tmp_path, data, suffix):
    try:
        assert all(row[-1] for row in cells(tmp_path / f"t.{suffix}", data))
    except InputError as error:
        assert f"t.{suffix}" in str(error)
