"""The steps of the study's pipeline, and which data each mention of one is tied to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from methodscore.extract.leakage.account import Account, Statement
from methodscore.extract.leakage.counts import Count
from methodscore.extract.leakage.lexicon import StepKind, lexicon
from methodscore.extract.leakage.order import Order, order_of
from methodscore.extract.leakage.scope import Scope, Scopes
from methodscore.extract.leakage.splits import Split

Standing = Literal["sum", "before", "all", "training", "told", "unclear"]
"""What a statement shows, in the order in which one outweighs the next."""
STANDINGS: tuple[Standing, ...] = ("sum", "before", "all", "training", "told", "unclear")
_NEARBY = 4
_ADDS_COPIES = ("resampling", "augmentation")


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    name: str
    statement: Statement
    position: int
    standing: Standing
    split: Split | None = None
    """The split that it comes before."""

    @property
    def kind(self) -> StepKind:
        return lexicon().steps[self.name]


def read_steps(
    account: Account, splits: Sequence[Split], counts: Mapping[Statement, Sequence[Count]]
) -> list[Step]:
    """One for each statement of each kind of step."""
    scopes = Scopes(account, splits)
    by_statement = {split.statement: split for split in splits}
    outer = [split for split in reversed(splits) if not split.is_inner]
    by_total = {
        count.value: split for split in outer for count in counts.get(split.statement, ()) if not split.sizes
    }
    by_total |= {split.total: split for split in outer if len(split.internal_sizes) > 1}
    first = first_split(splits)
    steps = []
    for name, statement, position, is_denied in _mentioned(account):
        if is_denied:
            # "SMOTE was not applied to the test set" leaves it to the training data.
            if account.says(statement, "spared"):
                steps.append(Step(name, statement, position, "training"))
            continue
        scope = scopes.of(statement, position)
        if name in _ADDS_COPIES and scope == "none" and account.says(statement, "while-training"):
            scope = "carried"
        order, split = order_of(account, statement, position, by_statement, first)
        if order == "after" and name == "selection" and (later := _later_folds(account, statement, outer)):
            order, split = "told", later
        if (
            name in _ADDS_COPIES
            and scope != "training"
            and (summed := _summed(account, statement, counts, by_total))
        ):
            steps.append(Step(name, statement, position, "sum" if summed.sizes else "before", summed))
        else:
            if order == "told" and split and not _is_sequence(account, name, statement, split, scopes):
                order = "unknown"
            steps.append(Step(name, statement, position, _standing(scope, order), split))
    return steps


def first_split(splits: Sequence[Split]) -> Split | None:
    """Where the body of the paper first sets data aside."""
    outer = [split for split in splits if not split.is_inner and split.statement.is_prose]
    body = [split for split in outer if split.statement.role in ("methods", "results")]
    drawn = [
        split for split in body if split.scheme == "hold-out" and (split.unit or split.ratio or split.sizes)
    ]
    # Cross-validation that is told ahead of a hold-out split is most often run within it.
    if drawn and body[0].is_resampling and drawn[0].statement.role is body[0].statement.role:
        return drawn[0]
    return next(iter(body or outer), None)


def _mentioned(account: Account) -> Iterator[tuple[str, Statement, int, bool]]:
    for name, kind in lexicon().steps.items():
        found: dict[Statement, tuple[bool, int]] = {}
        for statement, position in account.places(lexicon().parsed(kind.any), lexicon().parsed(kind.unless)):
            is_told = statement.is_prose or (
                statement.sentence.kind == "heading" and statement.having("training")
            )
            if is_told and statement.role != "front" and not account.says(statement, "generic"):
                place = (account.is_denied(statement, position), position)
                found[statement] = min(place, found.get(statement, place))
        for statement in sorted(found, key=lambda one: one.index):
            is_denied, position = found[statement]
            yield name, statement, position, is_denied or account.says(statement, "none-used")


def _later_folds(account: Account, statement: Statement, outer: Sequence[Split]) -> Split | None:
    """With folds alone, one selection that is told ahead of the folds' results was made outside them."""
    if (
        account.is_excerpt
        or not outer
        or not all(split.is_resampling for split in outer)
        or account.saying("nested")
    ):
        return None
    last = outer[0].statement
    return outer[0] if statement.role in ("methods", "results") and last.index > statement.index else None


def _is_sequence(account: Account, name: str, statement: Statement, split: Split, scopes: Scopes) -> bool:
    """Whether a step that is told ahead of the split can be taken to have run ahead of it."""
    if account.is_excerpt:
        return True
    if scopes.first_training < statement.index:
        return False
    # Networks mostly augment as they train, wherever the paper tells of it, unless it counts the copies.
    if name == "augmentation" and not account.says(statement, "enlarges"):
        return split.statement.index - statement.index <= _NEARBY
    return True


def _standing(scope: Scope, order: Order) -> Standing:
    if scope == "training":
        return "training"
    if order == "before":
        return "before"
    if scope == "all":
        return "all"
    if scope == "carried":
        return "training"
    return "told" if order == "told" else "unclear"


def _summed(
    account: Account,
    statement: Statement,
    counts: Mapping[Statement, Sequence[Count]],
    by_total: Mapping[int, Split],
) -> Split | None:
    """The split whose partitions add up to the number of samples that the step leaves."""
    for holder in (statement, account.neighbour(statement, 1)):
        if holder and account.says(holder, "yields"):
            values = [count.value for count in counts.get(holder, ())]
            # "500 in each class" leaves twice as many.
            values += [2 * value for value in values if account.says(holder, "per-class")]
            if values and max(values) in by_total and by_total[max(values)].statement is not holder:
                return by_total[max(values)]
    return None
