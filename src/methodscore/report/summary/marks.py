"""Each answer's colour and sign in a figure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from methodscore.checklist.schema import Answer
from methodscore.report.document.drawing import INK, MUTED, Drawing, text_width
from methodscore.report.wording import ANSWERS


@dataclass(frozen=True, slots=True)
class Mark:
    fill: str
    ink: str
    sign: str
    """A path from the centre. Fonts differ, so signs are drawn."""


# Blue, yellow and orange differ in lightness too, so they stay apart in grey and for colour-blind readers.
MARKS: dict[Answer | None, Mark] = {
    "yes": Mark("#0b5c94", "#fff", "m-3.2 0l2.2 2.4l4.2-5"),
    "partial": Mark("#f5e663", INK, "m-3 1l2-2l2 2l2-2"),
    "no": Mark("#ee8a3a", INK, "m-2.5-2.5l5 5m0-5l-5 5"),
    "na": Mark("#e6e9ec", MUTED, "m-2.5 0h5"),
    None: Mark("#fff", MUTED, "m-2.5-2.5h5v5h-5z"),
}


def signs(drawing: Drawing, mark: Mark, centres: Iterable[tuple[float, float]]) -> None:
    path = "".join(f"M{x:g} {y:g}{mark.sign}" for x, y in centres)
    drawing.add("path", d=path, fill="none", stroke=mark.ink, stroke_width=1.3)


def tiles(drawing: Drawing, mark: Mark, centres: Sequence[tuple[float, float]], size: float) -> None:
    path = "".join(f"M{x - size / 2:g} {y - size / 2:g}h{size:g}v{size:g}h-{size:g}z" for x, y in centres)
    drawing.add("path", d=path, fill=mark.fill)
    signs(drawing, mark, centres)


def legend(drawing: Drawing, x: float, y: float, answers: Iterable[Answer | None]) -> None:
    shown = set(answers)
    for answer in (one for one in MARKS if one in shown):
        tiles(drawing, MARKS[answer], [(x + 7, y)], 14)
        drawing.text(x + 19, y, ANSWERS[answer].capitalize())
        x += text_width(ANSWERS[answer].capitalize()) + 34
