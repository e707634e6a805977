"""Results that come piece by piece, or with emphasis, and so cannot go through `console.emit`."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from methodscore.files import replacing
from methodscore.report.document.terminal import Terminal


def terminal_for(output: Path | None) -> Terminal:
    """Files and pipes always get the same width, so the same input gives the same bytes."""
    if output or not sys.stdout.isatty():
        return Terminal()
    width = max(40, min(shutil.get_terminal_size().columns - 1, Terminal().width))
    return Terminal(width, styled=not os.environ.get("NO_COLOR"))


@contextmanager
def streaming(output: Path | None) -> Iterator[Callable[[str], object]]:
    """A function that writes text which is already safe to show. A file appears only once it is whole."""
    if output is None:
        yield lambda text: typer.echo(text, nl=False)
    else:
        with replacing(output) as file:
            yield lambda text: file.write(text.encode(errors="replace"))
