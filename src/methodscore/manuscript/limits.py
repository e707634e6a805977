"""How much a manuscript may hold. A small file can unpack to hours of work, so its size is no guide."""

from pathlib import Path

from methodscore.errors import InputError

MOST = {
    "characters of text": 3_000_000,
    "paragraphs and table rows": 50_000,
    "lines": 100_000,
    "XML tags": 2_000_000,
    "LaTeX commands and signs": 200_000,
    "Markdown signs": 200_000,
    "pages": 2000,
}
"""Several times a thesis, which has some 700,000 characters."""


def require_within(source: str | Path, unit: str, count: int) -> None:
    if count > MOST[unit]:
        raise InputError(source, f"has more {unit} than the limit of {MOST[unit]:,}; check a part of it")
