"""Runs paragraphs on across columns, pages and floats, and makes the blocks."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice

from methodscore.manuscript.blocks import Block, Place
from methodscore.manuscript.model import Kind
from methodscore.manuscript.pdf.headings import Heading, Look, find_headings
from methodscore.manuscript.pdf.hyphens import Joiner
from methodscore.manuscript.pdf.levels import heading_levels
from methodscore.manuscript.pdf.lookalikes import is_marginal_declaration, without_lookalikes
from methodscore.manuscript.pdf.page import Line
from methodscore.manuscript.pdf.pieces import (
    CAPTION,
    SAME_SIZE,
    WORD,
    Piece,
    Typeface,
    ends_sentence,
    starts_item,
)
from methodscore.manuscript.pdf.rows import table_rows
from methodscore.manuscript.pdf.title import find_title

_LOOK_BACK = 120
"""Paragraphs that may stand between the two halves of one."""


@dataclass(slots=True)
class _Paragraph:
    kind: Kind
    pieces: list[Piece]
    heading: Heading | None = None


def make_blocks(pieces: list[Piece], body: Typeface) -> list[Block]:
    joiner = Joiner(piece.text for piece in pieces)
    if title := find_title(pieces, body):
        title.kind = Kind.TITLE
    blocks: list[Block] = []
    headings: list[tuple[Block, Look]] = []
    first_page = (title or pieces[0]).lines[0].page
    paragraphs = _paragraphs(pieces, without_lookalikes(find_headings(pieces, body), first_page, body))
    paragraphs.sort(key=lambda paragraph: is_marginal_declaration(paragraph.pieces[0], first_page, body))
    for kind, run in groupby(paragraphs, lambda paragraph: paragraph.kind):
        if kind is Kind.TABLE_ROW:
            blocks += table_rows([line for p in run for piece in p.pieces for line in piece.lines], joiner)
            continue
        for paragraph in run:
            lines = [line for piece in paragraph.pieces for line in piece.lines]
            parts = [(line.text, line) for line in lines]
            if paragraph.heading:
                head, parts = _split(parts, paragraph.heading.length)
                blocks.append(_block(Kind.HEADING, head, joiner))
                blocks[-1].text = blocks[-1].text.rstrip(" .:—–-").replace(" | ", " ")
                headings.append((blocks[-1], paragraph.heading.look))
            if any(character.isalpha() for text, _ in parts for character in text):
                blocks.append(_block(kind, parts, joiner))
    levels = heading_levels([(block.text, look) for block, look in headings])
    for (block, _), level in zip(headings, levels, strict=True):
        block.level = level
    return blocks


def _paragraphs(pieces: list[Piece], headings: dict[Piece, Heading]) -> list[_Paragraph]:
    """A paragraph stays where it starts, so whatever interrupts it comes after it."""
    paragraphs: list[_Paragraph] = []
    for piece in pieces:
        heading = headings.get(piece)
        unfinished = None if heading else _open_legend(paragraphs, piece) or _unfinished(paragraphs, piece)
        if unfinished:
            unfinished.pieces.append(piece)
        else:
            paragraphs.append(_Paragraph(piece.kind, [piece], heading))
    return paragraphs


def _unfinished(paragraphs: list[_Paragraph], piece: Piece) -> _Paragraph | None:
    """The paragraph that this piece goes on with."""
    if piece.kind in (Kind.TABLE_ROW, Kind.TITLE):
        return paragraphs[-1] if paragraphs and paragraphs[-1].kind is piece.kind else None
    if not paragraphs or (piece.kind is Kind.CAPTION and CAPTION.match(piece.text)):
        return None
    previous = paragraphs[-1]
    if previous.kind is Kind.CAPTION and _goes_on_caption(previous, piece):
        return previous
    if piece.kind is not Kind.TEXT:
        return None
    is_nearest = True
    mid_sentence = piece.text[0].islower() and not starts_item(piece.text)
    for paragraph in _recent_text(paragraphs):
        last = paragraph.pieces[-1]
        if paragraph.heading and not paragraph.heading.look.is_run_in and len(paragraph.pieces) == 1:
            if not mid_sentence or (is_nearest and paragraph is previous):
                return None
        elif _is_alike(last, piece, mid_sentence) or (paragraph is previous and _is_inline(last, piece)):
            if _goes_on(last, piece) if is_nearest else last.is_full and not ends_sentence(last.text):
                return paragraph
            if not mid_sentence:
                return None
            is_nearest = False
    return None


def _open_legend(paragraphs: list[_Paragraph], piece: Piece) -> _Paragraph | None:
    """In a draft, a long caption breaks across pages like any paragraph."""
    if paragraphs and paragraphs[-1].kind is Kind.CAPTION and piece.kind is Kind.TEXT:
        last = paragraphs[-1].pieces[-1]
        has_turned = piece.lines[0].page > last.lines[-1].page and abs(last.size - piece.size) < SAME_SIZE
        text = next((paragraph.pieces[-1] for paragraph in _recent_text(paragraphs)), None)
        is_interrupted = (
            text
            and text.lines[-1].page == last.lines[-1].page
            and text.is_full
            and not ends_sentence(text.text)
        )
        if has_turned and last.is_full and not (ends_sentence(last.text) or is_interrupted):
            return paragraphs[-1]
    return None


def _recent_text(paragraphs: list[_Paragraph]) -> Iterator[_Paragraph]:
    recent = islice(reversed(paragraphs), _LOOK_BACK)
    return (paragraph for paragraph in recent if paragraph.kind is Kind.TEXT)


def _is_alike(last: Piece, piece: Piece, mid_sentence: bool) -> bool:
    """Whether both are words in one size of type; a plot's tick marks and a formula's parts are not."""
    is_same_size = abs(last.size - piece.size) < (0.6 if mid_sentence else SAME_SIZE)
    return is_same_size and bool(WORD.search(last.text))


def _is_inline(last: Piece, piece: Piece) -> bool:
    """A fraction, a stacked index or a drop capital breaks a printed line into parts."""
    above, line = last.lines[-1], piece.lines[0]
    return (
        above.page == line.page
        and abs(line.y - above.y) < 0.9 * max(above.size, line.size)
        and line.left > above.left
    )


def _goes_on(last: Piece, piece: Piece) -> bool:
    above, line = last.lines[-1], piece.lines[0]
    if _is_inline(last, piece):
        return True
    if starts_item(piece.text) and (ends_sentence(last.text) or not last.is_full or piece.text[0] in "•["):
        return False
    has_turned = line.page != above.page or line.y < above.y
    if ends_sentence(last.text):
        return has_turned and last.is_full and not piece.is_indented and len(last.text) > 60
    if piece.text[0].islower():
        return last.is_full or not has_turned or len(last.lines) > 1
    is_same_font = above.font in (line.font, line.lead_font, piece.lines[-1].font)
    return (
        last.is_full
        and is_same_font
        and (has_turned or above.is_row or line.is_row or line.y - above.y > 4 * line.size)
    )


def _goes_on_caption(caption: _Paragraph, piece: Piece) -> bool:
    last = caption.pieces[-1]
    above, line = last.lines[-1], piece.lines[0]
    if (
        abs(above.size - line.size) > SAME_SIZE
        or above.page != line.page
        or not CAPTION.match(caption.pieces[0].text)
    ):
        return False
    is_beside = abs(line.y - last.lines[0].y) < 1 and line.left > last.right and len(last.lines) > 1
    is_under = 0 < line.y - above.y < 1.5 * line.size and not ends_sentence(last.text)
    return is_under or (_is_inline(last, piece) and not is_beside) or (is_beside and above.font == line.font)


def _split(
    parts: list[tuple[str, Line]], length: int
) -> tuple[list[tuple[str, Line]], list[tuple[str, Line]]]:
    """The parts before and after this many characters, where a space stands between two parts."""
    head, rest = [], []
    for text, line in parts:
        cut = max(length, 0)
        head.append((text[:cut].strip(), line))
        rest.append((text[cut:].strip(), line))
        length -= len(text) + 1
    return [part for part in head if part[0]], [part for part in rest if part[0]]


def _block(kind: Kind, parts: list[tuple[str, Line]], joiner: Joiner) -> Block:
    texts, places = [], list[Place]()
    offset = 0
    for index, (text, line) in enumerate(parts):
        if not places or places[-1][1:] != (line.page, line.number):
            places.append(Place(offset, line.page, line.number))
        texts.append(joiner.join(text, parts[index + 1][0]) if index + 1 < len(parts) else text)
        offset += len(texts[-1])
    return Block(kind, "".join(texts), places=places)
