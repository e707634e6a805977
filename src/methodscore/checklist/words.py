"""Words as rules see them. Cues and manuscripts are cut the same way, so they always agree."""

import re
from functools import cache

# Letters and digits part company ("T2" is "t", "2") and hyphens vanish ("5-fold" is "5", "fold").
_WORD = re.compile(r"[^\W\d_]+|\d+(?:[.,]\d+)*|[^\w\s'’‘\"“”\-‐‑–—]")
_ISE = re.compile(r"(?<=...)(?<=[iy])[sz](?=e[sdr]?$|ers$|ing$|ations?$|ab|$)")
_BRITISH = {
    "aetiology": "etiology",
    "centre": "center",
    "colour": "color",
    "grey": "gray",
    "labelled": "labeled",
    "labelling": "labeling",
    "modelled": "modeled",
    "modelling": "modeling",
    "multicentre": "multicenter",
    "neighbour": "neighbor",
    "tumour": "tumor",
}
_OTHER_SPELLING = _BRITISH | {american: british for british, american in _BRITISH.items()}
_LATIN_PLURALS = {"appendix": "appendices", "criterion": "criteria", "matrix": "matrices"}
_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TEENS = "sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS: dict[str, int] = {
    **{word: value for value, word in enumerate(f"{_UNITS} {_TEENS}".split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), start=2)},
    "hundred": 100,
    "thousand": 1_000,
    "million": 1_000_000,
}


def words(text: str) -> list[str]:
    """Lower-case words, numbers and single punctuation marks."""
    return _WORD.findall(text.lower())


def is_number(word: str) -> bool:
    return word[0].isdecimal() or word in NUMBER_WORDS


def spellings(word: str) -> set[str]:
    """The word, or the start of one, as British and American authors spell it."""
    return {word, _ISE.sub("s", word), _ISE.sub("z", word), _OTHER_SPELLING.get(word, word)}


@cache
def forms(word: str) -> frozenset[str]:
    """Each spelling, and its plural."""
    found = spellings(word)
    return frozenset(found | {_plural(one) for one in found if len(one) > 1 and one.isalpha()})


def _plural(word: str) -> str:
    if word in _LATIN_PLURALS:
        return _LATIN_PLURALS[word]
    if word.endswith("sis"):
        return word[:-2] + "es"
    if word.endswith(("ss", "x", "ch", "sh")) and word not in ("epoch", "stomach"):
        return word + "es"
    if word.endswith("y") and word[-2] not in "aeiou":
        return word[:-1] + "ies"
    return word + "s"
