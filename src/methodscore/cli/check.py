"""`methodscore check`: findings, what is missing and an estimated score, for one manuscript or many."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from methodscore.cli.console import Output, choose_format, format_option, protect
from methodscore.errors import InputError

FORMATS = ("text", "json", "md", "html", "csv", "xlsx")


class FailOn(StrEnum):
    MAJOR = "major"
    MINOR = "minor"
    NEVER = "never"


def command(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE|DIR|-", help="Manuscripts, folders of them, or - for standard input."),
    ],
    supplement: Annotated[
        list[Path] | None, typer.Option(help="A supplementary file; may be repeated.")
    ] = None,
    checklist: Annotated[
        list[str] | None,
        typer.Option(metavar="ID|PATH", help="May be repeated. By default the study's type chooses one."),
    ] = None,
    format: Annotated[str | None, format_option(FORMATS)] = None,
    output: Output = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Files to check at once. By default one for each core.")
    ] = None,
    fail_on: Annotated[
        FailOn, typer.Option(case_sensitive=False, help="Exit with status 1 at a finding this serious.")
    ] = FailOn.MAJOR,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Show every item with its evidence.")
    ] = False,
) -> None:
    """Check manuscripts for data leakage and for missing checklist items."""
    from methodscore.checklist.loading import load_checklists
    from methodscore.cli.batch import manuscripts, run_batch
    from methodscore.cli.check_job import CheckJob
    from methodscore.cli.output import terminal_for

    chosen = choose_format(format, output, FORMATS)
    supplements, checklists = tuple(supplement or ()), checklist or []
    names = manuscripts(files)
    several = names != files or len(names) > 1
    if supplements and len(names) > 1:
        raise InputError("--supplement", "belongs to one manuscript; check that one alone")
    protect([*map(Path, (*names, *checklists)), *supplements], output)
    as_table = chosen in ("csv", "xlsx") or (chosen == "html" and several)
    job = CheckJob(
        tuple(load_checklists(checklists)),
        supplements,
        None if as_table else chosen,
        verbose,
        terminal_for(output),
        several,
    )
    tally = run_batch(job, names, chosen, output, jobs)
    failing = {FailOn.MAJOR: {"major"}, FailOn.MINOR: {"major", "minor"}, FailOn.NEVER: set()}[fail_on]
    raise typer.Exit(2 if tally.refused else 1 if tally.severities & failing else 0)
