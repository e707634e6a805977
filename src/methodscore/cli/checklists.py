"""`methodscore checklists`: list, show and validate."""

from enum import StrEnum
from typing import Annotated

import typer

from methodscore.cli.console import complain, emit
from methodscore.errors import InputError


class Action(StrEnum):
    LIST = "list"
    SHOW = "show"
    VALIDATE = "validate"


def command(
    action: Annotated[Action, typer.Argument(case_sensitive=False)] = Action.LIST,
    names: Annotated[
        list[str] | None, typer.Argument(metavar="ID|PATH", help="By default the bundled checklists.")
    ] = None,
) -> None:
    """List the checklists, show their items, or validate a journal's own file."""
    from methodscore.checklist.loading import BUNDLED, bundled_text, load_checklist, parse_checklist
    from methodscore.cli.output import terminal_for
    from methodscore.report import checklist_outline
    from methodscore.report.document.terminal import to_terminal

    if action is Action.VALIDATE:
        faulty = False
        for name in names or BUNDLED:
            try:
                checklist = (
                    parse_checklist(bundled_text(f"{name}.yaml"), name)
                    if name in BUNDLED
                    else load_checklist(name)
                )
                emit(f"{name}: valid, {checklist_outline.size(checklist)}\n", None)
            except InputError as error:
                complain(str(error))
                faulty = True
        raise typer.Exit(2 if faulty else 0)
    checklists = [load_checklist(name) for name in names or BUNDLED]
    outlines = (
        [checklist_outline.listing(checklists)]
        if action is Action.LIST
        else map(checklist_outline.whole, checklists)
    )
    typer.echo("\n".join(to_terminal(outline, terminal_for(None)) for outline in outlines), nl=False)
