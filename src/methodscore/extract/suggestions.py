"""From a checklist's declared rules to a suggested answer for each of its questions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from methodscore.analysis.fact import Fact
from methodscore.analysis.model import ElementResult, Passage, Suggestion
from methodscore.checklist.cues import Grammar
from methodscore.checklist.rules import Answer, Rule, Verdict
from methodscore.checklist.schema import Checklist, Item, Question
from methodscore.extract.context import Context
from methodscore.extract.elements import Finder, Sighting
from methodscore.extract.ranking import MOST_PASSAGES, Ranking
from methodscore.extract.topics import Scores, Topics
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
        self._facts = facts
        self._manuscript = context.manuscript
        self._finder = Finder(context, _grammar(tuple(checklist.vocabulary.items())), facts)
        self._ranking = Ranking(context)
        self._topics = Topics(checklist, context.search)
        self._notice = lru_cache(self._notice_for)

    def suggestion(self, question: Question, rule: Rule) -> Suggestion:
        # Hidden elements are sought only when a verdict asks for them, and most never are.
        sight = cache(lambda name: self._finder.sight(rule.elements[name]))
        listed = {
            name: sight(name).found
            for name, one in rule.elements.items()
            if not one.hidden and self._answered(one.given)
        }
        verdict = next((one for one in rule.verdicts if self._holds(one, sight)), None)
        verdict = verdict or _by_count(listed.values(), self._partial and isinstance(question, Item))
        deciding = {*listed, *verdict.all, *(name for name in verdict.any if sight(name).found)}
        shown = [sight(name) for name, one in rule.elements.items() if name in deciding and one.weight]
        near = self._finder.holding(rule.near)
        headings = near | self._finder.holding(rule.headings)
        overlap, met = self._topics.overlap(question), verdict.answer in ("yes", "partial")
        ranked, cued = self._ranking.evidence(shown, near, headings, overlap, met=met)
        evidence = _facts_first(shown, ranked)
        notice = self._unread_supplement(rule, cued) if verdict.answer == "no" else ""
        remarks = (
            verdict.reason,
            "" if evidence or verdict.answer != "no" else "No passage comes near the topic",
            "" if verdict.confident else rule.look_at,
            notice,
        )
        rests_on = (
            name for one in rule.elements.values() if one.fact for name in self._facts[one.fact].rests_on
        )
        return Suggestion(
            answer=verdict.answer,
            confident=verdict.confident and not notice,
            remark=" ".join(f"{part.rstrip('.')}." for part in remarks if part),
            evidence=evidence,
            elements=tuple(ElementResult(name=name, found=there) for name, there in listed.items()),
            effort=question.effort if isinstance(question, Item) else "report",
            rests_on=tuple(dict.fromkeys(rests_on)),
        )

    def _holds(self, verdict: Verdict, sight: Callable[[str], Sighting]) -> bool:
        return (
            self._answered(verdict.given)
            and all(sight(name).found for name in verdict.all)
            and not any(sight(name).found for name in verdict.none)
            and (not verdict.any or sum(sight(name).found for name in set(verdict.any)) >= verdict.at_least)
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
