"""Starts, resumes or carries over the review of a manuscript."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from methodscore.analysis.fitting import fitting_checklist, is_imaging
from methodscore.analysis.model import Finding
from methodscore.checklist.loading import load_checklist
from methodscore.checklist.schema import Checklist
from methodscore.errors import InputError
from methodscore.files import is_file, read_bytes
from methodscore.manuscript.model import Manuscript
from methodscore.plain import printable
from methodscore.review import journal
from methodscore.review.editing import with_checklist
from methodscore.review.model import Flag, Review
from methodscore.review.revision import document, is_revised, is_same_paper, tied_to
from methodscore.review.session import Session
from methodscore.review.store import MAX_BYTES, load_review, parse_review


@dataclass(slots=True)
class Opened:
    session: Session
    manuscript: Manuscript
    notices: list[str] = field(default_factory=list)
    """What the person should be told first."""


def open_review(
    file: Path,
    path: Path,
    supplements: Sequence[Path] = (),
    checklists: Sequence[Checklist] = (),
    reviewer: str = "",
    previous: Path | None = None,
    read: Callable[[Path, Sequence[Path]], Manuscript] | None = None,
) -> Opened:
    """The review at `path` of the manuscript in `file`. Nothing is written before the first `sync`.

    `read` stands in for `read_manuscript`, whose import a caller that has read ahead need not wait for.
    """
    if read is None:
        from methodscore.manuscript.reading import read_manuscript

        read = read_manuscript
    stored, review = read_existing(path)
    notices = []
    if previous:
        earlier = load_review(previous)
        if review is None or not _holds_work(review):
            review = earlier
        elif not previous.samefile(path):
            notices.append(f"Resumed {path.name}, which holds answers already; {previous.name} was not used.")
    known = [file.with_name(Path(one.name).name or "-") for one in review.supplements] if review else []
    known = [one for one in known if one.name not in {given.name for given in supplements}]
    manuscript = read(file, [*filter(is_file, known), *supplements])
    notices += [f"{one.name} is not beside the manuscript; S adds it." for one in known if not is_file(one)]
    if review and not previous and not is_same_paper(review, manuscript):
        if _holds_work(review):
            advice = "move it away, or carry it over with --previous"
            raise InputError(path, f"is the review of another paper, “{review.title}”; {advice}")
        review = None
    review = review or Review(title="", manuscript=document(manuscript.source))
    if is_revised(review, manuscript) and _holds_work(review):
        notices.append("The manuscript has changed. Your answers carry over; ↻ marks those to look at again.")
    review = tied_to(review, manuscript)
    # A kill can leave a finding that was begun but holds no word yet.
    review.flags = [flag for flag in review.flags if flag.finding.message.strip() or not flag.own]
    review.reviewer = _reviewer(review, printable(reviewer).strip(), None if previous else path)
    if not checklists and not review.checklists:
        checklists = [load_checklist(fitting_checklist(is_imaging(manuscript)))]
    for checklist in checklists:
        review = with_checklist(review, checklist)
        if review.checklist(checklist.id) != checklist:
            notices.append(f"This review keeps the version of {checklist.name} that it began with.")
    return Opened(Session(review, path, stored), manuscript, notices)


def attach_finding(path: Path, finding: Finding) -> None:
    """Adds one from outside the manuscript, such as an audit's, as confirmed. A second time adds nothing."""
    stored, review = read_existing(path)
    review = review or load_review(path)
    if all(flag.finding != finding for flag in review.flags):
        flag = Flag(finding=finding, status="open" if finding.severity == "note" else "confirmed", own=True)
        session = Session(review, path, stored)
        session.update(review.model_copy(update={"flags": [*review.flags, flag]}))
        if session.trouble:
            raise session.trouble


def read_existing(path: Path) -> tuple[bytes | None, Review | None]:
    """What the file holds, and the review with the last change before a kill."""
    if not path.exists():
        return None, None
    stored = read_bytes(path, MAX_BYTES)
    return stored, parse_review(journal.noted(path, stored) or stored, path)


def _reviewer(review: Review, name: str, path: Path | None) -> str:
    # Two names can give one file name.
    if path and name and review.reviewer and name.casefold() != review.reviewer.casefold():
        raise InputError(path, f"is the review of {review.reviewer}; give --reviewer another name")
    return name or review.reviewer


def _holds_work(review: Review) -> bool:
    return any(
        (
            *(sheet.entries for sheet in review.checklists.values()),
            *(flag.status != "open" or flag.question or flag.own for flag in review.flags),
            review.comment_for_authors,
            review.comment_for_editor,
            review.recommendation,
        )
    )
