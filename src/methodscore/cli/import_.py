"""`methodscore import`: score sheets into review files."""

from pathlib import Path
from typing import Annotated

import typer

from methodscore.cli.console import complain, emit


def command(
    tables: Annotated[list[Path], typer.Argument(metavar="TABLE", help="CSV, TSV or XLSX score sheets.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder for the reviews.")
    ],
    checklist: Annotated[
        list[str] | None, typer.Option(metavar="ID|PATH", help="The sheets' checklist, if it is not obvious.")
    ] = None,
    paper_column: Annotated[str, typer.Option(metavar="C", help="The column that names the paper.")] = "",
    rater_column: Annotated[
        list[str] | None, typer.Option(metavar="C", help="A column that names the rater. Can be repeated.")
    ] = None,
) -> None:
    """Turn score sheets into review files. Nothing is overwritten."""
    from methodscore.report.wording import counted
    from methodscore.review.sheets.filing import file_reviews
    from methodscore.review.sheets.importing import import_tables

    imported = import_tables(tables, checklist or (), paper_column, rater_column or ())
    reviews = imported.reviews
    written = file_reviews(reviews, output)
    for notice in imported.notices:
        complain(notice)
    papers = len({review.title for review in reviews})
    result = f"Imported {counted(len(reviews), 'review')} of {counted(papers, 'paper')} into {output}"
    if len(reviews) == 1:
        [review] = reviews
        result += ": " + ", ".join(f"{review.checklist(k).name} {review.score(k)}" for k in review.checklists)
    kept = f" ({len(reviews) - written} already there)" if written < len(reviews) else ""
    emit(f"{result}{kept}.\n", None)
