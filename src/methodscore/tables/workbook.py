"""An Excel workbook's cells as the text that Excel shows."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from methodscore.errors import InputError
from methodscore.files import MEGABYTE

MAX_UNPACKED = 1_000 * MEGABYTE
MAX_CELLS = 50_000_000
"""Empty ones count: one cell in a far column takes a few bytes, and stands for thousands."""


def read_workbook(data: bytes, path: Path) -> Iterator[tuple[str, Iterator[list[str]]]]:
    with _refusing(path), warnings.catch_warnings(action="ignore"):
        if sum(member.file_size for member in ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED:
            raise InputError(path, f"unpacks to more than the limit of {MAX_UNPACKED // MEGABYTE} MB")
        workbook = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    for sheet in workbook.worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, _records(sheet, path)


def _records(sheet: Any, path: Path) -> Iterator[list[str]]:
    # Some programs state a sheet's size wrongly, and openpyxl would stop there.
    sheet.reset_dimensions()
    cells = 0
    with _refusing(path):
        for row in sheet.iter_rows():
            if (cells := cells + len(row)) > MAX_CELLS:
                raise InputError(path, f"has a sheet with more than the limit of {MAX_CELLS:,} cells")
            yield [_shown(cell) for cell in row]


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, str | bool) or not isinstance(value, int | float):
        return str(value)
    style = cell.number_format or ""
    if style.endswith("%"):
        return f"{value * 100:.12g}%"
    return f"{value:.15g}".zfill(len(style) if set(style) == {"0"} else 0)


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML parsers raise
        raise InputError(
            path, "is damaged, has a password, or is no Excel workbook; save it again as .xlsx"
        ) from None
