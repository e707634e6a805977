"""Rows that repeat across partitions, found by hashing and by a k-d tree, never pair by pair."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from methodscore.audit.column import Codes, Column, Floats, Mask
from methodscore.audit.identifiers import is_identifier, repeated_samples
from methodscore.audit.model import LEAST_MEASURES, Copies
from methodscore.audit.rarity import CHANCE, COARSE, crossing_pairs, grain, identical
from methodscore.audit.samples import Samples

NEAR = 0.05
"""How far apart near-duplicates may be in each measurement, as a share of its interquartile range."""
_MOST_MEASURES = 24
_MOST_PARTS, _LEAST_IN_PART = 4, 4
_LEAST_FOR_AVERAGE = 30


@dataclass(frozen=True, slots=True)
class Duplicates:
    columns: int
    measures: int
    exact: Copies
    near: Copies
    alike: Copies


def find_duplicates(samples: Samples) -> Duplicates:
    content: list[Column] = []
    repeated = []
    for column in samples.others():
        if is_identifier(column):
            repeated.append(repeated_samples(column, samples))
        elif column.values:
            content.append(column)
    measures = [(column, scaled) for column in content if (scaled := _scaled(column)) is not None]
    points = np.array([scaled for _, scaled in measures]).reshape(-1, samples.size).T
    groups, telling = identical(content, samples)
    telling &= ~_placeholders([column for column, _ in measures], points)
    exact = np.hstack([*repeated, samples.across(groups, telling)])
    near = np.hstack(
        [_near(points, samples, telling), *_edited([one for one, _ in measures], samples, telling)]
    )
    alike = samples.across(groups, ~telling & bool(content))
    return Duplicates(
        len(content),
        len(measures),
        samples.copies(*exact),
        *(samples.copies(*pairs[:, ~np.isin(pairs[1], exact[1])]) for pairs in (near, alike)),
    )


def _placeholders(measures: list[Column], points: Floats) -> Mask:
    """Rows of zeros or of each column's average, as failed extraction or imputation leaves them."""
    size = len(points)
    if len(measures) < LEAST_MEASURES:
        return np.zeros(size, bool)
    zero = np.all([column.numbers == 0 for column in measures], axis=0)
    from_centre = np.minimum(np.abs(points), np.abs(points - np.nanmean(points, axis=0)))
    return np.asarray(zero | ((from_centre < 2 * NEAR).all(axis=1) & (size >= _LEAST_FOR_AVERAGE)))


def _edited(measures: list[Column], samples: Samples, usable: Mask) -> Iterator[Codes]:
    """A copy with a few cells changed is still identical in one of several interleaved sets of columns."""
    own = [column for column in measures if len(column.values) > len(samples.patient.values) / 2]
    parts = min(len(own) // _LEAST_IN_PART, _MOST_PARTS)
    for start in range(parts if parts > 1 else 0):
        groups, telling = identical(own[start::parts], samples)
        yield samples.across(groups, telling & usable)


def _near(points: Floats, samples: Samples, usable: Mask) -> Codes:
    none = np.empty((2, 0), np.intp)
    points, partitions = points[:, :_MOST_MEASURES], samples.split.codes
    measures = points.shape[1]
    if measures < LEAST_MEASURES:
        return none
    rows = np.flatnonzero(usable & (partitions >= 0) & (np.isnan(points).mean(axis=1) <= 0.25))
    if len(rows) < 2:
        return none
    points = np.nan_to_num(points[rows])
    # This moves the rounds of a cross-validation out of each other's reach.
    points[:, 0] += samples.rounds[rows] * (np.ptp(points[:, 0]) + 1)
    reach = min(NEAR, (CHANCE / 2 / crossing_pairs(samples)) ** (1 / measures) / 2)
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
    if column.numbers is None or grain(column) >= COARSE:
        return None
    low, middle, high = np.nanpercentile(column.numbers, [25, 50, 75])
    return (column.numbers - float(middle)) / float(high - low) if high - low > 1e-100 else None
