"""What each column of a score table holds: an item, a total, the paper or the rater."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from methodscore.checklist.schema import Checklist
from methodscore.errors import InputError
from methodscore.review.matching import title_key
from methodscore.review.sheets.layout import Table
from methodscore.review.sheets.words import PAPER, RATER, TITLE, Labels, answer_in, words

_TOTAL = re.compile(
    r"(?:(?:total|overall|final|score|adherence|percent|percentage|pct|metrics|tripod|ai) ?)+"
)
_BAND = re.compile(r"(?:quality )?(?:category|band)|quality")
_PERHAPS_PAPER = re.compile(r"id|name|(?:first )?authors?")
_YEAR = re.compile(r"(?:publication )?year(?: of publication)?")
_MOST_GUESSED_FROM = 12


@dataclass(frozen=True, slots=True)
class ItemColumns:
    checklist: Checklist
    answers: dict[str, int]
    comments: dict[str, int]
    totals: list[int]
    band: int | None

    @property
    def used(self) -> set[int | None]:
        return {*self.answers.values(), *self.comments.values(), *self.totals, self.band}


def item_columns(table: Table, labels: Sequence[Labels]) -> list[ItemColumns]:
    """For the checklist that fits best, or for each one whose name stands before its items' numbers."""
    named = [one for one in labels if any(one.is_named_in(h) and one.question(h) for h in table.header)]
    if len(named) > 1:
        return [_columns(table, one, only_named=True) for one in named]
    fits = {one: len({one.question(h) for h in table.header} - {None}) for one in named or labels}
    best = [one for one, fit in fits.items() if fit == max(fits.values())]
    if len(best) > 1:
        names = " and ".join(one.checklist.name for one in best)
        raise InputError(table.source, f"its items fit both {names}; say which with --checklist")
    return [_columns(table, best[0], only_named=False)]


def _columns(table: Table, labels: Labels, *, only_named: bool) -> ItemColumns:
    headings = {i: h for i, h in enumerate(table.header) if not only_named or labels.is_named_in(h)}
    claims: dict[str, list[tuple[int, int]]] = {}
    for i, heading in headings.items():
        found = labels.read(heading)
        if found and labels.question(heading):
            claims.setdefault(found[0], []).append((-found[1], i))
        elif found and found[1] > 1 and any(map(answer_in, table.column(i))):
            raise InputError(
                table.source,
                f"'{heading}' is no item of {labels.checklist.name}; "
                "rename or remove it, or name the sheet's checklist with --checklist",
            )
    for key, rivals in claims.items():
        rivals.sort()
        if len(rivals) > 1 and rivals[0][0] == rivals[1][0]:
            both = " and ".join(f"'{table.header[i]}'" for _, i in rivals[:2])
            raise InputError(table.source, f"{both} both stand for item {key}; keep one of them")
    return ItemColumns(
        labels.checklist,
        answers={key: rivals[0][1] for key, rivals in claims.items()},
        comments={item: i for i, heading in headings.items() if (item := labels.commented(heading))},
        totals=[i for i, heading in headings.items() if _TOTAL.fullmatch(labels.bare(heading))],
        band=next((i for i, heading in headings.items() if _BAND.fullmatch(labels.bare(heading))), None),
    )


def named_column(table: Table, name: str, option: str, free: Sequence[int]) -> int:
    matches = [i for i, heading in enumerate(table.header) if heading == name] or [
        i for i, heading in enumerate(table.header) if words(heading) == words(name)
    ]
    if len(matches) != 1:
        cause = "has several columns" if matches else "has no column"
        raise InputError(table.source, f"{cause} '{name}' for {option}; {_choices(table, free)}")
    return matches[0]


def title_column(table: Table, free: Sequence[int]) -> int | None:
    return next((i for i in free if TITLE.fullmatch(words(table.header[i]))), None)


def year_column(table: Table, paper: int | None, free: Sequence[int]) -> int | None:
    """An author names a paper only together with the year."""
    is_author = paper is not None and words(table.header[paper]).endswith(("author", "authors"))
    return next((i for i in free if is_author and _YEAR.fullmatch(words(table.header[i]))), None)


def paper_column(table: Table, free: Sequence[int]) -> int | None:
    """None where the whole table is about one paper."""
    others = [i for i in free if not RATER.fullmatch(words(table.header[i])) and any(table.column(i))]
    candidates = (
        [i for i in others if PAPER.fullmatch(words(table.header[i]))]
        or [i for i in others if _PERHAPS_PAPER.fullmatch(words(table.header[i]))]
        or [i for i in others if i == 0 and (len(others) == 1 or not table.header[i])]
    )
    if not candidates:
        if len(table.records) == 1 or (free and not others):
            return None
        raise InputError(
            table.source, f"say which column names the paper with --paper-column; {_choices(table, free)}"
        )
    gaps = {i: table.column(i).count("") for i in candidates}
    fullest = [i for i in candidates if gaps[i] == min(gaps.values())]
    best = min(fullest, key=lambda i: bool(TITLE.fullmatch(words(table.header[i]))))
    if not all(_is_consistent(table, best, other) for other in fullest):
        names = " and ".join(f"'{table.header[i]}'" for i in fullest)
        raise InputError(
            table.source, f"{names} differ on which rows are one paper; choose one with --paper-column"
        )
    return best


def rater_columns(table: Table, free: Sequence[int], papers: Sequence[str]) -> list[int]:
    """By their heading, or else the only columns that tell apart the same raters on paper after paper."""
    if headed := [i for i in free if RATER.fullmatch(words(table.header[i])) and any(table.column(i))]:
        return headed
    keys = [title_key(paper) for paper in papers]
    if len(set(keys)) == len(keys):
        return []
    values = {i: table.column(i) for i in free}
    varying = [
        i for i in free if all(values[i]) and len(set(zip(keys, values[i], strict=True))) > len(set(keys))
    ]
    for size in (1, 2, 3):
        fitting = []
        for columns in combinations(varying[:_MOST_GUESSED_FROM], size):
            raters = list(zip(*(values[i] for i in columns), strict=True))
            if len(set(zip(keys, raters, strict=True))) == len(keys) >= 2 * len(set(raters)):
                fitting.append(list(columns))
        if fitting:
            return fitting[0] if len(fitting) == 1 else []
    return []


def _is_consistent(table: Table, paper: int, other: int) -> bool:
    """Whether both columns group the rows alike. A paper's title may be typed in several ways."""
    papers, others = (list(map(title_key, table.column(i))) for i in (paper, other))
    pairs = len(set(zip(papers, others, strict=True)))
    is_title = bool(TITLE.fullmatch(words(table.header[other])))
    return pairs == len(set(others)) and (is_title or pairs == len(set(papers)))


def _choices(table: Table, free: Sequence[int]) -> str:
    names = [f"'{table.header[i]}'" for i in free if table.header[i]]
    return f"besides the items it has {', '.join(names[:12]) or 'no columns'}"
