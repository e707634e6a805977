"""How many patients there are, and how many samples each gives."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby, pairwise

from methodscore.extract.leakage.account import Statement
from methodscore.extract.leakage.counts import PEOPLE, Count, is_aside, is_other_class, without_aside
from methodscore.extract.leakage.study import Study

_SMALLEST = 8
_FEWEST_SAMPLES = 100
_MANY_PICTURES = 25


class Cohort:
    def __init__(self, study: Study) -> None:
        account = self._account = study.account
        people = [count for count in study.patients if count.value >= _SMALLEST]
        self._patients = {count.value: count for count in reversed(people)}
        self._parts = {count.value: count for count in reversed(study.parts)}
        classes = [
            replace(other, value=one.value + other.value, start=one.start)
            for one, other in pairwise(study.counts)
            if not one.unit and is_other_class(one, other)
        ]
        self._parts = {count.value: count for count in classes if count.unit == "part"} | self._parts
        self._totals = {
            *self._patients,
            *_sums(people),
            *(one.value for one in classes if one.unit in PEOPLE),
        }
        self._largest = max(people, key=lambda count: count.value, default=None)
        # A whole paper may count its patients only by partition.
        dealt = [one.total for one in study.splits if one.is_in_people and not account.is_excerpt]
        self._most = max((*self._totals, *dealt), default=0)
        # A whole paper gives many counts, some of which are misread.
        self._most_by_far = max(sum(self._patients), self._most) * (1.2 if account.is_excerpt else 2.0)
        pairs = [
            pair if pair[1].unit in PEOPLE else pair[::-1]
            for pair in _neighbours(
                [count for count in study.counts if count.unit and count.value >= _SMALLEST]
            )
            if _belong_together(*pair, is_excerpt=account.is_excerpt)
        ]
        more = (
            (part, few) for part, few in pairs if part.value > few.value and part.value not in self._totals
        )
        self.repeated = next(more, None)
        """Counts of samples and of the fewer patients who gave them."""
        self.one_each = account.saying("one-each")
        """The statements which show that each patient gives one sample."""
        if not self.repeated:
            self.one_each += [part.statement for part, same in pairs if part.value == same.value]
            self.one_each += _adding_up(people, study.parts)
        self._has_repeats = bool(self.repeated or account.saying("several-each"))
        self._is_radiomics = len(account.saying("radiomics")) > max(2, len(account.saying("deep")) / 2)
        self._is_sampled = not self._is_radiomics and (
            account.is_imaging or len(account.saying("signals")) > 5
        )

    @cached_property
    def is_one_row_each(self) -> bool:
        """A whole paper that speaks of people, with no sign of several samples from one."""
        account = self._account
        if account.is_excerpt or self._has_repeats:
            return False
        if self._is_sampled:
            is_counted = self._largest and self._largest.unit == "patient"
            return bool(is_counted) and not self._parts and len(account.saying("cut-up")) < 3
        return sum(len(one.having("patient")) for one in account.statements) >= (3 if self._patients else 10)

    @property
    def is_one_scan_each(self) -> bool:
        """A radiomics paper that counts no more samples than patients."""
        kept = (one for one in self._parts.values() if not self._account.says(one.statement, "screening"))
        return self._is_radiomics and self.is_one_row_each and all(one.value <= self._most for one in kept)

    @cached_property
    def samples(self) -> Count | None:
        """In a whole paper, the count of samples that stands for its data, if they outnumber the patients."""
        account = self._account
        if account.is_excerpt:
            return None
        if self._is_radiomics or (not self._is_sampled and len(account.saying("pictures")) < _MANY_PICTURES):
            return self.repeated[0] if self.repeated else None
        if any(value >= _FEWEST_SAMPLES and value in self._totals for value in self._parts):
            return None
        parts = (count for count in self._parts.values() if count.statement.weight > 0.5)
        largest = max(parts, key=lambda count: count.value, default=None)
        return largest if largest and largest.value > max(self._most, _FEWEST_SAMPLES) else None

    def is_small(self, unit: str) -> bool:
        """Whether the unit is known to be smaller than a patient. A "record" may be either."""
        return unit in ("part", "piece") or (unit == "row" and bool(self._has_repeats or self.samples))

    def has_patients(self, totals: Iterable[int]) -> bool:
        return not self._totals.isdisjoint(totals)

    def matches_patients(self, noun: str) -> bool:
        """Whether there are just as many of these as there are patients."""
        most = max((one.value for one in self._parts.values() if one.noun == noun), default=0)
        return most == self._most > 0 and not self.repeated

    def falls_short(self, total: int) -> bool:
        """Whether it is the cohort less some exclusions."""
        return self._most / 2 < total < self._most

    def parts_numbering(self, total: int) -> Count | None:
        return self._parts.get(total)

    def fewer_patients(self, total: int, *, is_sure: bool) -> Count | None:
        """The cohort, if it is too small to fill the partitions. Unless `is_sure`, its counts may add up."""
        if total <= (self._most if is_sure else self._most_by_far):
            return None
        return self.repeated[1] if self.repeated else self._largest


def _sums(people: Sequence[Count]) -> Iterator[int]:
    """ "120 patients and 80 controls" are 200 people."""
    for _, counts in groupby(people, key=lambda count: count.statement):
        values = [count.value for count in counts]
        if 2 * max(values) != sum(values) or len(values) == 2:
            yield sum(values)
    # The centres of a study are often counted a sentence apiece.
    for one, other in pairwise(people):
        if 0 < other.statement.index - one.statement.index <= 2 and one.value != other.value:
            yield one.value + other.value


def _adding_up(people: Sequence[Count], parts: Sequence[Count]) -> list[Statement]:
    """As in "the 200 patients gave 120 benign and 80 malignant lesions"."""
    counted = {(count.statement, count.value) for count in people}
    by_statement = groupby(parts, key=lambda count: count.statement)
    return [one for one, counts in by_statement if (one, sum(count.value for count in counts)) in counted]


def _neighbours(counts: Sequence[Count]) -> Iterator[tuple[Count, Count]]:
    """First across asides, as in "318 patients (74 men and 244 women) with 376 nodules"; then all."""
    main: list[Count] = []
    for count in counts:
        if not main or not is_aside(main[-1], count):
            main.append(count)
    yield from pairwise(main)
    yield from pairwise(counts)


def _belong_together(one: Count, other: Count, *, is_excerpt: bool) -> bool:
    """As in "900 scans from 300 patients" or "300 patients with 900 lesions"."""
    if (one.unit in PEOPLE) == (other.unit in PEOPLE):
        return False
    if one.statement is not other.statement:
        return is_excerpt and not one.statement.having("training") and not other.statement.having("training")
    between = without_aside(one.statement.words[one.end : other.start])
    return len(between) <= 8 and {";", "including", "and"}.isdisjoint(between)
