"""Tells headings from text, by their type, their numbers and what follows them."""

import re
from collections import Counter
from typing import NamedTuple

from methodscore.manuscript.headings import wording
from methodscore.manuscript.model import Kind
from methodscore.manuscript.pdf.page import Font
from methodscore.manuscript.pdf.pieces import SECTION_NUMBER, WORD, Piece, Typeface, ends_sentence

_FORMULA = re.compile(r"[=<>∑∈≤≥@{}←∗]|https?:|\bet al\b|^Algorithm \d|^Step \d")
OPENING = re.compile(r"(?i)(?:abstract|keywords|key words|index terms) ?[.:—–-]+ ?")
_MOST_WORDS = 24
_LONGEST_STANDARD = 70


class Look(NamedTuple):
    font: Font
    size: float
    is_capitals: bool
    is_run_in: bool = False


class Heading(NamedTuple):
    length: int
    """How much of the piece's text it takes; less than all of it if it is run in."""
    look: Look


def is_standard(text: str) -> bool:
    """Whether this is a heading that most papers have, such as “2. Patients and methods”."""
    return len(text) < _LONGEST_STANDARD and wording(text).name is not None


def find_headings(pieces: list[Piece], body: Typeface) -> dict[Piece, Heading]:
    flow = [piece for piece in pieces if piece.kind is Kind.TEXT]
    found: dict[Piece, Heading] = {}
    doubtful: list[Piece] = []
    text: Piece | None = None
    # Backwards, since a heading is known by the text under it.
    for index in reversed(range(len(flow))):
        piece = flow[index]
        if length := _run_in(piece, body):
            found[piece] = Heading(length, _look(piece, piece.text[:length])._replace(is_run_in=True))
        elif _has_heading_shape(piece):
            if _is_heading(piece, flow[index - 1] if index else None, text, body):
                found[piece] = Heading(len(piece.text), _look(piece, piece.text))
                continue
            doubtful.append(piece)
        text = piece
    # A heading over a figure, a formula or a list is known by its likeness to the others.
    looks = Counter(heading.look for heading in found.values())
    for piece in doubtful:
        look = _look(piece, piece.text)
        is_distinct = (look.font.bold or look.size > body.size + 0.4) and look.size > body.size - 0.4
        if is_distinct and looks[look] > 1 and _is_uniform(piece) and not ends_sentence(piece.text):
            found[piece] = Heading(len(piece.text), look)
    return {piece: found[piece] for piece in flow if piece in found}


def _bare(heading: str) -> str:
    number = SECTION_NUMBER.match(heading)
    return heading[number.end() :] if number else heading


def _look(piece: Piece, text: str) -> Look:
    return Look(piece.lines[0].lead_font, piece.size, _bare(text).isupper() and len(text) > 5)


def _reads_as_heading(text: str) -> bool:
    name = _bare(text)
    starts_well = name[0].isupper() or (name[0].isalnum() and any(map(str.isupper, name[1:4])))
    is_words = sum(map(str.isalpha, name)) >= 0.6 * len(name) and WORD.search(name)
    return bool(starts_well and is_words and name.count(" ") < _MOST_WORDS and not _FORMULA.search(name))


def _has_heading_shape(piece: Piece) -> bool:
    is_long = len(piece.lines) > 3 and (len(piece.lines) > 6 or len(piece.text) > 150)
    if is_long or piece.lines[0].is_row or piece.text.endswith((",", ";")):
        return False
    return _reads_as_heading(piece.text) or (piece.text[1:2] == " " and is_standard(piece.text))


def _is_uniform(piece: Piece) -> bool:
    return all(line.font == piece.lines[0].lead_font for line in piece.lines)


def _is_heading(piece: Piece, above: Piece | None, text: Piece | None, body: Typeface) -> bool:
    """`text` is the next piece that is no heading."""
    font, words = piece.lines[0].lead_font, piece.text.count(" ") + 1
    text_font = text.lines[len(text.lines) // 2].font if text else body.font
    is_marked = _is_uniform(piece) and font != body.font and font.stands_out(text_font)
    is_larger = piece.size > body.size + 0.4
    is_sentence = piece.text.endswith(".")
    if is_standard(piece.text) and (is_marked or is_larger or not (is_sentence or piece.text[0].islower())):
        return True
    if text is None or not _is_text(text) or piece.size < text.size - 1.1:
        return False
    if is_sentence:
        return is_marked and (font.bold or font.italic) and words < 10
    if is_marked or (is_larger and piece.size > text.size + 0.4):
        return True
    # In the type of the text, only a number, capitals or standing alone set a heading apart.
    if ends_sentence(piece.text) or len(piece.lines) > 1 or abs(piece.size - body.size) > 1.1:
        return False
    if number := SECTION_NUMBER.match(piece.text):
        is_sure = "." in (number["decimal"] or "") or number["roman"] or piece.text.isupper()
        return bool(is_sure) or (len(text.lines) > 2 and not SECTION_NUMBER.match(text.text))
    is_alone = bool(above and (ends_sentence(above.text) or is_standard(above.text)))
    is_flush = -1 < text.left - piece.left < 4 * piece.size
    return (
        is_alone
        and is_flush
        and not piece.is_full
        and words < 9
        and (len(text.lines) > 1 or piece.text.isupper())
    )


def _is_text(piece: Piece) -> bool:
    """Whether it could open a section."""
    is_long = len(piece.text) > 50 or (ends_sentence(piece.text) and " " in piece.text)
    return is_long and not (piece.text[0].islower() and piece.text[:4].islower())


def _run_in(piece: Piece, body: Typeface) -> int:
    """The length of the heading that opens the paragraph in a font of its own, or 0."""
    if opening := OPENING.match(piece.text):
        return opening.end() if opening.end() < len(piece.text) else 0
    font, length = piece.lines[0].lead_font, -1
    if font == body.font:
        return 0
    for line in piece.lines[:3]:
        if line.lead_font != font:
            break
        length += len(line.lead) + 1
        if line.lead != line.text:
            break
    else:
        return 0
    length += piece.text[length : length + 1] in (".", ":")
    heading, rest = piece.text[:length], piece.text[length:].lstrip()
    if not rest or not heading or rest[0].islower() or not _reads_as_heading(heading):
        return 0
    is_emphasised = (
        font.bold or font.italic or (font != piece.lines[-1].font and font.stands_out(piece.lines[-1].font))
    )
    if heading.endswith((".", ":", "—", "?")):
        return length if is_emphasised and not heading.endswith(("Fig.", "Eq.")) else 0
    is_apart = piece.text[length] == " " and rest[0].isupper() and (ends_sentence(rest) or len(rest) > 60)
    return length if is_apart and (font.bold or (is_emphasised and is_standard(heading))) else 0
