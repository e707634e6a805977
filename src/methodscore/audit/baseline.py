"""How well the label can be guessed from metadata alone: site, scanner, image size."""

from collections.abc import Sequence

import numpy as np
from scipy.stats import rankdata, t
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold
from sklearn.preprocessing import OneHotEncoder

from methodscore.audit.column import Codes, Column, Floats, Mask
from methodscore.audit.model import Baseline
from methodscore.audit.samples import Samples
from methodscore.errors import InputError

FOLDS = 5
MOST_ROWS = 20_000
MOST_LABELS = 20
ALARM_AUC = 0.55
"""A large table makes any trifle significant, so an alarm also takes this much."""
_BINS = 8


def metadata_baseline(samples: Samples, label: Column) -> Baseline:
    for column in samples.metadata:
        if column.name == label.name:
            raise InputError(samples.path, f"'{label.name}' cannot be both the label and metadata")
    rows = _choose_rows(samples.patient, label)
    patients = np.unique(samples.patient.codes[rows], return_inverse=True)[1]
    labels = label.codes[rows]
    patients_with = np.bincount(np.unique(np.array([labels, patients]), axis=1)[0])
    common = np.flatnonzero(patients_with >= FOLDS)
    if len(common) < 2 or len(label.values) > MOST_LABELS:
        raise InputError(
            samples.path,
            f"the metadata baseline needs 2 to {MOST_LABELS} labels in '{label.name}', "
            f"at least two of them with {FOLDS} patients or more",
        )
    targets = [labels == one for one in (common[:1] if len(patients_with.nonzero()[0]) == 2 else common)]
    levels = {column.name: _levels(column, rows) for column in samples.metadata}
    auc, error = _cross_validated(list(levels.values()), targets, patients)
    alone = {
        name: _cross_validated([one], targets, patients)[0] if levels.keys() - {name} else auc
        for name, one in levels.items()
    }
    margin = error * float(t.ppf(0.975, patients_with[common].min() - 1))
    return Baseline(
        auc=round(auc, 3),
        low=round(max(auc - margin, 0), 3),
        high=round(min(auc + margin, 1), 3),
        by_column={name: round(alone[name], 3) for name in sorted(alone, key=lambda name: -alone[name])},
        rows=len(rows),
        alarm=auc - margin > 0.5 and auc >= ALARM_AUC,
    )


def _choose_rows(patient: Column, label: Column) -> Codes:
    """All labelled rows, or a seeded sample that takes rare labels whole."""
    rows = np.flatnonzero((patient.codes >= 0) & (label.codes >= 0))
    if len(rows) <= MOST_ROWS or len(label.values) > MOST_LABELS:
        return rows
    rows = np.random.default_rng(0).permutation(rows)
    share = MOST_ROWS // len(label.values)
    return np.concatenate([rows[label.codes[rows] == one][:share] for one in range(len(label.values))])


def _levels(column: Column, rows: Codes) -> Codes:
    """Categories as they are; measurements in bins, so that any shape of dependence shows."""
    if column.numbers is None or len(column.values) <= 3 * _BINS:
        return column.merged().codes[rows]
    numbers = column.numbers[rows]
    edges = np.nanquantile(column.numbers, np.linspace(0, 1, _BINS + 1)[1:-1])
    return np.where(np.isnan(numbers), -1, np.searchsorted(edges, numbers))


def _cross_validated(
    levels: Sequence[Codes], targets: Sequence[Mask], patients: Codes
) -> tuple[float, float]:
    """The mean AUC of each label against the rest, and its standard error with patients as the unit."""
    features = OneHotEncoder().fit_transform(np.column_stack(levels))
    aucs, influence = [], np.zeros(patients.max() + 1)
    for target in targets:
        scores = np.zeros(len(target))
        for held_out in _folds(target, patients):
            if 0 < target[~held_out].mean() < 1:
                # Balanced weights keep the folds' scores on one scale, so they can be pooled.
                model = LogisticRegression(class_weight="balanced")
                scores[held_out] = model.fit(features[~held_out], target[~held_out]).decision_function(
                    features[held_out]
                )
        auc, by_row = _auc(scores.round(3), target)
        aucs.append(auc)
        influence += np.bincount(patients, by_row) / len(targets)
    return float(np.mean(aucs)), float(np.sqrt((influence**2).sum()))


def _folds(target: Mask, patients: Codes) -> list[Mask]:
    """Patients are stratified directly: `StratifiedGroupKFold` takes seconds on thousands of groups."""
    affected = np.bincount(patients, target) > 0
    strata = affected if np.bincount(affected, minlength=2).min() >= FOLDS else np.zeros(len(affected))
    splits = StratifiedKFold(FOLDS, shuffle=True, random_state=0).split(strata, strata)
    return [np.isin(patients, held_out) for _, held_out in splits]


def _auc(scores: Floats, target: Mask) -> tuple[float, Floats]:
    """The AUC, and DeLong's influence of each row; summed by patient, these give a clustered error."""
    cases, controls = int(target.sum()), int((~target).sum())
    ranks = rankdata(scores)
    placements = np.empty(len(scores))
    placements[target] = (ranks[target] - rankdata(scores[target])) / controls
    placements[~target] = 1 - (ranks[~target] - rankdata(scores[~target])) / cases
    auc = float(placements[target].mean())
    return auc, (placements - auc) / np.where(target, cases, controls)
