"""Reads a manuscript in a second process while the first imports the review screen.

A thread would only take turns with the imports, and `multiprocessing` takes as long to start as it saves.
"""

import gc
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from methodscore.manuscript.model import Manuscript


@contextmanager
def reading_ahead(files: Sequence[Path]) -> Iterator[Callable[[Path, Sequence[Path]], "Manuscript"]]:
    """Gives a `read_manuscript` that has a head start on this manuscript with these supplements."""
    # -P keeps the current folder, which holds other people's files, off the import path.
    command = [sys.executable, "-P", "-m", __name__, *map(str, files)]
    nothing = subprocess.DEVNULL
    with subprocess.Popen(command, stdin=nothing, stdout=subprocess.PIPE, stderr=nothing) as reader:

        def read(file: Path, supplements: Sequence[Path]) -> "Manuscript":
            if reader.stdout and [file, *supplements] == list(files):
                # If it sent nothing, reading the files here will say why.
                with suppress(EOFError, pickle.UnpicklingError):
                    manuscript: Manuscript = pickle.load(reader.stdout)
                    return manuscript
            return _read(file, *supplements)

        try:
            yield read
        finally:
            reader.kill()


def _read(file: Path, *supplements: Path) -> "Manuscript":
    from methodscore.manuscript.reading import read_manuscript

    return read_manuscript(file, supplements)


if __name__ == "__main__":
    gc.disable()
    pickle.dump(_read(*map(Path, sys.argv[1:])), sys.stdout.buffer)
    sys.stdout.buffer.flush()
