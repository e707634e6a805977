"""Joins one printed line to the next: “normal-ized” loses its hyphen, and “patient-level” keeps it."""

import re
from collections.abc import Iterable
from itertools import pairwise

_PUNCTUATION = ".,;:()[]\"'“”‘’?!"
_ENOUGH_WORDS = 500
_HEAD = re.compile(
    r"patient|subject|image|slice|scan|lesion|cross|held|self|well|high|low|long|short|two|three|five|ten"
    r"|follow|leave|non|half|fine|real|large|small"
)
_TAIL = re.compile(
    r"based|level|wise|fold|specific|related|free|like|driven|dimensional|weighted|enhanced|aided|derived"
    r"|validat(?:ion|ed)|test|rank|term|scale|year|out|occurrence"
)
_ENDING = re.compile(r"ing|ed|ers?|est|ly|ity|al(?:ly)?|ments?|ness|t?ions?|able|ance|ive|iz(?:ed|ation)")
_PREFIX = re.compile(r"with|through|over|under|inter|intra|hyper|multi|semi|super|trans|auto|drop|other|like")


class Joiner:
    """Goes by how the paper writes the same words elsewhere, and then by what usually takes a hyphen."""

    def __init__(self, texts: Iterable[str]) -> None:
        # The halves of a broken word are no evidence, so they are tied together and left out.
        tokens = set(" ".join(texts).lower().replace("- ", "\0").split())
        self._words = {token.strip(_PUNCTUATION) for token in tokens if "\0" not in token}
        breaks = [token.strip(_PUNCTUATION).replace("\0", "") for token in tokens if "\0" in token]
        # Word processors seldom break words at all, and then every hyphen is the authors' own.
        whole = sum(word in self._words for word in breaks)
        self._breaks_words = len(self._words) < _ENOUGH_WORDS or whole > max(1, 0.15 * len(breaks))
        compounds = [word.split("-") for word in self._words if "-" in word and word[-1] != "-"]
        self._pairs = {pair for parts in compounds for pair in pairwise(parts)}
        self._heads = {head for head, _ in self._pairs if len(head) > 4}
        self._tails = {tail for _, tail in self._pairs if len(tail) > 4}

    def join(self, before: str, after: str) -> str:
        """`before`, ready to have `after` appended."""
        if before[-1] not in "-–—/_.":
            return before if after.startswith("//") else before + " "
        word, following = before[before.rfind(" ") + 1 :], after.partition(" ")[0]
        if len(word) == 1:
            return before + " "
        if word[-1] == ".":
            return before if "//" in word and following[0].islower() else before + " "
        if word[-1] != "-":
            return before
        start, end = word[:-1].lstrip(_PUNCTUATION), following.rstrip(_PUNCTUATION)
        if following in ("and", "or") and start.lower() + end not in self._words:
            return before + " "  # "intra- and interobserver"
        return before if self._is_compound(start, end) else before[:-1]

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
        if _ENDING.fullmatch(tail) or _PREFIX.fullmatch(head):
            return False
        if not self._breaks_words or _TAIL.fullmatch(tail) or (head in self._heads and tail in self._words):
            return True
        if _HEAD.fullmatch(head):
            return tail in self._words or len(tail) > (3 if head == "non" else 5)
        return tail in self._tails and len(head) > 3 and (head in self._words or head.endswith(("ed", "ing")))
