"""What more than one audience is told, worded once."""

from collections.abc import Sequence

from methodscore.checklist.schema import Item, Question
from methodscore.report.audiences.panel import Member, Panel, Raised
from methodscore.report.document.outline import Block, Outline, Point, Quote, Tag, Text, said
from methodscore.report.wording import ANSWERS, QUOTES, counted, listed, made_with, score_name, score_words
from methodscore.review.model import Entry


def outline(purpose: str, panel: Panel, blocks: Sequence[Block], small_print: Sequence[str] = ()) -> Outline:
    """The blocks, with the notices and the provenance that every report carries."""
    return Outline(purpose, panel.title, notices(panel), blocks, [*small_print, *_provenance(panel)])


def notices(panel: Panel) -> list[str]:
    found = [notice for member in panel.members for notice in unfinished(member)]
    if len({member.review.manuscript.sha256 for member in panel.members} - {""}) > 1:
        found.append("These reviews were made on different versions of the manuscript, so places may differ.")
    for member in panel.members:
        for checklist_id, sheet in member.review.checklists.items():
            checklist = panel.checklists[checklist_id]
            if sheet.version != checklist.version:
                found.append(
                    f"{checklist.name} was answered in version {sheet.version}, "
                    f"but is shown here in version {checklist.version}."
                )
        found += member.review.warnings
    return list(dict.fromkeys(found))


def unfinished(member: Member) -> list[str]:
    gaps = [
        f"{score.answered} of {score.total} {member.review.checklist(checklist_id).name} questions"
        for checklist_id in member.entries
        if not (score := member.review.score(checklist_id)).finished
    ]
    return [f"{member.about('This review')} is unfinished: {listed(gaps)} are answered."] if gaps else []


def score_rows(panel: Panel) -> list[tuple[str, str]]:
    return [
        (member.about(score_name(checklist)), score_words(member.review.score(checklist_id)))
        for checklist_id, checklist in panel.checklists.items()
        for member in panel.scorers(checklist_id)
    ]


def overall_comments(panel: Panel) -> list[Text]:
    return [text for one in panel.deciding for text in said(one.review.comment_for_authors, one.label)]


def finding_point(label: str, raised: Raised, tags: Sequence[Tag], ending: Sequence[Text]) -> Point:
    """A finding with its quotes, and the question in each wording that it was given."""
    finding = raised[0][1].finding
    questions = dict.fromkeys(flag.question or flag.finding.question for _, flag in raised)
    body: list[Text | Quote] = [
        *said(finding.message if finding.message != finding.title else ""),
        *(Quote(passage, key=not rank) for rank, passage in enumerate(finding.evidence[:QUOTES])),
        *said(finding.why, "Why it matters"),
        *(text for question in questions for text in said(question, "Question")),
        *ending,
    ]
    return Point(label, finding.title, tags, body)


def tags_of(given: Sequence[tuple[Member, Tag]], members: int) -> list[Tag]:
    """One tag if all the members gave it, or else each member's own."""
    tags = [tag for _, tag in given]
    if len(tags) == members and len(set(tags)) == 1:
        return tags[:1]
    return [Tag(member.signed(tag.text), tag.kind) for member, tag in given]


def answer_tags(question: Question, given: Sequence[tuple[Member, Entry]], members: int) -> list[Tag]:
    # A "no" to a condition is no fault, so it gets no colour.
    tags = [
        (member, Tag(ANSWERS[entry.answer], (isinstance(question, Item) and entry.answer) or "plain"))
        for member, entry in given
    ]
    return tags_of(tags, members)


def label(question: Question) -> str:
    """Its number. A condition with an id such as "development" has none."""
    return "" if question.id.isalpha() and not isinstance(question, Item) else question.id


def _provenance(panel: Panel) -> list[str]:
    versions = (
        (panel.checklists[checklist_id].name, sheet.version)
        for member in panel.members
        for checklist_id, sheet in member.review.checklists.items()
    )
    lines = [made_with(versions)]
    for member in panel.members:
        given = [entry for sheet in member.entries.values() for entry in sheet.values() if entry.answer]
        accepted = sum(entry.from_suggestion for entry in given)
        verb = "was an accepted suggestion" if accepted == 1 else "were accepted suggestions"
        lines.append(member.signed(f"{accepted} of {counted(len(given), 'answer')} {verb}."))
    return lines
