"""What a reader of the results must be told about a PDF."""

import re
from itertools import groupby

from methodscore.manuscript.blocks import Block

_WORD = re.compile(r"[A-Za-z]{2,}")
_PROSE = re.compile(r"(?i)\b(?:the|an?|and|of|to|is|are|was|were|this|all|not|you|as|for|with|only|any)\b")
_SENTENCE_WORDS = 6
_QUOTED = 120


def name_pages(numbers: list[int]) -> str:
    """Such as “pages 2, 5–7”."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    names = ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}–{run[-1]}" for run in runs)
    return f"page {names}" if len(numbers) == 1 else f"pages {names}"


def hidden_notice(hidden: dict[int, list[str]], blocks: list[Block]) -> list[str]:
    """Typesetters hide job labels, and copies of what is also printed; neither is worth a warning."""
    sentences = [(page, text) for page, texts in hidden.items() for text in texts if _is_prose(text)]
    if sentences:
        printed = _triples(" ".join(block.text for block in blocks))
        sentences = [
            (page, text)
            for page, text in sentences
            if len(_triples(text) - printed) > len(_triples(text)) / 2
        ]
    if not sentences:
        return []
    pages, quote = name_pages(sorted({page for page, _ in sentences})), sentences[0][1]
    quote = quote if len(quote) <= _QUOTED else quote[:_QUOTED] + "…"
    return [f"Hidden text (invisible, white or microscopic) on {pages} was left out: “{quote}”"]


def _is_prose(text: str) -> bool:
    words = len(_WORD.findall(text))
    return (
        words >= _SENTENCE_WORDS and len(_PROSE.findall(text)) >= max(1, words // 10) and text.count(":") < 3
    )


def _triples(text: str) -> set[tuple[str, ...]]:
    words = _WORD.findall(text.lower())
    return set(zip(words, words[1:], words[2:], strict=False))
