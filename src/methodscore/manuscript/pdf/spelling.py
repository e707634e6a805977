"""Gives words back their spelling: ligatures, accents, superscripts and hyphens at the ends of lines."""

import re
import unicodedata
from collections.abc import Iterable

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


def clean(text: str) -> str:
    text = " ".join(text.split())
    if text.isascii() and text.isprintable():
        return text
    if text.endswith("\xad"):
        text = text[:-1] + "-"
    return _ODD.sub(lambda odd: _PLAIN.get(ord(odd[0]), ""), text).strip()


def superscript(before: str, raised: str) -> str:
    """The text with what is raised after it. A citation goes in brackets, where it cannot join a number."""
    mark = raised.strip()
    if not mark:
        return before
    space = " " if raised[-1].isspace() else ""
    base = before.rstrip()
    if not _CITATION.fullmatch(mark) or (mark in ("2", "3") and _SQUARED.search(base[-8:])):
        return base + raised
    if _TEN.search(base[-4:]) and mark.isdigit():
        return f"{base}^{mark}{space}"
    return f"{base} [{mark.strip('[]()')}]{space}"


class Speller:
    """Decides whether a hyphen at the end of a line belongs to the word, by how the paper writes it elsewhere."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._words = set(" ".join(lines).lower().split())

    def join(self, before: str, after: str) -> str:
        """`before`, ready to have `after` appended."""
        if not before.endswith("-"):
            return before + " "
        head, tail = before.rsplit(" ", 1)[-1].lower(), after.split(" ", 1)[0].lower()
        return before if head + tail in self._words or not after[0].islower() else before[:-1]
