"""Marks the vocabulary in a manuscript, with one pass of spaCy's phrase matcher."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from spacy.matcher import PhraseMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from methodscore.checklist.cues import Choice, Node, Series, Word
from methodscore.extract.leakage.lexicon import lexicon

_UNKNOWN = "?"


class Mention(NamedTuple):
    label: str
    start: int
    end: int
    """Word positions in its sentence; the end is not included."""


def find_mentions(sentences: Sequence[Sequence[str]]) -> list[list[Mention]]:
    """Each sentence's mentions, in order and without overlaps."""
    vocab, matcher, known = _matcher()
    # Only known words enter the Doc, with one stand-in for each run of others. That makes it a third as
    # long, and the Vocab, which keeps every word that it meets, neither grows nor holds manuscript text.
    tokens: list[str] = []
    positions: list[int] = []
    firsts: list[int] = []
    for words in sentences:
        firsts.append(len(tokens))
        previous = -2
        for position in [position for position, word in enumerate(words) if word in known]:
            if position != previous + 1:
                tokens.append(_UNKNOWN)
                positions.append(position)
            tokens.append(words[position])
            positions.append(position)
            previous = position
    found: list[list[Mention]] = [[] for _ in sentences]
    reached = 0
    for key, start, end in sorted(matcher(Doc(vocab, words=tokens)), key=lambda one: (one[1], -one[2])):
        if start >= reached:
            reached = end
            mention = Mention(vocab.strings[key], positions[start], positions[end - 1] + 1)
            if mention.label != "other":
                found[bisect_right(firsts, start) - 1].append(mention)
    return found


@cache
def _matcher() -> tuple[Vocab, PhraseMatcher, frozenset[str]]:
    vocab = Vocab()
    matcher = PhraseMatcher(vocab)
    known: set[str] = set()
    for label in lexicon().mentions:
        phrases = _phrases(lexicon().grammar.cue(f"@{label}").required[0])
        matcher.add(label, [Doc(vocab, words=list(phrase)) for phrase in phrases])
        known.update(*phrases)
    return vocab, matcher, frozenset(known)


def _phrases(node: Node) -> list[tuple[str, ...]]:
    if isinstance(node, Word):
        return [(word,) for word in node.exact]
    if isinstance(node, Choice):
        return [phrase for option in node.options for phrase in _phrases(option)]
    assert isinstance(node, Series), "a mention has no gaps"
    return [sum(parts, ()) for parts in product(*map(_phrases, node.parts))]
