"""Ties a review to the manuscript as it is now, and carries it over when that has changed."""

from difflib import SequenceMatcher

from methodscore.analysis.model import Passage
from methodscore.manuscript.model import Manuscript, Source
from methodscore.manuscript.supplements import missing_notice
from methodscore.plain import printable
from methodscore.review.locating import Locator
from methodscore.review.model import Document, Entry, Review

_SAME_TITLE = 0.6


def document(source: Source) -> Document:
    return Document(name=printable(source.name), sha256=source.sha256)


def title_of(manuscript: Manuscript) -> str:
    return manuscript.title or printable(manuscript.source.name)


def is_revised(review: Review, manuscript: Manuscript) -> bool:
    known = {one.name: one.sha256 for one in review.supplements}
    supplements = (known.get(one.name, one.sha256) != one.sha256 for one in manuscript.supplements)
    return review.manuscript.sha256 not in ("", manuscript.source.sha256) or any(supplements)


def is_same_paper(review: Review, manuscript: Manuscript) -> bool:
    """Journals call every file "manuscript.pdf", so the name alone says little."""
    titles = review.title.casefold().split(), title_of(manuscript).casefold().split()
    if not is_revised(review, manuscript) or SequenceMatcher(None, *titles).ratio() >= _SAME_TITLE:
        return True
    passages = review.passages()
    locator = Locator(manuscript)
    return 3 * sum(bool(locator.span(passage)) for passage in passages) > len(passages)


def tied_to(review: Review, manuscript: Manuscript) -> Review:
    """The review, naming these files. A supplement that is not loaded this time stays on record."""
    supplements = {one.name: one for one in (*review.supplements, *map(document, manuscript.supplements))}
    tied = review.model_copy(
        update={
            "title": title_of(manuscript),
            "manuscript": document(manuscript.source),
            "supplements": list(supplements.values()),
            "warnings": tuple(map(printable, (*manuscript.warnings, *missing_notice(manuscript)))),
        }
    )
    return _carried(tied, manuscript) if is_revised(review, manuscript) else tied


def _carried(review: Review, manuscript: Manuscript) -> Review:
    locator = Locator(manuscript)
    loaded = {None, *(source.name for source in manuscript.supplements)}

    def same(passage: Passage) -> Passage | None:
        return locator.unchanged(passage) or (None if passage.supplement in loaded else passage)

    def refound(evidence: tuple[Passage, ...]) -> tuple[Passage, ...]:
        return tuple(dict.fromkeys(filter(None, (same(one) or locator.rewritten(one) for one in evidence))))

    def carried(entry: Entry) -> Entry:
        earlier = (*entry.earlier, *(passage for passage in entry.evidence if not same(passage)))
        marks = {"earlier": earlier, "second_look": entry.second_look or bool(earlier)}
        return entry.model_copy(update={"evidence": refound(entry.evidence), **marks})

    review = review.model_copy(deep=True)
    for sheet in review.checklists.values():
        sheet.entries = {key: carried(entry) for key, entry in sheet.entries.items()}
    for flag in review.flags:
        flag.carried = not flag.own
        if flag.own:
            flag.finding = flag.finding.model_copy(update={"evidence": refound(flag.finding.evidence)})
    return review
