"""Makes the text of one line from its spans: spaces, superscripts, and cells where the gaps are wide."""

import re
from itertools import pairwise

from methodscore.manuscript.characters import superscript
from methodscore.manuscript.pdf.page import WIDE_GAP, Cell, Span
from methodscore.manuscript.pdf.pieces import CAPTION, SECTION_NUMBER
from methodscore.manuscript.pdf.spelling import clean

_WORD_SPACE = 0.12
"""In ems. Kerning stays below it, and the tightest justified space above."""
_OVERHANG = 0.04
"""How far the hook of an f reaches into the space after it."""
LIGATURES = ("ff", "fi", "fl", "ffi", "ffl", "ﬀ", "ﬁ", "ﬂ", "ﬃ", "ﬄ")
_LIGATURE_ENDS = tuple(f"{ligature} " for ligature in LIGATURES)
_LABEL = re.compile(r"\W{1,2}|[\[(]?(?:\d{1,3}|[A-Za-z]|[IVXivx]{1,4})(?:\.\d{1,2})*[.)\]]?")
_EQUATION_NUMBER = re.compile(r"\(\d{1,2}(?:\.\d)?[a-z]?\)")
_NOTE_MARK = re.compile(r"[a-h](?:, ?[a-h])* ?")
_OPEN_LIST = re.compile(r"(?<=\d)[,–-](?= *$)")
"""A list of citations that goes on in the next line."""
_WORD_END = re.compile(r"[A-Za-z]{3}|[)%]$")
LETTER = re.compile(r"[A-Za-z]")


def cut_cells(spans: list[Span], main: Span) -> list[Cell]:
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
            text = spaced(text, gap, span)
        right = span.right
    cells.append(Cell(clean(_with_raised(text, raised)), left, right))
    return [cell for cell in cells if cell.text]


def spaced(text: str, gap: float, span: Span) -> str:
    """The gap overrules PDFium's guess at a space, which fails around ligatures and in tight lines."""
    if gap > (_WORD_SPACE - _OVERHANG * text.endswith("f")) * span.size:
        return f"{text} {span.text}"
    if gap < 0.05 * span.size and (text.endswith(_LIGATURE_ENDS) or span.text.rstrip() in LIGATURES):
        return text.rstrip() + span.text
    return text + span.text


def _with_raised(text: str, raised: str) -> str:
    if not raised:
        return text
    base = text.rstrip()
    raised = _OPEN_LIST.sub("", raised)
    if _NOTE_MARK.fullmatch(raised) and _WORD_END.search(base[-3:]):
        return f"{base} {raised}"
    if base != text and superscript(text, raised) == raised and raised.strip() not in ("2", "3"):
        return text + raised  # It opens a word, as an isotope's number does.
    is_square = raised.strip() == "2" and base.endswith(")") and "=" in base[-60:]
    return base + superscript(base, raised, formula=is_square)


def is_row(cells: list[Cell], size: float) -> bool:
    cells = [cell for cell in cells if cell.text != "|"]
    if len(cells) == 2 and _LABEL.fullmatch(cells[0].text) and LETTER.search(cells[1].text):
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
        return not LETTER.search(cells[1].text)
    return sum(cell.text[0].islower() for cell in cells) < len(cells) / 3
