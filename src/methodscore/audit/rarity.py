"""Which rows are identical, and which of those are too rare to be so by coincidence.

Two patients can share an age, a sex and a site. So a match counts only where the row's values are
together so rare that no match is to be expected in a table of this size.
"""

import re
from collections.abc import Sequence

import numpy as np

from methodscore.audit.column import Codes, Column, Mask
from methodscore.audit.samples import Samples

CHANCE = 0.025
"""Matches to be expected by coincidence, in the whole table."""
COARSE = 1 / 20
DATE = re.compile(r"\d{1,4}[-/.]\w{1,3}[-/.]\d{1,4}")
# Coarse columns may go together (site and scanner, say), and then all of them earn no more than this.
_ALL_COARSE = 1 / 100
_MOST_COPIES = 10
_USUAL, _RARE_FLAG, _LEAST_FOR_SHARES = 0.55, 0.25, 100


def identical(columns: Sequence[Column], samples: Samples) -> tuple[Codes, Mask]:
    """A code that identical rows share, and which rows are too rare to match by coincidence."""
    size = samples.size
    coded = [(column, column.distinct, grain(column)) for column in columns]
    coarse_groups = _refined(np.zeros(size, np.intp), [codes for _, codes, one in coded if one >= COARSE])
    groups = _refined(coarse_groups, [codes for _, codes, one in coded if one < COARSE])
    copies = np.minimum(np.bincount(groups)[groups], _MOST_COPIES)
    fine, coarse = np.ones(size), np.ones(size)
    for column, codes, least in coded:
        share = (np.bincount(codes)[codes] - copies) / size
        # Usual values go together: a patient without one disease tends to lack the others too.
        chance = np.where(
            share > _USUAL,
            1,
            np.maximum(share, min(least, _RARE_FLAG) if size >= _LEAST_FOR_SHARES else least),
        )
        product = coarse if least >= COARSE else fine
        product *= np.where(
            column.codes < 0 if column.numbers is None else np.isnan(column.numbers), 1, chance
        )
    if _variety(coarse_groups, samples) < 0.8:
        coarse = np.maximum(coarse, _ALL_COARSE)
    # Scanner settings are written finely too, but a few protocols serve all the patients.
    describes_patients = _variety(groups, samples) > 1 / 3
    return groups, (fine * coarse * crossing_pairs(samples) < CHANCE) & describes_patients


def crossing_pairs(samples: Samples) -> float:
    """How many pairs of rows lie in different partitions."""
    sizes = np.bincount(samples.split.codes + 1)[1:].astype(float)
    return float(sizes.sum() ** 2 - (sizes**2).sum()) / 2


def grain(column: Column) -> float:
    """The chance that two unrelated rows agree, judged by how finely the values are written."""
    sample = column.values[:200]
    if column.numbers is not None:
        decimals = np.median([len(re.split("[.,]", f"{value}.")[1]) for value in sample])
        low, high = np.nanpercentile(column.numbers, [10, 90])
        possible = 1 + (high - low) * 10 ** min(decimals, 12)
        # A setting such as the pixel size has many decimals, but few values.
        repeats = len(column.values) <= len(column.codes) / 3
        return float(1 / (min(possible, len(column.values)) if repeats else possible))
    return 1 / max(len(column.values), 100 if any(map(DATE.match, sample)) else 1)


def _refined(groups: Codes, coded: Sequence[Codes]) -> Codes:
    for codes in coded:
        groups = np.unique(groups * (len(groups) + 1) + codes, return_inverse=True)[1]
    return groups


def _variety(groups: Codes, samples: Samples) -> float:
    """1 if no two patients share a group, and near 0 if a few groups hold them all."""
    return float((groups.max() + 1) / (_refined(groups, [samples.patient.codes + 1]).max() + 1))
