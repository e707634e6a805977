"""Gives headings their depth: from their numbers, or else from how loud their type is."""

from collections import Counter

from methodscore.manuscript.headings import BODY, wording
from methodscore.manuscript.model import Role
from methodscore.manuscript.pdf.headings import Look
from methodscore.manuscript.pdf.pieces import SECTION_NUMBER

_UNNUMBERED, _RUN_IN = 10, 1e6


def heading_levels(headings: list[tuple[str, Look]]) -> list[int]:
    levels: list[int] = []
    open_ranks: list[float] = []
    for rank in _ranks(headings) if headings else ():
        open_ranks = [other for other in open_ranks if other < rank] + [rank]
        levels.append(len(open_ranks) + (open_ranks[0] > 1))
    return levels


def _ranks(headings: list[tuple[str, Look]]) -> list[float]:
    """1 for the top level; a heading lies under the last one of a lower rank."""
    names = [wording(text).name for text, _ in headings]
    looks = [look for _, look in headings]
    mains = Counter(look for look, name in zip(looks, names, strict=True) if name in BODY)
    top = max([look for look in mains if mains[look] > 1] or mains or looks, key=_loudness)
    has_roman = any(text.startswith("II. ") for text, _ in headings)
    depths = [_depth(text, has_roman) for text, _ in headings]
    for index, (text, _) in enumerate(headings):
        if text.startswith("I. ") and any(
            other.startswith("H. ") for other, _ in headings[max(index - 20, 0) : index]
        ):
            depths[index] = 2  # The letter, and not the numeral.
    numbered = Counter((look, depth) for look, depth in zip(looks, depths, strict=True) if depth > 1)
    usual = dict(pair for pair, _ in reversed(numbered.most_common()))
    is_flat = _is_flat(
        [name for name, *set_as in zip(names, looks, depths, strict=True) if set_as == [top, 0]]
    )
    quieter = {
        loudness: index for index, loudness in enumerate(sorted(set(map(_loudness, looks)), reverse=True))
    }
    ranks: list[float] = []
    for look, name, depth in zip(looks, names, depths, strict=True):
        is_loud = look == top or (
            _loudness(look)[:5] >= _loudness(top)[:5] and (name or look.size > top.size)
        )
        if depth > 1 or (depth and (is_loud or name)):
            ranks.append(depth)
        elif is_loud or name is Role.REFERENCES:
            ranks.append(1.5 if is_flat and not name else 1)
        elif look.is_run_in:
            ranks.append(_RUN_IN + (not look.font.bold))
        else:
            ranks.append(usual.get(look) or _UNNUMBERED + quieter[_loudness(look)])
    return ranks


def _loudness(look: Look) -> tuple[bool, float, bool, bool, bool, str]:
    font = look.font
    return not look.is_run_in, round(look.size * 2), look.is_capitals, font.bold, not font.italic, font.name


def _depth(text: str, has_roman: bool) -> int:
    number = SECTION_NUMBER.match(text)
    if not number:
        return 0
    if number["decimal"]:
        return number["decimal"].removesuffix(".0").count(".") + 1
    if number["roman"]:
        return 1
    if number["letter"]:
        return 2 if has_roman or number["appendix"] else 0
    return 3


def _is_flat(names: list[Role | None]) -> bool:
    """Drafts often set all headings alike. Then others stand in the top type between Methods and Results."""
    if Role.METHODS not in names or Role.RESULTS not in names:
        return False
    last_results = len(names) - names[::-1].index(Role.RESULTS)
    return names[names.index(Role.METHODS) : last_results].count(None) > 1
