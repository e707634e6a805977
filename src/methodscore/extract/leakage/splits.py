"""The statements that describe a split, with what each deals out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from methodscore.extract.leakage.account import Account, Statement
from methodscore.extract.leakage.counts import PEOPLE
from methodscore.extract.leakage.mentions import Mention
from methodscore.extract.leakage.numbers import decimal, ratio, whole_numbers
from methodscore.extract.leakage.sizes import PARTITIONS, Size
from methodscore.extract.leakage.subjects import allocated, is_partition

Scheme = Literal["hold-out", "folds", "nested", "leave-one-out", "bootstrap", "site", "period"]
_TARGET_REACH = 12
_SHARES = frozenset({"%", "percent", "remaining", "rest", "remainder", "half", "third", "thirds", "fifth"})


@dataclass(frozen=True, slots=True, eq=False)
class Split:
    statement: Statement
    position: int
    """Of the word that tells of it."""
    scheme: Scheme
    unit: str = ""
    """The label of the mention that is dealt out; empty if none is named."""
    noun: str = ""
    sizes: tuple[Size, ...] = ()
    ratio: tuple[float, ...] = ()
    folds: int | None = None
    is_inner: bool = False
    """It divides the training data further, or only serves to tune a setting."""

    @property
    def is_resampling(self) -> bool:
        return self.scheme in ("folds", "nested", "leave-one-out", "bootstrap")

    @property
    def is_in_people(self) -> bool:
        return bool(self.sizes) and all(size.count.unit in PEOPLE for size in self.sizes)

    @property
    def internal_sizes(self) -> list[Size]:
        return [size for size in self.sizes if size.partition != "external"]

    @property
    def total(self) -> int:
        return sum(size.count.value for size in self.internal_sizes)

    @property
    def addition(self) -> str:
        """As "600 + 150 = 750"."""
        return f"{' + '.join(f'{size.count.value:,}' for size in self.internal_sizes)} = {self.total:,}"


def read_splits(account: Account, sizes: Mapping[Statement, Sequence[Size]]) -> list[Split]:
    special = {
        one for name in ("by-site", "by-period", "bootstrap", "shared-out") for one in account.saying(name)
    }
    splits = []
    for statement in account.statements:
        is_candidate = statement in special or statement.having("dividing", "folds", *PARTITIONS)
        if (
            is_candidate
            and not account.says(statement, "generic")
            and (split := _read(account, statement, sizes.get(statement, [])))
        ):
            splits.append(split)
    return splits


def _read(account: Account, statement: Statement, sizes: Sequence[Size]) -> Split | None:
    folds = [one for one in statement.having("folds") if not account.is_denied(statement, one.end - 1)]
    sizes = sizes if len({size.partition for size in sizes}) > 1 else ()
    verb = _verb(account, statement, bool(sizes), bool(folds))
    shares = _shares(statement)
    divides = bool(verb or sizes or shares) or account.says(statement, "shared-out")
    scheme = _scheme(account, statement, folds, divides)
    if scheme is None:
        return None
    unit = noun = ""
    is_inner = False
    if verb and (dealt := allocated(account, statement, verb)):
        holder, mention = dealt
        is_inner = is_partition(holder, mention)
        unit, noun = mention.label, holder.text_of(mention)
    elif not verb and folds:
        is_inner = scheme != "nested" and (
            account.says(statement, "tuning-folds") or account.says(statement, "folds-in-training")
        )
    if not unit and not is_inner and (named := _shared_out(statement) or _folded(statement, folds)):
        unit, noun = named.label, statement.text_of(named)
    numbers = whole_numbers(statement.words)
    count = next((one.value for one in numbers if statement.words[one.end : one.end + 1] == ["fold"]), None)
    anchor = verb or next(iter(folds or statement.having(*PARTITIONS)), None)
    return Split(
        statement,
        anchor.start if anchor else 0,
        scheme,
        unit,
        noun,
        tuple(sizes),
        (ratio(statement.words) or shares) if scheme == "hold-out" else (),
        count,
        is_inner or account.says(statement, "inner-split"),
    )


def _shares(statement: Statement) -> tuple[float, ...]:
    """One percentage for each partition, if together they make the whole."""
    words = statement.words
    shares = [share for word, sign in pairwise(words) if sign == "%" and (share := decimal(word))]
    partitions = {one.label for one in statement.having(*PARTITIONS)}
    return tuple(shares) if 1 < len(shares) <= len(partitions) and abs(sum(shares) - 100) <= 1 else ()


def _scheme(account: Account, statement: Statement, folds: Sequence[Mention], divides: bool) -> Scheme | None:
    if account.says(statement, "by-site") and not account.says(statement, "external-wanted"):
        return "site"
    if account.says(statement, "by-period"):
        return "period"
    partitions = {one.label for one in statement.having(*PARTITIONS)}
    into_folds = not {"fold", "folds"}.isdisjoint(statement.words)
    if divides and not (into_folds and len(partitions) < 2) and not account.says(statement, "each-fold"):
        return "hold-out"
    if folds or divides:
        if account.says(statement, "nested"):
            return "nested"
        return "leave-one-out" if {"leave", "loocv"} & set(statement.words) else "folds"
    return "bootstrap" if account.says(statement, "bootstrap") else None


def _verb(account: Account, statement: Statement, has_sizes: bool, has_folds: bool) -> Mention | None:
    """The word that deals data into partitions or folds."""
    if account.says(statement, "not-a-split"):
        return None
    words = statement.words
    partitions = statement.having(*PARTITIONS)
    for verb in statement.having("dividing"):
        if account.is_denied(statement, verb.start):
            continue
        ahead = words[verb.end : verb.end + _TARGET_REACH]
        if "into" in ahead and _cuts_up(statement, verb.end + ahead.index("into")):
            continue
        is_aimed = any(-4 <= one.start - verb.end < _TARGET_REACH for one in partitions)
        is_split = words[verb.start].startswith(("split", "partition"))
        if (
            (is_aimed and (is_split or account.says(statement, "into-partition")))
            or len({one.label for one in partitions if one.start > verb.start}) > 1
            or account.says(statement, "into-folds")
            or (has_folds and "into" in ahead)
            or (is_split and account.says(statement, "bare-split"))
            or (
                ratio(words) not in ((), (1, 1))
                and (is_split or "randomly" in words or words[verb.start].startswith("div"))
            )
        ):
            return verb
    if has_sizes or account.says(statement, "placed"):
        placing = [one for one in statement.having("placing") if not account.is_denied(statement, one.start)]
        placing = placing or [one for one in partitions if words[one.end - 1] == "out"]
        if placing and partitions and (has_sizes or len(partitions) > 1 or not _SHARES.isdisjoint(words)):
            return placing[0]
    return None


def _cuts_up(statement: Statement, into: int) -> bool:
    """As in "split into 5-second segments", which makes samples and no partitions."""
    first = next((one for one in statement.mentions if into < one.start <= into + 8), None)
    if (
        first is None
        or first.label != "part"
        or not {",", "folds"}.isdisjoint(statement.words[into : first.start])
    ):
        return False
    return statement.words[first.end : first.end + 1] not in (["for"], ["in"], ["as"], ["("]) or not any(
        word[0].isdecimal() for word in statement.words[into : first.start]
    )


def _shared_out(statement: Statement) -> Mention | None:
    """As in "70% of the segments"."""
    for mention in statement.having("patient", "case", "part"):
        lead = [
            word
            for word in statement.words[max(mention.start - 3, 0) : mention.start]
            if word not in ("the", "all")
        ]
        if lead[-2:] == ["%", "of"]:
            return mention
    return None


def _folded(statement: Statement, folds: Sequence[Mention]) -> Mention | None:
    """As in "cross-validation over the 900 segments"."""
    for mention in statement.having("patient", "case", "part") if folds else ():
        between = statement.words[folds[0].end : mention.start]
        is_linked = {"on", "over", "across"} & set(between) or "applied" in between
        if 0 < len(between) <= 7 and is_linked and "," not in between:
            return mention
    return None
