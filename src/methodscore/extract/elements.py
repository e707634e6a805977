"""Looks for a rule's elements, and scores the sentences that show them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from methodscore.analysis.fact import Fact
from methodscore.checklist.cues import Grammar
from methodscore.checklist.rules import Element
from methodscore.extract.context import Context
from methodscore.manuscript.model import Kind, Role

_KIND_WEIGHT = {Kind.TEXT: 1.0, Kind.TITLE: 1.0, Kind.CAPTION: 0.8, Kind.TABLE_ROW: 0.6, Kind.HEADING: 0.3}
_LATER_CUE = 0.8
_LATER_SECTION = 0.9


@dataclass(slots=True)
class Sighting:
    found: bool
    scores: dict[int, float] = field(default_factory=dict)
    """How well each sentence, by index, shows the element."""
    fact: Fact | None = None


class Finder:
    def __init__(self, context: Context, grammar: Grammar, facts: Mapping[str, Fact]) -> None:
        self._context = context
        self._search = context.search
        self._grammar = grammar
        self._facts = facts

    def sight(self, element: Element) -> Sighting:
        if element.fact:
            fact = self._facts[element.fact]
            return Sighting(fact.holds, fact=fact)
        context = self._context
        scope = context.among(map(Role, element.sections)) & context.among(map(Kind, element.kinds))
        if not element.any_context:
            scope &= ~context.elsewhere
        if element.under:
            scope &= context.under(self.holding(element.under)) & ~context.among([Kind.HEADING])
        if not scope:
            return Sighting(False)
        find = self._search.find if element.any_context else context.affirmed
        hits = [find(self._grammar.cue(cue)) & scope for cue in element.any] or [scope]
        if element.unless and any(hits):
            allowed = ~self.holding(element.unless)
            hits = [hit & allowed for hit in hits]
        scores: dict[int, float] = {}
        for rank, hit in enumerate(hits):
            for index in self._search.indexes(hit):
                # A further cue in the same sentence adds half as much as it would alone.
                scores[index] = scores.get(index, 0) + _LATER_CUE**rank / (2 if index in scores else 1)
        for index in scores:
            sentence = context.sentences[index]
            section = element.sections.index(sentence.section.role.value)
            scores[index] *= _KIND_WEIGHT[sentence.kind] * _LATER_SECTION**section
        return Sighting(sum(map(bool, hits)) >= element.at_least, scores)

    def holding(self, cues: Iterable[str]) -> int:
        """The set of sentences that hold any of the cues, in whatever context."""
        found = 0
        for cue in cues:
            found |= self._search.find(self._grammar.cue(cue))
        return found
