"""Rows that repeat across partitions, found by hashing and by a k-d tree, never pair by pair.

Two patients can share an age, a sex and a site. So a match counts only where the row's values are
together so rare that no match is to be expected in a table of this size.
"""

import re
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from methodscore.audit.column import Codes, Column, Floats, Mask
from methodscore.audit.model import Copies
from methodscore.audit.samples import Samples

CHANCE = 0.05
"""Matches to be expected by coincidence, in the whole table."""
NEAR = 0.05
"""How far apart near-duplicates may be in each measurement, as a share of its interquartile range."""
_COARSE = 1 / 20
# Coarse columns go together (site and scanner, say), so all of them earn no more than this.
_ALL_COARSE = 1 / 100
_MOST_COPIES = 10
_MOST_MEASURES = 24
_IDENTIFIER = re.compile(
    r"(^|[\W_])(u?id|idx|index|no|nr|row|file|filename|path|name)$|^unnamed|^$", re.IGNORECASE
)
_DATE = re.compile(r"\d{1,4}[-/.]\w{1,3}[-/.]\d{1,4}")


@dataclass(frozen=True, slots=True)
class Duplicates:
    comparable: bool
    exact: Copies
    near: Copies


def find_duplicates(samples: Samples) -> Duplicates:
    content: list[Column] = []
    groupings: list[tuple[Codes, Mask]] = []
    for column in samples.others():
        if not _IDENTIFIER.search(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", column.name)):
            content.append(column)
        elif column.numbers is None and len(column.values) > 0.8 * samples.size:
            groupings.append(_group([column.merged()], samples.size))
    groups, telling = _group(content, samples.size)
    groupings.append((groups, telling))
    exact = np.hstack([across(codes, samples.split.codes, usable) for codes, usable in groupings])
    near = _near(content, samples.split.codes, telling)
    near = near[:, ~np.isin(near[1], exact[1])]
    comparable = any(usable.mean() > 0.5 for _, usable in groupings)
    return Duplicates(comparable, samples.copies(*exact), samples.copies(*near))


def across(groups: Codes, partitions: Codes, usable: Mask) -> Codes:
    """Originals and copies: the rows whose group also has a row in an earlier partition."""
    rows = np.flatnonzero(usable & (partitions >= 0))
    rows = rows[np.argsort(partitions[rows], kind="stable")]
    _, first, inverse = np.unique(groups[rows], return_index=True, return_inverse=True)
    pairs = np.array([rows[first][inverse], rows])
    return pairs[:, partitions[pairs[0]] != partitions[pairs[1]]]


def _group(content: list[Column], size: int) -> tuple[Codes, Mask]:
    """A code that identical rows share, and which rows are too rare to match by coincidence."""
    coded = [_codes(column) for column in content]
    groups = np.zeros(size, np.intp)
    for codes in coded:
        groups = np.unique(groups * (size + 1) + codes, return_inverse=True)[1]
    copies = np.minimum(np.bincount(groups)[groups], _MOST_COPIES)
    fine, coarse = np.ones(size), np.ones(size)
    for column, codes in zip(content, coded, strict=True):
        grain = _grain(column)
        chance = np.maximum((np.bincount(codes)[codes] - copies) / size, grain)
        product = coarse if grain >= _COARSE else fine
        product *= np.where(
            column.codes < 0 if column.numbers is None else np.isnan(column.numbers), 1, chance
        )
    return groups, fine * np.maximum(coarse, _ALL_COARSE) * size**2 / 2 < CHANCE


def _codes(column: Column) -> Codes:
    if column.numbers is None:
        return column.merged().codes + 1
    return np.unique(column.numbers, return_inverse=True)[1]


def _grain(column: Column) -> float:
    """The chance that two unrelated rows agree, judged by how finely the values are written."""
    sample = column.values[:200]
    if column.numbers is not None:
        decimals = np.median([len(re.split("[.,]", f"{value}.")[1]) for value in sample])
        low, high = np.nanpercentile(column.numbers, [10, 90])
        return float(1 / (1 + (high - low) * 10 ** min(decimals, 12)))
    if any(_DATE.match(value) for value in sample):
        return 1 / max(len(column.values), 100)
    is_name = len(column.values) > len(column.codes) / 2 and all(
        re.search(r"\d", one) and one[5:] for one in sample
    )
    return 1e-15 if is_name else 1 / max(len(column.values), 1)


def _near(content: list[Column], partitions: Codes, usable: Mask) -> Codes:
    none = np.empty((2, 0), np.intp)
    measures = [one for column in content if (one := _scaled(column)) is not None][:_MOST_MEASURES]
    if len(measures) < 3:
        return none
    points = np.column_stack(measures)
    rows = np.flatnonzero(usable & (partitions >= 0) & (np.isnan(points).mean(axis=1) <= 0.25))
    if len(rows) < 2:
        return none
    points = np.nan_to_num(points[rows])
    reach = min(NEAR, (CHANCE / len(rows) ** 2) ** (1 / len(measures)) / 2)
    tree = KDTree(points)
    # Asking in the tree's own order keeps a large table in the processor's cache.
    rows, asked = np.append(rows, -1), tree.indices
    distances, found = tree.query(points[asked], k=4, p=np.inf, distance_upper_bound=2.5 * reach)
    originals, copies = rows[found], np.broadcast_to(rows[asked, None], np.shape(found))
    crossing = np.isfinite(distances) & (partitions[originals] < partitions[copies])
    close = crossing & (distances <= reach)
    # Where measurements go together, rows lie close by nature, and then still more lie a little further off.
    if close.sum() <= (crossing & ~close).sum():
        return none
    return np.array([originals[close], copies[close]])


def _scaled(column: Column) -> Floats | None:
    if column.numbers is None or _grain(column) >= _COARSE:
        return None
    low, middle, high = np.nanpercentile(column.numbers, [25, 50, 75])
    return (column.numbers - float(middle)) / float(high - low) if high - low > 1e-100 else None
