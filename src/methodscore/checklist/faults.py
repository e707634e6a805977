"""Mistakes in a checklist that its schema cannot see: cross-references, cues and sheer size."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import yaml

from methodscore.checklist.cues import Grammar
from methodscore.checklist.facts import FACTS
from methodscore.checklist.rules import Answer, Element, Rule, Verdict
from methodscore.checklist.schema import Checklist

Keys = tuple[int | str, ...]
Faults = Iterator[tuple[Keys, str]]
MAX_CUES = 5_000
MAX_WORDS = 60_000
_CUE_LISTS = ("any", "unless", "beside", "under", "near", "headings")
_YES_NO: tuple[Answer, ...] = ("yes", "no")


def faults(checklist: Checklist, text: str = "") -> Faults:
    """Each mistake, with the keys that lead to it in the file. Some show only in the file's text."""
    if text:
        yield from _cut_cues(yaml.compose(text, yaml.CSafeLoader), text.splitlines(), ())
    yield from _Inspection(checklist).faults()


def _cut_cues(node: yaml.Node | None, lines: Sequence[str], keys: Keys) -> Faults:
    """YAML takes " #" for a comment and drops the rest, which often leaves a valid but wider cue."""
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield from _cut_cues(value, lines, (*keys, key.value))
    elif isinstance(node, yaml.SequenceNode):
        for number, value in enumerate(node.value):
            yield from _cut_cues(value, lines, (*keys, number))
    elif isinstance(node, yaml.ScalarNode) and not node.style and node.end_mark:
        is_cue = keys[0] == "vocabulary" or (
            "verdicts" not in keys and len(keys) > 1 and keys[-2] in _CUE_LISTS
        )
        if is_cue and lines[node.end_mark.line].startswith(" #", node.end_mark.column):
            yield keys, "YAML cuts this cue at ' #'; put it in quotes, or put two spaces before a comment"


class _Inspection:
    def __init__(self, checklist: Checklist) -> None:
        self._checklist = checklist
        self._grammar = Grammar()
        self._cue_count = 0
        self._earlier: dict[str, Sequence[Answer]] = {}
        """The questions seen so far, with the answers that each takes."""

    def faults(self) -> Faults:
        checklist = self._checklist
        if not set(_YES_NO) <= set(checklist.answers):
            yield ("answers",), "must hold yes and no"
        for name, entries in checklist.vocabulary.items():
            try:
                self._grammar.define(name, entries)
                self._check_size()
            except ValueError as error:
                yield ("vocabulary", name), str(error)
        conditions = {condition.id for condition in checklist.conditions}
        for group, questions, answers in (
            ("conditions", checklist.conditions, _YES_NO),
            ("items", checklist.items, tuple(dict.fromkeys(checklist.answers))),
        ):
            for number, question in enumerate(questions):
                if question.id in self._earlier:
                    yield (group, number, "id"), f"'{question.id}' is used twice"
                for need in question.needs:
                    if need not in conditions or need not in self._earlier:
                        yield (group, number, "needs"), f"no condition '{need}' stands above"
                if question.suggest:
                    yield from _within((group, number, "suggest"), self._rule(question.suggest, answers))
                self._earlier[question.id] = answers

    def _rule(self, rule: Rule, answers: Sequence[Answer]) -> Faults:
        yield from self._cues(near=rule.near, headings=rule.headings)
        for name, element in rule.elements.items():
            yield from _within(("elements", name), self._element(element))
        for number, verdict in enumerate(rule.verdicts):
            yield from _within(("verdicts", number), self._verdict(verdict, rule, answers))

    def _element(self, element: Element) -> Faults:
        if bool(element.fact) == bool(element.any or element.under):
            yield (), "needs either cues (any, under) or a fact"
        if element.fact and element.fact not in FACTS:
            yield ("fact",), f"'{element.fact}' is not one of {', '.join(FACTS)}"
        yield from _reachable(element)
        yield from self._given(element.given)
        yield from self._cues(
            any=element.any, unless=element.unless, beside=element.beside, under=element.under
        )

    def _verdict(self, verdict: Verdict, rule: Rule, answers: Sequence[Answer]) -> Faults:
        if verdict.answer not in answers:
            yield ("answer",), f"must be one of {', '.join(answers)}"
        for name in (*verdict.all, *verdict.any, *verdict.none):
            if name not in rule.elements:
                yield (), f"there is no element '{name}'"
        yield from _reachable(verdict)
        yield from self._given(verdict.given)

    def _given(self, given: Mapping[str, Answer]) -> Faults:
        for name, answer in given.items():
            if name not in self._earlier:
                yield ("given",), f"no condition or item '{name}' stands above"
            elif answer not in self._earlier[name]:
                yield ("given",), f"'{name}' is never answered {answer}"

    def _cues(self, **lists: Sequence[str]) -> Faults:
        for key, cues in lists.items():
            for number, cue in enumerate(cues):
                self._cue_count += 1
                try:
                    self._grammar.cue(cue)
                    self._check_size()
                except ValueError as error:
                    yield (key, number), str(error)

    def _check_size(self) -> None:
        if self._cue_count > MAX_CUES or self._grammar.steps > MAX_WORDS:
            raise ValueError(
                f"the checklist holds more than {MAX_CUES} cues or {MAX_WORDS} words of cues, "
                "counting each use of a list in full"
            )


def _reachable(part: Element | Verdict) -> Faults:
    if part.at_least > max(len(part.any), 1):
        yield ("at_least",), f"is {part.at_least}, but 'any' lists {len(part.any)}"


def _within(keys: Keys, found: Iterable[tuple[Keys, str]]) -> Faults:
    return (((*keys, *inner), cause) for inner, cause in found)
