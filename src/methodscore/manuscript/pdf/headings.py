"""Tells the title and the headings from text, by their type, their numbers and what follows them."""

import re
from typing import NamedTuple

from methodscore.manuscript.model import Kind
from methodscore.manuscript.pdf.page import Font
from methodscore.manuscript.pdf.pieces import SECTION_NUMBER, Piece, Typeface, ends_sentence

MAIN_HEADING = re.compile(
    r"(?i)(?:abstract|introduction|background|related works?|(?:\w+,? ){0,3}method(?:s|ology)?(?: (?:and|&) \w+)?"
    r"|experiments?|results?(?: (?:and|&) \w+)?|discussions?(?: (?:and|&) \w+)?|conclusions?|references"
    r"|bibliography|acknowledge?ments?)[.:]?"
)
"""The few headings that nearly every paper has. They show which type a paper gives its top level."""
_MASTHEAD = re.compile(
    r"(?i)journal homepage|contents lists available|www\.|https?:|^\W*(?:original|research) \w+$"
)
_LETTER = re.compile(r"Dear |To the Editor")
_WORD = re.compile(r"[A-Za-z]{3}")
_FORMULA = re.compile(r"[=<>∑∈≤≥@{}←]|https?:|\bet al\b|^Algorithm \d")
_OPENING = re.compile(r"(?i)(abstract|keywords|key words|index terms) ?[.:—–-]+ ?")
_TITLE_PAGES = 8
_MOST_WORDS = 24


class Look(NamedTuple):
    font: Font
    size: float
    is_capitals: bool
    is_run_in: bool = False


class Heading(NamedTuple):
    length: int
    """How much of the piece's text it takes; less than all of it if it is run in."""
    look: Look


def bare(heading: str) -> str:
    number = SECTION_NUMBER.match(heading)
    return heading[number.end() :] if number else heading


def find_title(pieces: list[Piece], body: Typeface) -> Piece | None:
    """The longest piece in about the largest type, on the first page that has one and is no letter."""
    for page in sorted({piece.lines[0].page for piece in pieces})[:_TITLE_PAGES]:
        on_page = [piece for piece in pieces if piece.lines[0].page == page]
        if any(_LETTER.match(piece.text) for piece in on_page):
            continue
        candidates = []
        for piece in on_page:
            if MAIN_HEADING.fullmatch(bare(piece.text)) and candidates:
                break
            stands_out = piece.size > body.size + 0.4 or piece.lines[0].font.bold
            if stands_out and 2 <= piece.text.count(" ") < 50 and piece.kind is Kind.TEXT:
                is_heading = SECTION_NUMBER.match(piece.text) or MAIN_HEADING.fullmatch(piece.text)
                candidates += [] if is_heading or _MASTHEAD.search(piece.text) else [piece]
        if candidates:
            largest = max(piece.size for piece in candidates)
            large = [piece for piece in candidates if piece.size > 0.93 * largest]
            return max(large, key=lambda piece: len(piece.text)) if largest > body.size + 0.4 else large[0]
        if sum(len(piece.text) for piece in on_page) > 2500:
            break
    return None


def find_headings(pieces: list[Piece], body: Typeface) -> dict[Piece, Heading]:
    flow = [piece for piece in pieces if piece.kind is Kind.TEXT]
    found: dict[Piece, Heading] = {}
    following: Piece | None = None
    # Backwards, since a heading is known by the text or the subheading under it.
    for index in reversed(range(len(flow))):
        piece = flow[index]
        above = flow[index - 1] if index else None
        if _is_heading(piece, above, following, following in found, body):
            found[piece] = Heading(len(piece.text), _look(piece, piece.text))
        elif length := _run_in(piece, body):
            found[piece] = Heading(length, _look(piece, piece.text[:length])._replace(is_run_in=True))
        following = piece
    _drop_front_matter(flow, found, body)
    return found


def _look(piece: Piece, text: str) -> Look:
    return Look(piece.lines[0].lead_font, piece.size, bare(text).isupper() and len(text) > 5)


def _reads_as_heading(text: str) -> bool:
    name = bare(text)
    letters = sum(map(str.isalpha, name))
    starts_well = name[0].isupper() or (name[0].isalnum() and any(map(str.isupper, name[1:4])))
    return (
        starts_well and letters >= 0.6 * len(name) and bool(_WORD.search(name)) and not _FORMULA.search(name)
    )


def _is_heading(piece: Piece, above: Piece | None, below: Piece | None, heads: bool, body: Typeface) -> bool:
    text, first = piece.text, piece.lines[0]
    if len(piece.lines) > 3 or text.count(" ") > _MOST_WORDS or not _reads_as_heading(text) or first.is_row:
        return False
    text_font = below.lines[len(below.lines) // 2].font if below and not heads else body.font
    is_uniform = all(line.font == first.lead_font for line in piece.lines) and first.lead == first.text
    is_marked = (is_uniform or first.font == first.lead_font) and first.lead_font.stands_out(text_font)
    is_larger = (
        piece.size
        > (body.size if heads or not below else min(body.size, below.size) if is_marked else body.size) + 0.4
    )
    if MAIN_HEADING.fullmatch(bare(text)) and (is_marked or is_larger or text.count(" ") < 4):
        return is_marked or is_larger or not text.endswith(".")
    if below is None or text.endswith((",", ";")) or (below.text[0].islower() and below.text[:4].islower()):
        return False
    if not heads and (piece.size < below.size - 1.1 or not _is_text(below)):
        return False
    if is_larger or (is_marked and first.lead_font != body.font):
        return not (
            text.endswith(".") and text.count(" ") > 10 and not first.lead_font.bold and not is_larger
        )
    # In the type of the text, only a number, capitals or standing alone set a heading apart.
    if ends_sentence(text) or len(piece.lines) > 1 or abs(piece.size - body.size) > 1.1:
        return False
    number = SECTION_NUMBER.match(text)
    if number:
        return (
            "." in (number["decimal"] or "")
            or bool(number["roman"])
            or text.isupper()
            or len(below.lines) > 2
        )
    is_alone = bool(above and (ends_sentence(above.text) or MAIN_HEADING.fullmatch(bare(above.text))))
    is_flush = -1 < below.left - piece.left < 4 * piece.size
    return (
        is_alone
        and is_flush
        and not piece.is_full
        and text.count(" ") < 8
        and (len(below.lines) > 1 or text.isupper())
    )


def _is_text(piece: Piece) -> bool:
    return len(piece.text) > 50 or (ends_sentence(piece.text) and " " in piece.text)


def _run_in(piece: Piece, body: Typeface) -> int:
    """The length of the heading that opens the paragraph in a font of its own, or 0."""
    if opening := _OPENING.match(piece.text):
        return opening.end() if opening.end() < len(piece.text) else 0
    font, length = piece.lines[0].lead_font, 0
    for line in piece.lines[:3]:
        if line.lead_font != font:
            break
        length += len(line.lead) + 1
        if line.lead != line.text:
            break
    else:
        return 0
    length -= 1
    heading, rest = piece.text[:length], piece.text[length:]
    if rest[:1] in (".", ":"):
        length, heading, rest = length + 1, heading + rest[0], rest[1:]
    rest = rest.lstrip()
    if not rest or not heading or heading.count(" ") > _MOST_WORDS or not _reads_as_heading(heading):
        return 0
    text_font = piece.lines[-1].font if len(piece.lines) > 1 else body.font
    if font == body.font or not font.stands_out(text_font) or rest[0].islower():
        return 0
    return length if heading.endswith((".", ":", "—", "?")) or (font.bold and rest[0].isupper()) else 0


def _drop_front_matter(flow: list[Piece], found: dict[Piece, Heading], body: Typeface) -> None:
    """Names under the title and labels in the first page's small print are set like headings."""
    names = {piece: bare(piece.text[: found[piece].length]).strip(" —–-") for piece in flow if piece in found}
    opening = next((piece for piece, name in names.items() if MAIN_HEADING.fullmatch(name)), None)
    if opening is None:
        return
    is_front = True
    for piece, name in names.items():
        is_front = is_front and piece is not opening
        page = piece.lines[0].page
        if page > min(opening.lines[0].page, flow[0].lines[0].page + _TITLE_PAGES) + 1:
            break
        if MAIN_HEADING.fullmatch(name) or _OPENING.match(name + ":"):
            continue
        is_small = piece.size < body.size - 0.9 and len(names) > 3
        if is_small or (is_front and page == flow[0].lines[0].page and not SECTION_NUMBER.match(piece.text)):
            del found[piece]
