"""Rows as CSV or XLSX. Text stays text, and the same rows give the same bytes."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from methodscore.plain import printable

Cell = str | int | float | None
Rows = Iterable[Sequence[Cell]]
FORMULA_SIGNS = ("=", "+", "-", "@")
_WIDEST_COLUMN = 50
_SAVED_AT = re.compile(rb"<dcterms:(created|modified)\b.*?</dcterms:\1>")


def to_csv(rows: Rows) -> bytes:
    """UTF-8 with the mark that Excel needs to read it so."""
    out = io.StringIO()
    csv.writer(out).writerows(
        [_guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return out.getvalue().encode("utf-8-sig")


def to_xlsx(sheets: Mapping[str, Rows]) -> bytes:
    """One sheet for each name; the first row of each is its header."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.creator = "methodscore"
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(re.sub(r"[\\/*?:\[\]]", " ", printable(name))[:31])
        widths: dict[int, int] = {}
        for number, row in enumerate(rows, start=1):
            for column, value in enumerate(row, start=1):
                cell = sheet.cell(number, column, printable(value) if isinstance(value, str) else value)
                if isinstance(value, str):
                    cell.data_type = "s"
                    if value.startswith(FORMULA_SIGNS):
                        cell.quotePrefix = True
                if number == 1:
                    cell.font = Font(bold=True)
                widths[column] = max(widths.get(column, 0), len(str(value)))
        for column, width in widths.items():
            sheet.column_dimensions[get_column_letter(column)].width = min(width, _WIDEST_COLUMN) + 2
        sheet.freeze_panes = "B2"
    out = io.BytesIO()
    workbook.save(out)
    return undated(out.getvalue())


def undated(office_file: bytes) -> bytes:
    """A .xlsx or .docx file without the time at which, and the system on which, it was saved."""
    out = io.BytesIO()
    with ZipFile(io.BytesIO(office_file)) as source, ZipFile(out, "w") as target:
        for name in source.namelist():
            data = source.read(name)
            entry = ZipInfo(name)
            entry.create_system = 0
            target.writestr(
                entry, _SAVED_AT.sub(b"", data) if name == "docProps/core.xml" else data, ZIP_DEFLATED
            )
    return out.getvalue()


def _guarded(text: str) -> str:
    text = printable(text)
    return f"'{text.lstrip()}" if text.lstrip().startswith(FORMULA_SIGNS) else text
