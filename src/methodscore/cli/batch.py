"""`check` over its files: finding them, sharing out the work, and passing on results in a stable order."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from methodscore.cli.check_job import CheckJob, Outcome
from methodscore.cli.console import complain, emit
from methodscore.cli.output import streaming
from methodscore.errors import InputError
from methodscore.manuscript.reading import SUFFIXES
from methodscore.report.check.checked import json_line
from methodscore.report.check.screening import Screened, render_screening

# These are refused with advice, which is better than passing over a manuscript in silence.
_UNSUPPORTED = (".doc", ".odt", ".rtf")


@dataclass(slots=True)
class Tally:
    refused: bool = False
    severities: set[str] = field(default_factory=set)


def manuscripts(given: Sequence[str]) -> list[str]:
    """Files as given; for a folder, the manuscripts in and below it, by name."""
    names = []
    for name in given:
        if not os.path.isdir(name):  # noqa: PTH112 - unlike `Path.is_dir`, it never raises
            names.append(name)
            continue
        found = [
            str(path)
            for path in sorted(Path(name).rglob("*"))
            if path.suffix.lower() in (*SUFFIXES, *_UNSUPPORTED)
            # Hidden files, and the lock files that Word leaves.
            and not any(part.startswith((".", "~$")) for part in path.relative_to(name).parts)
            and not path.is_dir()
        ]
        if not found:
            raise InputError(name, f"holds no manuscripts ({', '.join(SUFFIXES)})")
        names += found
    return names


def run_batch(
    job: CheckJob, names: Sequence[str], format: str, output: Path | None, jobs: int | None
) -> Tally:
    tally = Tally()
    results = _results(job, names, _outcomes(job, names, jobs), tally)
    if job.format is None:
        emit(render_screening((one for one in results if isinstance(one, Screened)), format), output)
        return tally
    texts = (one for one in results if isinstance(one, str))
    # With nothing to report, an earlier output stays as it was.
    if (first := next(texts, None)) is not None:
        with streaming(output) as write:
            write(first)
            for text in texts:
                write(text)
    return tally


def _outcomes(job: CheckJob, names: Sequence[str], jobs: int | None) -> Iterator[Outcome | InputError]:
    if len(names) == 1:
        yield job(names[0])
        return
    from methodscore.cli.workers import in_workers

    files = [name for name in names if name != "-"]
    with closing(in_workers(job, files, max(1, min(jobs or os.cpu_count() or 1, len(files))))) as done:
        for number, name in enumerate(names, start=1):
            _progress(f"Checking {number} of {len(names)}")
            outcome = job(name) if name == "-" else next(done)
            _progress("")
            yield outcome


def _results(
    job: CheckJob, names: Sequence[str], outcomes: Iterable[Outcome | InputError], tally: Tally
) -> Iterator[str | Screened]:
    for name, outcome in zip(names, outcomes, strict=True):
        if isinstance(outcome, Outcome):
            tally.severities |= outcome.severities
            yield outcome.result
            continue
        tally.refused = True
        complain(str(outcome))
        if job.format is None:
            yield Screened.refused(name, str(outcome))
        elif job.format == "json":
            yield json_line({"path": name, "error": str(outcome)})
        elif job.named:
            yield job.refusal(name, outcome)


def _progress(line: str) -> None:
    if sys.stderr.isatty():
        print(f"{line:30}", end="\r", file=sys.stderr, flush=True)
