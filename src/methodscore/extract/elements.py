"""Looks for a rule's elements in a manuscript."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from methodscore.analysis.fact import Fact
from methodscore.checklist.cues import Grammar
from methodscore.checklist.rules import Element, KindName, SectionName
from methodscore.extract.context import Context
from methodscore.manuscript.model import Kind, Role

_REACH = 2


@dataclass(frozen=True, slots=True)
class Sighting:
    element: Element
    found: bool
    hits: tuple[int, ...] = ()
    """For each of the element's cues, the set of sentences that hold it."""
    fact: Fact | None = None


class Finder:
    def __init__(self, context: Context, grammar: Grammar, facts: Mapping[str, Fact]) -> None:
        self._context = context
        self._search = context.search
        self._grammar = grammar
        self._facts = facts
        self._scopes: dict[tuple[tuple[SectionName, ...], tuple[KindName, ...]], int] = {}

    def sight(self, element: Element) -> Sighting:
        if element.fact:
            fact = self._facts[element.fact]
            return Sighting(element, fact.holds, fact=fact)
        scope = self._scope(element)
        if not scope:
            return Sighting(element, False)
        find = self._search.find if element.any_context else self._context.affirmed
        hits = [find(self._grammar.cue(cue)) & scope for cue in element.any] or [scope]
        if element.unless and any(hits):
            allowed = ~self.holding(element.unless)
            hits = [hit & allowed for hit in hits]
        if element.beside and any(hits):
            allowed = self._around(self.holding(element.beside))
            hits = [hit & allowed for hit in hits]
        return Sighting(element, sum(map(bool, hits)) >= element.at_least, tuple(hits))

    def holding(self, cues: Iterable[str]) -> int:
        """The set of sentences that hold any of the cues, in whatever context."""
        found = 0
        for cue in cues:
            found |= self._search.find(self._grammar.cue(cue))
        return found

    def _scope(self, element: Element) -> int:
        context = self._context
        key = element.sections, element.kinds
        if key not in self._scopes:
            self._scopes[key] = context.among(map(Role, key[0])) & context.among(map(Kind, key[1]))
        scope = self._scopes[key]
        if not element.any_context:
            scope &= ~context.elsewhere
        if element.under and scope:
            scope &= self._below(self.holding(element.under) & context.among([Kind.HEADING]))
        return scope

    def _around(self, sentences: int) -> int:
        nearby = np.convolve(self._search.mask(sentences), np.ones(2 * _REACH + 1))[_REACH:-_REACH]
        return self._search.select(nearby.nonzero()[0].tolist())

    def _below(self, headings: int) -> int:
        """The text of the sections that these headings open, subsections included."""
        paths = {self._context.sentences[index].section.headings for index in self._search.indexes(headings)}
        return self._search.select(index for path in paths for index in self._text_by_path[path])

    @cached_property
    def _text_by_path(self) -> defaultdict[tuple[str, ...], list[int]]:
        text = defaultdict(list)
        for sentence in self._context.sentences:
            if sentence.kind is not Kind.HEADING:
                path = sentence.section.headings
                for depth in range(len(path)):
                    text[path[: depth + 1]].append(sentence.index)
        return text
