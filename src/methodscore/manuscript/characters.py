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


def _plain(match: re.Match[str]) -> str:
    character = match[0]
    return " " if character.isspace() else _SPELLINGS.get(character, unicodedata.normalize("NFKC", character))


def normalise(text: str) -> str:
    """Plain letters, hyphens and single spaces, with no control characters."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", printable(_VARIANT.sub(_plain, text)))
    return " ".join(text.split()) if "  " in text else text.strip()


_RAISED = str.maketrans("0123456789-−–+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻⁺")


def superscript(text: str) -> str:
    """Raised digits stay raised, so that a citation never becomes part of a word or a count."""
    return text.translate(_RAISED)
