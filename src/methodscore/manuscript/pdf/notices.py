"""What a reader of the results must be told about a PDF."""

from itertools import groupby

from methodscore.manuscript.blocks import Block
from methodscore.manuscript.hidden import WORD, hidden_warnings, is_prose


def name_pages(numbers: list[int]) -> str:
    """Such as “pages 2, 5–7”."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    names = ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}–{run[-1]}" for run in runs)
    return f"page {names}" if len(numbers) == 1 else f"pages {names}"


def hidden_notice(hidden: dict[int, list[str]], blocks: list[Block]) -> list[str]:
    """A hidden copy of what is also printed is not worth a warning."""
    sentences = [(page, text) for page, texts in hidden.items() for text in texts if is_prose(text)]
    if sentences:
        printed = _triples(" ".join(block.text for block in blocks))
        sentences = [
            (page, text)
            for page, text in sentences
            if len(_triples(text) - printed) > len(_triples(text)) / 2
        ]
    pages = name_pages(sorted({page for page, _ in sentences}))
    return hidden_warnings([text for _, text in sentences], f" on {pages}")


def _triples(text: str) -> set[tuple[str, ...]]:
    words = WORD.findall(text.lower())
    return set(zip(words, words[1:], words[2:], strict=False))
