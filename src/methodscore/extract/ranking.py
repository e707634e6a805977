"""Picks the passages that best show a rule's elements, or that come nearest to its topic."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from methodscore.analysis.model import Passage
from methodscore.checklist.rules import SectionName
from methodscore.extract.context import Context
from methodscore.extract.elements import Sighting
from methodscore.manuscript.model import Kind, Role

Scores = NDArray[np.float64]
"""A number for each sentence."""

MOST_PASSAGES = 5
_CANDIDATES = 15
_OPENING_SENTENCES = 4
_KIND = {Kind.TEXT: 1.0, Kind.TITLE: 1.0, Kind.CAPTION: 0.85, Kind.TABLE_ROW: 0.55, Kind.HEADING: 0.1}
# Factors for each step down a list of cues, of sections, or of sentences under a heading.
_LATER_CUE = 0.85
_LATER_SECTION = 0.85
_FURTHER_DOWN = 0.7
# What each adds, where an element's first cue gives 1.
_FURTHER_CUE = 0.3
_NEAR = 0.3
_UNDER_HEADING = 0.4
_SHOWN_ALREADY = 0.65
# Longer "sentences" are mostly lists or run-on table cells, which hold many cues by chance.
_LONG_WORDS = 40
_PAIR_LETTERS = 560


class Ranking:
    def __init__(self, context: Context) -> None:
        self._sentences = sentences = context.sentences
        self._mask = context.search.mask
        roles = {role: number for number, role in enumerate(Role)}
        self._roles = np.array([roles[one.section.role] for one in sentences], dtype=np.intp)
        self._by_sections: dict[tuple[SectionName, ...], Scores] = {}
        self._ours = ~self._mask(context.elsewhere)
        places = np.arange(len(sentences))
        self._headings = self._mask(context.among([Kind.HEADING]))
        self._heading_above = np.maximum.accumulate(np.where(self._headings, places, 0))
        self._nearness = _FURTHER_DOWN ** (places - self._heading_above - 1.0)
        self._opening = self._nearness * (places - self._heading_above <= _OPENING_SENTENCES)
        lengths = np.array([len(words) for words in context.search.words])
        kinds = np.array([_KIND[one.kind] for one in sentences])
        self._merit = kinds * np.sqrt(_LONG_WORDS / np.maximum(lengths, _LONG_WORDS))

    def scores(self, shown: Sequence[Sighting], near: int, headings: int) -> tuple[Scores, list[Scores]]:
        """How well each sentence serves as evidence: in all, and for each element that was seen."""
        parts = [self._showing(one) for one in shown if any(one.hits)]
        total = sum(parts, np.zeros(len(self._sentences)))
        topic = _NEAR * self._mask(near)
        if headings:
            under = (self._mask(headings) & self._headings)[self._heading_above]
            total *= 1 + _UNDER_HEADING * under * (1 + self._nearness)
            topic += _NEAR * under * (topic + self._opening)
        sections = tuple(dict.fromkeys(name for one in shown for name in one.element.sections))
        return (total + topic * self._ours * self._placing(sections)) * self._merit, parts

    def passages(self, total: Scores, parts: Sequence[Scores]) -> list[Passage]:
        """Best first. Once a passage shows an element, those that show other elements move up."""
        indexes = total.nonzero()[0]
        indexes = indexes[np.argsort(-total[indexes], kind="stable")[:_CANDIDATES]]
        left: dict[int, float] = dict(zip(indexes.tolist(), total[indexes].tolist(), strict=True))
        shows = {index: {n for n, part in enumerate(parts) if part[index]} for index in left}
        taken: set[int] = set()
        passages: list[Passage] = []
        while left and len(passages) < MOST_PASSAGES:
            best = max(left, key=left.__getitem__)
            run = self._with_neighbour(best, total, taken)
            taken.update(run)
            passages.append(Passage.of(*(self._sentences[index] for index in run)))
            left = {
                index: score * (_SHOWN_ALREADY if shows[index] <= shows[best] else 1)
                for index, score in left.items()
                if index not in taken
            }
        return passages

    def _showing(self, sighting: Sighting) -> Scores:
        """The most telling cue in a sentence counts in full, and each further one in part."""
        scores = np.zeros(len(self._sentences))
        seen = 0
        for rank, hit in enumerate(sighting.hits):
            for sentences, share in ((hit & ~seen, 1), (hit & seen, _FURTHER_CUE)):
                if sentences:
                    scores[self._mask(sentences)] += share * _LATER_CUE**rank
            seen |= hit
        return scores * self._placing(sighting.element.sections) * sighting.element.weight

    def _placing(self, sections: tuple[SectionName, ...]) -> Scores:
        if sections not in self._by_sections:
            weights = {Role(name): _LATER_SECTION**rank for rank, name in enumerate(sections)}
            self._by_sections[sections] = np.array([weights.get(role, 0) for role in Role])[self._roles]
        return self._by_sections[sections]

    def _with_neighbour(self, index: int, total: Scores, taken: set[int]) -> list[int]:
        """The sentence, with the one before or after it if that carries on the same point."""
        own = self._sentences[index]
        neighbours = [
            other.index
            for other in reversed(self._sentences[max(index - 1, 0) : index + 2])
            if other is not own
            and other.index not in taken
            and other.paragraph == own.paragraph
            and other.kind is own.kind is not Kind.TABLE_ROW
            and total[other.index]
            and len(own.text) + len(other.text) <= _PAIR_LETTERS
        ]
        return sorted([index, max(neighbours, key=total.__getitem__)]) if neighbours else [index]
