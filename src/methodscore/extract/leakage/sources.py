"""Where the test data came from."""

from collections.abc import Sequence
from dataclasses import dataclass

from methodscore.extract.leakage.account import Account, Statement, weightiest
from methodscore.extract.leakage.splits import Split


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
    named = account.saying("external")
    if (
        account.saying("many-sites")
        and not account.saying("random")
        and len(account.saying("own-cohort")) > 1
    ):
        named += account.saying("own-cohort")
    named = [one for one in named if one.weight > 0.5 and not account.says(one, "external-wanted")]
    if account.saying("external-lacking") and len(named) + len(by_site) < 3:
        return Sources((), (), temporal)
    is_local = any(
        account.says(one, "one-site") or one in temporal or account.says(one, "random") for one in named
    )
    if named and not by_site and (is_local or temporal) and not account.saying("many-sites"):
        return Sources((), named, temporal)
    return Sources(weightiest([*by_site, *named]), (), temporal)
