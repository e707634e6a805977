"""Small reviews for the tests of comparing, settling and summarising."""

from methodscore.analysis.model import Finding, Passage
from methodscore.checklist.loading import load_checklist
from methodscore.review.model import Document, Entry, Flag, Review, Sheet
from methodscore.review.store import save_review

FINDING = Finding(
    rule="scan-level-split",
    severity="major",
    title="Split by scan",
    message="Scans were divided at random.",
    evidence=(Passage(quote="The 900 scans were divided 70:30.", section="Methods", page=4),),
)


def review(reviewer="R1", changes=None, *, title="P1", sha256="", checklist="metrics", rest="yes", **fields):
    """Every answer is `rest`, but for `changes`, which holds answers, entries or None."""
    definition = load_checklist(checklist)
    given = {question.id: rest for question in definition.questions} | (changes or {})
    entries = {key: one if isinstance(one, Entry) else Entry(answer=one) for key, one in given.items() if one}
    return Review(
        title=title,
        manuscript=Document(name="manuscript.pdf", sha256=sha256),
        reviewer=reviewer,
        checklists={checklist: Sheet(version=definition.version, entries=entries)},
        **fields,
    )


def flagged(status, **fields):
    return [Flag(finding=FINDING, status=status, **fields)]


def saved(folder, *reviews):
    folder.mkdir(parents=True, exist_ok=True)
    for number, one in enumerate(reviews):
        save_review(one, folder / f"{number:03}.review.yaml")
    return folder
