"""Tells English from other languages and from rubbish, since the rules can read only English."""

import re
from collections import Counter
from collections.abc import Sequence

from methodscore.manuscript.blocks import Block
from methodscore.manuscript.model import Kind

_ENGLISH = "the and of to with was were for is are that by from this we which each be on".split()  # noqa: SIM905
# The commonest words of other languages in Latin script that are no English words or usual abbreviations.
_FOREIGN = (  # noqa: SIM905
    "der die das und mit wurde wurden von zur zum eine nicht auf für bei le la les des du une dans pour avec "
    "sont été que qui el los las con por para una fueron del se y de em uma "
    "foram com não dos di il che della "
    "sono gli nel het een van werd werden zijn voor och att som för på og "
    "ble blev oraz się na jest ve bir ile "
    "için olarak dan yang dengan untuk pada și în cu ja että és az byla và của các"
).split()
_SAMPLE = 20_000


def unreadable_cause(blocks: Sequence[Block]) -> str | None:
    """Why the text cannot be analysed. A short or technical English passage always passes."""
    texts = [block.text for block in blocks if block.kind is Kind.TEXT]
    step = sum(map(len, texts)) // _SAMPLE + 1
    sample = " ".join(texts[::step])[: 2 * _SAMPLE]
    words = Counter(sample.split())
    total = words.total()
    english, foreign = (sum(words[word] for word in common) for common in (_ENGLISH, _FOREIGN))
    if english > 0.1 * total:
        return None
    other_script = len(re.findall("[\u0400-\u1cff\u3040-\ud7ff]|[\u0370-\u03ff]{4}", sample))
    is_foreign = foreign > max(5, 2 * english, 0.06 * total)
    if is_foreign or other_script > max(30, len(re.findall("[A-Za-z]", sample)) // 3):
        return "is not in English, the only language that can be analysed; use an English version"
    is_wordless = len(sample) > 500 and sum(map(str.isalpha, sample)) < 0.1 * len(sample)
    if is_wordless or (total > 1500 and english < 0.01 * total):
        return "does not read as English text; check that it is the manuscript, or export it again"
    return None
