"""One column of a split table, held as codes so that a million rows stay cheap."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from methodscore.plain import one_line

Codes = NDArray[np.intp]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
MISSING = frozenset(
    {"", "na", "n/a", "#n/a", "nan", "<na>", "null", "none", "unknown", "missing", "-", "?", "."}
)
_WHOLE = re.compile(r"(\d+)[.,]0+")


def folded(text: str) -> str:
    """Case, spacing and a spreadsheet's "17.0" for "17" do not matter; leading zeros do."""
    whole = _WHOLE.fullmatch(text)
    return whole[1] if whole else one_line(normalize("NFKC", text)).casefold()


def _number(text: str) -> float:
    return float(text.replace(",", ".").replace("−", "-"))


@dataclass(frozen=True)
class Column:
    name: str
    values: list[str]
    """Each distinct value, as first written."""
    codes: Codes
    """Each row's place in `values`; -1 where it has none."""

    @classmethod
    def of(cls, name: str, cells: Iterable[str]) -> Self:
        seen = {"": -1}
        codes = np.fromiter((seen.setdefault(cell, len(seen) - 1) for cell in cells), np.intp)
        return cls(name, list(seen)[1:], codes)

    def merged(self, same: Callable[[str], str] = folded, missing: frozenset[str] = MISSING) -> Self:
        """With the values that `same` makes alike counted as one."""
        places: dict[str, int] = {}
        values: list[str] = []
        recoded = []
        for value in self.values:
            alike = same(value)
            if alike not in missing and alike not in places:
                places[alike] = len(values)
                values.append(value)
            recoded.append(places.get(alike, -1))
        return type(self)(self.name, values, np.array([*recoded, -1], np.intp)[self.codes])

    @cached_property
    def numbers(self) -> Floats | None:
        """Each row's number, NaN where missing; None unless the column holds numbers only."""
        try:
            parsed = [np.nan if value.casefold() in MISSING else _number(value) for value in self.values]
        except ValueError:
            return None
        numbers = np.array([*parsed, np.nan])[self.codes]
        usable = np.abs(numbers) < 1e100
        return np.where(usable, numbers, np.nan) if usable.any() else None

    @property
    def distinct(self) -> Codes:
        """From 0, and alike for "1.50" and "1.5". A missing value is one more value."""
        if self.numbers is None:
            return self.merged().codes + 1
        return np.unique(self.numbers, return_inverse=True)[1]
