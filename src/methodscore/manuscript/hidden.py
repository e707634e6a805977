"""Tells the reviewer of sentences that a file holds but does not show: they may be meant for software."""

import re

from methodscore.manuscript.characters import normalise

WORD = re.compile(r"[A-Za-z]{2,}")
_PROSE = re.compile(r"(?i)\b(?:the|an?|and|of|to|is|are|was|were|this|all|not|you|as|for|with|only|any)\b")
_SENTENCE_WORDS = 6
_QUOTED = 120


def is_prose(text: str) -> bool:
    """Typesetters also hide job labels and the like, which are not worth a warning."""
    words = len(WORD.findall(text))
    return (
        words >= _SENTENCE_WORDS and len(_PROSE.findall(text)) >= max(1, words // 10) and text.count(":") < 3
    )


def hidden_warnings(passages: list[str], where: str = "") -> list[str]:
    """One warning that quotes the first of the passages that is prose, if any is."""
    quote = normalise(next(filter(is_prose, passages), ""))
    quote = quote if len(quote) <= _QUOTED else quote[:_QUOTED] + "…"
    return [f"Hidden text (invisible, white or microscopic){where} was left out: “{quote}”"] if quote else []
