"""`methodscore demo`: the review screen on a bundled, fictional manuscript."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from methodscore.cli import review
from methodscore.errors import InputError
from methodscore.files import reason, write_atomically


def command(
    restart: Annotated[bool, typer.Option("--restart", help="Discard the answers of the last try.")] = False,
) -> None:
    """Try the review screen on a fictional manuscript."""
    # Not the current folder, which may be a checkout, and not a temporary one, so that the demo resumes.
    copy = Path(typer.get_app_dir("methodscore"), "demo", "manuscript.md")
    try:
        copy.parent.mkdir(parents=True, exist_ok=True)
        if restart:
            for file in (copy, copy.with_suffix(".review.yaml")):
                file.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(copy.parent, f"cannot be made: {reason(error)}") from None
    if not copy.exists():
        write_atomically(copy, files("methodscore.data.demo").joinpath(copy.name).read_bytes())
    review.command(copy, checklist=["metrics"])
