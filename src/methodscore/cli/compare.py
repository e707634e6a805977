"""`methodscore compare`: reviewers side by side on one paper, or their agreement over many."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from methodscore.cli.console import choose_format, complain, emit, protect
from methodscore.errors import InputError

FORMATS = ("text", "json", "md", "html")
_WIDEST = 110


def command(
    reviews: Annotated[
        list[Path], typer.Argument(metavar="REVIEW|DIR...", help="Review files, or their folders.")
    ],
    format: Annotated[str | None, typer.Option("--format", metavar="|".join(FORMATS))] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="OUT", help="Write to this file.")
    ] = None,
) -> None:
    """Show where reviewers disagree on a paper, or how well they agree over many."""
    from methodscore.report.agreement import agreement_digest, agreement_json
    from methodscore.report.digest import render_digest
    from methodscore.report.side_by_side import side_by_side
    from methodscore.review.matching import load_papers, mix_notices

    chosen = choose_format(format, output, FORMATS)
    papers = load_papers(reviews)
    protect((path for paper in papers for path in paper.files), output)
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
        width = 80 if output else min(max(shutil.get_terminal_size().columns, 60), _WIDEST)
        emit(
            render_digest(side_by_side(papers[0]) if is_one else agreement_digest(papers), chosen, width),
            output,
        )
