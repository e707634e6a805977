"""From a checklist's declared rules to a suggested answer for each of its questions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from methodscore.analysis.fact import Fact
from methodscore.analysis.model import ElementResult, Passage, Suggestion
from methodscore.checklist.cues import Grammar
from methodscore.checklist.rules import Answer, Rule, Verdict
from methodscore.checklist.schema import Checklist, Item, Question
from methodscore.extract.context import Context
from methodscore.extract.elements import Finder, Sighting
from methodscore.extract.ranking import MOST_PASSAGES, Ranking, Scores
from methodscore.manuscript.supplements import missing_notice


@cache
def _grammar(vocabulary: tuple[tuple[str, tuple[str, ...]], ...]) -> Grammar:
    return Grammar(dict(vocabulary))


def suggest(checklist: Checklist, context: Context, facts: Mapping[str, Fact]) -> dict[str, Suggestion]:
    """By id, for every condition and item that has a rule."""
    adviser = _Adviser(checklist, context, facts)
    for question in checklist.questions:
        if question.suggest:
            adviser.made[question.id] = adviser.suggestion(question, question.suggest)
    return adviser.made


class _Adviser:
    def __init__(self, checklist: Checklist, context: Context, facts: Mapping[str, Fact]) -> None:
        self.made: dict[str, Suggestion] = {}
        self._partial = "partial" in checklist.answers
        self._manuscript = context.manuscript
        self._finder = Finder(context, _grammar(tuple(checklist.vocabulary.items())), facts)
        self._ranking = Ranking(context)
        self._notice = lru_cache(self._notice_for)

    def suggestion(self, question: Question, rule: Rule) -> Suggestion:
        sightings = {name: self._finder.sight(element) for name, element in rule.elements.items()}
        listed = {
            name: one.found
            for name, one in sightings.items()
            if not one.element.hidden and self._answered(one.element.given)
        }
        found = {name for name, one in sightings.items() if one.found}
        verdict = next((one for one in rule.verdicts if self._holds(one, found)), None)
        verdict = verdict or _by_count(listed.values(), self._partial and isinstance(question, Item))
        deciding = {*listed, *verdict.all, *found.intersection(verdict.any)}
        shown = [one for name, one in sightings.items() if name in deciding and one.element.weight]
        near = self._finder.holding(rule.near)
        total, parts = self._ranking.scores(shown, near, near | self._finder.holding(rule.headings))
        evidence = _facts_first(shown, self._ranking.passages(total, parts))
        notice = self._unread_supplement(rule, total) if verdict.answer == "no" else ""
        reason = (
            ", ".join(f"{name} {'✓' if there else 'not found'}" for name, there in listed.items()),
            verdict.reason,
            "" if evidence or verdict.answer != "no" else "No passage comes near the topic",
            "" if verdict.confident else rule.look_at,
            notice,
        )
        rests_on = (name for one in sightings.values() if one.fact for name in one.fact.rests_on)
        return Suggestion(
            answer=verdict.answer,
            confident=verdict.confident and not notice,
            reason=" ".join(f"{part.rstrip('.')}." for part in reason if part),
            evidence=evidence,
            elements=tuple(ElementResult(name=name, found=there) for name, there in listed.items()),
            effort=question.effort if isinstance(question, Item) else "report",
            rests_on=tuple(dict.fromkeys(rests_on)),
        )

    def _holds(self, verdict: Verdict, found: set[str]) -> bool:
        return (
            found.issuperset(verdict.all)
            and found.isdisjoint(verdict.none)
            and (not verdict.any or len(found.intersection(verdict.any)) >= verdict.at_least)
            and self._answered(verdict.given)
        )

    def _answered(self, given: Mapping[str, Answer]) -> bool:
        return all(name in self.made and self.made[name].answer == answer for name, answer in given.items())

    def _unread_supplement(self, rule: Rule, scores: Scores) -> str:
        """Names the parts on the rule's topic; failing those, all parts, if the rule would search them."""
        pointers = self._manuscript.missing_supplements
        on_topic = tuple(index for index in pointers if scores[index])
        searched = any("supplement" in one.sections for one in rule.elements.values())
        return self._notice(on_topic or pointers) if on_topic or searched else ""

    def _notice_for(self, pointers: tuple[int, ...]) -> str:
        return " ".join(missing_notice(replace(self._manuscript, missing_supplements=pointers)))


def _by_count(found: Iterable[bool], partial: bool) -> Verdict:
    states = set(found)
    if True not in states:
        return Verdict(answer="no")
    return Verdict(answer="yes" if False not in states else "partial" if partial else "no")


def _facts_first(shown: Sequence[Sighting], ranked: Sequence[Passage]) -> tuple[Passage, ...]:
    """The best passage of each fact, those that fail before those that hold; then the rest by turns."""
    facts = sorted((one.fact for one in shown if one.fact), key=lambda fact: fact.holds)
    sources = [*(fact.evidence for fact in facts), ranked]
    passages: list[Passage] = []
    for passage in (source[rank] for rank in range(MOST_PASSAGES) for source in sources if source[rank:]):
        if not any(passage.quote in other.quote for other in passages):
            passages.append(passage)
    return tuple(passages[:MOST_PASSAGES])
