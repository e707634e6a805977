"""Were choices made on the data that give the final score?"""

from collections.abc import Sequence

from methodscore.extract.leakage.account import Account, Statement, weightiest
from methodscore.extract.leakage.flags import Flag, listing
from methodscore.extract.leakage.study import Study

RULE = "test-set-reuse"
_CHOICES = {
    "choice-features": "features",
    "choice-hyperparameters": "hyperparameters",
    "choice-epoch": "the epoch",
    "choice-threshold": "the threshold",
}
_SEVERAL_LEARNERS = 3


def test_set_reuse(study: Study) -> Flag | None:
    account = study.account
    on_test = [one for one in account.saying("chosen-on-test") if not account.says(one, "not-chosen-on-test")]
    if choice := _choice(account, on_test):
        return Flag(RULE, "major", "test", weightiest(on_test), {"choice": choice})
    outer = [split for split in study.splits if not split.is_inner and not split.is_resampling]
    has_test = bool(study.sources.external or account.saying("test-data"))
    if (
        outer
        and not has_test
        and (choice := _choice(account, found := account.saying("chosen-on-validation")))
    ):
        return Flag(RULE, "major", "validation", weightiest(found), {"choice": choice})
    is_plain = not outer and not study.sources.external and not account.saying("nested")
    is_scored = account.saying("folds-scored") or study.performance
    found = [one for one in account.saying("chosen-by-folds") if not account.says(one, "penalty-folds")]
    if is_plain and is_scored and found and not account.saying("separate-test"):
        choice = _choice(account, found) or "hyperparameters"
        return Flag(RULE, "major", "folds", weightiest(found), {"choice": choice})
    if named := on_test or account.saying("best-on-test") or _best_of_several(study):
        return Flag(RULE, "minor", "best", weightiest(named))
    return None


def _choice(account: Account, statements: Sequence[Statement]) -> str:
    names = [name for cue, name in _CHOICES.items() if any(account.says(one, cue) for one in statements)]
    return listing(names) if names else ""


def _best_of_several(study: Study) -> list[Statement]:
    account = study.account
    is_scored = study.splits or account.saying("held-out")
    if not is_scored or account.saying("chosen-apart") or account.saying("nested"):
        return []
    if account.each_saying("learners") < _SEVERAL_LEARNERS + bool(study.sources.external):
        return []
    scored = {one.statement for one in study.performance}
    named = [one for one in account.saying("best-named") if one.role != "methods" or account.is_excerpt]
    return sorted(named, key=lambda one: one not in scored)
