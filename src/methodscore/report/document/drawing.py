"""SVG figures, with no style sheet, so that any drawing program shows them alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from unicodedata import east_asian_width

from markupsafe import Markup

from methodscore.plain import printable

INK, MUTED = "#1d2733", "#56616d"
_FONT_SIZE = 11
_LONGEST_TEXT = 200
_PAGE = Markup(
    '<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" '
    'role="img"><title>{2}</title><rect width="100%" height="100%" fill="#fff"/>\n{3}</svg>\n'
)
_PANEL = Markup(
    '<g transform="translate(0 {0:.0f})" font-family="Arial, Helvetica, sans-serif" '
    f'font-size="{_FONT_SIZE}" fill="{INK}">\n{{1}}\n</g>\n'
)


@dataclass(slots=True)
class Drawing:
    title: str
    width: float
    height: float = 0
    parts: list[str] = field(default_factory=list)

    def add(self, tag: str, content: str = "", /, **attributes: object) -> None:
        pairs = Markup("").join(
            Markup(' {}="{}"').format(
                name.replace("_", "-"), round(value, 1) if isinstance(value, float) else value
            )
            for name, value in attributes.items()
        )
        self.parts.append(Markup("<{0}{1}>{2}</{0}>").format(tag, pairs, content))

    def text(self, x: float, y: float, text: str, anchor: str = "start", **style: object) -> None:
        """Centred on the height `y`."""
        self.add("text", printable(text), x=x, y=y + 3.8, text_anchor=anchor, **style)

    def line(self, x: float, y: float, right: float, down: float) -> None:
        self.add("line", x1=x, y1=y, x2=x + right, y2=y + down, stroke=INK)


def to_svg(drawings: Sequence[Drawing]) -> Markup:
    """One below the other, on white."""
    panels, top = [], 0.0
    for one in drawings:
        panels.append(_PANEL.format(top, Markup("\n").join(one.parts)))
        top += one.height
    width = max(one.width for one in drawings)
    return _PAGE.format(width, top, printable(drawings[0].title), Markup("").join(panels))


def text_width(text: str) -> float:
    """A little more than Arial takes."""
    return _FONT_SIZE * sum(map(_ems, text[:_LONGEST_TEXT]))


def clipped(text: str, width: float) -> str:
    """Cut in the middle if it ends in a number or is one word, since ids and DOIs differ at the end."""
    if text_width(text) <= width:
        return text
    tail = text[-10:] if " " not in text or text.rstrip(")")[-1:].isdigit() else ""
    room = width - text_width(f"…{tail}")
    fitting = sum(_FONT_SIZE * ems <= room for ems in accumulate(map(_ems, text[:_LONGEST_TEXT])))
    return f"{text[:fitting].rstrip()}…{tail}"


def _ems(letter: str) -> float:
    if letter in " .,:;!|'/()-ijlftrI":
        return 0.3
    if letter in "mwMW%@…" or east_asian_width(letter) in "WF":
        return 1
    return 0.72 if letter.isupper() else 0.56
