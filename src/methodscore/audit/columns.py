"""Finds a split table's header, and which column serves as what."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from methodscore.errors import InputError
from methodscore.tables.reading import Row

TITLE_ROWS = 20
_PERSON = "patient|pat|pt|subject|subj|participant|person|individual|case|donor"
_OBVIOUS = {
    "patient": re.compile(
        rf"({_PERSON})s?(id|no|nr|nbr|num|number|code|identifier|key|uid)?|id({_PERSON})|pid|mrn|ptid|eid"
    ),
    "split": re.compile(
        r"(data|cv|k|strat|traintest)?(split|partition|subset|set|fold)(id|name|no|number)?|train(val|or)?test"
    ),
    "label": re.compile(r"(class)?labels?|outcome|target|class|y|diagnosis|event|groundtruth"),
}
# These name a split only when no column does so plainly.
_POSSIBLE_SPLIT = re.compile(r"cohort|group|phase|usage|istrain|istest")


@dataclass(frozen=True, slots=True)
class Wanted:
    """The columns that the user named."""

    patient: str | None = None
    split: str | None = None
    label: str | None = None
    date: str | None = None
    file: str | None = None
    metadata: tuple[str, ...] = ()


def key(name: str) -> str:
    """`Patient ID`, `patient_id` and `PatientID` are one name."""
    return re.sub(r"[\W_]", "", name.casefold())


def find_header(rows: Iterator[Row], wanted: Wanted) -> tuple[list[str], list[Row]]:
    """The header below any title, and the rows after it that had to be read to find it."""
    top = list(islice(rows, TITLE_ROWS))
    if not top:
        return [], []

    def likeness(at: int) -> tuple[int, int]:
        header = top[at].cells
        named = bool(candidates("patient", header, wanted)) * 2 + bool(candidates("split", header, wanted))
        return named, len(header)

    at = max(range(len(top)), key=likeness)
    return top[at].cells, top[at + 1 :]


def candidates(role: str, header: Sequence[str], wanted: Wanted) -> list[int]:
    if asked := getattr(wanted, role):
        return named(asked, header)
    found = [at for at, name in enumerate(header) if _OBVIOUS[role].fullmatch(key(name))]
    if role == "split" and not found:
        return [at for at, name in enumerate(header) if _POSSIBLE_SPLIT.fullmatch(key(name))]
    return found


def named(asked: str, header: Sequence[str]) -> list[int]:
    exact = [at for at, name in enumerate(header) if name == asked]
    return exact or [at for at, name in enumerate(header) if key(name) == key(asked)]


def only(found: Sequence[int], role: str, asked: str | None, header: Sequence[str], path: Path) -> int:
    """The one candidate, or a message that lists what there is to choose from."""
    if len(found) == 1:
        return found[0]
    names = ", ".join([header[at] for at in found] or header[:30])
    if found:
        raise InputError(path, f"several columns could be the {role}: {names}. Name one with --{role}")
    what = f"no column is called '{asked}'" if asked else f"no column is plainly the {role}"
    raise InputError(path, f"{what}. Name one with --{role}; the columns are: {names}")
