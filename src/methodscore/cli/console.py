"""Results to standard output or a file; progress and errors to standard error."""

import io
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from methodscore.errors import InputError
from methodscore.files import is_file, write_atomically
from methodscore.plain import printable

SUFFIX_FORMATS = {"txt": "text", "jsonl": "json", "markdown": "md", "htm": "html"}
Output = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="OUT",
        help="Write to this file.",
        callback=lambda path: None if str(path) == "-" else path,
    ),
]


def prepare_streams() -> None:
    """Pipes and files get the same bytes on every system; a console shows "?" for what its encoding lacks."""
    # Python gives None for a stream that the caller closed.
    sys.stdin, sys.stdout, sys.stderr = (
        stream or io.TextIOWrapper(io.BytesIO(), "utf-8") for stream in (sys.stdin, sys.stdout, sys.stderr)
    )
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
            if not stream.isatty():
                stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")


def complain(message: str) -> None:
    print("methodscore:", *printable(message).splitlines(), file=sys.stderr)


def format_option(formats: Sequence[str]) -> object:
    """The `--format` option that `choose_format` reads."""
    default = f"By default the suffix of -o, else {formats[0]}."
    return typer.Option("--format", metavar="|".join(formats), help=default)


def choose_format(asked: str | None, output: Path | None, formats: Sequence[str]) -> str:
    """`--format` if given, else the suffix of `-o`, else the first of `formats`."""
    suffix = output.suffix.lower().removeprefix(".") if output else ""
    chosen = (asked or SUFFIX_FORMATS.get(suffix, suffix) or formats[0]).lower()
    if chosen not in formats:
        raise InputError(
            output if output and not asked else "--format", f"'{chosen}' is not one of {', '.join(formats)}"
        )
    return chosen


def protect(inputs: Iterable[Path], output: Path | None) -> None:
    """Refuse an output that would replace an input or a review."""
    if output and output.exists():
        is_input = any(is_file(path) and path.samefile(output) for path in inputs)
        if is_input or output.name.lower().endswith(".review.yaml"):
            raise InputError(
                output,
                "is an input, manuscript or review, and would be overwritten; give -o another name",
            )


def emit(result: str | bytes, output: Path | None) -> None:
    if output:
        write_atomically(output, result.encode(errors="replace") if isinstance(result, str) else result)
    elif isinstance(result, str):
        typer.echo(printable(result), nl=False)
    elif sys.stdout.isatty():
        raise InputError("-o", "is needed: this format cannot be shown in a terminal")
    else:
        typer.echo(result, nl=False)
