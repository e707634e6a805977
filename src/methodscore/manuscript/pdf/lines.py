"""Joins spans into printed lines, in the order in which the PDF draws them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from methodscore.manuscript.characters import superscript
from methodscore.manuscript.pdf.page import WIDE_GAP, Cell, Font, Line, Page, Span
from methodscore.manuscript.pdf.pieces import CAPTION, SECTION_NUMBER
from methodscore.manuscript.pdf.spelling import clean

_WORD_SPACE = 0.12
"""In ems. Kerning stays below it, and the tightest justified space above."""
_OVERHANG = 0.04
"""How far the hook of an f reaches into the space after it."""
_LONGEST_SPAN = 500
_LIGATURES = ("ff", "fi", "fl", "ffi", "ffl", "ﬀ", "ﬁ", "ﬂ", "ﬃ", "ﬄ")
_LIGATURE_ENDS = tuple(f"{ligature} " for ligature in _LIGATURES)
_LABEL = re.compile(r"\W{1,2}|[\[(]?(?:\d{1,3}|[A-Za-z]|[IVXivx]{1,4})(?:\.\d{1,2})*[.)\]]?")
_EQUATION_NUMBER = re.compile(r"\(\d{1,2}(?:\.\d)?[a-z]?\)")
_NOTE_MARK = re.compile(r"[a-h](?:, ?[a-h])* ?")
_WORD_END = re.compile(r"[A-Za-z]{3}|[)%]$")
_LETTER = re.compile(r"[A-Za-z]")


def fuse(spans: list[Span]) -> list[Span]:
    """Joins neighbours in one type, since some programs draw each word or letter on its own."""
    fused = spans[:1]
    for previous, span in pairwise(spans):
        last = fused[-1]
        gap = span.left - last.right
        if gap < 0 and _is_overprint(span, previous):
            continue
        is_alike = span.y == last.y and span.size == last.size and span.font == last.font
        if is_alike and abs(gap) < 0.6 * span.size and len(last.text) < _LONGEST_SPAN:
            fused[-1] = Span(
                _spaced(last.text, gap, span), last.left, span.right, last.y, last.size, last.font
            )
        else:
            fused.append(span)
    return fused


def _spaced(text: str, gap: float, span: Span) -> str:
    """The gap overrules PDFium's guess at a space, which fails around ligatures and in tight lines."""
    if gap > (_WORD_SPACE - _OVERHANG * text.endswith("f")) * span.size:
        return f"{text} {span.text}"
    if gap < 0.05 * span.size and (text.endswith(_LIGATURE_ENDS) or span.text.rstrip() in _LIGATURES):
        return text.rstrip() + span.text
    return text + span.text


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
    cells = _cells(spans, main)
    text = " ".join([cell.text for cell in cells])
    lead, lead_font = _lead(spans, main)
    right = max([span.right for span in spans])
    line = Line(text, first.left, right, main.y, main.size, main.font, cells, lead or text, lead_font, page)
    line.is_row = len(cells) > 1 and _is_row(cells, main.size)
    return line


def _is_row(cells: list[Cell], size: float) -> bool:
    cells = [cell for cell in cells if cell.text != "|"]
    if len(cells) == 2 and _LABEL.fullmatch(cells[0].text) and _LETTER.search(cells[1].text):
        return False
    is_equation = (
        len(cells) > 1 and _EQUATION_NUMBER.fullmatch(cells[-1].text) and any("=" in c.text for c in cells)
    )
    if len(cells) < 2 or is_equation or CAPTION.match(cells[0].text):
        return False
    gaps = [right.left - left.right for left, right in pairwise(cells)]
    if max(gaps) > 2.5 * size:
        return True
    if SECTION_NUMBER.match(f"{cells[0].text} {cells[1].text}") and max(gaps) - min(gaps) < 0.1 * size:
        return False
    if any(cell.text[-1] in ".,;:" and len(cell.text) > 12 for cell in cells[:-1]):
        return False
    if len(cells) == 2:
        return not _LETTER.search(cells[1].text)
    return sum(cell.text[0].islower() for cell in cells) < len(cells) / 3


def _lead(spans: list[Span], main: Span) -> tuple[str, Font]:
    """Digits and signs are often set in another font than the letters around them, so only words count."""
    font = None
    for index, span in enumerate(spans):
        is_word = _LETTER.search(span.text) and span.text.strip() not in _LIGATURES
        if span.font != font and is_word and span.size > 0.75 * main.size:
            if font:
                return " ".join([cell.text for cell in _cells(spans[:index], main)]), font
            font = span.font
    return "", font or main.font


def _cells(spans: list[Span], main: Span) -> list[Cell]:
    cells: list[Cell] = []
    text = raised = ""
    left = right = spans[0].left
    for span in spans:
        gap = span.left - right
        if gap > WIDE_GAP * main.size:
            cells.append(Cell(clean(_with_raised(text, raised)), left, right))
            text, raised, left = "", "", span.left
        if span.size < 0.9 * main.size and main.y - span.y > 0.15 * main.size:
            if not raised and gap > _WORD_SPACE * main.size:
                text += " "
            raised += span.text
        else:
            if raised:
                text, raised = _with_raised(text, raised), ""
            if span.size < 0.9 * main.size and text[-1:].isdigit() and span.text[:1].isdigit():
                text += " "  # A standard deviation, set as a subscript.
            text = _spaced(text, gap, span)
        right = span.right
    cells.append(Cell(clean(_with_raised(text, raised)), left, right))
    return [cell for cell in cells if cell.text]


def _with_raised(text: str, raised: str) -> str:
    if not raised:
        return text
    base = text.rstrip()
    if _NOTE_MARK.fullmatch(raised) and _WORD_END.search(base[-3:]):
        return f"{base} {raised}"
    mark = superscript(
        base, raised, formula=base.endswith(")") and "=" in base[-60:] and raised.strip() == "2"
    )
    is_isotope = base != text and len(raised) > 1 and raised.isdigit() and superscript(text, raised) == raised
    return (
        text + raised if is_isotope or (not raised.strip()[:1].isdigit() and mark == raised) else base + mark
    )
