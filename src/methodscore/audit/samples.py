"""A study's split table, or one table for each partition, as columns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np

from methodscore.audit import columns
from methodscore.audit.column import MISSING, Codes, Column, Mask
from methodscore.audit.columns import Wanted
from methodscore.audit.model import Copies
from methodscore.audit.partitions import in_order, partition_key, rounds_of, stage
from methodscore.errors import InputError
from methodscore.tables.reading import read_sheets

MOST_PAIRS = 20


@dataclass(slots=True)
class _Table:
    path: Path
    sheet: str
    header: list[str]
    numbers: list[int]
    rows: list[list[str]]

    def cells(self, at: int) -> Iterator[str]:
        return (row[at] if at < len(row) else "" for row in self.rows)


class Samples:
    """One row a sample. Partitions are coded in order: training first, test last."""

    def __init__(self, paths: Sequence[Path], wanted: Wanted) -> None:
        self.path = paths[0]
        self._tables = tables = [table for path in paths for table in _read(path, wanted)]
        self._starts = np.cumsum([0, *(len(table.rows) for table in tables)])
        self._taken: set[str] = set()
        self.size = int(self._starts[-1])
        self.patient = self._role("patient", wanted).merged()
        has_split = all(columns.candidates("split", table.header, wanted) for table in tables)
        by_column = wanted.split or len(tables) == 1 or (has_split and len(paths) == 1)
        listed = self._listed_by_round(wanted) if len(tables) == 1 else None
        split, self.rounds = listed or (
            self._role("split", wanted) if by_column else self._table_names(),
            np.zeros(self.size, np.intp),
        )
        self.split = in_order(split, self.path)
        self.stages = [stage(name) for name in self.split.values]
        obvious = all(len(columns.candidates("label", table.header, wanted)) == 1 for table in tables)
        self.label = (
            self._role("label", wanted).merged(missing=MISSING - {"none"})
            if obvious or wanted.label or wanted.metadata
            else None
        )
        self.date = self._named("date", wanted.date) if wanted.date else None
        self.file = self._named("file", wanted.file) if wanted.file else None
        self._taken |= {columns.key(one.name) for one in (self.date, self.file) if one}
        self.metadata = [self._named("metadata", name) for name in dict.fromkeys(wanted.metadata)]

    def others(self) -> Iterator[Column]:
        """The columns that all tables have, but for the patient, split, label, date and file."""
        places = [{columns.key(name): at for at, name in enumerate(table.header)} for table in self._tables]
        for name in places[0]:
            if name not in self._taken and all(name in one for one in places):
                yield self._column([one[name] for one in places])

    def across(self, groups: Codes, usable: Mask) -> Codes:
        """Originals and copies: the rows whose group also has a row in an earlier partition."""
        partitions = self.split.codes
        rows = np.flatnonzero(usable & (partitions >= 0))
        rows = rows[np.argsort(partitions[rows], kind="stable")]
        in_round = groups[rows] * (self.rounds.max() + 1) + self.rounds[rows]
        _, first, inverse = np.unique(in_round, return_index=True, return_inverse=True)
        pairs = np.array([rows[first][inverse], rows])
        return pairs[:, partitions[pairs[0]] != partitions[pairs[1]]]

    def folders(self) -> Iterator[Path]:
        """The folder of each row's table."""
        return (table.path.parent for table in self._tables for _ in table.rows)

    def place(self, row: int) -> str:
        at = int(np.searchsorted(self._starts, row, side="right")) - 1
        return f"row {self._tables[at].numbers[row - self._starts[at]]}"

    def copies(self, originals: Codes, copies: Codes) -> Copies:
        """Pairs of rows, as a result; a row that copies several counts once."""
        rows, first = np.unique(copies, return_index=True)

        def where(row: int) -> str:
            return f"{self.place(row)} ({self.split.values[self.split.codes[row]]})"

        pairs = zip(originals[first][:MOST_PAIRS], rows, strict=False)
        return Copies(
            count=len(rows), pairs=tuple((where(original), where(copy)) for original, copy in pairs)
        )

    def _listed_by_round(self, wanted: Wanted) -> tuple[Column, Codes] | None:
        """The split and each row's round, where a cross-validation's table lists everyone in each round."""
        header = self._tables[0].header
        found = {*columns.candidates("split", header, Wanted()), *columns.candidates("split", header, wanted)}
        folds = [at for at in found if "fold" in columns.key(header[at])]
        splits = [at for at in found if at not in folds]
        if len(folds) != 1 or len(splits) != 1:
            return None
        split, fold = self._column(splits), self._column(folds)
        rounds = rounds_of(fold, split, self.patient)
        if rounds is None:
            return None
        self._taken |= {columns.key(split.name), columns.key(fold.name)}
        return split, rounds

    def _role(self, role: str, wanted: Wanted) -> Column:
        asked = getattr(wanted, role)
        places = [
            columns.only(
                columns.candidates(role, table.header, wanted), role, asked, table.header, table.path
            )
            for table in self._tables
        ]
        column = self._column(places)
        self._taken.add(columns.key(column.name))
        return column

    def _named(self, role: str, name: str) -> Column:
        return self._column(
            [
                columns.only(columns.named(name, one.header), role, name, one.header, one.path)
                for one in self._tables
            ]
        )

    def _column(self, places: Sequence[int]) -> Column:
        cells = chain.from_iterable(table.cells(at) for table, at in zip(self._tables, places, strict=True))
        return Column.of(self._tables[0].header[places[0]], cells)

    def _table_names(self) -> Column:
        """The first of file, sheet or folder names that tells the tables apart."""
        tables = self._tables
        for names in (
            [table.path.stem for table in tables],
            [table.sheet for table in tables],
            [table.path.resolve().parent.name for table in tables],
            [
                f"{table.path.resolve().parent.name}/{table.path.name} {table.sheet}".strip()
                for table in tables
            ],
        ):
            if len(set(map(partition_key, names)) - MISSING) == len(tables):
                return Column("", names, np.repeat(np.arange(len(tables)), np.diff(self._starts)))
        raise InputError(self.path, "the tables' names do not tell the partitions apart; is one given twice?")


def _read(path: Path, wanted: Wanted) -> list[_Table]:
    """The sheets that have a patient column and are as complete as the best of them."""
    tables = []
    for name, rows in read_sheets(path):
        header, early = columns.find_header(rows, wanted)
        table = _Table(path, name, header, [], [])
        for row in chain(early, rows):
            if row.cells != header:
                table.numbers.append(row.number)
                table.rows.append(row.cells)
        if table.rows:
            tables.append(table)
    if not tables:
        raise InputError(path, "holds no rows below a header")
    for role in ("patient", "split"):
        tables = [table for table in tables if columns.candidates(role, table.header, wanted)] or tables
    return tables
