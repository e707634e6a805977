"""How likely a sentence is to report what the study did, whatever the question."""

import numpy as np

from methodscore.checklist.cues import Grammar
from methodscore.extract.context import Context
from methodscore.extract.topics import Scores
from methodscore.manuscript.model import Kind

_KIND = {Kind.TEXT: 1.0, Kind.TITLE: 1.0, Kind.CAPTION: 0.85, Kind.TABLE_ROW: 0.55, Kind.HEADING: 0.1}
_STYLE = {
    # Textbook statements, which papers on networks often put among their methods.
    "may|might|could|would|can|often|typically|usually|generally|commonly|widely|(has|have) been": 0.6,
    "was|were": 1.2,
    "we|our": 1.1,
}
# Shorter ones are mostly fragments; longer ones lists or run-on table cells, which hold many cues by chance.
_SHORT_WORDS = 10
_LONG_WORDS = 40
_OPENS_PARAGRAPH = 1.1
_GRAMMAR = Grammar()


def merit(context: Context) -> Scores:
    """A factor for each sentence; 1 for an ordinary one."""
    search, sentences = context.search, context.sentences
    lengths = np.array([len(words) or 1 for words in search.words])
    factors: Scores = np.array([_KIND[one.kind] for one in sentences])
    factors *= np.minimum(lengths / _SHORT_WORDS, np.sqrt(_LONG_WORDS / np.maximum(lengths, _LONG_WORDS)))
    factors[np.diff([one.paragraph for one in sentences], prepend=-1) != 0] *= _OPENS_PARAGRAPH
    for cue, factor in _STYLE.items():
        factors[search.mask(search.find(_GRAMMAR.cue(cue)))] *= factor
    return factors
