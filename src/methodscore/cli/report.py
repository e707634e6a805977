"""`methodscore report`: a document to send, from one or more reviews of a manuscript."""

from pathlib import Path
from typing import Annotated

import typer

from methodscore.cli.console import Output, choose_format, complain, emit, protect
from methodscore.errors import InputError


def command(
    reviews: Annotated[
        list[Path], typer.Argument(metavar="REVIEW", help="Review files, all of one manuscript.")
    ],
    audience: Annotated[
        str, typer.Option("--for", metavar="authors|editor|submission", help="Who will read it.")
    ] = "authors",
    format: Annotated[
        str | None,
        typer.Option("--format", metavar="md|html|docx|json", help="By default the suffix of -o, else md."),
    ] = None,
    output: Output = None,
    template: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder of templates that replace the bundled ones.")
    ] = None,
    crops: Annotated[
        bool, typer.Option(help="In HTML, show each finding on its page if the PDF lies beside the review.")
    ] = True,
) -> None:
    """Write a report for the authors or the editor, or the filled checklist for a submission."""
    from methodscore.report.review_report import FORMATS, export_warnings, render_report
    from methodscore.review.matching import match_papers
    from methodscore.review.store import find_reviews, load_review

    chosen = choose_format(format, output, FORMATS)
    files = {path: load_review(path) for path in find_reviews(reviews)}
    paper, *others = match_papers(files)
    if others:
        raise InputError(
            next(iter(others[0].files)),
            f"is a review of another manuscript than {next(iter(files))}; "
            "a report covers one, and 'methodscore summary' many",
        )
    protect([*paper.paths, *(template.rglob("*") if template and output else ())], output)
    folders = [path.parent for path in files] if crops else []
    emit(render_report(paper.reviews, audience.lower(), chosen, templates=template, folders=folders), output)
    for warning in export_warnings(paper.reviews, audience.lower()):
        complain(warning)
