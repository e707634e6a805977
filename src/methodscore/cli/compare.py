"""`methodscore compare`: reviewers side by side on one paper, or their agreement over many."""

from pathlib import Path
from typing import Annotated

import typer

from methodscore.cli.console import Output, choose_format, complain, emit, format_option, protect
from methodscore.errors import InputError

FORMATS = ("text", "json", "md", "html")


def command(
    reviews: Annotated[
        list[Path], typer.Argument(metavar="REVIEW|DIR", help="Review files, or their folders.")
    ],
    format: Annotated[str | None, format_option(FORMATS)] = None,
    output: Output = None,
) -> None:
    """Show where reviewers disagree on a paper, or how well they agree over many."""
    from methodscore.cli.output import streaming, terminal_for
    from methodscore.report.comparison.agreement import agreement_json, agreement_outline
    from methodscore.report.comparison.side_by_side import side_by_side
    from methodscore.report.document.formats import draw
    from methodscore.review.matching import load_papers, mix_notices

    chosen = choose_format(format, output, FORMATS)
    papers = load_papers(reviews)
    protect((path for paper in papers for path in paper.paths), output)
    is_one = len(papers) == 1
    if all(len(paper.files if is_one else paper.independent) < 2 for paper in papers):
        cause = (
            "is the only review" if is_one else f"no two reviews are of the same paper ({len(papers)} papers)"
        )
        raise InputError(reviews[0], f"{cause}; give two or more reviews with the same manuscript or title")
    if chosen == "json":
        for notice in mix_notices(papers):
            complain(notice)
        emit(agreement_json(papers), output)
    else:
        outline = side_by_side(papers[0]) if is_one else agreement_outline(papers)
        with streaming(output) as write:
            write(draw(outline, chosen, terminal_for(output)))
