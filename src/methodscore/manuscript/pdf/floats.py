"""Finds captions, tables and the lettering of figures among a page's pieces."""

import re
from itertools import groupby, pairwise

from methodscore.manuscript.model import Kind
from methodscore.manuscript.pdf.headings import is_standard
from methodscore.manuscript.pdf.page import Line
from methodscore.manuscript.pdf.pieces import (
    CAPTION,
    SAME_SIZE,
    SECTION_NUMBER,
    WORD,
    Piece,
    Typeface,
    ends_sentence,
)

_MOST_CAPTIONS = 20
"""On one page: each is tried against each run of loose pieces."""
_REFERENCE = re.compile(r"\[\d+\] |\d+\. [A-Z]")
_NOTE = re.compile(r"(?:Notes?|Abbreviations?|Legend)\b ?[.:—]|[*†‡]")


def mark_floats(pieces: list[Piece], body: Typeface, previous: Piece | None) -> list[Piece]:
    """The pieces with their kinds set, less the tick marks of plots. `previous` ends the page before."""
    pieces = _mark_captions(pieces, body)
    runs = [(loose, list(run)) for loose, run in groupby(pieces, lambda piece: _is_loose(piece, body))]
    captions = [piece for piece in pieces if piece.kind is Kind.CAPTION][:_MOST_CAPTIONS]
    for index, (loose, run) in enumerate(runs):
        if loose:
            _mark_run(run, runs[index - 1][1][-1] if index else previous, captions, body)
    _mark_long_rows(pieces, body)
    _mark_notes(pieces, body)
    return [piece for piece in pieces if piece.kind is not Kind.CAPTION or WORD.search(piece.text)]


def is_table_caption(piece: Piece) -> bool:
    label = CAPTION.match(piece.text)
    return bool(label and label["table"])


def _mark_captions(pieces: list[Piece], body: Typeface) -> list[Piece]:
    kept: list[Piece] = []
    for piece in pieces:
        last = kept[-1] if kept else None
        if last and last.kind is Kind.CAPTION and _completes(last, piece):
            last.lines += piece.lines
            last.text += " " + piece.text
            last.left, last.right = min(last.left, piece.left), max(last.right, piece.right)
            last.is_full = piece.is_full
            continue
        # "…as is shown in / Fig. 2. The next…" can open a column, in the type of the text.
        runs_on = last and _is_body(last, body) and last.is_full and not ends_sentence(last.text)
        in_text = runs_on and last and piece.top < last.top and len(last.lines) > 1 and _is_body(piece, body)
        if CAPTION.match(piece.text) and not (
            in_text and piece.lines[0].lead_font == body.font and ":" not in piece.text[:12]
        ):
            piece.kind = Kind.CAPTION
        kept.append(piece)
    return kept


def _completes(caption: Piece, piece: Piece) -> bool:
    """A label alone on its line is followed by the title."""
    label = CAPTION.match(caption.text)
    is_bare = bool(label and label.end() == len(caption.text))
    return (
        is_bare
        and _is_under(caption, piece, 3)
        and not piece.lines[0].is_row
        and not CAPTION.match(piece.text)
    )


def _is_under(above: Piece, piece: Piece, ems: float) -> bool:
    step = piece.lines[0].y - above.bottom
    return 0 < step < ems * piece.size and piece.left < above.right and above.left < piece.right


def _is_body(piece: Piece, body: Typeface) -> bool:
    return abs(piece.size - body.size) < SAME_SIZE


def _is_loose(piece: Piece, body: Typeface) -> bool:
    """Neither a caption nor running text."""
    if piece.kind is Kind.CAPTION:
        return False
    if piece.lines[0].is_row:
        return True
    if _is_headline(piece, body):
        return False
    width = piece.right - piece.left
    if _is_body(piece, body):
        return width < 0.75 * body.width and not (len(piece.lines) > 4 and width > 150)
    return width < min(0.75 * body.width, 220) or (len(piece.lines) < 2 and not ends_sentence(piece.text))


def _is_headline(piece: Piece, body: Typeface) -> bool:
    """A title or heading parts one table from the next, and is never part of either."""
    font = piece.lines[0].font
    if piece.size > body.size + 0.9:
        return piece.text.count(" ") > 2 or is_standard(piece.text)
    is_marked = (font.bold or font.italic) and piece.size > body.size - 0.4
    return is_marked and bool(SECTION_NUMBER.match(piece.text))


def _mark_run(run: list[Piece], before: Piece | None, captions: list[Piece], body: Typeface) -> None:
    """A run of loose pieces may hold a table or a figure's lettering, amid headings and short lines."""
    rows = [piece for piece in run if piece.lines[0].is_row]
    captioned = bool(before and before.kind is Kind.CAPTION and is_table_caption(before))
    runs_over = bool(
        before and before.kind is Kind.TABLE_ROW and any(row.size == before.size for row in rows)
    )
    captioned = captioned or runs_over
    if len(rows) >= 2 or (captioned and (rows or len(run) > 3)):
        core = [piece for at, piece in enumerate(run) if piece.lines[0].is_row or _has_neighbour(run, at, -1)]
        core = (core if captioned else rows) or run[:1]
        first = 0 if captioned else _reach(run, run.index(core[0]), -1)
        table = run[first : _reach(run, run.index(core[-1]), 1) + 1]
        nearest = min(captions, key=lambda caption: _distance(caption, table), default=None)
        if captioned or (is_table_caption(nearest) if nearest else _is_grid(rows)):
            for piece in table:
                piece.kind = Kind.TABLE_ROW
    figures = [
        caption for caption in captions if CAPTION.match(caption.text) and not is_table_caption(caption)
    ]
    rest = [piece for piece in run if piece.kind is Kind.TEXT]
    for piece in rest if figures else ():
        is_foreign = piece.size < body.size - SAME_SIZE or (
            len(rest) > 5 and piece.lines[0].font != body.font
        )
        is_over = len(rest) > 5 or any(piece.top < caption.bottom for caption in figures)
        is_heading = SECTION_NUMBER.match(piece.text) or (piece is run[-1] and is_standard(piece.text))
        if is_foreign and is_over and not is_heading:
            piece.kind = Kind.CAPTION


def _reach(run: list[Piece], at: int, step: int) -> int:
    """The outermost piece that still belongs to the table whose outermost full row is at `at`."""
    row = run[at]
    top, bottom = row.top, row.bottom
    while 0 <= at + step < len(run):
        piece = run[at + step]
        is_near = piece.top - bottom < 0.9 * row.size and top - piece.bottom < 0.9 * row.size
        font = piece.lines[0].font
        if step > 0 and font != row.lines[0].font and (font.bold or font.italic) and piece.top > bottom:
            break
        is_level = piece.top < bottom and top < piece.bottom
        if not (is_level or (is_near and abs(piece.size - row.size) < SAME_SIZE)) and not _has_neighbour(
            run, at + step, step
        ):
            break
        top, bottom, at = min(top, piece.top), max(bottom, piece.bottom), at + step
    return at


def _has_neighbour(run: list[Piece], at: int, step: int) -> bool:
    """Whether a piece has a neighbour beside it, as the cells of a row have and a heading has not."""
    piece = run[at]
    others = run[at + 1 : at + 12] if step > 0 else run[max(at - 11, 0) : at]
    return any(o.top < piece.bottom and piece.top < o.bottom and o.size == piece.size for o in others)


def _distance(caption: Piece, table: list[Piece]) -> float:
    """A figure's caption stands under it; a table's can be on either side."""
    below, above = caption.top - max(p.bottom for p in table), min(p.top for p in table) - caption.bottom
    aside = caption.left > max(p.right for p in table) or caption.right < min(p.left for p in table)
    return max(below, above, 0) + 200 * aside + (200 if above > 0 and not is_table_caption(caption) else 0)


def _is_grid(rows: list[Piece]) -> bool:
    """Rows without a caption: a table's later pages, unless they are equations or a list."""
    lines: list[Line] = [piece.lines[0] for piece in rows]
    return (
        sum(len(line.cells) > 2 for line in lines) >= 2 or sum(line.text[-1].isdigit() for line in lines) >= 4
    )


def _mark_long_rows(pieces: list[Piece], body: Typeface) -> None:
    """A header or a wordy cell can pass for running text, but it stands close between the table's parts."""
    for above, piece, below in zip(pieces, pieces[1:], pieces[2:], strict=False):
        if below.kind is Kind.TABLE_ROW and piece.kind is Kind.TEXT and not _is_headline(piece, body):
            is_inside = above.kind is Kind.TABLE_ROW or (
                above.kind is Kind.CAPTION and is_table_caption(above)
            )
            is_close = (
                abs(piece.size - below.size) < SAME_SIZE and below.top - piece.bottom < 1.5 * piece.size
            )
            if is_inside and is_close and not (ends_sentence(piece.text) and _is_body(piece, body)):
                piece.kind = Kind.TABLE_ROW


def _mark_notes(pieces: list[Piece], body: Typeface) -> None:
    """Small print right under a table or a caption belongs to it, as does a caption's second column."""
    for above, piece in pairwise(pieces):
        if above.kind is not Kind.TEXT and piece.kind is Kind.TEXT and not _REFERENCE.match(piece.text):
            is_small = piece.size < min(body.size - SAME_SIZE, above.size + SAME_SIZE)
            is_under = (
                0 < piece.lines[0].y - above.bottom < (2 if above.kind is Kind.CAPTION else 3) * piece.size
            )
            is_beside = above.kind is Kind.CAPTION and abs(piece.top - above.top) < 1
            if (is_small and (is_under or is_beside)) or (is_under and _NOTE.match(piece.text)):
                piece.kind = Kind.CAPTION
