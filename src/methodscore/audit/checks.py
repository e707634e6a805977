"""Runs every check that the table's columns allow."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

import numpy as np

from methodscore.audit.column import Codes, Mask
from methodscore.audit.columns import Wanted
from methodscore.audit.dates import days
from methodscore.audit.duplicates import find_duplicates
from methodscore.audit.model import Audit, Partition, Timeline
from methodscore.audit.partitions import OTHER, TEST, TRAINING
from methodscore.audit.samples import Samples

_MOST_OUTCOMES = 10


def audit(paths: Sequence[Path], wanted: Wanted) -> Audit:
    samples = Samples(paths, wanted)
    patients, split = samples.patient.codes, samples.split.codes
    shared = np.unique(patients[samples.across(patients, patients >= 0)[1]])
    tested = _test_rows(samples)
    dated = days(samples, samples.date) if samples.date else None
    duplicates = find_duplicates(samples)
    images = baseline = None
    # Pillow and scikit-learn take longer to load than most tables take to check.
    if samples.file:
        from methodscore.audit.images import compare_images

        images = compare_images(samples, samples.file)
    if samples.metadata and samples.label:
        from methodscore.audit.baseline import metadata_baseline

        baseline = metadata_baseline(samples, samples.label)
    copies = [duplicates.exact, duplicates.near, *((images.identical, images.similar) if images else ())]
    leaks = len(shared) or any(one.count for one in copies) or (baseline and baseline.alarm)
    gaps = (patients < 0).any() or (split < 0).any() or (images and images.unreadable)
    roles = {
        "patient": samples.patient,
        "split": samples.split,
        "label": samples.label,
        "date": samples.date,
        "file": samples.file,
    }
    return Audit(
        tables=tuple(path.name for path in paths),
        columns={role: column.name for role, column in roles.items() if column and column.name},
        verdict="leakage" if leaks else "incomplete" if gaps else "clean",
        rows=samples.size,
        patients=len(samples.patient.values),
        partitions=tuple(_partition(samples, at, dated) for at in range(len(samples.split.values))),
        rounds=int(samples.rounds.max()) + 1,
        rows_without_patient=int((patients < 0).sum()),
        rows_without_partition=int((split < 0).sum()),
        shared_patient_count=len(shared),
        shared_patients=_identifiers(samples, shared),
        test_rows=int(tested.sum()),
        test_rows_touched=int(np.isin(patients[tested], shared).sum()),
        compared_columns=duplicates.columns,
        measured_columns=duplicates.measures,
        alike_rows=duplicates.alike,
        duplicates=duplicates.exact,
        near_duplicates=duplicates.near,
        images=images,
        timeline=None if dated is None else _timeline(samples, dated),
        baseline=baseline,
    )


def _identifiers(samples: Samples, codes: Codes) -> tuple[str, ...]:
    return tuple(sorted(samples.patient.values[code] for code in codes))


def _test_rows(samples: Samples) -> Mask:
    stages = np.array(samples.stages)
    tested = stages == TEST if TEST in stages else stages != TRAINING
    return np.isin(samples.split.codes, np.flatnonzero(tested))


def _partition(samples: Samples, at: int, dated: Codes | None) -> Partition:
    rows = samples.split.codes == at
    patients = samples.patient.codes[rows]
    outcomes = {}
    if (label := samples.label) and len(label.values) <= _MOST_OUTCOMES:
        counts = np.bincount(label.codes[rows] + 1, minlength=len(label.values) + 1)[1:]
        outcomes = dict(
            sorted(zip(label.values, (counts / max(counts.sum(), 1)).round(3).tolist(), strict=True))
        )
    known = () if dated is None else dated[rows & (dated > 0)]
    return Partition(
        name=samples.split.values[at],
        patients=len(np.unique(patients[patients >= 0])),
        rows=int(rows.sum()),
        outcomes=outcomes,
        first_date=date.fromordinal(np.min(known)).isoformat() if len(known) else None,
        last_date=date.fromordinal(np.max(known)).isoformat() if len(known) else None,
    )


def _timeline(samples: Samples, dated: Codes) -> Timeline:
    """The test rows against all others; where names do not tell, the latest partition is the test."""
    split, patients = samples.split.codes, samples.patient.codes
    known = (dated > 0) & (split >= 0)
    if set(samples.stages) == {OTHER}:
        means = np.bincount(split[known], dated[known]) / np.maximum(np.bincount(split[known]), 1)
        later = split == (means.argmax() if len(means) else 0)
    else:
        later = _test_rows(samples)
    before, after = known & ~later, known & later
    early = int((dated[after] < dated[before].max(initial=0)).sum())
    returning = np.intersect1d(patients[before & (patients >= 0)], patients[after])
    return Timeline(
        by_time=bool(before.any() and after.any() and not early and dated[before].min() < dated[after].max()),
        early_rows=early,
        undated_rows=int((dated == 0).sum()),
        returning_count=len(returning),
        returning_patients=_identifiers(samples, returning),
    )
