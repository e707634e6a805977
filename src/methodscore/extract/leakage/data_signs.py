"""Signs in where the data come from and when they were recorded."""

from methodscore.extract.leakage.account import Account, Statement, weightiest
from methodscore.extract.leakage.flags import Flag
from methodscore.extract.leakage.lexicon import lexicon
from methodscore.extract.leakage.sources import source_names
from methodscore.extract.leakage.study import Study


def source_label_confounding(study: Study) -> Flag | None:
    account = study.account
    found = weightiest(one for one in account.saying("confounded") if not _names_one_source(one))
    found = found or _told_apart(account)
    if (
        not found
        and (cases := account.saying("covid-collection"))
        and (others := account.saying("older-collection"))
    ):
        found = [weightiest(cases)[0], weightiest(others)[0]]
    return Flag("source-label-confounding", "major", "sources", found) if found else None


def merged_datasets(study: Study) -> Flag | None:
    account = study.account
    found = weightiest(account.saying("pooled"))
    if found and account.saying("public") and not account.touching("deduplicated"):
        return Flag("merged-datasets", "minor", "pooled", found)
    return None


def late_predictor(study: Study) -> Flag | None:
    account = study.account
    is_early = account.saying("early-moment") or account.saying("in-hospital")
    return _predictor(account, "late-predictor", "late") if is_early else None


def suspected_predictor(study: Study) -> Flag | None:
    return (
        _predictor(study.account, "suspected-predictor", "suspected")
        if study.account.saying("sepsis")
        else None
    )


def future_information(study: Study) -> Flag | None:
    account = study.account
    if flag := late_predictor(study) or suspected_predictor(study):
        return flag
    aims = weightiest(account.saying("prognostic"))
    if (
        len(aims) >= (1 if account.is_excerpt else 3)
        and not account.saying("moment")
        and not account.is_imaging
    ):
        return Flag("future-information", "note", "moment", aims)
    return None


def returning_patients(study: Study) -> Flag | None:
    account = study.account
    if found := account.saying("same-population"):
        return Flag("returning-patients", "minor", "population", found)
    if not study.sources.temporal or account.saying("grouped") or account.saying("one-each"):
        return None
    for statement in weightiest(study.sources.temporal):
        if noun := _repeated_noun(account, statement):
            return Flag("returning-patients", "minor", "period", [statement], {"units": noun})
    return None


def no_external_test(study: Study) -> Flag | None:
    sources = study.sources
    if sources.misnamed:
        return Flag("no-external-test", "note", "same", sources.misnamed)
    if sources.external or not (study.splits or study.performance):
        return None
    splits = sorted(study.splits, key=lambda one: (one.is_inner, one.is_resampling, -one.statement.weight))
    nearest = [*study.account.saying("external-lacking"), *(one.statement for one in splits)]
    return Flag("no-external-test", "note", "absent", nearest[:2])


def _told_apart(account: Account) -> list[Statement]:
    """Neighbouring sentences that draw the cases from one named source and the controls from another."""
    for controls in account.saying("controls-from"):
        for cases in (account.neighbour(controls, -1), account.neighbour(controls, 1)):
            if cases and account.says(cases, "cases-from"):
                one, other = source_names(cases), source_names(controls)
                if one and other and one.isdisjoint(other):
                    return [cases, controls]
    return []


def _names_one_source(statement: Statement) -> bool:
    """As in "cases came from the X database, and controls from the X database"."""
    words = statement.words
    sources = [
        tuple(words[place + 1 : place + 4]) for place, word in enumerate(words) if word in ("from", "at")
    ]
    return len(sources) > 1 and len(set(sources)) == 1


def _predictor(account: Account, name: str, message: str) -> Flag | None:
    for statement in account.saying(name):
        if account.says(statement, "predictor-list") and not account.says(statement, "not-a-predictor"):
            return Flag(
                "future-information",
                "major",
                message,
                [statement],
                {"predictor": _named(account, statement, name)},
            )
    return None


def _named(account: Account, statement: Statement, name: str) -> str:
    """The list's entry that holds the cue."""
    place = next(
        place for one, place in account.places(lexicon().parsed(lexicon().cues[name])) if one is statement
    )
    words, stops = statement.words, lexicon().words["joints"] | lexicon().words["list-openers"]
    start = next((one + 1 for one in range(place, -1, -1) if words[one] in stops), 0)
    return " ".join(words[max(start, place - 4) : place + 1])


def _repeated_noun(account: Account, statement: Statement) -> str:
    """What the split deals out, if one person can have several."""
    nouns = [statement.text_of(one) for one in statement.having("part", "row")]
    if nouns and statement.mentions[0].label != "patient":
        return next((noun for noun in nouns if noun.endswith("s")), "")
    return "records" if account.saying("several-each") else ""
