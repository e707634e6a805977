"""Cuts a paragraph into sentences."""

import re
from collections.abc import Iterator

LONGEST_SENTENCE = 1500
"""In characters. Anything longer is a list or a table that lost its form, and is cut at a space."""

_CITATION = r"\[\d[\d,;–\- ]{0,40}\]|\(\d{1,3}(?:[,–-] ?\d{1,3}){0,12}\)|\d{1,3}(?:[,–-]\d{1,3}){0,12}"
_END = re.compile(
    rf"""[.?!](?:["'”’)\]]{{0,2}}(?P<cited>(?<!\d\.)(?:{_CITATION})|\ ?\[\d[\d,;–\- ]{{0,40}}\])?\ (?=\S)
        |(?<=[a-z)\]]{{3}}\.)(?=(?:The|This|These|We|In|For|All|To|A|An|After|Then|Our)\ [a-z]))""",
    re.VERBOSE,
)
_NEVER_LAST = frozenset(
    "e.g eg i.e ie cf vs viz approx ca dr drs prof mr mrs st fig figs tab eq eqs eqn ref refs "  # noqa: SIM905
    "suppl supp sect sec vol pp incl excl dept univ w.r.t".split()
)
_BEFORE_NUMBER = re.compile(r"nos?|nr|ver|v|p|art|ch|avg|max|jan|feb|mar|apr|ju[nl]|aug|sept?|oct|nov|dec")
_SOMETIMES_LAST = re.compile(r"al|etc|inc|ltd|co|corp|jr|resp|spp?|(?:[a-z]{1,2}\.-?)*[a-z]")
_OPENER = re.compile(
    r"(?:The|This|These|Those|That|There|Then|They|Their|We|Our|In|It|Its|For|A|An|All|As|At|After|Before|To|"
    r"Each|Of|On|If|When|While|However|Thus|Therefore|Finally|Next|First|Second|Here|Both|Patients|Data),? "
)
_LABEL = re.compile(
    r"(?:(?:Supp\w+\.? |Extended Data )?(?:e?Fig(?:ure|\.)?|e?Table) ?)?[A-Z]?[\dIVX]+[a-z]?", re.I
)
_CODE = re.compile(r"[A-Z.#/-]{0,8}\d")
# A citation or an equation's number that stands after the full stop.
_TRAILER = re.compile(r"[\[(][\d,;–\- ]{1,40}[\])]\.?$")
_LOWER_START = re.compile(r"[a-z]{1,3}-?[A-Z]|[a-z]-[a-z]{4}|scikit|[α-ω]")


def cut(text: str) -> Iterator[tuple[int, str]]:
    """Each sentence of normalised text, with its offset."""
    start = 0
    for end in _END.finditer(text):
        if _ends_sentence(text, start, end):
            yield from cut_to_size(text[start : end.end()].rstrip(), start)
            start = end.end()
    yield from cut_to_size(text[start:], start)


def cut_to_size(text: str, offset: int = 0) -> Iterator[tuple[int, str]]:
    start = 0
    while len(text) - start > LONGEST_SENTENCE:
        middle, limit = start + LONGEST_SENTENCE // 2, start + LONGEST_SENTENCE
        end = text.rfind("; ", middle, limit) + 1 or text.rfind(" ", middle, limit) + 1 or limit
        yield offset + start, text[start:end].strip()
        start = end
    if rest := text[start:].strip():
        yield offset + start, rest


def _ends_sentence(text: str, start: int, end: re.Match[str]) -> bool:
    stop, following = end.start(), end.end()
    first = text[following]
    if (first.islower() and not _LOWER_START.match(text, following)) or first in ",;:)]=<>±%&.":
        return False
    if _TRAILER.match(text, following):
        return False
    if text[stop] != ".":
        return True
    if stop - start < 30 and _LABEL.fullmatch(text, start, stop):
        return False
    word = text[max(start, stop - 16) : stop].rpartition(" ")[2].lstrip("([“\"'").lower()
    if word in _NEVER_LAST:
        return bool(end["cited"]) and first.isupper() and word in ("ref", "refs")
    if _SOMETIMES_LAST.fullmatch(word) or (_BEFORE_NUMBER.fullmatch(word) and _CODE.match(text, following)):
        return bool(_OPENER.match(text, following))
    return True
