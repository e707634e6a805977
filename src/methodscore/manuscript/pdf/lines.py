"""Joins spans into printed lines, in the order in which the PDF draws them."""

from collections.abc import Iterator
from itertools import pairwise

from methodscore.manuscript.pdf.cells import LETTER, LIGATURES, cut_cells, is_row, spaced
from methodscore.manuscript.pdf.page import Cell, Font, Line, Page, Span
from methodscore.manuscript.pdf.spelling import clean

_LONGEST_SPAN = 500


def fuse(spans: list[Span]) -> list[Span]:
    """Joins neighbours in one type, since some programs draw each word or letter on its own."""
    fused = spans[:1]
    for previous, span in pairwise(spans):
        last = fused[-1]
        gap = span.left - last.right
        if gap < 0 and _is_overprint(span, previous):
            continue
        if span.size < 0.55 * last.size and _is_drop_capital(last, span):
            fused[-1] = Span(
                last.text.strip() + span.text, last.left, span.right, span.y, span.size, span.font
            )
            continue
        is_alike = span.y == last.y and span.size == last.size and span.font == last.font
        if is_alike and abs(gap) < 0.6 * span.size and len(last.text) < _LONGEST_SPAN:
            fused[-1] = Span(
                spaced(last.text, gap, span), last.left, span.right, last.y, last.size, last.font
            )
        else:
            fused.append(span)
    return fused


def build_lines(page: Page) -> list[Line]:
    lines: list[Line] = []
    seen: dict[str, Line] = {}
    for spans in _rows(page.spans):
        line = _line(spans, page.number)
        twin = seen.get(line.text)
        if line.text and not (twin and abs(twin.left - line.left) < 1.5 > abs(twin.y - line.y)):
            lines.append(line)
            seen[line.text] = line
    return lines


def _rows(spans: list[Span]) -> Iterator[list[Span]]:
    row: list[Span] = []
    y = size = 0.0
    for span in spans:
        if row:
            last = row[-1]
            reach = max(size, span.size) if size < 2 * span.size else span.size
            if abs(span.y - y) > 0.6 * reach or span.left < last.left - reach:
                yield row
                row = []
        if not row or span.size > size:
            y, size = span.y, span.size
        row.append(span)
    if row:
        yield row


def _is_drop_capital(letter: Span, span: Span) -> bool:
    is_beside = (
        abs(span.left - letter.right) < span.size and 0.5 * span.size < letter.y - span.y < letter.size
    )
    return is_beside and len(letter.text.strip()) == 1 and letter.text.isupper() and len(span.text) > 2


def _is_overprint(span: Span, last: Span) -> bool:
    """Some programs fake bold type by printing the text again, a hair to the side."""
    near = 0.12 * span.size
    return abs(span.left - last.left) < near > abs(span.y - last.y) and span.text.strip() == last.text.strip()


def _line(spans: list[Span], page: int) -> Line:
    first = main = spans[0]
    if len(spans) == 1:
        text = clean(first.text)
        cells = [Cell(text, first.left, first.right)]
        return Line(
            text, first.left, first.right, first.y, first.size, first.font, cells, text, first.font, page
        )
    shares: dict[tuple[Font, float], int] = {}
    most = 0
    for span in spans:
        style = span.font, span.size
        share = shares[style] = shares.get(style, 0) + len(span.text)
        if share > most:
            main, most = span, share
    cells = cut_cells(spans, main)
    text = " ".join([cell.text for cell in cells])
    lead, lead_font = _lead(spans, main)
    right = max([span.right for span in spans])
    line = Line(text, first.left, right, main.y, main.size, main.font, cells, lead or text, lead_font, page)
    line.is_row = len(cells) > 1 and is_row(cells, main.size)
    return line


def _lead(spans: list[Span], main: Span) -> tuple[str, Font]:
    """Digits and signs are often set in another font than the letters around them, so only words count."""
    font = None
    for index, span in enumerate(spans):
        is_word = LETTER.search(span.text) and span.text.strip() not in LIGATURES
        if span.font != font and is_word and span.size > 0.75 * main.size:
            if font:
                return " ".join([cell.text for cell in cut_cells(spans[:index], main)]), font
            font = span.font
    return "", font or main.font
