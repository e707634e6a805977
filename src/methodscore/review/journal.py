"""Keeps the latest change from a kill until the review file, which takes a wait for the disk, holds it.

A note is the whole new review in a hidden file beside it. Its name holds two checksums: of the file that it
follows, and of itself. So one that is out of date, or that a power cut left half written, is never used.
"""

import glob
import os
import zlib
from contextlib import suppress
from pathlib import Path


def write_note(path: Path, stored: bytes, data: bytes) -> Path:
    """`data` is to follow `stored` as the content of the review at `path`."""
    note = path.with_name(_name(path, stored, data))
    with open(note, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(data)
    return note


def noted(path: Path, stored: bytes) -> bytes | None:
    """The change that a kill kept from reaching the file."""
    for note in _hidden(path):
        with suppress(OSError):
            if note.name == _name(path, stored, data := note.read_bytes()):
                return data
    return None


def sweep(path: Path) -> None:
    """Remove the notes and the half-written drafts that a kill left."""
    with suppress(OSError):
        for file in _hidden(path):
            file.unlink()


def _name(path: Path, stored: bytes, data: bytes) -> str:
    return f".{path.name}.{zlib.crc32(stored):08x}{zlib.crc32(data):08x}.tmp"


def _hidden(path: Path) -> list[Path]:
    return list(path.parent.glob(f".{glob.escape(path.name)}.*.tmp"))
