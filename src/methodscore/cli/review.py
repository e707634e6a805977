"""`methodscore review`: score a manuscript in the review screen."""

import gc
import os
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from methodscore.cli.console import complain
from methodscore.cli.reading_ahead import reading_ahead
from methodscore.errors import InputError

if TYPE_CHECKING:
    from methodscore.tui.screen import ReviewScreen


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="PDF, Word, LaTeX, JATS, Markdown or text.")],
    supplement: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A supplement to read with it. Repeatable.")
    ] = None,
    checklist: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ID|PATH",
            help="metrics, tripod-ai, leakage or a YAML file. Repeatable. Else the study chooses.",
        ),
    ] = None,
    reviewer: Annotated[
        str, typer.Option(metavar="NAME", help="Keeps this review apart from other reviewers'.")
    ] = "",
    previous: Annotated[
        Path | None, typer.Option(metavar="REVIEW", help="Carry over the review of an earlier version.")
    ] = None,
    no_suggestions: Annotated[
        bool, typer.Option("--no-suggestions", help="Hide suggestions and findings, for independent rating.")
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="REVIEW", help="Keep the review here, not beside the manuscript."
        ),
    ] = None,
) -> None:
    """Score a manuscript, with its evidence in view. Every key is saved; the same command resumes."""
    if str(file) == "-" or not file.name:
        raise InputError(file, "cannot be reviewed; give the manuscript's file")
    # What is loaded now lives until the end, so collecting would only delay the first paint.
    gc.disable()
    # Looking for Pydantic's plugins reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    try:
        with reading_ahead([file, *(supplement or ())]) as read:
            from methodscore.analysis.fitting import fitting_checklist
            from methodscore.checklist.loading import load_checklist
            from methodscore.review.opening import open_review
            from methodscore.review.store import review_path
            from methodscore.tui.desk import Desk
            from methodscore.tui.screen import ReviewScreen

            checklists = [load_checklist(name) for name in checklist or ()]
            path = review_name(output) if output else review_path(file, reviewer)
            if file.suffix.lower() == ".pdf" and not checklists and not path.exists():
                # A PDF is still being read by now, which leaves time to load the likelier checklist.
                load_checklist(fitting_checklist(imaging=True))
            opened = open_review(file, path, supplement or (), checklists, reviewer, previous, read)
        gc.freeze()
    finally:
        gc.enable()
    run(ReviewScreen(Desk(opened, suggesting=not no_suggestions)))


def review_name(path: Path) -> Path:
    from methodscore.review.model import SUFFIX

    if not path.name.lower().endswith(SUFFIX):
        raise InputError(path, f"is no name for a review; those end in {SUFFIX}")
    return path


def run(screen: "ReviewScreen") -> None:
    """Show the screen, then say where the review is."""
    from methodscore.tui.app import ReviewApp

    if not sys.stdin.isatty():
        raise InputError("the review screen", "needs a terminal; 'methodscore check' works without one")
    session, app = screen.desk.session, ReviewApp(screen)
    began_at = session.path
    app.run()
    session.sync()
    if session.trouble:
        raise session.trouble
    complain(f"the review is saved in {session.path}")
    if session.path != began_at:
        # Windows' command prompt knows only double quotes.
        quoted = f'"{session.path}"' if os.name == "nt" else shlex.quote(str(session.path))
        complain(f"to resume it, add -o {quoted} to the same command")
    if app.return_code:
        raise typer.Exit(app.return_code)
