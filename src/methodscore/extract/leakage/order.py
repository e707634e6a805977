"""Whether a step comes before the split: by the words, or else by the order of telling."""

from collections.abc import Mapping
from typing import Literal

from methodscore.extract.leakage.account import Account, Statement
from methodscore.extract.leakage.splits import Split

Order = Literal["before", "told", "after", "unknown"]
_REACH = 7
_NEARBY = 3


def order_of(
    account: Account,
    statement: Statement,
    position: int,
    splits: Mapping[Statement, Split],
    first: Split | None,
) -> tuple[Order, Split | None]:
    """The order of the step at this word, and the split that it is compared with."""
    own = splits.get(statement)
    if stated := _stated(statement, position, own):
        return stated, own or first
    if account.says(statement, "split-product"):
        return "before", own or first
    if own and not own.is_inner and not own.is_resampling:
        return ("told" if position < own.position else "after"), own
    following = account.neighbour(statement, 1)
    if following and account.says(following, "refers-back") and _stated(following, 0, None) == "before":
        return "before", splits.get(following, first)
    for offset in range(1, _NEARBY + 1):
        split = splits.get(other) if (other := account.neighbour(statement, offset)) else None
        is_first = (
            split
            and first
            and (split is first or first.statement.index > statement.index or first.scheme != "hold-out")
        )
        if split and is_first and not split.is_inner and _follows_on(account, split):
            return "before", split
    if first is None:
        return "unknown", None
    if first.statement.index <= statement.index:
        return "after", first
    # A split that is first told in the results, in a table of patients, may have come at any time.
    is_sequence = statement.role is first.statement.role or (
        statement.role == "methods" and first.statement.role == "results" and not first.sizes
    )
    return ("told" if is_sequence else "unknown"), first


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
    if any(low < word.start < high for word in statement.having("then")):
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
