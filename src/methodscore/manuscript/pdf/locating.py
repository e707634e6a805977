"""Finds a passage among the characters that pdfplumber reads from a page."""

import logging
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from pdfplumber.page import Page

Char = dict[str, Any]
Result = TypeVar("Result")
_CHUNK = 10
"""Letters. Line numbers and hyphens break a passage up, but most stretches this short stand whole."""
_MOST_STARTS = 50


def on_page(path: Path, number: int, read: Callable[["Page"], Result | None]) -> Result | None:
    """What `read` makes of this page; None if the file has gone or pdfplumber cannot parse it."""
    import pdfplumber

    # pdfminer logs every oddity of a file, along with parts of its content.
    logging.getLogger("pdfminer").setLevel(logging.CRITICAL)
    try:
        with pdfplumber.open(path, pages=[number]) as document:
            return read(document.pages[0])
    except Exception:  # pdfminer has no one error type, and the caller has the text to show instead.
        return None


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).lower()))


class Locator:
    def __init__(self, page: "Page") -> None:
        self._chars = [char for char in page.chars for _ in letters(char["text"])]
        self._text = "".join(letters(char["text"]) for char in page.chars)
        self._reached = 0

    def find(self, passage: str) -> list[Char]:
        """The passage's characters, or those of the part that is on this page; none if little of it is."""
        wanted = letters(passage)
        # A table can say the same twice, so look on from the last find first.
        for origin in (self._reached, 0):
            if (start := self._text.find(wanted, origin)) >= 0:
                self._reached = start + len(wanted)
                return self._chars[start : self._reached]
        ends = [*range(_CHUNK, len(wanted), _CHUNK), len(wanted)]
        chunks = [wanted[max(end - _CHUNK, 0) : end] for end in ends]
        starts = [start for chunk in chunks[:3] for start in self._places(chunk)]
        found = max((self._follow(chunks, start) for start in starts), key=len, default=[])
        is_enough = len(found) >= min(3, 0.6 * len(chunks))
        return self._chars[found[0] : found[-1] + _CHUNK] if is_enough else []

    def _places(self, chunk: str) -> list[int]:
        places = [self._text.find(chunk)]
        while places[-1] >= 0 and len(places) < _MOST_STARTS:
            places.append(self._text.find(chunk, places[-1] + 1))
        return places[:-1]

    def _follow(self, chunks: list[str], start: int) -> list[int]:
        """Where each chunk stands that follows soon after the last."""
        found = []
        for chunk in chunks:
            if (place := self._text.find(chunk, start, start + 6 * _CHUNK)) >= 0:
                found.append(place)
                start = place + 1
        return found
