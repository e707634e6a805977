"""Where the test data came from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from methodscore.extract.leakage.account import Account, Statement, weightiest
from methodscore.extract.leakage.splits import Split

_NAME = re.compile(r"\b(?:from|at) (?:the )?([A-Z][\w'’-]+(?: (?:of )?[A-Z][\w'’-]*){0,7})")
_INSTITUTION = re.compile(r"Hospital|Cent(?:er|re)|Clinic|Institut|University")
_YEAR = re.compile(r"(?:19|20)[0-9]{2}")


@dataclass(frozen=True, slots=True)
class Sources:
    external: Sequence[Statement]
    """Tests on another institution's data."""
    misnamed: Sequence[Statement]
    """Sets that are called external, but come from the same institution."""
    temporal: Sequence[Statement]


def read_sources(account: Account, splits: Sequence[Split]) -> Sources:
    by_site = [split.statement for split in splits if split.scheme == "site"]
    temporal = [split.statement for split in splits if split.scheme == "period"]
    institutions = _institutions(account)
    by_site += _tested_elsewhere(account, institutions)
    temporal += _tested_later(account)
    has_many = bool(account.saying("many-sites")) or len(institutions) > 1
    named = account.saying("external")
    if has_many and not account.saying("random") and len(account.saying("own-cohort")) > 1:
        named += account.saying("own-cohort")
    named = [one for one in named if one.weight > 0.5 and not account.says(one, "external-wanted")]
    if account.saying("external-lacking") and len(named) + len(by_site) < 3:
        return Sources((), (), temporal)
    is_local = any(
        account.says(one, "one-site") or one in temporal or account.says(one, "random") for one in named
    )
    if named and not by_site and (is_local or temporal) and not has_many:
        return Sources((), named, temporal)
    return Sources(weightiest([*by_site, *named]), (), temporal)


def source_names(statement: Statement) -> set[str]:
    """The proper names after "from" or "at"."""
    return set(_NAME.findall(statement.sentence.text))


def _institutions(account: Account) -> dict[str, list[Statement]]:
    """Those that data are said to come from, in the order in which the methods name them."""
    found: dict[str, list[Statement]] = {}
    for statement in account.saying("recruited"):
        for name in _NAME.findall(statement.sentence.text):
            if statement.role == "methods" and _INSTITUTION.search(name):
                # An institution's name is often cut short once it has been given.
                found.setdefault(" ".join(name.split()[:2]), []).append(statement)
    return found


def _tested_elsewhere(account: Account, institutions: dict[str, list[Statement]]) -> list[Statement]:
    """Test data from an institution that is never named together with the training data."""
    apart = [
        told
        for told in institutions.values()
        if not any(one.having("training") or account.says(one, "random") for one in told)
    ]
    others = {one for told in list(institutions.values())[:1] for one in told[:1]}
    tests = (one for told in apart for one in told if one.having("test", "validation", "external"))
    return [one for one in dict.fromkeys(tests) if one not in others]


def _tested_later(account: Account) -> list[Statement]:
    """Test data whose years follow those that an earlier sentence gives to the training data."""
    found = []
    trained: list[str] = []
    for statement in account.saying("dated"):
        years = _YEAR.findall(statement.sentence.text)
        is_later = years and trained and max(trained) <= min(years) and min(trained) < min(years)
        if statement.having("training"):
            trained = years
        elif is_later and statement.having("test", "validation", "external"):
            found.append(statement)
    return found
