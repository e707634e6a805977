"""`methodscore audit`: checks a study's own split table."""

from pathlib import Path
from typing import Annotated

import typer

from methodscore.cli.console import Output, choose_format, format_option, protect

FORMATS = ("text", "json", "md", "html")


def command(
    tables: Annotated[
        list[Path],
        typer.Argument(
            metavar="TABLE", help="CSV, TSV or XLSX with a row for each sample, or one for each partition."
        ),
    ],
    patient: Annotated[str | None, typer.Option(metavar="COLUMN", help="The patient identifier.")] = None,
    split: Annotated[str | None, typer.Option(metavar="COLUMN", help="The partition or fold.")] = None,
    label: Annotated[str | None, typer.Option(metavar="COLUMN", help="The outcome.")] = None,
    metadata: Annotated[
        list[str] | None,
        typer.Option(
            metavar="COLUMN", help="Should not predict the outcome, such as the site; may be repeated."
        ),
    ] = None,
    date: Annotated[str | None, typer.Option(metavar="COLUMN", help="To check a split by time.")] = None,
    file: Annotated[str | None, typer.Option(metavar="COLUMN", help="Image files to compare.")] = None,
    counts_only: Annotated[bool, typer.Option("--counts-only", help="Leave out every identifier.")] = False,
    attach: Annotated[
        Path | None, typer.Option(metavar="REVIEW", help="Add the result to this review, in counts only.")
    ] = None,
    format: Annotated[str | None, format_option(FORMATS)] = None,
    output: Output = None,
) -> None:
    """Look for shared patients, duplicates and telltale metadata in a study's split table."""
    from methodscore.audit.checks import audit
    from methodscore.audit.columns import Wanted
    from methodscore.cli.output import streaming, terminal_for
    from methodscore.report import audit_report
    from methodscore.report.document.formats import draw

    chosen = choose_format(format, output, FORMATS)
    protect(tables, output)
    result = audit(tables, Wanted(patient, split, label, date, file, tuple(metadata or ())))
    if attach:
        from methodscore.review.opening import attach_finding

        attach_finding(attach, audit_report.as_finding(result))
    shown = result.counts_only() if counts_only else result
    with streaming(output) as write:
        if chosen == "json":
            write(audit_report.to_json(shown))
        else:
            write(draw(audit_report.outline(shown), chosen, terminal_for(output)))
    raise typer.Exit(0 if result.verdict == "clean" else 1)
