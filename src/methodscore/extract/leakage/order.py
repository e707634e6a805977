"""Whether a step comes before the split: by the words, or else by the order of telling."""

from collections.abc import Sequence
from typing import Literal

from methodscore.extract.leakage.account import Account, Statement
from methodscore.extract.leakage.counts import PEOPLE
from methodscore.extract.leakage.splits import Split
from methodscore.manuscript.model import Role

Order = Literal["before", "told", "after", "unknown"]
_REACH = 7
ADDS_COPIES = ("resampling", "augmentation")
_NEARBY = 3
_NOUNS = frozenset({"split", "splits", "splitting", "partition", "partitioning", "division", "dividing"})
_PREPARATION = ("imputation", "scaling")
_BODY = (Role.METHODS, Role.RESULTS)


class Timeline:
    def __init__(self, account: Account, splits: Sequence[Split], first_training: int) -> None:
        self._account = account
        self._splits = {split.statement: split for split in splits}
        self._first = _first_split(splits)
        self._first_training = first_training
        held_out = (one.index for one in account.saying("held-out") if one.role in _BODY)
        self._first_held_out = next(held_out, -1)
        outer = [split for split in splits if not split.is_inner]
        self._prepared = next((one for one in outer if account.says(one.statement, "prepared")), None)
        self._has_hold_out = not all(split.is_resampling for split in outer)
        has_folds_alone = not (
            self._has_hold_out or account.saying("nested") or account.saying("named-partitions")
        )
        self._last_folds = outer[-1] if outer and has_folds_alone and not account.is_excerpt else None

    def place(self, name: str, statement: Statement, position: int) -> tuple[Order, Split | None]:
        """The order of the step at this word, and the split that it is compared with."""
        account, first = self._account, self._first
        own = self._splits.get(statement)
        if own and own.sizes and not statement.having("dividing", "placing") and own is not first:
            # "After SMOTE, the training set held 240 and the test set 69" counts an earlier split.
            return "after", first
        if own and self._is_within(own) and (own.is_inner or name not in ADDS_COPIES):
            # Folds within the training data do not set the test data aside, so their order shows nothing,
            # unless copies of one sample can land in several of them.
            own = None
        elif not account.says(statement, "not-a-split") and (stated := _stated(statement, position, own)):
            return stated, own or first
        if own and account.says(statement, "split-product"):
            return "before", own
        if own and not own.is_resampling:
            # "…to 2,000 images, which were divided": what is split is what the step left.
            if position < own.position and "which" in statement.words[own.position - 4 : own.position]:
                return "before", own
            return ("told" if position < own.position else "after"), own
        following = account.neighbour(statement, 1)
        if (
            following
            and account.says(following, "refers-back")
            and _stated(following, 0, self._splits.get(following)) == "before"
        ):
            return "before", self._splits.get(following, first)
        if first is None:
            # A whole paper may never tell of its split, and only come to speak of its test set.
            is_earlier = (
                not account.is_excerpt and self._first_held_out > statement.index and statement.role in _BODY
            )
            return ("told" if is_earlier else "unknown"), None
        if split := self._next_split(statement, first):
            return "before", split
        if statement.index < first.statement.index:
            return ("told" if self._is_sequence(name, statement, first) else "unknown"), first
        if self._prepared and name in _PREPARATION and not account.is_excerpt and not account.is_imaging:
            return "told", self._prepared
        # Where plain folds are the only test, a step that is told ahead of their results ran outside them.
        last = self._last_folds
        if (
            last
            and name != "augmentation"
            and statement.role in _BODY
            and statement.index < last.statement.index
        ):
            return "told", last
        return "after", first

    def _is_within(self, split: Split) -> bool:
        return split.is_inner or (split.is_resampling and self._has_hold_out)

    def _next_split(self, statement: Statement, first: Split) -> Split | None:
        """A split just ahead that is said to follow, unless data were already set aside."""
        if first.scheme == "hold-out" and first.statement.index <= statement.index:
            return None
        for offset in range(1, _NEARBY + 1):
            split = self._splits.get(other) if (other := self._account.neighbour(statement, offset)) else None
            if split and not self._is_within(split) and _follows_on(self._account, split):
                return split
        return None

    def _is_sequence(self, name: str, statement: Statement, first: Split) -> bool:
        """Whether a step that is told ahead of the split can be taken to have run ahead of it."""
        account, told = self._account, first.statement
        if statement.role is not told.role and (statement.role, told.role) != _BODY:
            return False
        if account.is_excerpt:
            return True
        if self._first_training < statement.index:
            return False
        # Centres and periods are apart from the start, wherever the paper comes to count them.
        if first.scheme in ("site", "period") and told.role is Role.RESULTS:
            return False
        # A list of the study's stages names the step, but says nothing of where the split falls among them.
        if account.says(statement, "overview") and told.index - statement.index > _NEARBY:
            return False
        # Networks mostly augment as they train, wherever the paper tells of it, unless it counts the copies.
        if name == "augmentation" and not account.says(statement, "enlarges"):
            return told.index - statement.index <= _NEARBY
        return True


def _first_split(splits: Sequence[Split]) -> Split | None:
    """Where the body of the paper first sets data aside."""
    outer = [split for split in splits if not split.is_inner and split.statement.is_prose]
    body = [split for split in outer if split.statement.role in _BODY]
    # An overview or a word on cross-validation often comes ahead of the split's own description.
    described = (split for split in body if not split.is_resampling and _is_described(split))
    first = next(described, None)
    if first and first.statement.role is body[0].statement.role:
        return first
    return next(iter(body or outer), None)


def _is_described(split: Split) -> bool:
    return bool(split.ratio or split.sizes or split.unit in PEOPLE or split.scheme != "hold-out")


def _stated(statement: Statement, position: int, own: Split | None) -> Order | None:
    """By "before", "after" or "then" in the step's own sentence."""
    places = [
        one.start
        for one in statement.having("dividing", "folds")
        if own or statement.words[one.start] in _NOUNS
    ]
    places += [own.position] if own else []
    if not places:
        return None
    split = min(places, key=lambda place: abs(place - position))
    for word in statement.having("before", "after"):
        governed = min((one for one in (position, split) if one >= word.end), default=None)
        if (
            governed is not None
            and governed - word.end <= _REACH
            and "," not in statement.words[word.end : governed]
        ):
            return "before" if (governed == split) == (word.label == "before") else "after"
    low, high = sorted((position, split))
    if any(low < word.start <= high + 1 for word in statement.having("then")):
        return "before" if position < split else "after"
    return None


def _follows_on(account: Account, split: Split) -> bool:
    """As in "The data were then split" or "The balanced data were split"."""
    statement = split.statement
    is_next = any(word.start < split.position for word in statement.having("then"))
    return (is_next and not split.is_resampling) or any(
        account.says(statement, name) for name in ("split-product", "prepared")
    )
