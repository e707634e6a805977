"""Gives words back their spelling: ligatures, accents, superscripts and hyphens at the ends of lines."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import pairwise

from methodscore.manuscript.pdf.page import BROKEN

_ODD = re.compile("[\x00-\x1f\x7f-\x9f\xad\u2010\u2011\ud800-\uf8ff\ufb00-\ufb06\ufffe]")
_PLAIN = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)} | {
    0x2010: "-",
    0x2011: "-",
    0xF0B7: "•",
    ord(BROKEN): "-",
}
_CITATION = re.compile(r"[\[(]?\d{1,3}(?:\s*[-–−,]\s*\d{1,3})*[-–,]?[\])]?")
_SQUARED = re.compile(r"(?:(?<![A-Za-z])(?:[cdkmnµμu]?m|[RrIχXxσs]|[Cc]hi|pixels?|voxels?)|\))$")
_TEN = re.compile(r"(?<![\d.,])10$")
_PUNCTUATION = ".,;:()[]\"'“”‘’?!"
_HEADS = set(
    "patient subject image slice scan lesion cross held self well high low long short two three five ten "
    "follow leave non half fine real large small".split()
)
_TAILS = set(
    "based level wise fold specific related free like driven dimensional weighted enhanced aided derived "
    "validation validated score test rank term scale year out".split()
)
_ENDINGS = set(
    "ing ed er ers est ly ity al ally ment ments ness ion ions tion tions able ance ive ized ization".split()
)
_PREFIXES = set("with through over under inter intra hyper multi post semi super trans auto drop".split())


def clean(text: str) -> str:
    text = " ".join(text.split())
    if text.isascii() and text.isprintable():
        return text
    if text.endswith("\xad"):
        text = text[:-1] + "-"
    return _ODD.sub(lambda odd: _PLAIN.get(ord(odd[0]), ""), text).strip()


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
        return f"{base}^{mark}{space}"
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
