"""`methodscore text`: the manuscript as it was read."""

from pathlib import Path
from typing import Annotated

import typer

from methodscore.cli.console import complain, emit


def command(
    file: Annotated[Path, typer.Argument(help="A manuscript, or - for standard input.")],
    supplement: Annotated[
        list[Path] | None, typer.Option(help="A supplementary file; may be repeated.")
    ] = None,
) -> None:
    """Show a manuscript as it was read, in Markdown."""
    from methodscore.manuscript.markdown_out import to_markdown
    from methodscore.manuscript.reading import read_manuscript
    from methodscore.manuscript.supplements import ADVICE, missing_notice

    manuscript = read_manuscript(file, supplement or ())
    emit(to_markdown(manuscript), None)
    for warning in (*manuscript.warnings, *missing_notice(manuscript)):
        complain(f"{file}: {warning}")
    if manuscript.missing_supplements:
        complain(ADVICE)
