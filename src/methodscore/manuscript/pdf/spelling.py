"""Gives words back their spelling: ligatures, accents, superscripts and hyphens at the ends of lines."""

import re
from collections.abc import Iterable
from itertools import pairwise

from methodscore.manuscript import characters
from methodscore.manuscript.pdf.page import BROKEN

_UNMAPPED = re.compile("[\x00-\x1f\x7f-\x9f\ue000-\uf8ff]")
_SURROGATE = re.compile("[\ud800-\udfff]")
# Word's Symbol font has its signs in the private area.
_SIGNS = str.maketrans("\uf0b7\uf0a7\uf0b1\uf0b4\uf0a3\uf0b3\uf03d\uf03c\uf03e\uf06d" + BROKEN, "••±×≤≥=<>µ-")
# The maths fonts of several publishers map = and + to these.
_MISMAPPED = re.compile(r"(?<![\d(])¼(?= ?[\d−-]| \w\b| *$)|(?<![a-z])þ|þ(?![a-z])")
_LOOSE_ACCENT = re.compile("([´¨˜ˇ]) ?([aeiouncszAEIOUı])")
_ACCENTS = {"´": "\u0301", "¨": "\u0308", "˜": "\u0303", "ˇ": "\u030c"}
_SPACED_LIGATURE = re.compile(r"(?<=[a-z]) (ffi|ff|fi|fl) (?=[a-z]{2})")
_OPENED_BY_LIGATURE = re.compile(r"fl |fi (?:rst|nd|nal|eld|lt|le|ll|ve|ft|gur|ne\b|ne-|xed|tt|br|ber|nan)")
_STEM = re.compile(r"(?i)(?:\b(?:de|re|con|pro|bene|prede|over|under|work|tensor))$")
_CITATION = re.compile(r"[\[(]?\d{1,3}(?:\s*[-–−,]\s*\d{1,3})*[-–,]?[\])]?")
_SQUARED = re.compile(r"(?:(?<![A-Za-z])(?:[cdkmnµμu]?m|[RrIχXxσs]|[Cc]hi|pixels?|voxels?)|\))$")
_TEN = re.compile(r"(?<![\d.,])10$")
_PUNCTUATION = ".,;:()[]\"'“”‘’?!"
_HEADS = set(
    [
        "patient",
        "subject",
        "image",
        "slice",
        "scan",
        "lesion",
        "cross",
        "held",
        "self",
        "well",
        "high",
        "low",
        "long",
        "short",
        "two",
        "three",
        "five",
        "ten",
        "follow",
        "leave",
        "non",
        "half",
        "fine",
        "real",
        "large",
        "small",
    ]
)
_TAILS = set(
    [
        "based",
        "level",
        "wise",
        "fold",
        "specific",
        "related",
        "free",
        "like",
        "driven",
        "dimensional",
        "weighted",
        "enhanced",
        "aided",
        "derived",
        "validation",
        "validated",
        "score",
        "test",
        "rank",
        "term",
        "scale",
        "year",
        "out",
    ]
)
_ENDINGS = set(
    [
        "ing",
        "ed",
        "er",
        "ers",
        "est",
        "ly",
        "ity",
        "al",
        "ally",
        "ment",
        "ments",
        "ness",
        "ion",
        "ions",
        "tion",
        "tions",
        "able",
        "ance",
        "ive",
        "ized",
        "ization",
    ]
)
_PREFIXES = set(
    [
        "with",
        "through",
        "over",
        "under",
        "inter",
        "intra",
        "hyper",
        "multi",
        "post",
        "semi",
        "super",
        "trans",
        "auto",
        "drop",
    ]
)


def clean(text: str) -> str:
    text = " ".join(text.split())
    if not (text.isascii() and text.isprintable()):
        if _SURROGATE.search(text):
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        if text.endswith("\xad"):
            text = text[:-1] + "-"
        text = _UNMAPPED.sub(" ", text.translate(_SIGNS))
        text = _MISMAPPED.sub(lambda sign: "=" if sign[0] == "¼" else "+", text)
        text = _LOOSE_ACCENT.sub(lambda pair: pair[2].replace("ı", "i") + _ACCENTS[pair[1]], text)
        text = characters.normalise(text)
    return _SPACED_LIGATURE.sub(_closed_ligature, text) if " f" in text else text


def _closed_ligature(spaced: re.Match[str]) -> str:
    """“di ff er” is one word, but “the fi rst” is two."""
    opens_word = _OPENED_BY_LIGATURE.match(spaced.string, spaced.start(1))
    return (
        f" {spaced[1]}"
        if opens_word and not _STEM.search(spaced.string[: spaced.start()][-8:])
        else spaced[1]
    )


def superscript(before: str, raised: str) -> str:
    """The text with what is raised after it, unless that is a citation, which could join a number."""
    mark = raised.strip()
    if not mark:
        return before
    space = " " if raised[-1].isspace() else ""
    base = before.rstrip()
    if not _CITATION.fullmatch(mark) or (mark in ("2", "3") and _SQUARED.search(base[-8:])):
        return base + raised
    if _TEN.search(base[-4:]) and mark.isdigit():
        return base + characters.superscript(mark) + space
    return before + space


class Speller:
    """Decides whether a hyphen at the end of a line belongs to the word, by how the paper writes elsewhere."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._words = {word.strip(_PUNCTUATION) for word in set(" ".join(texts).lower().split())}
        compounds = [word.split("-") for word in self._words if "-" in word and word[-1] != "-"]
        self._pairs = {pair for parts in compounds for pair in pairwise(parts)}
        self._heads = {head for head, _ in self._pairs if len(head) > 3} | _HEADS
        self._tails = {tail for _, tail in self._pairs if len(tail) > 4} | _TAILS

    def join(self, before: str, after: str) -> str:
        """`before`, ready to have `after` appended."""
        word, following = before[before.rfind(" ") + 1 :], after.partition(" ")[0]
        if word[-1] != "-":
            is_address = "/" in word and (word[-1] in "/_" or (word[-1] == "." and following[0].islower()))
            return before if is_address or (word[-1] in "–—/" and len(word) > 1) else before + " "
        if len(word) == 1 or following in ("and", "or", "to"):
            is_word = word[:-1].lower() + following in self._words and len(word) > 1
            return before[:-1] if is_word else before + " "
        return (
            before
            if self._is_compound(word[:-1].lstrip(_PUNCTUATION), following.rstrip(_PUNCTUATION))
            else before[:-1]
        )

    def _is_compound(self, start: str, end: str) -> bool:
        head, tail = start.rpartition("-")[2].lower(), end.partition("-")[0].lower()
        if (head, tail) in self._pairs:
            return True
        if head + tail in self._words:
            return False
        if (
            not (head.isalpha() and tail.isalpha())
            or len(head) < 2
            or start[-1].isupper() != end[0].isupper()
        ):
            return True
        if tail in _ENDINGS:
            return False
        return head in self._heads or (tail in self._tails and len(head) > 3 and head not in _PREFIXES)
