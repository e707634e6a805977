"""Signs in the reported performance."""

from collections.abc import Sequence

from methodscore.extract.leakage.account import weightiest
from methodscore.extract.leakage.flags import Flag
from methodscore.extract.leakage.performance import Performance
from methodscore.extract.leakage.study import Study

_NEAR_PERFECT = 0.98
_LARGE_DROP = 0.12
_NO_GAIN = 0.02


def implausible_performance(study: Study) -> Flag | None:
    if study.sources.external:
        return None
    # Where some scores are said to be held out, an unlabelled one may well be the training set's.
    held_out = [one for one in study.performance if one.partition in ("test", "validation", "internal")]
    headline = [one for one in study.performance if one.statement.role == "abstract"]
    high = [
        one
        for one in (held_out + headline if held_out else study.performance)
        if one.value >= _NEAR_PERFECT and one.partition != "training" and one.statement.weight > 0.5
        if not study.account.says(one.statement, "not-the-model")
    ]
    if not high:
        return None
    best = max(high, key=lambda one: (one.statement.role == "abstract", bool(one.partition), one.value))
    details = {"metric": best.metric, "value": best.text}
    return Flag("implausible-performance", "minor", "high", [best.statement], details)


def external_drop(study: Study) -> Flag | None:
    for metric in ("AUC", "C-index", "accuracy"):
        scores = [one for one in study.performance if one.metric == metric]
        internal = _best([one for one in scores if one.partition in ("test", "validation", "internal")])
        external = _best([one for one in scores if one.partition == "external"])
        if internal and external:
            if round(internal.value - external.value, 6) < _LARGE_DROP:
                return None
            details = {"metric": metric, "internal": internal.text, "external": external.text}
            return Flag("external-drop", "minor", "drop", [external.statement, internal.statement], details)
    return None


def baseline_matches_model(study: Study) -> Flag | None:
    if found := study.account.saying("baseline-level"):
        return Flag("baseline-matches-model", "minor", "words", found)
    scores = [one for one in study.performance if one.metric != "accuracy" and one.partition != "training"]
    simple, full = (
        _best([one for one in scores if one.model == name]) for name in ("simple-model", "full-model")
    )
    if simple and full and simple.metric == full.metric and round(full.value - simple.value, 6) <= _NO_GAIN:
        details = {"metric": simple.metric, "baseline": simple.text, "model": full.text}
        return Flag("baseline-matches-model", "minor", "scores", [simple.statement, full.statement], details)
    return None


def no_simple_baseline(study: Study) -> Flag | None:
    account = study.account
    models = weightiest(account.saying("complex"))
    has_baseline = account.saying("baseline") or any(one.model == "simple-model" for one in study.performance)
    if (
        len(models) >= (1 if account.is_excerpt else 3)
        and not has_baseline
        and (study.performance or study.splits or account.saying("modelling"))
    ):
        own = [one for one in models if account.says(one, "own-work") or account.says(one, "modelling")]
        return Flag("no-simple-baseline", "note", "absent", (own or models)[:1])
    return None


def _best(scores: Sequence[Performance]) -> Performance | None:
    return max(scores, key=lambda one: one.value, default=None)
