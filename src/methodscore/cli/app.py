"""The entry point. It imports only the command that was asked for, so each starts at once."""

import sys
from importlib import import_module
from typing import Annotated

import typer

from methodscore import __version__
from methodscore.cli.console import complain, prepare_streams
from methodscore.errors import InputError
from methodscore.files import reason

COMMANDS = (
    "demo",
    "review",
    "check",
    "text",
    "report",
    "compare",
    "consensus",
    "summary",
    "import",
    "audit",
    "explain",
    "checklists",
)
BAD_INPUT = 2


def _show_version(asked: bool) -> None:
    if asked:
        print(f"methodscore {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Score medical-AI manuscripts on METRICS and TRIPOD+AI, and flag data leakage. Works offline."""


def build(arguments: list[str]) -> typer.Typer:
    # Typer's own tracebacks print local variables, which would hold manuscript text.
    app = typer.Typer(
        name="methodscore",
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback()(_options)
    for name in [name for name in COMMANDS if [name] == arguments[:1]] or COMMANDS:
        module = import_module(f"methodscore.cli.{'import_' if name == 'import' else name}")
        # The list of commands would otherwise cut each summary off at one line.
        app.command(name, short_help=module.command.__doc__)(module.command)
    return app


def main(arguments: list[str] | None = None) -> None:
    prepare_streams()
    try:
        # Typer expands wildcards, which Windows' shells do not, only if it reads `sys.argv` itself.
        build(sys.argv[1:] if arguments is None else arguments)(arguments, prog_name="methodscore")
    except InputError as error:
        complain(str(error))
        sys.exit(BAD_INPUT)
    except OSError as error:
        # Merely asking whether a path exists can fail, as in a folder that the user may not enter.
        complain(f"{error.filename}: {reason(error)}" if error.filename else reason(error))
        sys.exit(BAD_INPUT)
