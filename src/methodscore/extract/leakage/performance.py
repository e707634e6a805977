"""Reported scores, with the data and the model that each belongs to."""

from collections.abc import Sequence
from dataclasses import dataclass

from methodscore.extract.leakage.account import Account, Statement
from methodscore.extract.leakage.lexicon import lexicon
from methodscore.extract.leakage.mentions import Mention
from methodscore.extract.leakage.numbers import decimal
from methodscore.extract.leakage.sizes import PARTITIONS

_METRICS = {"auc": "AUC", "accuracy": "accuracy", "concordance": "C-index"}
_FIRST_REACH = 14


@dataclass(frozen=True, slots=True, eq=False)
class Performance:
    statement: Statement
    metric: str
    value: float
    """From 0.5 to 1."""
    text: str
    partition: str
    """The label of its partition's mention; empty if none is named."""
    model: str
    """`simple-model`, `full-model` or empty."""


def read_performance(account: Account) -> list[Performance]:
    found = []
    for statement in account.statements:
        if not statement.is_prose or not statement.having(*_METRICS):
            continue
        values = _values(statement)
        places = [place for place, _ in values]
        partitions = _paired(places, statement.having(*PARTITIONS, "internal"))
        if account.says(statement, "by-site") and partitions[-1:] in (["test"], ["validation"]):
            partitions[-1] = "external"
        models = _paired(places, statement.having("simple-model", "full-model"))
        for (place, metric), partition, model in zip(values, partitions, models, strict=True):
            word, is_percent = statement.words[place], statement.words[place + 1 : place + 2] == ["%"]
            value = float(word) / (100 if is_percent else 1)
            found.append(Performance(statement, metric, value, word + "%" * is_percent, partition, model))
    return found


def _values(statement: Statement) -> list[tuple[int, str]]:
    """The place and the metric of each score; bounds of intervals are none."""
    words = statement.words
    starts = {mention.end - 1: _METRICS[mention.label] for mention in statement.having(*_METRICS)}
    others = lexicon().words["other-measures"]
    values: list[tuple[int, str]] = []
    metric, limit, in_interval = "", 0, False
    for place, word in enumerate(words):
        following = words[place + 1 : place + 3]
        if place in starts:
            # "99.2% accuracy"
            if place > 1 and words[place - 1] == "%" and 50 <= (decimal(words[place - 2]) or 0) <= 100:
                values = [*(one for one in values if one[0] != place - 2), (place - 2, starts[place])]
            metric, limit, in_interval = starts[place], place + _FIRST_REACH, False
        elif word in others:
            metric = ""
        elif word in ("ci", "confidence", "[", "range") or following[:2] in (
            ["%", "ci"],
            ["%", "confidence"],
        ):
            in_interval = True
        elif word in (")", "]", ";"):
            in_interval = False
        elif metric and place <= limit and not in_interval and (number := decimal(word)) is not None:
            is_score = 50 <= number <= 100 if following[:1] == ["%"] else 0.5 <= number <= 1 and "." in word
            if is_score and words[place - 1] not in ("±", ">", "<", "≥"):
                values.append((place, metric))
                limit = len(words)
    return values


def _paired(places: Sequence[int], mentions: Sequence[Mention]) -> list[str]:
    """The label that goes with each score: in turn if there are as many, or the only one there is."""
    labels = [mention.label for mention in mentions]
    if len(labels) == len(places):
        return labels
    return [labels[0] if len(set(labels)) == 1 else ""] * len(places)
