"""Columns that name a row rather than describe it: sample numbers, file names, a running count."""

import re

import numpy as np

from methodscore.audit.column import Codes, Column
from methodscore.audit.columns import key
from methodscore.audit.rarity import DATE
from methodscore.audit.samples import Samples

_NAMING = re.compile(
    r"(^|[\W_])(u?id|idx|index|no|nr|row|file|filename|path|name)$|^unnamed|^$", re.IGNORECASE
)
_SAMPLE = re.compile(
    r"(sample|specimen|accession|image|img|scan|study|series|exam|slide|record|admission|encounter)"
    r"(u?id|no|nr|number|name)?"
)


def is_identifier(column: Column) -> bool:
    """By its heading, or else by having another code or the next number in every row."""
    if _NAMING.search(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", column.name)):
        return True
    size = len(column.codes)
    if len(column.values) <= 0.8 * size:
        return False
    if _SAMPLE.fullmatch(key(column.name)):
        return True
    if column.numbers is None:
        return _holds_codes(column)
    return bool((np.diff(np.sort(column.numbers)) == 1).all())


def repeated_samples(column: Column, samples: Samples) -> Codes:
    """Originals and copies: rows in different partitions that this identifier calls one sample."""
    names_samples = _SAMPLE.fullmatch(key(column.name)) or (column.numbers is None and _holds_codes(column))
    if not names_samples or len(column.values) <= 0.8 * samples.size / (samples.rounds.max() + 1):
        return np.empty((2, 0), np.intp)
    codes, split = column.merged().codes, samples.split.codes
    pairs = samples.across(codes, codes >= 0)
    # Where numbering starts again in each partition, most of a partition seems to be repeated.
    restarts = any(
        (split[pairs] == at).sum() > max((split == at).sum() / 2, 1) for at in np.unique(split[pairs])
    )
    return pairs[:, :0] if restarts else pairs


def _holds_codes(column: Column) -> bool:
    """Such as "IMG_0042.png", but no date, no person's name and no "120/80"."""
    return all(
        one[4:]
        and re.search(r"\d", one)
        and re.search(r"[^\W\d]|\d{5}", one)
        and not DATE.fullmatch(one[:10])
        for one in column.values[:200]
    )
