"""Text for the panes. It is never parsed as markup, so other people's words stay words."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from methodscore.plain import printable

Span = tuple[str, str]
"""Text, and the names of its tones with spaces between."""
Line = tuple[Span, ...]


class Paragraph(NamedTuple):
    text: str = ""
    tone: str = ""
    lead: str = ""
    """Stands before the first line; the others are indented to match."""
    lead_tone: str = ""


GAP = Paragraph()


def heading(text: str) -> list[Paragraph]:
    return [GAP, Paragraph(text, "heading")]


def breaks(text: str, width: int) -> Iterator[tuple[int, int]]:
    """Where each line of the wrapped text starts and ends. Rich's own wrapping is ten times slower."""
    start, width = 0, max(width, 2)
    while True:
        piece = text[start : start + width]
        end = start + len(piece if cell_len(piece) <= width else chop_cells(piece, width)[0])
        if end == len(text):
            yield start, end
            return
        space = text.rfind(" ", start + 1, end + 1)
        yield start, end if space < 0 else space
        start = end if space < 0 else space + 1


@lru_cache(maxsize=1024)
def wrapped(paragraph: Paragraph, width: int) -> tuple[Line, ...]:
    lead = printable(paragraph.lead)
    indent = " " * cell_len(lead)
    texts = [
        line[start:end]
        for line in printable(paragraph.text).expandtabs(4).splitlines() or [""]
        for start, end in breaks(line, width - len(indent))
    ]
    return tuple(
        ((indent if number else lead, paragraph.lead_tone or paragraph.tone), (text, paragraph.tone))
        for number, text in enumerate(texts)
    )


def length(line: Line) -> int:
    return sum(cell_len(text) for text, _ in line)


def fitted(line: Line, width: int, filler: Span = (" ", "")) -> Line:
    """Exactly `width` cells: filled up, or cut off with an ellipsis."""
    room = width - length(line)
    if room >= 0:
        return (*line, (filler[0] * room, filler[1]))
    kept = []
    for text, tone in line:
        if cell_len(text) >= width:
            kept.append((set_cell_size(text, width - 1) + "…" if width > 0 else "", tone))
            break
        kept.append((text, tone))
        width -= cell_len(text)
    return tuple(kept)
