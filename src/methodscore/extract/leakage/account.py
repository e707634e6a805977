"""The authors' account of their own study: the sentences that leakage is judged on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from methodscore.analysis.fitting import EXCERPT, is_imaging
from methodscore.analysis.model import Passage
from methodscore.checklist.cues import Cue
from methodscore.extract.context import Context
from methodscore.extract.leakage.lexicon import lexicon
from methodscore.extract.leakage.mentions import Mention, find_mentions
from methodscore.manuscript.model import Kind, Role, Sentence

MOST_PASSAGES = 4
# No sentence of prose is longer, and work within one sentence may grow faster than its length.
_LONGEST = 250
_ROLE_WEIGHT = {
    Role.METHODS: 1.0,
    Role.SUPPLEMENT: 0.8,
    Role.ABSTRACT: 0.8,
    Role.RESULTS: 0.8,
    Role.FRONT: 0.6,
    Role.DISCUSSION: 0.5,
    Role.INTRODUCTION: 0.4,
}
_KIND_WEIGHT = {Kind.TEXT: 1.0, Kind.CAPTION: 0.8, Kind.TABLE_ROW: 0.5, Kind.TITLE: 0.4, Kind.HEADING: 0.3}


@dataclass(slots=True, eq=False)
class Statement:
    sentence: Sentence
    words: Sequence[str]
    mentions: Sequence[Mention]
    weight: float
    """How likely its place in the paper is to describe the study itself."""

    @property
    def index(self) -> int:
        return self.sentence.index

    @property
    def role(self) -> Role:
        return self.sentence.section.role

    @property
    def is_prose(self) -> bool:
        return self.sentence.kind in (Kind.TEXT, Kind.CAPTION)

    def having(self, *labels: str) -> list[Mention]:
        return [mention for mention in self.mentions if mention.label in labels]

    def text_of(self, mention: Mention) -> str:
        return " ".join(self.words[mention.start : mention.end])


def passages(statements: Iterable[Statement]) -> tuple[Passage, ...]:
    """Each once; a heading only if nothing else shows it."""
    sentences = [one.sentence for one in dict.fromkeys(statements)]
    telling = [one for one in sentences if one.kind is not Kind.HEADING] or sentences
    return tuple(map(Passage.of, telling[:MOST_PASSAGES]))


def weightiest(statements: Iterable[Statement]) -> list[Statement]:
    return sorted(statements, key=lambda one: -one.weight)


class Account:
    def __init__(self, context: Context) -> None:
        self._context = context
        search = self._search = context.search
        # Introductions and discussions are mostly about others, so there the authors must name themselves.
        told = context.among([Role.METHODS, Role.RESULTS, Role.ABSTRACT, Role.SUPPLEMENT, Role.FRONT])
        framing = context.among([Role.INTRODUCTION, Role.DISCUSSION])
        if not context.among([Role.METHODS, Role.RESULTS]):
            told |= framing
        discussed = context.among([Role.DISCUSSION]) & self._any(
            lexicon().parsed(lexicon().cues["of-this-study"])
        )
        self._own = (told | framing & context.own | discussed) & ~context.elsewhere
        indexes = search.indexes(self._own)
        words = [search.words[index][:_LONGEST] for index in indexes]
        self._by_index: dict[int, Statement] = {}
        for index, found, mentions in zip(indexes, words, find_mentions(words), strict=True):
            sentence = context.sentences[index]
            weight = _ROLE_WEIGHT[sentence.section.role] * _KIND_WEIGHT[sentence.kind]
            self._by_index[index] = Statement(sentence, found, mentions, weight)
        self.statements = list(self._by_index.values())
        self.is_excerpt = len(context.sentences) <= EXCERPT
        self.is_imaging = is_imaging(context.manuscript)
        self._denied = context.denied.to_bytes(search.everything.bit_length() // 8 + 1, "little")
        self._said: dict[str, dict[Statement, None]] = {}

    def saying(self, name: str) -> list[Statement]:
        """The statements that hold one of the named cues undenied, in order."""
        return list(self._holders(name))

    def says(self, statement: Statement, name: str) -> bool:
        return statement in self._holders(name)

    def touching(self, name: str) -> list[Sentence]:
        """The sentences that hold one of the named cues, whoever is meant and even if denied."""
        found = self._any(lexicon().parsed(lexicon().cues[name]))
        return [self._context.sentences[index] for index in self._search.indexes(found)]

    def each_saying(self, name: str) -> int:
        """How many of the named cues some statement holds."""
        cues = lexicon().parsed(lexicon().cues[name])
        return sum(bool(self._context.affirmed(cue) & self._own) for cue in cues)

    def places(self, cues: Sequence[Cue], unless: Sequence[Cue] = ()) -> Iterator[tuple[Statement, int]]:
        """Each statement that holds a cue, denied or not, with the word at which its first clause ends."""
        search = self._search
        hits = [(cue, found) for cue in cues if (found := search.find(cue) & self._own)]
        allowed = ~self._any(unless) if hits else 0
        for cue, found in hits:
            ends = self._flags(search.ends(cue.required[0]))
            for index in search.indexes(found & allowed):
                statement, start = self._by_index[index], search.starts[index]
                for position in ends[start : start + len(statement.words)].nonzero()[0].tolist():
                    yield statement, position

    def is_denied(self, statement: Statement, position: int) -> bool:
        place = self._search.starts[statement.index] + position
        return bool(self._denied[place >> 3] >> (place & 7) & 1)

    def neighbour(self, statement: Statement, offset: int) -> Statement | None:
        """The statement so many sentences on, if it is in the same section."""
        other = self._by_index.get(statement.index + offset)
        return other if other and other.sentence.section == statement.sentence.section else None

    def _holders(self, name: str) -> dict[Statement, None]:
        if name not in self._said:
            found = 0
            for cue in lexicon().parsed(lexicon().cues[name]):
                found |= self._context.affirmed(cue)
            indexes = self._search.indexes(found & self._own)
            self._said[name] = {self._by_index[index]: None for index in indexes}
        return self._said[name]

    def _any(self, cues: Iterable[Cue]) -> int:
        found = 0
        for cue in cues:
            found |= self._search.find(cue)
        return found

    def _flags(self, places: int) -> np.ndarray:
        octets = np.frombuffer(places.to_bytes(len(self._denied), "little"), np.uint8)
        return np.unpackbits(octets, bitorder="little")
