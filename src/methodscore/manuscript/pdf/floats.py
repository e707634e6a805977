"""Finds the tables and the lettering of figures among a page's pieces."""

from itertools import groupby, pairwise

from methodscore.manuscript.model import Kind
from methodscore.manuscript.pdf.captions import is_table_caption, mark_captions, mark_notes
from methodscore.manuscript.pdf.headings import is_standard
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


def mark_floats(pieces: list[Piece], body: Typeface, previous: Piece | None) -> list[Piece]:
    """The pieces with their kinds set, less the tick marks of plots. `previous` ends the page before."""
    pieces = mark_captions(pieces, body)
    runs = [(loose, list(run)) for loose, run in groupby(pieces, lambda piece: _is_loose(piece, body))]
    captions = [piece for piece in pieces if piece.kind is Kind.CAPTION][:_MOST_CAPTIONS]
    for index, (loose, run) in enumerate(runs):
        if loose:
            _mark_run(run, runs[index - 1][1][-1] if index else previous, captions, body)
    _mark_long_rows(pieces, body)
    _mark_wordy_cells(pieces, body)
    mark_notes(pieces, body)
    return [piece for piece in pieces if piece.kind is not Kind.CAPTION or WORD.search(piece.text)]


def _is_loose(piece: Piece, body: Typeface) -> bool:
    """Neither a caption nor running text."""
    if piece.kind is Kind.CAPTION:
        return False
    if piece.lines[0].is_row:
        return True
    if _is_headline(piece, body):
        return False
    width = piece.right - piece.left
    if body.fits(piece):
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
    lines = [piece.lines[0] for piece in rows]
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
            if is_inside and is_close and not (ends_sentence(piece.text) and body.fits(piece)):
                piece.kind = Kind.TABLE_ROW


def _mark_wordy_cells(pieces: list[Piece], body: Typeface) -> None:
    """A wide cell passes for a paragraph and ends its table, but more rows follow in the same small print."""
    runs = [list(run) for _, run in groupby(pieces, lambda piece: piece.kind)]
    for above, run in pairwise(runs):
        if above[0].kind is Kind.TABLE_ROW and run[0].kind is Kind.TEXT and not body.fits(above[-1]):
            cells = run[: next((at for at, piece in enumerate(run) if piece.size != above[-1].size), None)]
            rows = [at for at, piece in enumerate(cells) if piece.lines[0].is_row]
            if rows and 0 < cells[0].top - above[-1].top < 8 * cells[0].size:
                for piece in cells[: _reach(cells, rows[-1], 1) + 1]:
                    piece.kind = Kind.TABLE_ROW
