"""Puts a page in reading order. Most PDFs draw in that order, so only what the layout contradicts moves."""

from collections import Counter
from itertools import pairwise
from math import inf
from typing import NamedTuple

from methodscore.manuscript.model import Kind
from methodscore.manuscript.pdf.page import Page, Span
from methodscore.manuscript.pdf.pieces import CAPTION, Piece

_MOST_PIECES = 80
"""Ordering compares every two pieces; a page with more is no running text, and stays as it is drawn."""
_COLUMN_CHARACTERS = 25
_WOVEN_LINES = 8
_BLANK_STRIP = 12
_HEADING_GAP = 25


def unweave(page: Page) -> None:
    """Where columns are drawn across the page, a line of each in turn, draw them one after another."""
    gutters: Counter[int] = Counter()
    for span, beside in pairwise(page.spans):
        if (
            beside.left - span.right > span.size > abs(beside.y - span.y)
            and _is_text(span)
            and _is_text(beside)
        ):
            gutters[round(beside.left)] += 1
    lines = len({round(span.y) for span in page.spans}) if gutters else 0
    edges = sorted(x - 2 for x, count in gutters.items() if count >= max(_WOVEN_LINES, 0.3 * lines))
    if not edges:
        return
    bands: list[list[Span]] = [[]]
    for span in page.spans:
        if any(span.left < edge < span.right for edge in edges):
            bands += [[span], []]
        else:
            bands[-1].append(span)
    page.spans = [
        s for band in bands for s in sorted(band, key=lambda s: sum(s.left > edge for edge in edges))
    ]


def _is_text(span: Span) -> bool:
    return (len(span.text) >= _COLUMN_CHARACTERS and span.text[0].islower()) or len(
        span.text
    ) > 1.5 * _COLUMN_CHARACTERS


class _Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


def reading_order(pieces: list[Piece]) -> list[Piece]:
    """Each piece comes after those above it and the columns to its left. A table moves as one."""
    units = _units(pieces)
    if not 1 < len(units) <= _MOST_PIECES:
        return pieces
    boxes = [_box(unit) for unit in units]
    if all(above.bottom <= below.top + 3 for above, below in pairwise(boxes)):
        return pieces
    waits_for = _predecessors(boxes)
    waiting, done = list(range(len(units))), set[int]()
    ordered: list[Piece] = []
    while waiting:
        unit, seen = waiting[0], set[int]()
        while blockers := waits_for[unit] - done:
            if unit in seen:
                return pieces  # The layout contradicts itself.
            seen.add(unit)
            unit = min(blockers)
        waiting.remove(unit)
        done.add(unit)
        ordered += units[unit]
    return ordered


def _box(unit: list[Piece]) -> _Box:
    if len(unit) == 1:
        return _Box(unit[0].left, unit[0].top, unit[0].right, unit[0].bottom)
    lefts, tops, rights, bottoms = zip(*[(p.left, p.top, p.right, p.bottom) for p in unit], strict=True)
    return _Box(min(lefts), min(tops), max(rights), max(bottoms))


def _predecessors(boxes: list[_Box]) -> list[set[int]]:
    bands = _bands(boxes)
    waits_for: list[set[int]] = [set() for _ in boxes]
    for first, box in enumerate(boxes):
        left, top, right, bottom = box
        # Only what has something beside it is a column: a short line under a centred heading is not.
        is_column = any(x0 >= right and y0 < bottom and top < y1 for x0, y0, _, y1 in boxes)
        for second, (x0, y0, x1, y1) in enumerate(boxes):
            if right > x0:
                comes_first = bottom < y1 and top < y0 and left < x1
            else:
                comes_first = is_column and bands[first] == bands[second]
                comes_first = comes_first and (first < second or not _is_parted(box, boxes[second], boxes))
            if comes_first:
                waits_for[second].add(first)
    return waits_for


def _is_parted(left: _Box, right: _Box, boxes: list[_Box]) -> bool:
    """Whether something that spans both stands between them, or close under them as under two headings."""
    is_stacked = 0 <= left.top - right.bottom < _HEADING_GAP
    return any(
        (right.top < y0 and y1 < left.bottom) or (is_stacked and 0 <= y0 - left.bottom < _HEADING_GAP)
        for x0, y0, x1, y1 in boxes
        if x0 < left.right and right.left < x1
    )


def _bands(boxes: list[_Box]) -> list[int]:
    """Columns start afresh under a blank strip across the page."""
    bands = [0] * len(boxes)
    band, reach = 0, -inf
    for index, box in sorted(enumerate(boxes), key=lambda entry: entry[1].top):
        band += box.top - reach > _BLANK_STRIP
        bands[index], reach = band, max(reach, box.bottom)
    return bands


def _units(pieces: list[Piece]) -> list[list[Piece]]:
    """Floats and the parts of an equation keep the order in which they are drawn."""
    units: list[list[Piece]] = []
    for piece in pieces:
        last = units[-1][-1] if units else None
        is_float = last and last.kind is piece.kind is not Kind.TEXT
        if last and ((is_float and not CAPTION.match(piece.text)) or _is_touching(last, piece)):
            units[-1].append(piece)
        else:
            units.append([piece])
    return units


def _is_touching(last: Piece, piece: Piece) -> bool:
    is_level = abs(piece.lines[0].y - last.bottom) < 0.9 * max(piece.size, last.size)
    return is_level and last.left - piece.size < piece.left < last.right + 1.2 * piece.size
