"""Whole numbers and ratios as authors write them: 1,200, 12 000, "two hundred and six", 7:3."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from methodscore.checklist.words import NUMBER_WORDS, is_number

_WHOLE = re.compile(r"[0-9]{1,9}|[0-9]{1,3}(,[0-9]{3}){1,3}")
_GROUP = re.compile(r"[0-9]{3}")
_DECIMAL = re.compile(r"[0-9]{1,3}(\.[0-9]{1,6})?")


class Number(NamedTuple):
    value: int
    start: int
    end: int


def whole_numbers(words: Sequence[str], *, spaced_thousands: bool = True) -> Iterator[Number]:
    reached = 0
    for start, word in enumerate(words):
        if start < reached or not is_number(word):
            continue
        if word in NUMBER_WORDS:
            value, reached = _spelled(words, start)
        elif _WHOLE.fullmatch(word):
            value, reached = int(word.replace(",", "")), start + 1
            # "COVID-19 250" and "Table 1 300" also look like this, so a word must not run into the number.
            if spaced_thousands and len(word) <= 3 and _is_thousands(words, start):
                value, reached = value * 1000 + int(words[reached]), reached + 1
        else:
            continue
        yield Number(value, start, reached)


def decimal(word: str) -> float | None:
    return float(word) if _DECIMAL.fullmatch(word) else None


def ratio(words: Sequence[str]) -> tuple[float, ...]:
    """The first ratio that could be a split's, such as 7:3, 80%/20% or 4:1:1."""
    bare = [word for word in words if word != "%"]
    parts: list[float] = []
    for word, following in pairwise([*bare, ""]):
        if (value := decimal(word)) is None:
            parts = parts if word in (":", "/") else []
            continue
        parts.append(value)
        if following not in (":", "/"):
            is_whole = any(abs(sum(parts) - whole) < whole / 90 for whole in (1, 10, 100))
            if 2 <= len(parts) <= 3 and all(parts) and (is_whole or (":" in bare and sum(parts) < 10)):
                return tuple(parts)
            parts = []
    return ()


def _is_thousands(words: Sequence[str], start: int) -> bool:
    lead = words[start - 1] if start else "of"
    follows = start + 1 < len(words) and _GROUP.fullmatch(words[start + 1])
    return bool(follows) and (
        lead in ("of", "the", "and", "=", "(", ",", "from", "with") or lead.endswith("ed")
    )


def _spelled(words: Sequence[str], start: int) -> tuple[int, int]:
    """The value, and the position after its last word."""
    total = group = 0
    room = 10**9
    end = start
    while end < len(words):
        joined = words[end] == "and" and room >= 100 and end + 1 < len(words)
        value = NUMBER_WORDS.get(words[end + joined])
        # In "two hundred and three hundred", the "and" joins two numbers.
        if joined and group >= 100 and "hundred" in words[end + 2 : end + 3]:
            break
        if value is None or (value < 100 and value >= room) or (value == 100 and group >= 100):
            break
        if value >= 1000:
            if 0 < total < value * 1000 and total >= value:
                break
            total, group = total + (group or 1) * value, 0
        else:
            group = (group or 1) * value if value == 100 else group + value
        # After "twenty" only a digit can follow, and after a digit only "hundred" or more.
        room = value if value >= 100 else 10 if value >= 20 else 0
        end += 1 + joined
    return total + group, end
