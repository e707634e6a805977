"""From a checklist's declared rules to a suggested answer for each of its questions."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from methodscore.analysis.fact import Fact
from methodscore.analysis.model import ElementResult, Passage, Suggestion
from methodscore.checklist.cues import Grammar
from methodscore.checklist.rules import Element, Rule, Verdict
from methodscore.checklist.schema import Checklist, Item, Question
from methodscore.extract.context import Context
from methodscore.extract.elements import Finder, Sighting

MOST_PASSAGES = 5
_NEAR_WEIGHT = 0.3


@cache
def _grammar(vocabulary: tuple[tuple[str, tuple[str, ...]], ...]) -> Grammar:
    return Grammar(dict(vocabulary))


def suggest(checklist: Checklist, context: Context, facts: Mapping[str, Fact]) -> dict[str, Suggestion]:
    finder = Finder(context, _grammar(tuple(checklist.vocabulary.items())), facts)
    made: dict[str, Suggestion] = {}
    for question in checklist.questions:
        if rule := question.suggest:
            sightings = {name: finder.sight(element) for name, element in rule.elements.items()}
            partial = isinstance(question, Item) and "partial" in checklist.answers
            verdict = _decide(rule, sightings, made, partial)
            near = finder.sight(Element(any=rule.near)) if rule.near else Sighting(False)
            made[question.id] = _explain(question, rule, verdict, sightings, near, context)
    return made


def _decide(
    rule: Rule, sightings: Mapping[str, Sighting], made: Mapping[str, Suggestion], partial: bool
) -> Verdict:
    found = {name for name, sighting in sightings.items() if sighting.found}
    for verdict in rule.verdicts:
        if (
            found.issuperset(verdict.all)
            and found.isdisjoint(verdict.none)
            and (not verdict.any or len(found.intersection(verdict.any)) >= verdict.at_least)
            and all(other in made and made[other].answer == answer for other, answer in verdict.given.items())
        ):
            return verdict
    listed = [name in found for name, element in rule.elements.items() if not element.hidden]
    if not any(listed):
        return Verdict(answer="no")
    return Verdict(answer="yes" if all(listed) else "partial" if partial else "no")


def _explain(
    question: Question,
    rule: Rule,
    verdict: Verdict,
    sightings: Mapping[str, Sighting],
    near: Sighting,
    context: Context,
) -> Suggestion:
    elements = tuple(
        ElementResult(name=name, found=sightings[name].found)
        for name, element in rule.elements.items()
        if not element.hidden
    )
    deciding = {*verdict.all, *verdict.any}
    shown = [
        sightings[name] for name, element in rule.elements.items() if name in deciding or not element.hidden
    ]
    pointers = context.manuscript.missing_supplements if verdict.answer == "no" else ()
    confident = verdict.confident and not pointers
    reason = [
        ", ".join(f"{one.name} {'✓' if one.found else 'not found'}" for one in elements),
        verdict.reason,
    ]
    if pointers:
        reason.append("The paper points to a supplement that is not loaded")
    if not confident:
        reason.append(rule.look_at)
    return Suggestion(
        answer=verdict.answer,
        confident=confident,
        reason=" ".join(f"{part.rstrip('.')}." for part in reason if part),
        evidence=_evidence(shown, near, context),
        elements=elements,
        effort=question.effort if isinstance(question, Item) else "report",
        rests_on=tuple(
            dict.fromkeys(rule for one in sightings.values() if one.fact for rule in one.fact.rests_on)
        ),
    )


def _evidence(shown: list[Sighting], near: Sighting, context: Context) -> tuple[Passage, ...]:
    """Facts first, those that fail before those that hold; then the sentences that show the most."""
    facts = sorted((one.fact for one in shown if one.fact), key=lambda fact: fact.holds)
    passages = {passage.sentence: passage for fact in facts for passage in fact.evidence}
    scores: defaultdict[int, float] = defaultdict(float)
    for sighting in (*shown, near):
        for index, score in sighting.scores.items():
            scores[index] += score * (_NEAR_WEIGHT if sighting is near else 1)
    for index in sorted(scores, key=lambda index: (-scores[index], index))[:MOST_PASSAGES]:
        passages.setdefault(index, Passage.of(context.sentences[index]))
    return tuple(passages.values())[:MOST_PASSAGES]
