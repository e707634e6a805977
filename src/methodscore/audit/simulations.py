"""Seeded experiments on synthetic data that show what each kind of leakage does to a score."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from methodscore.audit.column import Codes, Floats, Mask

Results = dict[str, dict[str, float]]
Generator = np.random.Generator


@dataclass(frozen=True, slots=True)
class Simulation:
    setup: str
    measure: str
    results: Results
    """By case, then by way of analysing it."""


def records_or_patients(visits: int = 8, seed: int = 0) -> Simulation:
    patients, fresh, repeats = 300, 240, 12
    counts = sorted({min(count, visits) for count in (1, 2, 4, visits)})

    def cohort(random: Generator, size: int, count: int) -> tuple[Floats, Mask, Codes]:
        ill = random.permutation(size) < 0.3 * size
        stable = random.normal(size=(size, 8)) + np.outer(ill, [0.6] * 3 + [0] * 5)
        owner = np.repeat(np.arange(size), count)
        return stable[owner] + random.normal(scale=0.45, size=(len(owner), 8)), ill[owner], owner

    def once(random: Generator, count: int) -> dict[str, float]:
        features, ill, owner = cohort(random, patients, count)
        # With one visit each, the same draw gives the same test set by record and by patient.
        order = random.permutation(len(owner))
        by_record = order < len(owner) / 4
        by_patient = (order[::count].argsort().argsort() < patients / 4)[owner]
        models = [
            KNeighborsClassifier(7, weights="distance", algorithm="kd_tree").fit(features[~test], ill[~test])
            for test in (by_record, by_patient)
        ]
        return {
            "split by record": _auc(models[0], features[by_record], ill[by_record]),
            "split by patient": _auc(models[1], features[by_patient], ill[by_patient]),
            "fresh patients": _auc(models[1], *cohort(random, fresh, 1)[:2]),
        }

    return Simulation(
        f"{patients} patients, 30% with the outcome, 8 stable features and several noisy visits each. "
        f"A nearest-neighbours model is tested on a quarter of the records, a quarter of the patients, and "
        f"{fresh} fresh patients, who show the truth. Means of {repeats} runs.",
        "AUC",
        _averaged(
            lambda random: {f"Visits per patient: {count}": once(random, count) for count in counts},
            repeats,
            seed,
        ),
    )


def steps_before_the_split(seed: int = 0) -> Simulation:
    patients, width, repeats = 200, 5_000, 5
    before, inside = "before the split", "inside each fold"

    def once(random: Generator) -> Results:
        noise = random.normal(size=(patients, width))
        ill, rare = random.permutation(patients) < patients / 2, random.permutation(patients) < patients / 5
        folds = StratifiedKFold(5, shuffle=True, random_state=0)
        few = noise[:, :20]

        def score(features: Floats, outcome: Mask, *steps: BaseEstimator) -> float:
            return float(
                cross_val_score(make_pipeline(*steps), features, outcome, cv=folds, scoring="roc_auc").mean()
            )

        def oversampled(rows: Codes) -> Codes:
            copies = random.choice(rows[rare[rows]], len(rows) - 2 * rare[rows].sum())
            return np.concatenate([rows, copies])

        neighbours, balanced = (
            KNeighborsClassifier(7, weights="distance", algorithm="kd_tree"),
            oversampled(np.arange(patients)),
        )
        honest = [(oversampled(train), test) for train, test in folds.split(few, rare)]
        return {
            "Selecting the best 20 features": {
                before: score(SelectKBest(k=20).fit_transform(noise, ill), ill, LogisticRegression()),
                inside: score(noise, ill, SelectKBest(k=20), LogisticRegression()),
            },
            "Oversampling the rare class": {
                before: score(few[balanced], rare[balanced], neighbours),
                inside: float(cross_val_score(neighbours, few, rare, cv=honest, scoring="roc_auc").mean()),
            },
            "Scaling the features": {
                before: score(StandardScaler().fit_transform(few), ill, LogisticRegression()),
                inside: score(few, ill, StandardScaler(), LogisticRegression()),
            },
        }

    return Simulation(
        f"{patients} patients, {width:,} features of pure noise and a random outcome: the true AUC is 0.5. "
        "Logistic regression in 5 folds; nearest neighbours for oversampling. Oversampling and scaling use "
        f"20 of the features. Means of {repeats} runs.",
        "AUC",
        _averaged(once, repeats, seed),
    )


def returning_patients(seed: int = 0) -> Simulation:
    patients, visits, repeats = 400, 4, 6

    def once(random: Generator) -> Results:
        stable = random.normal(size=(2 * patients, 8))
        was_ill = random.random(2 * patients) < 0.4
        is_ill = was_ill | (random.random(2 * patients) < 0.4)

        def records(owner: Codes, ill: Mask) -> Floats:
            shift = np.outer(ill[owner], [0.5] * 3 + [0] * 5)
            return np.asarray(stable[owner] + shift + random.normal(scale=0.15, size=shift.shape))

        returning = np.arange(patients)
        later = records(returning, is_ill)
        results: Results = {}
        for name, model in (
            ("Random forest", RandomForestClassifier(40, random_state=0)),
            ("Logistic regression", LogisticRegression()),
        ):
            for training, people in (("never seen", returning + patients), ("seen in training", returning)):
                owner = np.repeat(people, visits)
                found = model.fit(records(owner, was_ill), was_ill[owner]).predict(later)
                for disease, cases in (("new", is_ill & ~was_ill), ("unchanged", was_ill)):
                    results.setdefault(f"{name}, {disease} disease", {})[training] = found[
                        cases[returning]
                    ].mean()
        return results

    return Simulation(
        f"{patients} patients come back; some have fallen ill since. Each model is trained either on their "
        f"own {visits} earlier records or on as many from other people. Means of {repeats} runs.",
        "Sensitivity",
        _averaged(once, repeats, seed),
    )


def _auc(model: KNeighborsClassifier, features: Floats, ill: Mask) -> float:
    return float(roc_auc_score(ill, model.predict_proba(features)[:, 1]))


def _averaged(experiment: Callable[[Generator], Results], repeats: int, seed: int) -> Results:
    runs = [experiment(random) for random in np.random.default_rng(seed).spawn(repeats)]
    return {
        case: {way: float(np.mean([run[case][way] for run in runs])) for way in ways}
        for case, ways in runs[0].items()
    }
