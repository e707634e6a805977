"""Finds captions, and the notes that go with them and with tables."""

import re
from itertools import pairwise

from methodscore.manuscript.model import Kind
from methodscore.manuscript.pdf.pieces import CAPTION, SAME_SIZE, Piece, Typeface, ends_sentence

_REFERENCE = re.compile(r"\[\d+\] |\d+\. [A-Z]")
_NOTE = re.compile(r"(?:Notes?|Abbreviations?|Legend)\b ?[.:—]|[*†‡]")


def mark_captions(pieces: list[Piece], body: Typeface) -> list[Piece]:
    kept: list[Piece] = []
    for piece in pieces:
        last = kept[-1] if kept else None
        if last and last.kind is Kind.CAPTION and _completes(last, piece):
            last.lines += piece.lines
            last.text += " " + piece.text
            last.left, last.right = min(last.left, piece.left), max(last.right, piece.right)
            last.is_full = piece.is_full
            continue
        if CAPTION.match(piece.text) and not (last and _ends_a_sentence(last, piece, body)):
            piece.kind = Kind.CAPTION
        kept.append(piece)
    return kept


def _ends_a_sentence(last: Piece, piece: Piece, body: Typeface) -> bool:
    """“…as is shown in / Fig. 2. The next…” can open a column, in the type of the text."""
    runs_on = body.fits(last) and last.is_full and len(last.lines) > 1 and not ends_sentence(last.text)
    is_plain = body.fits(piece) and piece.lines[0].lead_font == body.font and ":" not in piece.text[:12]
    return runs_on and is_plain and piece.top < last.top


def is_table_caption(piece: Piece) -> bool:
    label = CAPTION.match(piece.text)
    return bool(label and label["table"])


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


def mark_notes(pieces: list[Piece], body: Typeface) -> None:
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
