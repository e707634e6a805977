"""Everything that is known of a study, before any verdict."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from methodscore.extract.leakage.account import Account
from methodscore.extract.leakage.counts import PEOPLE, UNITS, Count, read_counts
from methodscore.extract.leakage.order import ADDS_COPIES
from methodscore.extract.leakage.performance import Performance, read_performance
from methodscore.extract.leakage.sizes import PARTITIONS, Size, read_sizes
from methodscore.extract.leakage.sources import Sources, read_sources
from methodscore.extract.leakage.splits import Split, read_splits
from methodscore.extract.leakage.steps import EARLY, Step, read_steps


@dataclass(frozen=True)
class Study:
    account: Account
    counts: Sequence[Count]
    """Those that are not the size of a partition."""
    sizes: Sequence[Size]
    splits: Sequence[Split]
    steps: Sequence[Step]
    sources: Sources
    performance: Sequence[Performance]

    @cached_property
    def after_copying(self) -> set[Split]:
        """The splits whose partitions add up to an oversampled or augmented total."""
        return {step.split for step in self.steps if step.split and step.standing == "sum"}

    @cached_property
    def is_enlarged(self) -> bool:
        """Whether copies were added before the split, so that the partitions hold more than the cohort."""
        return any(step.name in ADDS_COPIES and step.standing in EARLY for step in self.steps)

    @property
    def patients(self) -> list[Count]:
        return [count for count in self.counts if count.unit in PEOPLE and count.value > 1]

    @property
    def parts(self) -> list[Count]:
        return [count for count in self.counts if count.unit == "part" and count.value > 1]


def read_study(account: Account) -> Study:
    counted = (one for one in account.statements if one.having(*UNITS, *PARTITIONS, "data"))
    counts = {statement: found for statement in counted if (found := read_counts(statement))}
    by_statement = read_sizes(account, counts)
    splits = read_splits(account, by_statement)
    sizes = {
        (count.statement, count.start)
        for split in splits
        for size in split.sizes
        for count in (size.count, *size.others)
    }
    return Study(
        account,
        [
            count
            for found in counts.values()
            for count in found
            if (count.statement, count.start) not in sizes
            and not account.says(count.statement, "not-samples")
        ],
        [size for found in by_statement.values() for size in found],
        splits,
        read_steps(account, splits, counts),
        read_sources(account, splits),
        read_performance(account),
    )
