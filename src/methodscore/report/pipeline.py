"""The study's steps in order, with the split and the suspect steps marked, as text and as SVG."""

import textwrap
from collections.abc import Collection, Sequence

from markupsafe import Markup

from methodscore.analysis.model import Stage
from methodscore.plain import printable

ARROW = "─▶ "
# The drawing runs downwards and is as wide as a phone, so its text never shrinks with more stages.
WIDTH, LINE, PADDING, GAP, LINE_LENGTH = 340, 16, 4, 11, 38
INK, SUSPECT = "#1d2733", "#a3261c"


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
        box = _label(stage) + ("\xa0⚠" if stage.rules else "")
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
    return separator.join(_label(stage) + (" (suspect)" if stage.rules else "") for stage in stages)


def pipeline_svg(stages: Sequence[Stage]) -> Markup:
    """An inline picture that needs no style sheet and that templates print as it is; empty for no stages."""
    if not stages:
        return Markup()
    shapes: list[Markup] = []
    top = 1
    for stage in stages:
        if shapes:
            shapes.append(_arrow(top))
            top += GAP
        lines = textwrap.wrap(_label(stage), LINE_LENGTH - (9 if stage.rules else 0)) or [""]
        height = len(lines) * LINE + 2 * PADDING
        shapes.append(_box(stage, lines, top, height))
        top += height
    return Markup(
        '<svg class="pipeline" role="img" aria-label="The study’s steps in order: {words}" width="{width}" '
        'height="{height}" viewBox="0 0 {width} {height}" font-size="13">\n{shapes}\n</svg>'
    ).format(
        words=pipeline_words(stages, "; then "), width=WIDTH, height=top + 1, shapes=Markup("\n").join(shapes)
    )


def _label(stage: Stage) -> str:
    return " ".join(printable(stage.label).split())


def _arrow(top: int) -> Markup:
    return Markup(f'<path d="M22 {top}v{GAP - 2}m-3.5 -4l3.5 4l3.5 -4" fill="none" stroke="#5b6672"/>')


def _box(stage: Stage, lines: Sequence[str], top: int, height: int) -> Markup:
    is_split = stage.kind == "split"
    fill = "#fcefed" if stage.rules else "#fff" if stage.kind == "step" else "#eef2f6"
    stroke = SUSPECT if stage.rules else INK if is_split else "#b4bdc7"
    weight = ' font-weight="600"' if is_split else ""
    baseline = top + PADDING + LINE - 4
    parts = [
        f'<rect x="1" y="{top}" width="{WIDTH - 2}" height="{height}" rx="{0 if is_split else 5}" '
        f'fill="{fill}" stroke="{stroke}" stroke-width="{2 if is_split else 1}"/>',
        *(
            f'<text x="11" y="{baseline + number * LINE}" fill="{INK}"{weight}>{Markup.escape(line)}</text>'
            for number, line in enumerate(lines)
        ),
    ]
    if stage.rules:
        parts.append(
            f'<text x="{WIDTH - 9}" y="{baseline}" text-anchor="end" font-size="11" font-weight="600" '
            f'fill="{SUSPECT}">⚠&#xFE0E; suspect</text>'
        )
    return Markup("".join(parts))
