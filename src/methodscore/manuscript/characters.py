"""One spelling for the characters that typesetters and word processors vary."""

import re
import unicodedata

from methodscore.plain import printable

_SPELLINGS = {
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
    **dict.fromkeys("\u2010\u2011", "-"),
    # Soft hyphen, zero-width characters, direction marks, invisible operators, byte order mark.
    **dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\u2061\u2062\u2063\ufeff", ""),
    "\u2236": ":",
}
# Spaces of every kind, then full-width and mathematical letters, which have plain twins.
_VARIANT = re.compile(
    f"[{''.join(_SPELLINGS)}\t-\r\x1c-\x1f\x85\xa0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000"
    "\uff01-\uff5e\U0001d400-\U0001d7ff]"
)


_COLOUR_CODE = re.compile(r"\x1b\[[\d;?]{0,40}[A-Za-z]")
"""Left in text that was copied from a terminal."""


def _plain(match: re.Match[str]) -> str:
    character = match[0]
    return " " if character.isspace() else _SPELLINGS.get(character, unicodedata.normalize("NFKC", character))


def normalise(text: str) -> str:
    """Plain letters, hyphens and single spaces, with no control characters."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", printable(_VARIANT.sub(_plain, _COLOUR_CODE.sub("", text))))
    return " ".join(text.split()) if "  " in text else text.strip()


_CITATION = re.compile(r"[\[(]?(\d{1,3}(?: ?[-–−,] ?\d{1,3}){0,30})[\])]?")
_SQUARED = re.compile(r"(?<![A-Za-z])(?:[cdkmnµμu]?m|[RrIχXxσs]|[Cc]hi|pixels?|voxels?)$")
_TEN = re.compile(r"(?<![\d.,])10$")


def superscript(before: str, raised: str, formula: bool = False) -> str:
    """How to write what is raised after `before`. A citation gets brackets, so it never joins a count."""
    mark, base = normalise(raised), before[-8:]
    citation = _CITATION.fullmatch(mark)
    if _TEN.search(base) and mark.lstrip("-−–").isdecimal():
        return f"^{raised}"
    is_isotope = not base[-1:].strip("( ") and mark in ("11", "13", "18", "68", "123", "131", "177")
    if not citation or is_isotope or (mark in ("2", "3") and _SQUARED.search(base)):
        return raised
    if formula and base.strip():
        return f"^{raised}"
    return f" [{citation[1]}]{raised[len(raised.rstrip()) :]}"
