"""Puts a page in reading order. Most PDFs draw in that order, so only what the layout contradicts is moved."""

from collections import Counter

from methodscore.manuscript.model import Kind
from methodscore.manuscript.pdf.page import Page, Span
from methodscore.manuscript.pdf.pieces import CAPTION, Piece

_MOST_PIECES = 150
"""Ordering compares every two pieces; a page with more is no running text, and stays as it is drawn."""
_COLUMN_CHARACTERS = 25
_WOVEN_LINES = 8


def unweave(page: Page) -> None:
    """Where columns are drawn across the page, a line of each in turn, draw them one after another."""
    gutters: Counter[int] = Counter()
    for span, beside in zip(page.spans, page.spans[1:], strict=False):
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


def reading_order(pieces: list[Piece]) -> list[Piece]:
    """Each piece comes after those above it in its column and those to its left. A table moves as one."""
    units = _units(pieces)
    if len(units) > _MOST_PIECES:
        return pieces
    boxes = [
        (min(p.left for p in u), min(p.top for p in u), max(p.right for p in u), max(p.bottom for p in u))
        for u in units
    ]
    waits_for = [
        {
            other
            for other, (left, top, right, bottom) in enumerate(boxes)
            if (right <= x0 and top < y1 and y0 < bottom)
            or (bottom < y1 and top < y0 and left < x1 and x0 < right)
        }
        for x0, y0, x1, y1 in boxes
    ]
    waiting, done = list(range(len(units))), set[int]()
    ordered: list[Piece] = []
    while waiting:
        # Follow the first piece's predecessors back, so that what is drawn next is not taken before them.
        unit, seen = waiting[0], set[int]()
        while blockers := waits_for[unit] - done - seen:
            seen.add(unit)
            unit = min(blockers)
        waiting.remove(unit)
        done.add(unit)
        ordered += units[unit]
    return ordered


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
