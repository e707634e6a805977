"""How many patients there are, and how many samples each gives."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from methodscore.extract.leakage.counts import PEOPLE, Count
from methodscore.extract.leakage.genre import is_imaging
from methodscore.extract.leakage.study import Study

_SMALLEST = 8
_FEWEST_SAMPLES = 100


class Cohort:
    def __init__(self, study: Study) -> None:
        account = study.account
        people = [count for count in study.patients if count.value >= _SMALLEST]
        self._patients = {count.value: count for count in reversed(people)}
        self._parts = {count.value: count for count in reversed(study.parts)}
        self._totals = {*self._patients, *_sums(people)}
        # A whole paper gives many counts, some of which are misread.
        self._doubt = 1.2 if account.is_excerpt else 2.0
        pairs = [
            pair if pair[1].unit in PEOPLE else pair[::-1]
            for pair in pairwise(count for count in study.counts if count.unit and count.value >= _SMALLEST)
            if _belong_together(*pair, is_excerpt=account.is_excerpt)
        ]
        self.repeated = next(
            ((part, few) for part, few in pairs if part.value > few.value and part.value not in self._totals),
            None,
        )
        """Counts of samples and of the fewer patients who gave them."""
        self.one_each = account.saying("one-each")
        """The statements which show that each patient gives one sample."""
        if not self.repeated:
            self.one_each += [part.statement for part, same in pairs if part.value == same.value]
        self._has_repeats = bool(self.repeated or account.saying("several-each"))
        is_deep = is_imaging(account) and len(account.saying("radiomics")) <= len(account.saying("deep")) / 2
        is_sampled = is_deep or len(account.saying("signals")) > 5
        mentions = sum(len(statement.having("patient")) for statement in account.statements)
        is_whole = bool(people) and not study.parts and len(account.saying("cut-up")) < 3
        self.is_one_row_each = (
            not account.is_excerpt
            and not self._has_repeats
            and (is_whole if is_sampled else mentions >= (3 if people else 10))
        )
        """A whole paper that speaks of people, with no sign of several samples from one."""
        self.is_one_scan_each = (
            self.is_one_row_each
            and len(account.saying("radiomics")) > 2
            and bool(people)
            and all(count.value <= max(self._patients) for count in study.parts)
            and len(account.saying("cut-up")) < 10
        )
        """A radiomics paper that counts no more samples than patients."""
        self.samples = None
        """In a whole paper on images or signals, the count of samples that stands for its data."""
        parts = [
            count for count in study.parts if count.value >= _FEWEST_SAMPLES and count.statement.weight > 0.5
        ]
        if parts and is_sampled and not account.is_excerpt:
            largest = max(parts, key=lambda count: count.value)
            if all(total < largest.value for total in self._totals) and self._totals.isdisjoint(
                one.value for one in parts
            ):
                self.samples = largest

    def is_small(self, unit: str) -> bool:
        """Whether the unit is known to be smaller than a patient. A "record" may be either."""
        return unit == "part" or (unit == "row" and self._has_repeats)

    def has_patients(self, totals: Iterable[int]) -> bool:
        return not self._totals.isdisjoint(totals)

    def parts_numbering(self, total: int) -> Count | None:
        return self._parts.get(total)

    def fewer_patients(self, total: int, *, is_sure: bool) -> Count | None:
        """The cohort, if it is too small to fill the partitions. Unless `is_sure`, its counts may add up."""
        if not self._patients:
            return None
        most = max(self._totals) if is_sure else self._doubt * sum(self._patients)
        return self._patients[max(self._patients)] if total > most else None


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


def _belong_together(one: Count, other: Count, *, is_excerpt: bool) -> bool:
    """As in "900 scans from 300 patients" or "300 patients with 900 lesions"."""
    if (one.unit in PEOPLE) == (other.unit in PEOPLE):
        return False
    if one.statement is not other.statement:
        return is_excerpt and not one.statement.having("training") and not other.statement.having("training")
    between = one.statement.words[one.end : other.start]
    return len(between) <= 8 and {";", "including", "and"}.isdisjoint(between)
