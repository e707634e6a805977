"""Imported reviews into a folder, under names that are safe on every system. Nothing is overwritten."""

import re
import unicodedata
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from methodscore.errors import InputError
from methodscore.files import reason
from methodscore.review.model import SUFFIX, Review
from methodscore.review.store import load_review, save_review

_PLAIN = re.compile(r"(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,59}", re.IGNORECASE | re.ASCII)


def file_reviews(reviews: Sequence[Review], folder: Path) -> int:
    """Write those that the folder lacks, and say how many. If another file has a name, write none."""
    files = {folder / file_name(review): review for review in reviews}
    new = {path: review for path, review in files.items() if not (path.exists() or path.is_symlink())}
    taken = [path for path, review in files.items() if path not in new and not _holds(path, review)]
    if taken:
        others = f" (and {len(taken) - 1} more)" if len(taken) > 1 else ""
        raise InputError(
            taken[0], f"already exists and differs{others}; nothing was imported, so give -o another folder"
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(folder, f"cannot be made a folder: {reason(error)}") from None
    for path, review in new.items():
        save_review(review, path)
    return len(new)


def file_name(review: Review) -> str:
    return ".".join(_safe(name) for name in (review.manuscript.name, review.reviewer) if name) + SUFFIX


def _safe(name: str) -> str:
    """A name that had to change gets a piece of its hash, so "a/b" and "a:b" stay apart in any import."""
    if _PLAIN.fullmatch(name):
        return name
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    stem = "-".join(re.findall(r"[A-Za-z0-9]+", letters))[:60]
    return f"{stem}-{sha256(name.encode()).hexdigest()[:6]}".lstrip("-")


def _holds(path: Path, review: Review) -> bool:
    try:
        return load_review(path).model_dump() == review.model_dump()
    except InputError:
        return False
