"""Which data a step is said to see."""

import sys
from collections.abc import Sequence
from typing import Literal

from methodscore.extract.leakage.account import Account, Statement
from methodscore.extract.leakage.counts import without_aside
from methodscore.extract.leakage.lexicon import lexicon
from methodscore.extract.leakage.sizes import PARTITIONS
from methodscore.extract.leakage.splits import Split
from methodscore.manuscript.model import Kind

Scope = Literal["training", "carried", "all", "none"]
"""`carried` is the training data, named by another sentence than the step's own."""


def _reaches(opener: Statement, statement: Statement) -> bool:
    """A scope holds to the end of its paragraph or, if a heading sets it, of its section."""
    first, later = opener.sentence, statement.sentence
    if first.kind is Kind.HEADING:
        return later.section.headings[: len(first.section.headings)] == first.section.headings
    return first.paragraph == later.paragraph


class Scopes:
    def __init__(self, account: Account, splits: Sequence[Split]) -> None:
        self._account = account
        self._splits = {split.statement: split for split in splits if not split.is_inner}
        self._training: dict[Statement, list[int]] = {}
        cues = lexicon().parsed(lexicon().cues["training-data"])
        for statement, position in account.places(cues):
            if not self._is_listed(statement, position):
                self._training.setdefault(statement, []).append(position)
        self._whole: dict[Statement, list[int]] = {}
        for statement, position in account.places(lexicon().parsed(lexicon().cues["all-data"])):
            self._whole.setdefault(statement, []).append(position)
        named = (
            one.index
            for one in account.statements
            if one.role == "methods" and (one in self._training or account.says(one, "named-partitions"))
            if one.is_prose and not account.says(one, "generic")
        )
        self.first_training = min(named, default=sys.maxsize)
        """The index of the first sentence of the methods that takes the training data as given."""
        self.building = {one.sentence.section for one in account.saying("built-in-training")}
        """The sections which say that the model was built on the training data."""
        self._is_general = bool(account.saying("all-in-training"))
        self._carried: set[Statement] = set()
        opener = None
        for statement in account.statements:
            if opener and _reaches(opener, statement) and statement.role != "discussion":
                self._carried.add(statement)
            if self._names_training(statement):
                opener = (
                    opener if opener and not opener.is_prose and _reaches(opener, statement) else statement
                )
            elif account.says(statement, "other-data") or account.says(statement, "all-data"):
                opener = None

    def of(self, statement: Statement, position: int) -> Scope:
        account = self._account
        is_fitted = not account.says(statement, "not-fitted")
        is_whole = is_fitted and account.says(statement, "all-data")
        if self._names_training(statement) and not (is_whole and self._whole_is_nearer(statement, position)):
            return "training"
        if is_whole or (is_fitted and account.says(statement, "both-partitions")):
            return "all"
        following = account.neighbour(statement, 1)
        if following and account.says(following, "refers-back"):
            if self._names_training(following) and following not in self._splits:
                return "training"
            if account.says(following, "all-data") and not (
                following in self._splits or account.says(following, "not-fitted")
            ):
                return "all"
        return "carried" if statement in self._carried or self._is_general else "none"

    def _names_training(self, statement: Statement) -> bool:
        return statement in self._training or self._account.says(statement, "in-training")

    def _whole_is_nearer(self, statement: Statement, position: int) -> bool:
        """In "selected on all the data, and a model fitted on the training set", the step saw all."""
        whole, training = (
            min((abs(place - position) for place in places.get(statement, [])), default=0)
            for places in (self._whole, self._training)
        )
        return 0 < whole < training

    def _is_listed(self, statement: Statement, position: int) -> bool:
        """Whether it is named only as one of the partitions, as in "a training and a test set"."""
        words = statement.words
        split = self._splits.get(statement)
        is_exclusive = not {"only", "alone", "former"}.isdisjoint(words[max(position - 4, 0) : position + 2])
        is_target = (
            split
            and split.position < position
            and words[split.position + 1 : split.position + 2] != [","]
            # A sentence that only gives sizes deals nothing out: "selected in the training set (n = 78)".
            and all(one.start != split.position for one in statement.having(*PARTITIONS))
        )
        if split and is_target and not split.is_resampling and not is_exclusive:
            earlier = [
                one for one in statement.having("training") if split.position < one.start < position - 2
            ]
            if not earlier:
                return True
        other = next(
            (one for one in statement.having("test", "validation", "external") if one.start > position), None
        )
        if other is None:
            return False
        between = without_aside(words[position + 1 : other.start])
        is_subject = not {"was", "were", "remained"}.isdisjoint(words[other.end : other.end + 2])
        return set(between) <= {",", "and", "the", "a", "an", "internal", "independent"} and not is_subject
