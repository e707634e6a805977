"""Mistakes in a checklist that its schema cannot see: cross-references and cues."""

from collections.abc import Iterator, Sequence

from methodscore.checklist.cues import Grammar
from methodscore.checklist.facts import FACTS
from methodscore.checklist.rules import Answer, Rule
from methodscore.checklist.schema import Checklist

Keys = tuple[int | str, ...]
Faults = Iterator[tuple[Keys, str]]


def faults(checklist: Checklist) -> Faults:
    """Each mistake, with the keys that lead to it in the file."""
    if not {"yes", "no"} <= set(checklist.answers):
        yield ("answers",), "must hold yes and no"
    grammar = Grammar()
    for name, entries in checklist.vocabulary.items():
        try:
            grammar.define(name, entries)
        except ValueError as error:
            yield ("vocabulary", name), str(error)
    conditions = {condition.id for condition in checklist.conditions}
    earlier: set[str] = set()
    for group, questions in (("conditions", checklist.conditions), ("items", checklist.items)):
        answers: Sequence[Answer] = checklist.answers if group == "items" else ("yes", "no")
        for number, question in enumerate(questions):
            if question.id in earlier:
                yield (group, number, "id"), f"'{question.id}' is used twice"
            for need in question.needs:
                if need not in earlier & conditions:
                    yield (group, number, "needs"), f"no condition '{need}' stands above"
            if question.suggest:
                for keys, cause in _rule_faults(question.suggest, grammar, answers, earlier):
                    yield (group, number, "suggest", *keys), cause
            earlier.add(question.id)


def _rule_faults(rule: Rule, grammar: Grammar, answers: Sequence[Answer], earlier: set[str]) -> Faults:
    yield from _cue_faults(("near",), rule.near, grammar)
    for name, element in rule.elements.items():
        if bool(element.fact) == bool(element.any or element.under):
            yield ("elements", name), "needs either cues (any, under) or a fact"
        if element.fact and element.fact not in FACTS:
            yield ("elements", name, "fact"), f"'{element.fact}' is not one of {', '.join(FACTS)}"
        for key, cues in (("any", element.any), ("unless", element.unless), ("under", element.under)):
            yield from _cue_faults(("elements", name, key), cues, grammar)
    for number, verdict in enumerate(rule.verdicts):
        if verdict.answer not in answers:
            yield ("verdicts", number, "answer"), f"must be one of {', '.join(answers)}"
        for name in (*verdict.all, *verdict.any, *verdict.none):
            if name not in rule.elements:
                yield ("verdicts", number), f"there is no element '{name}'"
        for other in sorted(verdict.given.keys() - earlier):
            yield ("verdicts", number, "given"), f"no condition or item '{other}' stands above"


def _cue_faults(keys: Keys, cues: Sequence[str], grammar: Grammar) -> Faults:
    for number, cue in enumerate(cues):
        try:
            grammar.cue(cue)
        except ValueError as error:
            yield (*keys, number), str(error)
