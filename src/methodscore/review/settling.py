"""Opens a consensus for settling, with the manuscript if it can be found and else with its quotations."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from methodscore.errors import InputError
from methodscore.files import is_file
from methodscore.manuscript.model import Kind, Manuscript, Role, Section, Sentence, Source
from methodscore.manuscript.reading import read_manuscript
from methodscore.review.consensus import draft_consensus
from methodscore.review.matching import match_papers
from methodscore.review.model import Review
from methodscore.review.opening import Opened, read_existing
from methodscore.review.session import Session


def open_consensus(files: Mapping[Path, Review], path: Path) -> Opened:
    """Resumes the consensus at `path`, or starts it from what the reviews agree on."""
    if len(files) < 2:
        raise InputError(next(iter(files), path), "a consensus takes two reviews or more")
    stored, review = read_existing(path)
    if review and not review.consensus:
        raise InputError(path, "is a reviewer's own review, and would be overwritten; give -o another name")
    _, *others = match_papers({**files, **({path: review} if review else {})})
    if others:
        raise InputError(
            next(iter(others[0].files)), f"is a review of another manuscript than {next(iter(files))}"
        )
    review = review or draft_consensus(list(files.values()))
    manuscript = _beside(review, [file.parent for file in (*files, path)])
    notices = (
        [] if manuscript else ["The manuscript is not beside the reviews, so only quotations are shown."]
    )
    manuscript = manuscript or _quotations(review, list(files.values()))
    return Opened(Session(review, path, stored), manuscript, notices)


def _beside(review: Review, folders: Sequence[Path]) -> Manuscript | None:
    for folder in dict.fromkeys(folders):
        file, *supplements = (
            folder / Path(one.name).name for one in (review.manuscript, *review.supplements)
        )
        if not is_file(file):
            continue
        try:
            manuscript = read_manuscript(file.absolute(), list(filter(is_file, supplements)))
        except InputError:
            continue
        if manuscript.source.sha256 == review.manuscript.sha256:
            return manuscript
    return None


def _quotations(review: Review, reviews: Sequence[Review]) -> Manuscript:
    passages = {passage.quote: passage for one in reviews for passage in one.passages()}
    ordered = enumerate(sorted(passages.values(), key=lambda passage: passage.sentence or 0))
    sentences = tuple(
        Sentence(n, p.quote, Kind.TEXT, n, Section((p.section,), Role.METHODS), p.page, p.line, p.supplement)
        for n, p in ordered
    )
    return Manuscript(review.title, Source(review.manuscript.name, review.manuscript.sha256), sentences)
