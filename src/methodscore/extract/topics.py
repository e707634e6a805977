"""How much of a question's wording each sentence shares. It finds passages that no cue foresaw."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from methodscore.checklist.schema import Checklist, Question
from methodscore.extract.search import Search

Scores = NDArray[np.float64]
"""A number for each sentence."""

_STEM_LETTERS = 6
# A stem that n questions share weighs n to the minus this.
_SHARED = 0.4
# Longer sentences share more words by chance.
_SHORT_WORDS = 20
_USUAL_SENTENCES = 300
_WORD = re.compile(r"[^\W\d_]{2,}")
_LIST = re.compile(r"@([\w-]+)")
_FORBIDDEN = re.compile(r"![^&\n]*")
_FUNCTION_WORDS = frozenset(
    _WORD.findall(
        "about after all also an and any are as at be been both but by can each for from had has have how if "
        "in into is it its no nor not of on or other our so some such than that the their them then there "
        "these they this those to was we were what when where whether which while who will with yes"
    )
)


class Topics:
    """Scores sentences by the words that they share with a question, the rarest counting most."""

    def __init__(self, checklist: Checklist, search: Search) -> None:
        texts = tuple((one.id, *_wording(one)) for one in checklist.questions)
        numbers, self._topics = _topics(texts, tuple(checklist.vocabulary.items()))
        known = [
            (numbers[stem], at) for word, at in search.places.items() if (stem := _stem(word)) in numbers
        ]
        stems = np.repeat(np.array([stem for stem, _ in known], np.intp), [len(at) for _, at in known])
        places = np.fromiter(chain.from_iterable(at for _, at in known), np.intp)
        sentences = np.searchsorted(search.starts, places, side="right") - 1
        self._size = len(search.starts)
        pairs = np.sort(stems * self._size + sentences)
        self._stems, self._sentences = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], self._size or 1)
        # Counted as in a paper of the usual length, so that one threshold fits a note and a thesis.
        scale = _USUAL_SENTENCES / max(self._size, _USUAL_SENTENCES)
        spread = np.bincount(self._stems, minlength=len(numbers)) * scale
        self._rarity = np.log(_USUAL_SENTENCES / spread.clip(1))
        self._lengths = np.sqrt(np.maximum([len(words) for words in search.words], _SHORT_WORDS))

    def overlap(self, question: Question) -> Scores:
        stems, weights = self._topics[question.id]
        by_stem = np.zeros(len(self._rarity))
        by_stem[stems] = weights * self._rarity[stems]
        shared: Scores = np.bincount(self._sentences, by_stem[self._stems], self._size) / self._lengths
        return shared


def _wording(question: Question) -> tuple[str, str]:
    """What is written about a question, and its cues."""
    rule = question.suggest
    if not rule:
        return "", ""
    examples = (*rule.examples.get("yes", ()), *rule.examples.get("partial", ()))
    cues = (cue for one in rule.elements.values() if one.weight and not one.hidden for cue in one.any)
    prose = (question.title, question.guidance, question.good, *examples)
    return " ".join(prose), "\n".join((*cues, *rule.near))


@cache
def _topics(
    texts: tuple[tuple[str, str, str], ...], vocabulary: tuple[tuple[str, tuple[str, ...]], ...]
) -> tuple[dict[str, int], dict[str, tuple[NDArray[np.intp], Scores]]]:
    """A number for each stem; and each question's stems, which weigh less the more questions have them."""
    lists: dict[str, set[str]] = {}
    for name, entries in vocabulary:
        lists[name] = _cue_stems("\n".join(entries), lists)
    weights: dict[str, dict[str, float]] = {name: {} for name, _, _ in texts}
    for stems in (
        {name: _stems(prose) for name, prose, _ in texts},
        {name: _cue_stems(cues, lists) for name, _, cues in texts},
    ):
        spread = Counter(chain.from_iterable(stems.values()))
        for name, own in stems.items():
            for stem in own:
                weights[name][stem] = weights[name].get(stem, 0) + spread[stem] ** -_SHARED
    numbers = {stem: number for number, stem in enumerate(sorted(set().union(*weights.values())))}
    return numbers, {
        name: (np.array([numbers[stem] for stem in own], np.intp), np.array(list(own.values())))
        for name, own in weights.items()
    }


def _cue_stems(cues: str, lists: Mapping[str, Iterable[str]]) -> set[str]:
    wanted = _FORBIDDEN.sub("", cues)
    return _stems(_LIST.sub("", wanted)).union(*(lists.get(name, ()) for name in set(_LIST.findall(wanted))))


def _stems(text: str) -> set[str]:
    return {_stem(word) for word in set(_WORD.findall(text.lower())) - _FUNCTION_WORDS}


def _stem(word: str) -> str:
    return word.removesuffix("s")[:_STEM_LETTERS]
