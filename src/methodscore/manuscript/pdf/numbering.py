"""Takes a proof's line numbers out of the text, and notes them on the lines that they stand beside."""

from bisect import bisect_left
from collections import Counter
from itertools import pairwise

from methodscore.manuscript.pdf.page import Line, Page, Span

Column = list[Span]
Edge = tuple[float, int]
_FEWEST = 4
_STEPS = (1, 2, 5, 10)
_DRIFT = 10.0
"""How far apart the left edges of one column's numbers may be: a right-aligned 9 and 100."""


def take_line_numbers(pages: list[Page]) -> list[list[Column]]:
    """Each page's columns of line numbers, which are removed from its spans."""
    clusters = [_clusters(page) for page in pages]
    margins = _margins(pages, clusters)
    taken = []
    for page, columns in zip(pages, clusters, strict=True):
        taken.append([c for c in columns if not margins.isdisjoint(_edges(c)) and _stands_clear(c, page)])
        if numbers := {id(span) for column in taken[-1] for span in column}:
            page.spans = [span for span in page.spans if id(span) not in numbers]
    return taken


def _margins(pages: list[Page], clusters: list[list[Column]]) -> set[Edge]:
    """Where numbers count up on page after page. A table's index column does so on one or two."""
    counts: Counter[Edge] = Counter()
    numbered = lines = 0
    for page, columns in zip(pages, clusters, strict=True):
        found = [column for column in columns if _counts_up(column) and _stands_clear(column, page)]
        counts.update({edge for column in found for edge in _edges(column)})
        numbered += bool(found)
        lines += max(map(len, found), default=0)
    if numbered < 0.3 * len(pages) and lines < 200:
        return set()
    return {edge for edge, count in counts.items() if count >= min(0.3 * numbered, 5)}


def _edges(column: Column) -> set[Edge]:
    """Numbers are aligned on their left or on their right."""
    return {(span.size, side) for span in column for side in (-round(span.left / 2), round(span.right / 2))}


def _clusters(page: Page) -> list[Column]:
    numbers = [span for span in page.spans if len(span.text) < 8 and span.text.strip().isdecimal()]
    columns: list[Column] = []
    for span in sorted(numbers, key=lambda span: (span.size, span.left)):
        if not columns or span.size != columns[-1][-1].size or span.left - columns[-1][-1].left > _DRIFT:
            columns.append([])
        columns[-1].append(span)
    return [sorted(column, key=lambda span: span.y) for column in columns]


def _steps(column: Column) -> list[int]:
    return [int(below.text.strip()) - int(above.text.strip()) for above, below in pairwise(column)]


def _counts_up(column: Column) -> bool:
    steps = _steps(column)
    return len(column) >= _FEWEST and max(map(steps.count, _STEPS)) >= 0.7 * len(steps)


def _stands_clear(column: Column, page: Page) -> bool:
    """Whether it has a strip of the page to itself. LaTeX may print it, tiny, over the next column."""
    number = column[len(column) // 2]
    middle, top, bottom = (number.left + number.right) / 2, column[0].y - 50, column[-1].y + 50
    crossing = [s for s in page.spans if s.left < middle < s.right and top < s.y < bottom]
    others = [span for span in crossing if not span.text.strip().isdecimal()]
    is_tiny = len(column) > 2 * _FEWEST and all(span.size > 1.4 * number.size for span in others)
    return is_tiny or len(others) <= len(column) // 4


def number_lines(lines: list[Line], columns: list[Column]) -> None:
    """A submission system's numbers ignore the baselines, so the authors' own, which follow them, win."""
    if not columns:
        return
    baselines = {round(line.y) for line in lines}
    fit = [sum(round(span.y) in baselines for span in column) / len(column) for column in columns]
    best = [column for column, share in zip(columns, fit, strict=True) if share >= 0.6 * max(fit)]
    heights = [[span.y for span in column] for column in best]
    for line in lines:
        beside = [
            span
            for column, ys in zip(best, heights, strict=True)
            for span in column[
                bisect_left(ys, line.y - 0.6 * line.size) : bisect_left(ys, line.y + 0.6 * line.size)
            ][:3]
        ]
        if beside:
            nearest = min(beside, key=lambda span: _distance(span, line))
            line.number = int(nearest.text.strip())
    steps = _steps(max(best, key=len))
    if steps and steps.count(1) < len(steps) / 2:
        _count_between(lines)


def _distance(span: Span, line: Line) -> float:
    """A number in the gutter belongs to the column on its right."""
    across = line.left - span.right if span.left < line.left else span.left - line.right + 50
    return across + abs(span.y - line.y)


def _count_between(lines: list[Line]) -> None:
    """Where only every fifth line is numbered, a reader counts from there."""
    for above, line in pairwise(lines):
        if line.number is None and above.number:
            line.number = above.number + 1
    for below, line in pairwise(reversed(lines)):
        if line.number is None and below.number and below.number > 1:
            line.number = below.number - 1
