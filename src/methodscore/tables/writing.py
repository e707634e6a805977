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
_WIDEST_COLUMN_PIXELS = 360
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
    # openpyxl would pass the cells, and so quotations from manuscripts, through temporary files.
    from xlsxwriter import Workbook

    out = io.BytesIO()
    with Workbook(out, {"in_memory": True}) as workbook:
        header = workbook.add_format({"bold": True, "quote_prefix": True})
        quoted = workbook.add_format({"quote_prefix": True})
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(re.sub(r"[\\/*?:'\[\]]", " ", printable(name))[:31])
            for number, row in enumerate(rows):
                for column, value in enumerate(row):
                    if isinstance(value, str) and value:
                        style = quoted if value.startswith(FORMULA_SIGNS) else None
                        sheet.write_string(number, column, printable(value), style if number else header)
                    elif isinstance(value, int | float):
                        sheet.write_number(number, column, value)
            sheet.autofit(_WIDEST_COLUMN_PIXELS)
            sheet.freeze_panes(1, 1)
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
