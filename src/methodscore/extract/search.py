"""Runs cues over a whole manuscript at once.

Each word has one bit of a Python integer, so a set of places is a number and one step of a cue is an
AND and a shift. Time grows with the length of the text times the length of the cue, never more.
A sentence takes the places `START word … word END stop`. A set of *sentences* has bits on stops only.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from methodscore.checklist.cues import ANY, END, NUMBER, START, Choice, Cue, Node, Series, Word
from methodscore.checklist.words import is_number, words
from methodscore.manuscript.model import Role, Sentence


class Search:
    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.words = [[] if one.section.role is Role.REFERENCES else words(one.text) for one in sentences]
        """Each sentence's words. The reference list has none: it is never evidence."""
        self.places: defaultdict[str, list[int]] = defaultdict(list)
        """Where each word stands."""
        self.starts: list[int] = []
        """The place of each sentence's first word."""
        self._stops: list[int] = []
        size = 0
        for found in self.words:
            for place, word in enumerate(found, size + 1):
                self.places[word].append(place)
            self.starts.append(size + 1)
            size += len(found) + 3
            self._stops.append(size - 1)
        self._size = size // 8 + 1
        self._stop_octets, offsets = np.divmod(np.array(self._stops, dtype=np.intp), 8)
        self._stop_bits = (1 << offsets).astype(np.uint8)
        self._vocabulary = sorted(self.places)
        self.everything = self.bits(self._stops)
        """The set of all sentences."""
        self._inside = ((1 << size) - 1) ^ self.everything
        first, last = self.bits(start - 1 for start in self.starts), self.everything >> 1
        self.any_word = self._inside ^ first ^ last
        numbers = (place for word in self._vocabulary if is_number(word) for place in self.places[word])
        self._by_word = {START: first, END: last, ANY: self.any_word, NUMBER: self.bits(numbers)}
        self._known = frozenset(self.places) | self._by_word.keys()
        self._by_prefix: dict[str, int] = {}
        self._by_set: dict[Word, int] = {}
        self._by_node: dict[Node, int] = {}

    def find(self, cue: Cue, ignoring: int = 0) -> int:
        """The set of sentences that hold the cue. A match whose last word is in `ignoring` is not one."""
        found = self.everything
        for node in cue.required:
            last_words = self.ends(node)
            found &= last_words and self.holding(last_words ^ (last_words & ignoring))
            if not found:
                return 0
        for node in cue.forbidden:
            if found:
                found &= ~self.holding(self.ends(node))
        return found

    def ends(self, node: Node) -> int:
        """The places of the last words of all matches."""
        return self._from_anywhere(node) >> 1 & self._inside

    def holding(self, places: int) -> int:
        """The set of sentences with any of these places: a carry runs from each to its sentence's stop."""
        return (places + self._inside) & self.everything

    def select(self, indexes: Iterable[int]) -> int:
        """The set of the sentences with these indexes."""
        return self.bits(self._stops[index] for index in indexes)

    def indexes(self, sentences: int) -> list[int]:
        """The indexes of a set of sentences, in order."""
        found: list[int] = self.mask(sentences).nonzero()[0].tolist() if sentences else []
        return found

    def mask(self, sentences: int) -> NDArray[np.bool_]:
        """For each sentence, whether it is in the set."""
        octets = np.frombuffer(sentences.to_bytes(self._size, "little"), np.uint8)
        return (octets[self._stop_octets] & self._stop_bits).astype(np.bool_)

    def bits(self, places: Iterable[int]) -> int:
        octets = bytearray(self._size)
        for place in places:
            octets[place >> 3] |= 1 << (place & 7)
        return int.from_bytes(octets, "little")

    def _from_anywhere(self, node: Node) -> int:
        """Kept, since many cues open with the same list or word."""
        cursors = self._by_node.get(node)
        if cursors is None:
            if type(node) is Series and node.parts:
                cursors = self._from_anywhere(node.parts[0])
                for part in node.parts[1:]:
                    cursors = cursors and self._advance(part, cursors)
            elif type(node) is Choice:
                cursors = 0
                for option in node.options:
                    cursors |= self._from_anywhere(option)
            else:
                cursors = self._advance(node, self._inside)
            self._by_node[node] = cursors
        return cursors

    def _advance(self, node: Node, cursors: int) -> int:
        """Where the cursors stand after matching the node; those that cannot match are dropped."""
        if type(node) is Word:
            places = self._by_set.get(node)
            if places is None:
                places = self._by_set[node] = self._places_of(node)
            return places and (cursors & places) << 1
        if type(node) is Series:
            for part in node.parts:
                cursors = self._advance(part, cursors)
                if not cursors:
                    break
            return cursors
        if type(node) is Choice:
            after = 0
            for option in node.options:
                after |= self._advance(option, cursors)
            return after
        return self._skip(cursors, node.most)  # type: ignore[union-attr]

    def _skip(self, cursors: int, most: int | None) -> int:
        if most is None:
            return (((cursors & self.any_word) + self.any_word) ^ self.any_word) | cursors
        for _ in range(most):
            cursors |= (cursors & self.any_word) << 1
        return cursors

    def _places_of(self, node: Word) -> int:
        places = 0
        for word in node.exact & self._known:
            places |= self._word(word)
        for prefix in node.prefixes:
            places |= self._prefix(prefix)
        return self._inside ^ places if node.inverted else places

    def _word(self, word: str) -> int:
        if word not in self._by_word:
            self._by_word[word] = self.bits(self.places[word])
        return self._by_word[word]

    def _prefix(self, prefix: str) -> int:
        if prefix not in self._by_prefix:
            first, last = (bisect_left(self._vocabulary, bound) for bound in (prefix, prefix + "\uffff"))
            places = [place for word in self._vocabulary[first:last] for place in self.places[word]]
            self._by_prefix[prefix] = self.bits(places) if places else 0
        return self._by_prefix[prefix]
