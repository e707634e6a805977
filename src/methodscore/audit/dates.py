"""A column of dates, in the one format that fits all of it."""

import re
from collections.abc import Callable
from datetime import date, datetime
from functools import partial

import numpy as np

from methodscore.audit.column import Codes, Column
from methodscore.audit.samples import Samples
from methodscore.errors import InputError

_TIME = re.compile(r"[T ]+\d{1,2}:\d{2}.*")
_FORMATS = (
    "%Y %m %d",
    "%d %m %Y",
    "%m %d %Y",
    "%d %m %y",
    "%m %d %y",
    "%d %b %Y",
    "%d %b %y",
    "%d %B %Y",
    "%b %d %Y",
    "%B %d %Y",
    "%Y %m",
    "%Y",
)


def days(samples: Samples, column: Column) -> Codes:
    """Each row's day as an ordinal; 0 where it has none."""
    column = column.merged(lambda value: _TIME.sub("", value).casefold())
    texts = [_TIME.sub("", value) for value in column.values]
    readers: list[Callable[[str], date]] = [date.fromisoformat, *(partial(_read, one) for one in _FORMATS)]
    readings, furthest = set(), 0
    for reader in readers:
        read = []
        try:
            for text in texts:
                read.append(reader(text).toordinal())
            readings.add(tuple(read))
        except ValueError:
            furthest = max(furthest, len(read))
    if len(readings) == 1 and texts:
        return np.array([*readings.pop(), 0])[column.codes]
    if not texts:
        raise InputError(samples.path, f"column '{column.name}' holds no dates")
    at = 0 if readings else furthest
    cause = "could have the day or the month first" if readings else "is not a date like those above it"
    place = samples.place(int(np.argmax(column.codes == at)))
    raise InputError(
        samples.path, f"{place}: '{texts[at]}' in '{column.name}' {cause}; write dates as 2024-01-31"
    )


def _read(form: str, text: str) -> date:
    return datetime.strptime(re.sub(r"[-/., ]+", " ", text), form).date()
