"""An outline as terminal text, Markdown or HTML."""

from collections.abc import Mapping
from pathlib import Path

from methodscore.analysis.model import Passage
from methodscore.report.document.drawing import to_svg
from methodscore.report.document.outline import Outline
from methodscore.report.document.terminal import Terminal, to_terminal
from methodscore.report.pipeline import pipeline_svg, pipeline_words


def draw(outline: Outline, format: str, terminal: Terminal | None = None) -> str:
    if format == "text":
        return to_terminal(outline, terminal or Terminal())
    return to_page(outline, f"document/page.{format}")


def to_page(
    outline: Outline,
    template: str,
    overrides: Path | None = None,
    crops: Mapping[Passage, str] | None = None,
    **values: object,
) -> str:
    from methodscore.report.document.rendering import render

    drawers = {"pipeline_svg": pipeline_svg, "pipeline_words": pipeline_words, "to_svg": to_svg}
    return render(template, overrides, report=outline, crops=crops or {}, **drawers, **values)
