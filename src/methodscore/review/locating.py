"""Finds a quoted passage in a manuscript, which may be a later version or in another format."""

import re
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate

from methodscore.analysis.model import Passage
from methodscore.manuscript.model import Manuscript

# What typesetting and renumbered references change without changing the meaning.
_IMMATERIAL = re.compile(r"\[[\d,–\s-]+\]|[\s\-‐–'’‘\"“”]+")
_SIMILAR = 0.5


def _bare(text: str) -> str:
    return _IMMATERIAL.sub("", text).casefold()


class Locator:
    def __init__(self, manuscript: Manuscript) -> None:
        self.sentences = manuscript.sentences

    def span(self, passage: Passage) -> range | None:
        """The sentences that hold the quote; if it occurs twice, those nearer to where it was."""
        first = passage.sentence or 0
        text = ""
        for last in range(max(first, 0), len(self.sentences)):
            text = f"{text} {self.sentences[last].text}".lstrip()
            if text == passage.quote:
                return range(first, last + 1)
            if not passage.quote.startswith(text):
                break
        whole, starts = self._joined
        quote = _bare(passage.quote)
        found = [match.start() for match in re.finditer(re.escape(quote), whole)] if quote else []
        spans = [
            range(bisect_right(starts, at) - 1, bisect_right(starts, at + len(quote) - 1)) for at in found
        ]
        return min(spans, key=lambda span: abs(span.start - first), default=None)

    def unchanged(self, passage: Passage) -> Passage | None:
        """The passage at its present place, if it still reads the same."""
        span = self.span(passage)
        found = Passage.of(*self.sentences[span.start : span.stop]) if span else None
        return found if found and _bare(found.quote) == _bare(passage.quote) else None

    def rewritten(self, passage: Passage) -> Passage | None:
        """The sentence that a changed passage most likely became."""
        words = frozenset(passage.quote.casefold().split())
        shares = [len(words & other) / (len(words | other) or 1) for other in self._words]
        best = max(shares, default=0)
        return Passage.of(self.sentences[shares.index(best)]) if best >= _SIMILAR else None

    @cached_property
    def _joined(self) -> tuple[str, list[int]]:
        texts = [_bare(sentence.text) for sentence in self.sentences]
        return "".join(texts), list(accumulate(map(len, texts), initial=0))

    @cached_property
    def _words(self) -> list[frozenset[str]]:
        return [frozenset(sentence.text.casefold().split()) for sentence in self.sentences]
