"""An outline as terminal text, Markdown or HTML."""

from methodscore.report.outline import Outline
from methodscore.report.pipeline import pipeline_svg, pipeline_words
from methodscore.report.terminal import Terminal, to_terminal


def draw(outline: Outline, format: str, terminal: Terminal) -> str:
    if format == "text":
        return to_terminal(outline, terminal)
    from methodscore.report.rendering import render

    return render(
        f"review/report.{format}",
        report=outline,
        audience="authors",
        crops={},
        pipeline_svg=pipeline_svg,
        pipeline_words=pipeline_words,
    )
