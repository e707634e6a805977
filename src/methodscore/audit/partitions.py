"""What the partitions are called, and in which order they come."""

import re
from pathlib import Path

import numpy as np

from methodscore.audit.column import Codes, Column, folded
from methodscore.audit.columns import key
from methodscore.errors import InputError

MAX_PARTITIONS = 1_000
TRAINING, VALIDATION, OTHER, TEST = range(4)
_STAGES = {
    TEST: re.compile(r"test|hold.?out|held.?out|external|eval"),
    VALIDATION: re.compile(r"(?<![a-z])val|tun(e|ing)"),
    TRAINING: re.compile(r"train|develop|derivation|discovery"),
}
_SYNONYMS = {"training": "train", "testing": "test", "val": "validation", "valid": "validation"}
_TRUTHS = {"1": 1, "true": 1, "yes": 1, "y": 1, "0": 0, "false": 0, "no": 0, "n": 0}
_FLAGGED = {"istrain": ("test", "train"), "istest": ("train", "test")}


def stage(partition: str) -> int:
    return next((one for one, pattern in _STAGES.items() if pattern.search(partition.casefold())), OTHER)


def partition_key(name: str) -> str:
    name = re.sub(r"[ _-]?set$", "", folded(name).rstrip("."))
    return _SYNONYMS.get(name, name)


def in_order(split: Column, path: Path) -> Column:
    if (sides := _FLAGGED.get(key(split.name))) and {*map(folded, split.values)} <= _TRUTHS.keys():
        split = Column(split.name, [sides[_TRUTHS[folded(one)]] for one in split.values], split.codes)
    split = split.merged(partition_key)
    count = len(split.values)
    if not 2 <= count <= MAX_PARTITIONS:
        raise InputError(
            path,
            f"column '{split.name}' names {count:,} partitions, and an audit needs 2 to {MAX_PARTITIONS:,}. "
            "Name the right column with --split, or give one file for each partition",
        )
    names = [folded(name) for name in split.values]
    order = sorted(range(count), key=lambda at: (stage(names[at]), len(names[at]), names[at]))
    return Column(split.name, [names[at] for at in order], np.append(np.argsort(order), -1)[split.codes])


def rounds_of(fold: Column, split: Column, patient: Column) -> Codes | None:
    """Each row's round, if every fold lists nearly all the patients, and they change sides between folds."""
    fold, split, patients = fold.merged(), split.merged(partition_key), len(patient.values)
    if len(fold.values) < 2 or (fold.codes < 0).any():
        return None
    listed = np.bincount(np.unique(np.array([fold.codes, patient.codes]), axis=1)[0])
    sides = np.unique(np.array([split.codes, patient.codes]), axis=1).shape[1]
    return fold.codes if listed.min() >= 0.9 * patients and sides > 1.5 * patients else None
