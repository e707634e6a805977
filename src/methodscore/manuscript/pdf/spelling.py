"""Gives a line its spelling back: signs that fonts map wrongly, loose accents and spaced-out ligatures."""

import re

from methodscore.manuscript.characters import normalise
from methodscore.manuscript.pdf.page import BROKEN

_UNUSUAL = re.compile("[^ -~–—‘’“”±×−•·°≤≥]")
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


def clean(text: str) -> str:
    text = " ".join(text.split()) if "  " in text else text.strip()
    if text[-1:] == BROKEN:
        text = text[:-1] + "-"
    if not (text.isascii() and text.isprintable()) and _UNUSUAL.search(text):
        if _SURROGATE.search(text):
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        if text.endswith("\xad"):
            text = text[:-1] + "-"
        text = _UNMAPPED.sub(" ", text.translate(_SIGNS))
        text = _MISMAPPED.sub(lambda sign: "=" if sign[0] == "¼" else "+", text)
        text = _LOOSE_ACCENT.sub(lambda pair: pair[2].replace("ı", "i") + _ACCENTS[pair[1]], text)
        text = normalise(text)
    return (
        _SPACED_LIGATURE.sub(_closed_ligature, text)
        if " f" in text and (" fi " in text or " ff" in text or " fl " in text)
        else text
    )


def _closed_ligature(spaced: re.Match[str]) -> str:
    """“di ff er” is one word, but “the fi rst” is two."""
    opens_word = _OPENED_BY_LIGATURE.match(spaced.string, spaced.start(1))
    return (
        f" {spaced[1]}"
        if opens_word and not _STEM.search(spaced.string[: spaced.start()][-8:])
        else spaced[1]
    )
