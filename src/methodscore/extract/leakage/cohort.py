"""How many patients there are, and how many samples each gives."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from methodscore.extract.leakage.counts import PEOPLE, Count
from methodscore.extract.leakage.genre import is_imaging
from methodscore.extract.leakage.study import Study

_SMALLEST = 8


class Cohort:
    def __init__(self, study: Study) -> None:
        account = study.account
        self._patients = {
            count.value: count for count in reversed(study.patients) if count.value >= _SMALLEST
        }
        self._parts = {count.value: count for count in reversed(study.parts)}
        pairs = [
            pair if pair[1].unit in PEOPLE else pair[::-1]
            for pair in pairwise(count for count in study.counts if count.unit and count.value >= _SMALLEST)
            if _belong_together(*pair, is_excerpt=account.is_excerpt)
        ]
        self.repeated = next(((part, people) for part, people in pairs if part.value > people.value), None)
        """Counts of samples and of the fewer patients who gave them."""
        self.one_each = account.saying("one-each")
        """The statements which show that each patient gives one sample."""
        if self.repeated and not account.is_excerpt:
            self.one_each = [one for one in self.one_each if one.index >= self.repeated[0].statement.index]
        if not self.repeated:
            self.one_each += [part.statement for part, people in pairs if part.value == people.value]
        self._has_repeats = bool(self.repeated or account.saying("several-each"))
        mentions = Counter(one.label for statement in account.statements for one in statement.mentions)
        is_sampled = (is_imaging(account) and not account.saying("radiomics")) or len(
            account.saying("signals")
        ) > 5
        self.is_one_row_each = (
            not account.is_excerpt and not self._has_repeats and not is_sampled and mentions["patient"] >= 3
        )
        """A whole paper that speaks of people, with no sign of several samples from one."""

    @property
    def size(self) -> Count | None:
        """The count of patients that the paper gives most weight."""
        return max(self._patients.values(), key=lambda one: (one.statement.weight, one.value), default=None)

    def is_small(self, unit: str) -> bool:
        """Whether the unit is known to be smaller than a patient. A "record" may be either."""
        return unit == "part" or (unit == "row" and self._has_repeats)

    def has_patients(self, totals: Iterable[int]) -> bool:
        return any(total in self._patients for total in totals)

    def parts_numbering(self, total: int) -> Count | None:
        return self._parts.get(total)

    def fewer_patients(self, total: int, *, is_sure: bool) -> Count | None:
        """The cohort, if it is too small to fill the partitions. Unless `is_sure`, its counts may add up."""
        if not self._patients:
            return None
        most = max(self._patients) if is_sure else 1.2 * sum(self._patients)
        return self._patients[max(self._patients)] if total > most else None


def _belong_together(one: Count, other: Count, *, is_excerpt: bool) -> bool:
    """As in "900 scans from 300 patients" or "300 patients with 900 lesions"."""
    if (one.unit in PEOPLE) == (other.unit in PEOPLE):
        return False
    if one.statement is not other.statement:
        return is_excerpt and not one.statement.having("training") and not other.statement.having("training")
    between = one.statement.words[one.end : other.start]
    return len(between) <= 8 and ";" not in between
