"""Cuts a page's lines into pieces: a paragraph, or as much of one as stands in one column."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from methodscore.manuscript.model import Kind
from methodscore.manuscript.pdf.page import Font, Line

CAPTION = re.compile(
    r"(?i:(?:supplementa\w+ |suppl?\.? |extended data |appendix |online |e-?)?"
    r"(?:(?P<table>t ?a ?b ?l ?e|tab\.)|f ?i ?g ?u ?r ?e|fig\.?|scheme|chart))"
    r" ?(?:[A-Z]\.?)?(?:\d{1,3}(?:[.-]\d{1,2})?|[IVX]{1,5}\b)"
    r"(?: ?[.:|–—-](?!\d)|$| (?=(?:[a-z]{1,2}-?)?[A-Z]|\([aA]\) [A-Z]|[a-f](?:[,–-] ?[a-h])* [A-Z]))"
)
SECTION_NUMBER = re.compile(
    r"(?:(?P<decimal>\d{1,2}(?:\.\d{1,2}){0,4})\.?|(?P<roman>[IVX]{1,4})\."
    r"|(?P<letter>[A-Z])(?:\.|(?P<appendix>(?:\.\d){1,3})\.?)|(?:\d{1,2}|[a-z])\))"
    r"(?: \|)? (?=[A-Z]|\d-?[A-Za-z]|[a-z]{1,2}-?[A-Z])"
)
SAME_SIZE = 0.35
"""Sizes of type that differ by less are one."""
WORD = re.compile(r"[A-Za-z]{3}")
_BULLET = re.compile(r"[•●▪◦■‣·∗*–-] |[•●▪]|\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})[.)] |\[\d{1,3}\] ")
_SENTENCE_END = re.compile(r"[.?!:][\"”’)\]]*(?: ?\[[\d, –-]+\])?$")
_SUBSECTION = re.compile(r"\d\.\d(?:\.\d)?\.? [A-Z][A-Za-z]")
_INITIAL = re.compile(r" [A-Z]\.")
"""As in “M. tuberculosis”."""
_ABBREVIATION = ("https:", "http:", "et al.", "Fig.", "Figs.", "e.g.", "i.e.", " vs.", "Eq.", " no.", " No.")


@dataclass(frozen=True, slots=True)
class Typeface:
    """How a document sets its running text."""

    font: Font
    size: float
    width: float
    leading: dict[float, float]
    """The usual distance between baselines, for each size of type."""

    def fits(self, piece: "Piece") -> bool:
        return abs(piece.size - self.size) < SAME_SIZE


@dataclass(slots=True, eq=False)
class Piece:
    lines: list[Line]
    text: str
    left: float
    right: float
    size: float
    is_full: bool
    """Whether its last line reaches the edge of the column, so that more may follow."""
    is_indented: bool
    kind: Kind = Kind.TEXT

    @property
    def top(self) -> float:
        return self.lines[0].y - self.size

    @property
    def bottom(self) -> float:
        return self.lines[-1].y


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-24:])) and not text.endswith(_ABBREVIATION)


def starts_item(text: str) -> bool:
    return bool(_BULLET.match(text) or SECTION_NUMBER.match(text))


def body_typeface(sheets: list[list[Line]]) -> Typeface:
    """The last pages count for less: references and tables can outweigh the text."""
    lines = [line for sheet in sheets for line in sheet]
    shares: Counter[tuple[Font, float]] = Counter()
    steps: Counter[tuple[float, float]] = Counter()
    for index, (line, below) in enumerate(pairwise([*lines, lines[-1]])):
        if not line.is_row:
            runs_on = len(line.text) > 30 and below.text[0].islower() and below.size == line.size
            shares[line.font, line.size] += (
                len(line.text) * (3 if index < 0.6 * len(lines) else 1) * (4 if runs_on else 1)
            )
            if runs_on and 0 < below.y - line.y < 3.5 * line.size:
                steps[line.size, round((below.y - line.y) * 2) / 2] += 1
    font, size = max(shares, key=shares.__getitem__, default=(lines[0].font, lines[0].size))
    widths = sorted(line.right - line.left for line in lines if line.size == size)
    leading = dict(step for step, count in reversed(steps.most_common()) if count > 1 or step[0] == size)
    return Typeface(font, size, widths[len(widths) * 2 // 3], leading)


def cut_pieces(lines: list[Line], body: Typeface) -> list[Piece]:
    pieces = []
    for stack in (part for whole in _stacks(lines) for part in _by_measure(whole, body)):
        left = min([line.left for line in stack])
        rights = sorted([line.right for line in stack])
        # One line may overshoot the column, and a few lines alone do not show where it ends.
        right = rights[-1 - (len(rights) + 3) // 8]
        if len(stack) < 4 and abs(stack[0].size - body.size) < 0.3:
            right = max(right, left + 0.9 * body.width)
        leading = (
            body.leading.get(stack[0].size) or stack[0].size * body.leading.get(body.size, 0) / body.size
        )
        start = 0
        for end in range(1, len(stack) + 1):
            if end == len(stack) or _parts(stack, start, end, right, max(leading, 1.15 * stack[0].size)):
                pieces.append(_piece(stack[start:end], left, right))
                start = end
    return pieces


def _piece(lines: list[Line], left: float, right: float) -> Piece:
    first, last = lines[0], lines[-1]
    is_full = right - last.right < 0.15 * (right - left)
    is_indented = first.left - (lines[1].left if len(lines) > 1 else left) > 0.6 * first.size
    text = " ".join([line.text for line in lines])
    reach = max([line.right for line in lines])
    # A web address that sticks out into the next column must not make the piece span both.
    box = min([line.left for line in lines]), min(reach, right) if len(lines) > 2 else reach
    return Piece(lines, text, *box, lines[len(lines) // 2].size, is_full, is_indented)


def _stacks(lines: list[Line]) -> Iterator[list[Line]]:
    """Lines in one size of type, each right under the one before."""
    stack = lines[:1]
    for above, line in pairwise(lines):
        if (
            0.5 * line.size < line.y - above.y < 3.6 * line.size
            and abs(line.size - above.size) < (1.1 if _is_mid_sentence(above, line) else SAME_SIZE)
            and line.left < above.right
            and above.left < line.right
            and not (line.is_row or above.is_row)
        ):
            stack.append(line)
        else:
            yield stack
            stack = [line]
    if stack:
        yield stack


def _by_measure(stack: list[Line], body: Typeface) -> list[list[Line]]:
    """Parts an abstract that spans the page from the column under it, whose lines would all look short."""
    wide = [index for index, line in enumerate(stack) if line.right - line.left > 1.5 * body.width]
    for at in range(wide[-1] + 1, len(stack) - 3) if wide else ():
        if stack[at].y - stack[at - 1].y > 1.6 * stack[at].size and not stack[at].text[0].islower():
            return [stack[:at], stack[at:]]
    return [stack]


def _is_mid_sentence(above: Line, line: Line) -> bool:
    return line.text[0].islower() and (above.text[-1].islower() or above.text[-1] in "-,")


def _parts(stack: list[Line], start: int, at: int, right: float, leading: float) -> bool:
    """Whether a new piece begins at this line of the stack."""
    above, line = stack[at - 1], stack[at]
    size, step, ended = line.size, line.y - above.y, ends_sentence(above.text)
    if line.text[0].islower() and (not ended or _INITIAL.search(above.text[-3:])):
        return step > 1.7 * leading
    if at - start <= 2 and SECTION_NUMBER.match(stack[start].text) and _is_subheading(above, line):
        return True
    if step > leading + 0.3 * size or line.text in ("Abstract", "ABSTRACT"):
        return True
    turns_bold = line.lead_font.bold and not above.font.bold and line.text[0].isalnum()
    if turns_bold and (line.lead == line.text or CAPTION.match(line.text)):
        return True
    if at - start <= 5 and _ends_heading(stack[start], above, stack[at : at + 2]):
        return True
    is_centred = (
        abs(above.left + above.right - line.left - line.right) < 3 and abs(above.left - line.left) > 1
    )
    first_word = (line.text.find(" ") + 1 or len(line.text)) / len(line.text) * (line.right - line.left)
    if above.right + 1.15 * first_word + size < right and not (is_centred and not ended):
        return ended or not above.text.endswith(("-", ","))
    if above.text[-1] in ":;" and abs(right - above.right) < 1 > abs(line.left - above.left):
        return False  # A justified line, and a list that runs on within the sentence.
    if not ended:
        return above.text.endswith((";", "; and")) and starts_item(line.text)
    is_indented = line.left - above.left > 0.6 * size and not (at - start == 1 and starts_item(above.text))
    changes_font = (
        line.lead_font != above.font
        and (line.lead_font.bold or line.lead == line.text)
        and not above.font.bold
    )
    # A line that goes on with the paragraph is either full or its end.
    stands_alone = (
        line.right - line.left < (right - line.left) / 2
        and line.text[-1].isalnum()
        and line.text[0].isupper()
    )
    return (
        is_indented
        or changes_font
        or stands_alone
        or starts_item(line.text)
        or bool(CAPTION.match(line.text))
    )


def _is_subheading(above: Line, line: Line) -> bool:
    return bool((SECTION_NUMBER if above.text.isupper() else _SUBSECTION).match(line.text))


def _ends_heading(opening: Line, above: Line, below: list[Line]) -> bool:
    """Whether all so far is in one font, which the next line drops for the text's or a subheading's."""
    line = below[0]
    if above.lead != above.text or not above.lead_font == opening.lead_font != line.lead_font:
        return False
    is_subheading = len(below) == 1 and line.lead == line.text and not line.text.endswith(".")
    return is_subheading or (line.lead_font == below[-1].font and above.lead_font.stands_out(line.lead_font))
