"""Review files: where they are, and reading and writing them."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterable, Iterator
from pathlib import Path

from methodscore import yamlfile
from methodscore.checklist.faults import faults
from methodscore.checklist.loading import BUNDLED
from methodscore.errors import InputError
from methodscore.files import MEGABYTE, read_bytes, real_path, write_atomically
from methodscore.review.model import FORMAT, SUFFIX, Review, allowed_answers
from methodscore.review.writing import to_yaml

MAX_BYTES = 5 * MEGABYTE
MAX_FLAGS = 1_000
_Fault = tuple[tuple[int | str, ...], str]


def review_path(manuscript: Path, reviewer: str = "") -> Path:
    """`paper.review.yaml` beside the manuscript, or `paper.R2.review.yaml` for reviewer R2."""
    name = re.sub(r"[^\w-]+", "-", reviewer.strip())
    return manuscript.with_name(f"{manuscript.stem}{'.' if name else ''}{name}{SUFFIX}")


def find_reviews(paths: Iterable[Path]) -> list[Path]:
    """The files given, and the reviews in and below the folders given: each once, in a stable order."""
    found: dict[Path, Path] = {}
    for path in paths:
        files = sorted(filter(_is_review, path.rglob("*"))) if path.is_dir() else [path]
        if not files:
            raise InputError(path, f"holds no review files (*{SUFFIX})")
        for file in files:
            found.setdefault(real_path(file), file)
    return list(found.values())


def load_review(path: Path) -> Review:
    """A damaged file, or one of a newer format, is refused with the line and the cause."""
    return parse_review(read_bytes(path, MAX_BYTES), path)


def parse_review(data: bytes, source: Path) -> Review:
    try:
        # No guessing: the next save would make a wrong guess permanent.
        text = data.decode("utf-16" if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(source, "is not a review file, or is in another encoding than UTF-8") from None
    content = yamlfile.parse(text, source)
    if not isinstance(content, dict) or "format" not in content:
        raise InputError(source, "is not a review file: it has no 'format' line")
    if content["format"] != str(FORMAT):
        is_newer = re.fullmatch(r"[1-9][0-9.]*", str(content["format"]))
        cause = "written by a newer methodscore; upgrade to open it" if is_newer else f"should be {FORMAT}"
        raise yamlfile.refusal(text, source, ["format"], cause)
    review = yamlfile.validate(Review, content, text, source)
    for keys, cause in _faults(review):
        raise yamlfile.refusal(text, source, keys, cause)
    return review


def save_review(review: Review, path: Path) -> bytes:
    """Replace the file whole or not at all. Returns what it now holds."""
    write_atomically(path, data := encoded(review, path))
    return data


def encoded(review: Review, path: Path) -> bytes:
    data = to_yaml(review).encode()
    if len(data) > MAX_BYTES:
        raise InputError(path, f"would be larger than the limit of {MAX_BYTES // MEGABYTE} MB")
    return data


def _is_review(path: Path) -> bool:
    # macOS leaves a "._" twin of each file on shared drives and in archives.
    return path.name.lower().endswith(SUFFIX) and not path.name.startswith("._") and path.is_file()


def _faults(review: Review) -> Iterator[_Fault]:
    if len(review.flags) > MAX_FLAGS:
        yield ("flags",), f"holds more than the limit of {MAX_FLAGS:,} findings"
    for checklist_id, sheet in review.checklists.items():
        place = ("checklists", checklist_id)
        if sheet.definition:
            if sheet.definition.id != checklist_id:
                yield (*place, "definition", "id"), f"should be '{checklist_id}'"
            yield from (((*place, "definition", *keys), cause) for keys, cause in faults(sheet.definition))
        elif checklist_id not in BUNDLED:
            yield place, f"is not one of {', '.join(BUNDLED)}, and has no definition"
        checklist = review.checklist(checklist_id)
        allowed = {question.id: allowed_answers(checklist, question) for question in checklist.questions}
        for key, entry in sheet.entries.items():
            if key not in allowed:
                yield (*place, "entries", key), f"{checklist.name} has no such item"
            elif entry.answer and entry.answer not in allowed[key]:
                yield (*place, "entries", key, "answer"), f"item {key} takes {', '.join(allowed[key])}"
