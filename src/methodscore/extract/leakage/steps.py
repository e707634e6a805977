"""The steps of the study's pipeline, and which data each mention of one is tied to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from methodscore.extract.leakage.account import Account, Statement
from methodscore.extract.leakage.counts import PEOPLE, Count
from methodscore.extract.leakage.lexicon import StepKind, lexicon
from methodscore.extract.leakage.order import ADDS_COPIES, Order, Timeline
from methodscore.extract.leakage.scope import Scope, Scopes
from methodscore.extract.leakage.splits import Split

Standing = Literal["sum", "before", "all", "training", "told", "implied", "unclear"]
"""What a statement shows, in the order in which one outweighs the next.

`implied` is the training data, known from further off than the step's own paragraph.
"""
STANDINGS: tuple[Standing, ...] = get_args(Standing)
EARLY: tuple[Standing, ...] = ("sum", "before", "all", "told")


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    name: str
    statement: Statement
    position: int
    standing: Standing
    firmness: float
    """How plainly the statement says that the study took this step."""
    split: Split | None = None
    """The split that it comes before."""

    @property
    def is_scoped(self) -> bool:
        return self.standing in ("training", "implied")

    @property
    def kind(self) -> StepKind:
        return lexicon().steps[self.name]


def read_steps(
    account: Account, splits: Sequence[Split], counts: Mapping[Statement, Sequence[Count]]
) -> list[Step]:
    """One for each statement of each kind of step."""
    scopes = Scopes(account, splits)
    timeline = Timeline(account, splits, scopes.first_training)
    outer = [split for split in reversed(splits) if not split.is_inner]
    by_total = {count.value: one for one in outer if not one.sizes for count in counts.get(one.statement, ())}
    by_total |= {split.total: split for split in outer if len(split.internal_sizes) > 1}
    steps = []
    for name, statement, position, is_denied in _mentioned(account):
        firmness = statement.weight * (
            1 + account.says(statement, "performed") + account.says(statement, "named-method")
        )
        if is_denied:
            # "SMOTE was not applied to the test set" leaves it to the training data.
            if account.says(statement, "spared"):
                steps.append(Step(name, statement, position, "training", firmness))
            continue
        scope = scopes.of(statement, position)
        if scope in ("none", "carried") and _counts_everyone(statement, counts, by_total):
            scope = "all"
        order, split = timeline.place(name, statement, position)
        standing = _standing(scope, order)
        if name in ADDS_COPIES and scope != "training":
            if summed := _summed(account, statement, counts, by_total):
                standing, split = "sum" if summed.sizes else "before", summed
            elif standing in ("told", "unclear") and account.says(statement, "while-training"):
                standing = "training"
        if standing == "all" and firmness <= statement.weight and statement.role == "results":
            # Results often name a step's product, and go on to describe it in everyone.
            standing = "unclear"
        if not account.is_excerpt and _is_implied(account, name, statement, standing, scopes):
            standing = "implied"
        # To say which data a step saw, or when, is to say that it was taken.
        firmness += statement.weight * (scope in ("training", "all") or standing in ("sum", "before"))
        steps.append(Step(name, statement, position, standing, firmness, split))
    return steps


def _mentioned(account: Account) -> Iterator[tuple[str, Statement, int, bool]]:
    for name, kind in lexicon().steps.items():
        found: dict[Statement, tuple[bool, int]] = {}
        for statement, position in account.places(lexicon().parsed(kind.any), lexicon().parsed(kind.unless)):
            is_told = statement.is_prose or (
                statement.sentence.kind == "heading" and statement.having("training")
            )
            if (
                is_told
                and not _is_of_images(account, name, statement)
                and statement.role != "front"
                and not account.says(statement, "generic")
            ):
                place = (account.is_denied(statement, position), position)
                found[statement] = min(place, found.get(statement, place))
        for statement in sorted(found, key=lambda one: one.index):
            is_denied, position = found[statement]
            yield name, statement, position, is_denied or account.says(statement, "none-used")


def _counts_everyone(
    statement: Statement, counts: Mapping[Statement, Sequence[Count]], by_total: Mapping[int, Split]
) -> bool:
    """As in "LASSO was run on the 284 patients", where the partitions hold 284 together."""
    return any(
        count.unit in PEOPLE
        and (split := by_total.get(count.value))
        and split.statement is not statement
        and len(split.sizes) > 1
        and not {"on", "in", "using", "across"}.isdisjoint(
            statement.words[max(count.start - 2, 0) : count.start]
        )
        for count in counts.get(statement, ())
    )


def _is_implied(
    account: Account, name: str, statement: Statement, standing: Standing, scopes: Scopes
) -> bool:
    if name == "augmentation" and standing in ("unclear", "told") and not account.says(statement, "enlarges"):
        nearby = (account.neighbour(statement, offset) for offset in range(-2, 3))
        cue = "training-settings" if standing == "told" else "training-details"
        return any(one and account.says(one, cue) for one in nearby)
    return name == "selection" and standing == "unclear" and statement.sentence.section in scopes.building


def _is_of_images(account: Account, name: str, statement: Statement) -> bool:
    """In a paper on images, a bare "z-score normalisation" is of each image's own intensities."""
    if name != "scaling" or account.is_excerpt or account.says(statement, "choice-features"):
        return False
    return account.is_imaging and not account.says(statement, "all-data")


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
        if not holder or not account.says(holder, "yields"):
            continue
        leads = lexicon().words["before-total"]
        values = [
            count.value
            for count in counts.get(holder, ())
            if not leads.isdisjoint(holder.words[max(count.start - 4, 0) : count.start])
        ]
        # "500 in each class" leaves twice as many.
        values += [2 * value for value in values if account.says(holder, "per-class")]
        if (split := by_total.get(max(values, default=0))) and split.statement is not holder:
            return split
    return None
