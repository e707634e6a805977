"""Bytes and text to and from disk, with errors that name the file."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from methodscore.errors import InputError

MEGABYTE = 1_000_000
# What Windows, macOS and Linux programs save English text in.
ENCODINGS = ["utf_8", "utf_16", "cp1252", "mac_roman"]


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's content. A missing, empty or unreadable file, or one above `limit` bytes, is refused."""
    try:
        with path.open("rb") as file:
            # A pipe has no size. For a file, asking for `limit` bytes would reserve them all.
            size = os.fstat(file.fileno()).st_size
            data = b"" if size > limit else file.read(-1 if size else limit + 1)
    except OSError as error:
        raise InputError(path, f"cannot be read: {reason(error)}") from None
    if max(size, len(data)) > limit:
        raise InputError(path, f"is larger than the limit of {limit // MEGABYTE} MB")
    if not data:
        raise InputError(path, "is empty")
    return data


def decode(data: bytes, source: str | Path) -> str:
    """The text that the bytes hold."""
    from charset_normalizer import from_bytes

    # The library's default samples are too small to meet the few accents and dashes of an English text.
    matches = from_bytes(data, steps=2, chunk_size=100_000, threshold=0.5, cp_isolation=ENCODINGS)
    # Its ranking puts Mac Roman above UTF-8 when English text holds a few Chinese characters.
    match = next((one for one in matches if "utf_8" in one.could_be_from_charset), matches.best())
    if match is None:
        raise InputError(source, "is not text in a known encoding; save it as UTF-8")
    return str(match)


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Replace the file whole or not at all, even if the program is killed or the disk is full."""
    try:
        with path.open("ab") if _is_stream(path) else _drafting(real_path(path)) as file:
            yield file
    except OSError as error:
        raise InputError(path, f"cannot be written: {reason(error)}") from None


def is_file(path: Path) -> bool:
    """Unlike `Path.is_file`, it takes any name, such as an overlong one from someone else's review."""
    return os.path.isfile(path)  # noqa: PTH113


def real_path(path: Path) -> Path:
    """Unlike `Path.resolve`, it leaves a loop of links to be refused when the file is opened."""
    return Path(os.path.realpath(path))


def reason(error: OSError) -> str:
    return (error.strerror or "unknown cause").lower()


def _is_stream(path: Path) -> bool:
    """A rename would destroy a device or pipe, or what a redirected standard output holds already."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return False
    with suppress(OSError):
        if any(os.path.samestat(status, os.fstat(descriptor)) for descriptor in (1, 2)):
            return True
    return not stat.S_ISREG(status.st_mode)


@contextmanager
def _drafting(target: Path) -> Iterator[BinaryIO]:
    # POSIX would rename over a read-only file, and Windows could not remove a read-only draft.
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
