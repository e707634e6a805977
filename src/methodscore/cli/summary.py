"""`methodscore summary`: scores, adherence and figures for many papers."""

from pathlib import Path
from typing import Annotated

import typer

from methodscore.cli.console import choose_format, complain, emit, protect
from methodscore.errors import InputError

FORMATS = ("html", "md", "csv", "xlsx", "svg")


def command(
    reviews: Annotated[
        list[Path], typer.Argument(metavar="REVIEW|DIR", help="Review files, or their folders.")
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="OUT", help="A .html, .md, .csv, .xlsx or .svg file.")
    ],
    figure: Annotated[
        str, typer.Option(metavar="lights|items|categories|totals", help="The figure that a .svg file holds.")
    ] = "lights",
    checklist: Annotated[str, typer.Option(metavar="ID", help="Only this checklist.")] = "",
) -> None:
    """Summarise many papers: scores, adherence to each item, leakage findings and figures."""
    from methodscore.report.summary.page import FIGURES, render_summary, summary_notices
    from methodscore.review.matching import load_papers
    from methodscore.review.survey import surveys

    chosen = choose_format(None, output, FORMATS)
    if figure not in FIGURES:
        raise InputError("--figure", f"'{figure}' is not one of {', '.join(FIGURES)}")
    papers = load_papers(reviews)
    protect((path for paper in papers for path in paper.paths), output)
    shown = [one for one in surveys(papers) if checklist.lower() in ("", one.checklist.id.lower())]
    if not shown:
        raise InputError(reviews[0], f"no review holds an answer{f' to {checklist}' if checklist else ''}")
    emit(render_summary(papers, shown, chosen, figure), output)
    for notice in summary_notices(papers, shown):
        complain(notice)
