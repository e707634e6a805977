"""The study's steps in order, with the split and the suspect steps marked, as text and as SVG."""

import textwrap
from collections.abc import Collection, Sequence

from markupsafe import Markup

from methodscore.analysis.model import Stage
from methodscore.plain import one_line
from methodscore.report.document.drawing import INK, MUTED, Drawing, to_svg

ARROW = "─▶ "
# The drawing runs downwards and is as wide as a phone, so its text never shrinks with more stages.
WIDTH, LINE, PADDING, GAP, LINE_LENGTH = 340, 16, 4, 11, 38
SUSPECT = "#a3261c"


def marked_for(stages: Sequence[Stage], rules: Collection[str]) -> tuple[Stage, ...]:
    """The stages, suspect only on account of `rules`: a dismissed finding should leave no mark."""
    return tuple(
        stage.model_copy(update={"rules": tuple(rule for rule in stage.rules if rule in rules)})
        for stage in stages
    )


def pipeline_text(stages: Sequence[Stage], width: int) -> str:
    """Plain text, not markup, in lines of at most `width`. It breaks between stages where it can."""
    lines: list[str] = []
    for stage in stages:
        # No-break spaces keep each mark with its word.
        box = one_line(stage.label) + ("\xa0⚠" if stage.rules else "")
        box = f"┃\xa0{box}\xa0┃" if stage.kind == "split" else box
        if lines and len(joined := f"{lines[-1]} {ARROW}{box}") <= width:
            lines[-1] = joined
        else:
            lines += textwrap.wrap(
                box,
                max(width, len(ARROW) + 1),
                initial_indent=ARROW if lines else "",
                subsequent_indent=" " * len(ARROW),
                break_on_hyphens=False,
            )
    return "\n".join(lines).replace("\xa0", " ")


def pipeline_words(stages: Sequence[Stage], separator: str = " → ") -> str:
    """One line without drawing characters, for Markdown, Word and screen readers."""
    return separator.join(one_line(stage.label) + (" (suspect)" if stage.rules else "") for stage in stages)


def pipeline_svg(stages: Sequence[Stage]) -> Markup:
    """An inline picture that needs no style sheet and that templates print as it is; empty for no stages."""
    if not stages:
        return Markup()
    drawing = Drawing(f"The study’s steps in order: {pipeline_words(stages, '; then ')}", WIDTH, height=1)
    for stage in stages:
        if drawing.parts:
            arrow = f"M22 {drawing.height}v{GAP - 2}m-3.5 -4l3.5 4l3.5 -4"
            drawing.add("path", d=arrow, fill="none", stroke=MUTED)
            drawing.height += GAP
        _box(drawing, stage)
    drawing.height += 1
    return to_svg([drawing])


def _box(drawing: Drawing, stage: Stage) -> None:
    lines = textwrap.wrap(one_line(stage.label), LINE_LENGTH - (9 if stage.rules else 0)) or [""]
    is_split = stage.kind == "split"
    top, height = drawing.height, len(lines) * LINE + 2 * PADDING
    drawing.add(
        "rect",
        x=1,
        y=top,
        width=WIDTH - 2,
        height=height,
        rx=0 if is_split else 5,
        fill="#fcefed" if stage.rules else "#fff" if stage.kind == "step" else "#eef2f6",
        stroke=SUSPECT if stage.rules else INK if is_split else "#b4bdc7",
        stroke_width=2 if is_split else 1,
    )
    middle = top + PADDING + LINE / 2
    for number, line in enumerate(lines):
        drawing.text(11, middle + number * LINE, line, font_size=13, font_weight=600 if is_split else 400)
    if stage.rules:
        drawing.text(WIDTH - 9, middle, "⚠\ufe0e suspect", "end", font_weight=600, fill=SUSPECT)
    drawing.height += height
