"""Picks the passages that best show a rule's elements, or that come nearest to its topic."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from methodscore.analysis.model import Passage
from methodscore.checklist.rules import SectionName
from methodscore.extract.context import Context
from methodscore.extract.elements import Sighting
from methodscore.extract.merit import merit
from methodscore.extract.topics import Scores
from methodscore.manuscript.model import Kind, Role

MOST_PASSAGES = 5
_CANDIDATES = 15
_OPENING_SENTENCES = 4
# Factors for each step down a list of cues, of sections, or of sentences under a heading.
_LATER_CUE = 0.85
_LATER_SECTION = 0.75
_FURTHER_DOWN = 0.7
# What each adds, where an element's first cue gives 1.
_FURTHER_CUE = 0.3
_NEAR = 0.3
_UNDER_HEADING = 0.4
_WORDING = 0.2
# The overlap with the question's wording that puts a sentence on its topic without any cue.
_ON_TOPIC = 1.4
# How much the scores of the sentences around one lift it, and those before it lower it.
_AROUND = 0.35
_SAID_BEFORE = 0.3
# The factor for a sentence that adds no element to those shown.
_SHOWN_ALREADY = 0.65
# The share of the best score that a sentence needs to be shown at all.
_LEAST_CUED = 0.08
_LEAST_UNCUED = 0.2
# A neighbour joins a passage if it scores this share of it, and the two stay short.
_PAIR_SHARE = 0.08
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
        self._merit = merit(context)

    def evidence(
        self, shown: Sequence[Sighting], near: int, headings: int, overlap: Scores, *, met: bool
    ) -> tuple[list[Passage], Scores]:
        """The best passages; and what the rule's cues alone make of each sentence.

        Shared wording alone makes a passage only if the item is `met`: where a paper is silent on a topic,
        its nearest wording is about something else.
        """
        parts = [self._showing(one) for one in shown if any(one.hits)]
        sections = tuple(dict.fromkeys(name for one in shown for name in one.element.sections))
        placing = self._ours * self._placing(sections)
        cued = sum(parts, np.zeros(len(self._sentences)))
        topic = _NEAR * self._mask(near)
        if headings:
            under = (self._mask(headings) & self._headings)[self._heading_above]
            cued *= 1 + _UNDER_HEADING * under * (1 + self._nearness)
            topic += _NEAR * under * (topic + self._opening)
        cued += topic * placing
        leading = (cued > 0) | (met & (placing > 0) & (overlap >= _ON_TOPIC))
        if not leading.any():
            return [], cued
        worded = _WORDING * np.minimum(overlap / _ON_TOPIC, 1) * placing
        total = (cued + worded) * np.sqrt(overlap + _ON_TOPIC / 3) * self._merit
        total = _in_context(total)
        leading &= total >= np.where(cued, _LEAST_CUED, _LEAST_UNCUED) * total[leading].max()
        return self._passages(total, leading, parts), cued

    def _passages(self, total: Scores, leading: NDArray[np.bool_], parts: Sequence[Scores]) -> list[Passage]:
        """Best first. Once a passage shows an element, those that show other elements move up."""
        indexes = leading.nonzero()[0]
        indexes = indexes[np.argsort(-total[indexes], kind="stable")[:_CANDIDATES]]
        left: dict[int, float] = dict(zip(indexes.tolist(), total[indexes].tolist(), strict=True))
        shows = {index: {n for n, part in enumerate(parts) if part[index]} for index in left}
        taken: set[int] = set()
        passages: list[Passage] = []
        while left and len(passages) < MOST_PASSAGES:
            best = max(left, key=left.__getitem__)
            shown = self._standing_for(best)
            run = [] if shown in taken else self._with_neighbour(shown, total, taken)
            taken.update((best, *run))
            if run:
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

    def _standing_for(self, index: int) -> int:
        """A heading says nothing alone, so its section's first sentence is shown, whose place names it."""
        if self._headings[index]:
            path = self._sentences[index].section.headings
            for below in self._sentences[index + 1 : index + 1 + _OPENING_SENTENCES]:
                if below.kind is not Kind.HEADING and below.section.headings[: len(path)] == path:
                    return below.index
        return index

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
            and total[other.index] > _PAIR_SHARE * total[index]
            and len(own.text) + len(other.text) <= _PAIR_LETTERS
        ]
        return sorted([index, max(neighbours, key=total.__getitem__)]) if neighbours else [index]


def _in_context(total: Scores) -> Scores:
    """Good neighbours lift a sentence. Good ones further back lower it: the first mention defines a thing."""
    share: Scores = total / (total.max() or 1)
    around = np.convolve(share, np.ones(5))[2:-2] - share
    before = np.cumsum(share**2) - share**2
    factors: Scores = (1 + _AROUND * around) / (1 + before) ** _SAID_BEFORE
    return total * factors
