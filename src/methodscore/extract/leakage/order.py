"""Whether a step comes before the split: by the words, or else by the order of telling."""

from collections.abc import Sequence
from typing import Literal

from methodscore.extract.leakage.account import Account, Statement
from methodscore.extract.leakage.splits import Split
from methodscore.manuscript.model import Role

Order = Literal["before", "told", "after", "unknown"]
_REACH = 7
_NEARBY = 3
_BODY = (Role.METHODS, Role.RESULTS)


class Timeline:
    def __init__(self, account: Account, splits: Sequence[Split], first_training: int) -> None:
        self._account = account
        self._splits = {split.statement: split for split in splits}
        self._first = _first_split(splits)
        self._first_training = first_training
        outer = [split for split in splits if not split.is_inner]
        has_folds_alone = all(split.is_resampling for split in outer) and not account.saying("nested")
        self._last_folds = outer[-1] if outer and has_folds_alone and not account.is_excerpt else None

    def place(self, name: str, statement: Statement, position: int) -> tuple[Order, Split | None]:
        """The order of the step at this word, and the split that it is compared with."""
        account, first = self._account, self._first
        own = self._splits.get(statement)
        if stated := _stated(statement, position, own):
            return stated, own or first
        if account.says(statement, "split-product"):
            return "before", own or first
        if own and not own.is_inner and not own.is_resampling:
            # "…to 2,000 images, which were divided": what is split is what the step left.
            if position < own.position and "which" in statement.words[own.position - 4 : own.position]:
                return "before", own
            return ("told" if position < own.position else "after"), own
        following = account.neighbour(statement, 1)
        if following and account.says(following, "refers-back") and _stated(following, 0, None) == "before":
            return "before", self._splits.get(following, first)
        if first is None:
            return "unknown", None
        if split := self._next_split(statement, first):
            return "before", split
        if statement.index < first.statement.index:
            return ("told" if self._is_sequence(name, statement, first) else "unknown"), first
        # With folds alone, one selection that is told ahead of the folds' results was made outside them.
        last = self._last_folds
        if (
            name == "selection"
            and last
            and statement.role in _BODY
            and statement.index < last.statement.index
        ):
            return "told", last
        return "after", first

    def _next_split(self, statement: Statement, first: Split) -> Split | None:
        """A split just ahead that is said to follow, unless data were already set aside."""
        if first.scheme == "hold-out" and first.statement.index <= statement.index:
            return None
        for offset in range(1, _NEARBY + 1):
            split = self._splits.get(other) if (other := self._account.neighbour(statement, offset)) else None
            if split and not split.is_inner and _follows_on(self._account, split):
                return split
        return None

    def _is_sequence(self, name: str, statement: Statement, first: Split) -> bool:
        """Whether a step that is told ahead of the split can be taken to have run ahead of it."""
        account, told = self._account, first.statement
        # A split that first shows in the results, as a count of patients, may have come at any time.
        if statement.role is not told.role and (first.sizes or (statement.role, told.role) != _BODY):
            return False
        if account.is_excerpt:
            return True
        if self._first_training < statement.index:
            return False
        # Networks mostly augment as they train, wherever the paper tells of it, unless it counts the copies.
        if name == "augmentation" and not account.says(statement, "enlarges"):
            return told.index - statement.index <= _NEARBY
        return True


def _first_split(splits: Sequence[Split]) -> Split | None:
    """Where the body of the paper first sets data aside."""
    outer = [split for split in splits if not split.is_inner and split.statement.is_prose]
    body = [split for split in outer if split.statement.role in _BODY]
    drawn = [
        split for split in body if split.scheme == "hold-out" and (split.unit or split.ratio or split.sizes)
    ]
    # Cross-validation that is told ahead of a hold-out split is most often run within it.
    if drawn and body[0].is_resampling and drawn[0].statement.role is body[0].statement.role:
        return drawn[0]
    return next(iter(body or outer), None)


def _stated(statement: Statement, position: int, own: Split | None) -> Order | None:
    """By "before", "after" or "then" in the step's own sentence."""
    places = [
        one.start for one in statement.having("dividing", "folds") if _is_split(statement, one.start, own)
    ]
    places += [own.position] if own else []
    if not places or (own and own.is_inner):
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


def _is_split(statement: Statement, place: int, own: Split | None) -> bool:
    return own is not None or statement.words[place].startswith(("split", "partition", "cross", "divi"))


def _follows_on(account: Account, split: Split) -> bool:
    """As in "The data were then split" or "The balanced data were split"."""
    statement = split.statement
    is_next = any(word.start < split.position for word in statement.having("then"))
    return (is_next and not split.is_resampling) or any(
        account.says(statement, name) for name in ("split-product", "prepared")
    )
