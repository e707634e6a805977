"""Which count belongs to which partition."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from methodscore.extract.leakage.account import Account, Statement
from methodscore.extract.leakage.counts import PEOPLE, UNITS, Count, is_aside, is_other_class, without_aside
from methodscore.extract.leakage.lexicon import lexicon
from methodscore.extract.leakage.mentions import Mention

PARTITIONS = ("training", "validation", "test", "external")
_SMALLEST = 5


@dataclass(frozen=True, slots=True)
class Size:
    partition: str
    count: Count
    others: tuple[Count, ...] = ()
    """The same partition in other units, as in "600 scans from 200 patients", or its classes."""

    @property
    def people(self) -> Count | None:
        return next((one for one in (self.count, *self.others) if one.unit in PEOPLE), None)


def read_sizes(account: Account, counts: Mapping[Statement, Sequence[Count]]) -> dict[Statement, list[Size]]:
    """By statement. Sizes that are told a sentence or a row apiece are gathered under the first."""
    sizes = {one: found for one, held in counts.items() if (found := _sizes(one, held))}
    for statement, found in sizes.items():
        for offset in (1, 2):
            other = account.neighbour(statement, offset)
            more = sizes.get(other, []) if other else []
            if found and len(more) == 1 and all(size.partition != more[0].partition for size in found):
                found.append(more.pop())
    return sizes


def _sizes(statement: Statement, counts: Sequence[Count]) -> list[Size]:
    partitions = statement.having(*PARTITIONS)
    counts = [count for count in counts if count.value >= _SMALLEST]
    if not partitions or not counts:
        return []
    # "The training set (n = 210)" or "210 for training": a sentence keeps to one way, so take the fuller.
    readings = [
        _listed(statement, partitions, counts),
        _following(statement, partitions, counts),
        _leading(statement, partitions, counts),
    ]
    sizes = max(readings, key=len)
    # "270 slides for training and 129 for testing" names the unit once.
    named = next((size.count for size in sizes if size.count.unit), None)
    return [
        replace(size, count=replace(size.count, unit=named.unit, noun=named.noun))
        if named and not size.count.unit
        else size
        for size in sizes
    ]


def _following(statement: Statement, partitions: Sequence[Mention], counts: Sequence[Count]) -> list[Size]:
    sizes = []
    limits = [*(one.start for one in partitions[1:]), len(statement.words)]
    for partition, limit in zip(partitions, limits, strict=True):
        inside = [count for count in counts if partition.end <= count.start < limit]
        if inside and _links(statement, partition.end, inside[0].start, "before-size"):
            sizes.append(_size(partition, inside))
    return sizes


def _leading(statement: Statement, partitions: Sequence[Mention], counts: Sequence[Count]) -> list[Size]:
    sizes = []
    for partition, limit in zip(partitions, [0, *(one.end for one in partitions)], strict=False):
        inside = [count for count in counts if limit <= count.start < partition.start]
        outside = [count for count in inside if not _is_bracketed(statement, count, partition)]
        if not outside or not _links(statement, outside[-1].end, partition.start, "after-size"):
            continue
        first = inside.index(outside[-1])
        if first and statement.words[inside[first - 1].end : inside[first].start] in (["from"], ["of"]):
            first -= inside[first - 1].unit not in ("", inside[first].unit)
        elif first and is_other_class(inside[first - 1], inside[first]):
            first -= 1
        sizes.append(_size(partition, inside[first:]))
    return sizes


def _listed(statement: Statement, partitions: Sequence[Mention], counts: Sequence[Count]) -> list[Size]:
    """As in "training, validation and test sets of 600, 150 and 150 scans"."""
    marks: list[Mention | Count] = sorted([*partitions, *counts], key=lambda mark: mark.start)
    runs = [list(run) for _, run in groupby(marks, key=type)]
    for place, run in enumerate(runs):
        names = [mark for mark in run if isinstance(mark, Mention)]
        if len(names) < 2:
            continue
        after = runs[place + 1][: len(names)] if place + 1 < len(runs) else []
        for beside in (after, runs[place - 1][-len(names) :] if place else []):
            row = [mark for mark in beside if isinstance(mark, Count)]
            gaps = [statement.words[one.end : other.start] for one, other in pairwise(row)]
            if len(row) == len(names) and all(_joins(gap) for gap in gaps) and gaps[-1][-1] != ",":
                # "The numbers of training and test images were 800 and 200"
                named = [one for one in statement.having(*UNITS) if one.start == names[-1].end]
                unit, noun = row[-1].unit, row[-1].noun
                if not unit and named:
                    unit, noun = named[0].label, statement.text_of(named[0])
                return [
                    Size(name.label, Count(one.value, unit, noun, statement, one.start, one.end))
                    for name, one in zip(names, row, strict=True)
                ]
    return []


def _size(partition: Mention, counts: Sequence[Count]) -> Size:
    first, *rest = counts
    # "47 cases and 36 controls" are one partition of 83.
    second = next((one for one in rest if not is_aside(first, one)), None)
    if second and is_other_class(first, second):
        unit = second if second.unit else first
        return Size(
            partition.label,
            replace(unit, value=first.value + second.value, start=first.start),
            (first, second),
        )
    return Size(partition.label, first, tuple(one for one in rest[:1] if one.unit not in ("", first.unit)))


def _joins(gap: Sequence[str]) -> bool:
    return 0 < len(gap) <= 6 and gap[-1] in (",", "and", "/", ":")


def _is_bracketed(statement: Statement, count: Count, partition: Mention) -> bool:
    between = statement.words[count.end : partition.start]
    return (
        between.count(")") > between.count("(") and "=" not in statement.words[count.start - 1 : count.start]
    )


def _links(statement: Statement, start: int, end: int, name: str) -> bool:
    """Whether only linking words, shares and asides in brackets stand between a count and its partition."""
    links = lexicon().words[name]
    words = without_aside(statement.words[start:end])
    return len(words) <= 10 and all(word in links or word[0].isdecimal() for word in words)
