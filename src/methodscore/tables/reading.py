"""CSV, TSV and XLSX files as rows of text, however they were saved."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from methodscore.errors import InputError
from methodscore.files import MEGABYTE, decode, read_bytes
from methodscore.tables.writing import FORMULA_SIGNS

if TYPE_CHECKING:
    from _csv import Reader

MAX_BYTES = 500 * MEGABYTE
MAX_ROWS = 5_000_000
MAX_COLUMNS = 20_000
SEPARATORS = ",;\t|"
_SAMPLE_ROWS = 60
_SAMPLE_CHARACTERS = MEGABYTE
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\r?\n?')
_GUARDED = tuple(f"'{sign}" for sign in FORMULA_SIGNS)


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it, from 1."""
    cells: list[str]
    """Without surrounding spaces or empty cells at the end, so rows differ in length."""


class Sheet(NamedTuple):
    name: str
    """Empty for a text file."""
    rows: Iterator[Row]
    """Empty rows are left out; a title above the header is not."""


def read_sheets(path: Path) -> Iterator[Sheet]:
    """Each visible sheet of a workbook, or the one table of a text file."""
    data = read_bytes(path, MAX_BYTES)
    suffix = path.suffix.lower()
    if suffix in (".xls", ".ods", ".numbers"):
        raise InputError(path, f"{suffix} files cannot be read; save it as .xlsx or .csv")
    if suffix in (".xlsx", ".xlsm"):
        from methodscore.tables.workbook import read_workbook

        for name, records in read_workbook(data, path):
            yield Sheet(name, _rows(records, path))
    else:
        yield Sheet("", _rows(_records(decode(data, path), path), path))


def _rows(records: Iterable[list[str]], path: Path) -> Iterator[Row]:
    for number, record in enumerate(records, start=1):
        if number > MAX_ROWS or len(record) > MAX_COLUMNS:
            raise InputError(path, f"has more than the limit of {MAX_ROWS:,} rows or {MAX_COLUMNS:,} columns")
        # An apostrophe before a formula sign is the mark that keeps a cell text.
        cells = [cell[1:] if cell.startswith(_GUARDED) else cell for cell in map(str.strip, record)]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(number, cells)


def _records(text: str, path: Path) -> Iterator[list[str]]:
    hint = _EXCEL_HINT.match(text)
    text = text[hint.end() :] if hint else text
    reader = _reader(text, hint[1] if hint else max(SEPARATORS, key=lambda one: _regularity(text, one)))
    start = 1
    try:
        for record in reader:
            # An unclosed quote swallows the rest of the file into one last cell, without an error.
            if reader.line_num > start and text.endswith(f'"{record[-1]}'):
                raise csv.Error("a quotation mark is never closed")
            yield record
            start = reader.line_num + 1
    except csv.Error as error:
        raise InputError(path, f"line {start}: not a well-formed table: {error}") from None


def _reader(text: str, separator: str) -> "Reader":
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _regularity(text: str, separator: str) -> tuple[int, int]:
    """How many early rows this separator cuts into the same number of cells, and that number.

    `csv.Sniffer` fails on a title above the header and on decimal commas.
    """
    try:
        sample = list(islice(_reader(text[:_SAMPLE_CHARACTERS], separator), _SAMPLE_ROWS))
    except csv.Error:
        return 0, 0
    widths = Counter(len(record) for record in sample if len(record) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))
