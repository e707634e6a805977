"""Score sheets into reviews. Whatever is ambiguous is refused before anything is written."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from methodscore.checklist.loading import BUNDLED, load_checklist
from methodscore.errors import InputError
from methodscore.plain import one_line
from methodscore.review.matching import title_key
from methodscore.review.model import Document, Review, Sheet
from methodscore.review.sheets.answers import read_rating
from methodscore.review.sheets.columns import (
    item_columns,
    named_column,
    paper_column,
    rater_columns,
    title_column,
    year_column,
)
from methodscore.review.sheets.layout import Table, find_table
from methodscore.review.sheets.words import RATER, Labels, words
from methodscore.tables.reading import read_sheets

_SOURCES: tuple[Callable[[Table], str], ...] = (
    lambda table: table.sheet,
    lambda table: table.path.resolve().parent.name,
    lambda table: table.path.stem,
    lambda table: f"{table.path.resolve().parent.name} {table.path.stem} {table.sheet}".strip(),
)


@dataclass(frozen=True, slots=True)
class Imported:
    reviews: list[Review]
    notices: list[str]
    """Contradictions, and what was assumed or left out, each with its place."""


@dataclass(frozen=True, slots=True)
class _Rating:
    table: Table
    place: str
    paper: str
    title: str
    rater: str
    sheets: dict[str, Sheet]
    details: list[str]
    """Its cells other than answers."""

    @property
    def key(self) -> tuple[str, str]:
        return title_key(self.paper), title_key(self.rater)


def import_tables(
    paths: Sequence[Path], checklists: Sequence[str] = (), paper: str = "", raters: Sequence[str] = ()
) -> Imported:
    """`paper` and `raters` are column headings. They and the checklist are found where not given."""
    labels = [Labels(load_checklist(name)) for name in checklists or BUNDLED]
    notices: list[str] = []
    ratings = [
        rating
        for path in dict.fromkeys(paths)
        for table in _tables(path, labels, notices)
        for rating in _ratings(table, labels, paper, raters, notices)
    ]
    if not ratings:
        raise InputError(paths[0], "has the items' headings but no answers")
    merged = _merged(_with_sources_as_raters(ratings), notices)
    titles = _titles(merged)
    reviews = [
        Review(
            title=titles[one.key[0]],
            manuscript=Document(name=one.paper),
            reviewer=one.rater,
            checklists=one.sheets,
        )
        for one in merged
    ]
    return Imported(reviews, notices)


def _tables(path: Path, labels: Sequence[Labels], notices: list[str]) -> list[Table]:
    found = {sheet.name: find_table(path, sheet, labels) for sheet in read_sheets(path)}
    tables = [table for table in found.values() if table]
    if not tables:
        raise InputError(
            path,
            "holds no ratings: it needs answers such as yes and no, beside or under labels such as 'Item 18'",
        )
    if skipped := [name for name, table in found.items() if not table]:
        notices.append(f"{path}: no ratings in sheet {', '.join(skipped)}")
    return tables if len(tables) > 1 else [replace(tables[0], sheet="")]


def _ratings(
    table: Table, labels: Sequence[Labels], paper: str, raters: Sequence[str], notices: list[str]
) -> Iterator[_Rating]:
    parts = item_columns(table, labels)
    items = [i for part in parts for i in part.answers.values()]
    rated = [record for record in table.records if any(map(record.cells.get, items))]
    blank = [record for record in table.records if not any(map(record.cells.get, items))]
    if places := [*table.skipped, *(record.place for record in blank)]:
        notices.append(f"{table.source}: no rating in {', '.join(places)}; left out")
    if not rated:
        return
    table = replace(table, records=rated)
    used = {i for part in parts for i in part.used}
    free = [i for i in range(len(table.header)) if i not in used]
    rater_at = [named_column(table, name, "--rater-column", free) for name in raters]
    free = [i for i in free if i not in rater_at]
    paper_at = named_column(table, paper, "--paper-column", free) if paper else paper_column(table, free)
    papers = _papers(table, paper_at, year_column(table, paper_at, free))
    if not raters:
        rater_at = rater_columns(table, [i for i in free if i != paper_at], papers)
        if guessed := [
            f"'{table.header[i]}'" for i in rater_at if not RATER.fullmatch(words(table.header[i]))
        ]:
            notices.append(f"{table.source}: raters are told apart by {' and '.join(guessed)}")
    for part in parts:
        if absent := [item.id for item in part.checklist.items if item.id not in part.answers]:
            notices.append(
                f"{table.source}: {part.checklist.name} item {', '.join(absent)} not found; unanswered"
            )
    title_at = title_column(table, free)
    for record, name in zip(table.records, papers, strict=True):
        if paper_at is not None and not one_line(record.cells.get(paper_at, "")):
            if not (name and rater_at):
                raise InputError(table.source, f"{record.place} names no paper; fill that in")
            notices.append(
                f"{table.source}: {record.place} names no paper; taken as '{name}', like the one before"
            )
        sheets = {}
        for part in parts:
            sheet, problems = read_rating(table, record, part)
            if problems:
                notices.append(f"{table.source}: {record.place}: {'; '.join(problems)}")
            if sheet.entries:
                is_bundled = part.checklist.id in BUNDLED and part.checklist is load_checklist(
                    part.checklist.id
                )
                sheet.definition = None if is_bundled else part.checklist
                sheets[part.checklist.id] = sheet
        title = "" if title_at is None else one_line(record.cells.get(title_at, ""))
        rater = one_line("-".join(filter(None, map(record.cells.get, rater_at))))
        if sheets:
            yield _Rating(
                table, record.place, name, title, rater, sheets, [record.cells.get(i, "") for i in free]
            )


def _papers(table: Table, column: int | None, year: int | None) -> list[str]:
    """A cell merged over several raters' rows is empty in all but the first."""
    if column is None:
        return [table.sheet or table.path.stem.removeprefix("METRICSscore_")] * len(table.records)
    names: list[str] = []
    for record in table.records:
        name = one_line(" ".join(record.cells.get(i, "") for i in (column, year) if i is not None))
        names.append(name or (names[-1] if names else ""))
    return names


def _with_sources_as_raters(ratings: list[_Rating]) -> list[_Rating]:
    """Where each rater has a sheet, folder or file of their own, its name stands for theirs."""
    unnamed = {(one.key, key, one.table.source) for one in ratings if not one.rater for key in one.sheets}
    if len(unnamed) == len({key[:2] for key in unnamed}):
        return ratings
    options = [[replace(one, rater=one.rater or name(one.table)) for one in ratings] for name in _SOURCES]
    return max(options, key=lambda named: len({(one.key, key) for one in named for key in one.sheets}))


def _merged(ratings: list[_Rating], notices: list[str]) -> list[_Rating]:
    """One for each paper and rater, whose checklists may come from several tables."""
    merged: dict[tuple[str, str], _Rating] = {}
    spellings: dict[str, str] = {}
    for rating in ratings:
        first = merged.get(rating.key)
        if first is None:
            merged[rating.key] = replace(rating, rater=spellings.setdefault(rating.key[1], rating.rater))
            continue
        other = first.place if first.table is rating.table else f"{first.table.source}, {first.place}"
        shared = first.sheets.keys() & rating.sheets.keys()
        # Two unnamed raters can agree on everything, so only a row that is the same throughout is a repeat.
        may_be_another = not rating.rater and first.details != rating.details
        if any(may_be_another or first.sheets[key] != rating.sheets[key] for key in shared):
            by = f" by '{rating.rater}'" if rating.rater else ""
            raise InputError(
                rating.table.source,
                f"{rating.place} and {other} give different ratings of '{rating.paper}'{by}; "
                "remove one, or name each column that tells them apart with --rater-column",
            )
        if shared:
            notices.append(f"{rating.table.source}: {rating.place} repeats {other}; imported once")
        first.sheets.update(rating.sheets)
    return list(merged.values())


def _titles(ratings: Sequence[_Rating]) -> dict[str, str]:
    """Reviews are matched by title, so each paper gets one, and no two get the same."""
    ids = {one.key[0]: one.paper for one in reversed(ratings)}
    titles = ids | {one.key[0]: one.title for one in reversed(ratings) if one.title}
    holders = Counter(map(title_key, titles.values()))
    return {
        key: title if holders[title_key(title)] == 1 or title == ids[key] else f"{title} ({ids[key]})"
        for key, title in titles.items()
    }
