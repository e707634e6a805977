"""The one error that users are meant to see."""

from pathlib import Path


class InputError(Exception):
    """A file or option that cannot be used. Front ends show it as one line, never as a traceback."""

    def __init__(self, source: str | Path, cause: str) -> None:
        super().__init__(str(source), cause)
        self.source = str(source)
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"
