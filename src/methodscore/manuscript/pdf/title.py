"""Finds the title among the mastheads, banners and names of a first page."""

import re
from itertools import groupby, islice

from methodscore.manuscript.model import Kind
from methodscore.manuscript.pdf.headings import is_standard
from methodscore.manuscript.pdf.pieces import SECTION_NUMBER, Piece, Typeface

TITLE_PAGES = 8
_MASTHEAD = re.compile(
    r"(?i)journal homepage|contents lists available|www\.|https?:|open access$|^(?:title page|cover letter)"
    r"|^(?:the )?(?:international |european |american )?journal of |^(?:original|research) (?:research )?\w+$"
)
_LETTER = re.compile(r"Dear |To the Editor|(?i:response to (?:the )?review|reviewer ?#?\d)")
_FULL_PAGE = 2500


def find_title(pieces: list[Piece], body: Typeface) -> Piece | None:
    """The longest piece in about the largest type, on the first page that has one and is no letter."""
    for _, group in islice(groupby(pieces, lambda piece: piece.lines[0].page), TITLE_PAGES):
        page = list(group)
        if any(_LETTER.match(piece.text) for piece in page):
            continue
        if candidates := _candidates(page, body):
            largest = max(piece.size for piece in candidates)
            large = [piece for piece in candidates if piece.size > 0.93 * largest]
            return max(large, key=lambda piece: len(piece.text)) if largest > body.size + 0.4 else large[0]
        if sum(len(piece.text) for piece in page) > _FULL_PAGE:
            break
    return None


def _candidates(page: list[Piece], body: Typeface) -> list[Piece]:
    """Under a standard heading, only type larger than that heading's can be the title."""
    candidates, smallest = [], 0.0
    for piece in page:
        stands_out = piece.size > body.size + 0.4 or piece.lines[0].font.bold
        if is_standard(piece.text):
            smallest = max(smallest, piece.size + 0.4)
        elif (
            stands_out
            and piece.size > smallest
            and piece.kind is Kind.TEXT
            and 2 <= piece.text.count(" ") < 50
        ):
            candidates.append(piece)
    return [p for p in candidates if not (_MASTHEAD.search(p.text) or SECTION_NUMBER.match(p.text))]
