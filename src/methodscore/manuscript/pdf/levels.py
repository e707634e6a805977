"""Gives headings their depth: from their numbers, or else from how loud their type is."""

from collections import Counter

from methodscore.manuscript.pdf.headings import MAIN_HEADING, Look, bare
from methodscore.manuscript.pdf.pieces import SECTION_NUMBER

_RUN_IN = 100.0


def heading_levels(headings: list[tuple[str, Look]]) -> list[int]:
    levels = []
    open_ranks: list[float] = []
    for rank in _ranks(headings):
        open_ranks = [other for other in open_ranks if other < rank] + [rank]
        levels.append(len(open_ranks) + (open_ranks[0] > 1))
    return levels


def _ranks(headings: list[tuple[str, Look]]) -> list[float]:
    """1 for the top level; a heading lies under the last one of a lower rank."""
    is_main = [bool(MAIN_HEADING.fullmatch(bare(text))) for text, _ in headings]
    mains = Counter(look for (_, look), main in zip(headings, is_main, strict=True) if main)
    looks = sorted({look for _, look in headings}, key=_loudness, reverse=True)
    top = max([look for look in looks if mains[look] > 1] or mains or looks, key=_loudness, default=None)
    if top is None:
        return []
    has_roman = any(text.startswith("II. ") for text, _ in headings)
    depths = [_depth(text, has_roman) for text, _ in headings]
    numbered = Counter((look, depth) for (_, look), depth in zip(headings, depths, strict=True) if depth)
    usual = dict(pair for pair, _ in reversed(numbered.most_common()))
    is_flat = _is_flat(headings, is_main, depths, top)
    quieter = {look: index for index, look in enumerate(looks)}
    ranks: list[float] = []
    for (_, look), main, depth in zip(headings, is_main, depths, strict=True):
        is_loud = _loudness(look)[:4] >= _loudness(top)[:4] and (look == top or look.size > top.size or main)
        if depth > 1 or (depth and (is_loud or main)):
            ranks.append(depth)
        elif is_loud:
            ranks.append(1.5 if is_flat and not main else 1)
        elif look.is_run_in:
            ranks.append(_RUN_IN + quieter[look])
        else:
            ranks.append(usual.get(look, 0) if usual.get(look, 0) > 1 else 10 + quieter[look])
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


def _is_flat(headings: list[tuple[str, Look]], is_main: list[bool], depths: list[int], top: Look) -> bool:
    """Drafts often set every heading alike. That shows as other headings between Methods and Results."""
    inside, count = False, 0
    for (text, look), main, depth in zip(headings, is_main, depths, strict=True):
        if look == top and main:
            if inside and count > 1 and "result" in text.lower():
                return True
            inside, count = "method" in text.lower(), 0
        elif look == top and not depth:
            count += 1
    return False
