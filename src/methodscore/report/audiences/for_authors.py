"""The authors' copy: only what a person confirmed, and nothing that is meant for the editor."""

from collections.abc import Iterator, Sequence
from itertools import count

from methodscore.analysis.model import Passage
from methodscore.checklist.schema import Checklist, Item, Question
from methodscore.report.audiences import statements
from methodscore.report.audiences.panel import Member, Panel, Raised, having
from methodscore.report.document.outline import (
    Block,
    Comments,
    Facts,
    Items,
    Outline,
    Point,
    Quote,
    Text,
    said,
    section,
)
from methodscore.report.wording import QUOTES, listed
from methodscore.review.model import Entry

UNMET = ("no", "partial")
EFFORTS = {"report": "A fuller description may be enough", "new-work": "Further work may be needed"}


def outline(panel: Panel) -> Outline:
    findings = panel.findings()
    confirmed = having("confirmed", findings)
    major = [raised for raised in confirmed if _is_major(raised)]
    minor = [raised for raised in confirmed if not _is_major(raised)]
    resolved = [raised for raised in findings if all(flag.status == "resolved" for _, flag in raised)]
    numbers = count(1)
    blocks: list[Block] = [
        Facts(statements.score_rows(panel)),
        *section("General comments", statements.overall_comments(panel)),
        *section("Major comments", [Comments([_comment(next(numbers), one) for one in major])]),
        *section("Minor comments", [Comments([_comment(next(numbers), one) for one in minor])]),
        *section(
            "Resolved in this revision", [Items([Point("", one[0][1].finding.title) for one in resolved])]
        ),
    ]
    quoted = {one for raised in confirmed for one in raised[0][1].finding.evidence[:QUOTES]}
    for checklist in panel.checklists.values():
        blocks += _checklist(panel, checklist, quoted)
    return statements.outline("Review for the authors", panel, blocks)


def _is_major(raised: Raised) -> bool:
    return any(flag.finding.severity == "major" for _, flag in raised)


def _comment(number: int, raised: Raised) -> Point:
    finding = raised[0][1].finding
    # The question already asks for the remedy.
    ending = [] if finding.question else said(finding.remedy, "What would settle it")
    if raised[0][0].label.startswith("Reviewer"):
        ending.append(Text(f"Raised by {listed(one.label for one, _ in raised)}.", aside=True))
    return statements.finding_point(f"{number}.", raised, (), ending)


def _checklist(panel: Panel, checklist: Checklist, quoted: set[Passage]) -> list[Block]:
    members = panel.deciders(checklist.id)
    unmet: dict[str, list[Point]] = {effort: [] for effort in EFFORTS}
    remarks = []
    for question in checklist.questions:
        given = [(one, entry) for one in members if (entry := one.entries[checklist.id].get(question.id))]
        comments = [
            text for member, entry in given for text in said(entry.comment, member.label or "Comment")
        ]
        if isinstance(question, Item) and any(entry.answer in UNMET for _, entry in given):
            body = [*_request(question, [entry for _, entry in given], quoted), *comments]
            unmet[question.effort].append(_point(question, given, len(members), body))
        elif comments:
            remarks.append(_point(question, given, len(members), comments))
    by_effort = [block for key, title in EFFORTS.items() for block in section(title, [Items(unmet[key])], 3)]
    return [
        *section(f"{checklist.name} items not met", by_effort),
        *section(f"Comments on other {checklist.name} items", [Items(remarks)]),
    ]


def _point(
    question: Question, given: Sequence[tuple[Member, Entry]], members: int, body: Sequence[Text | Quote]
) -> Point:
    # Under "not met", a plain "no" on every line would only be noise.
    tags = statements.answer_tags(question, given, members)
    is_noise = isinstance(question, Item) and [tag.text for tag in tags] == ["no"]
    return Point(statements.label(question), question.title, () if is_noise else tags, body)


def _request(item: Item, entries: Sequence[Entry], quoted: set[Passage]) -> Iterator[Text | Quote]:
    unmet = [entry for entry in entries if entry.answer in UNMET]
    yield Text(item.request or item.guidance)
    missing = dict.fromkeys(name for entry in unmet for name in entry.missing)
    # Where everything is missing, the list would only repeat the request.
    sought = (
        {name for name, one in item.suggest.elements.items() if not one.hidden} if item.suggest else set()
    )
    if missing and set(missing) != sought:
        yield Text("; ".join(missing) + ".", "Not found")
    # Quoting for every accepted suggestion would double the length; the request says enough.
    chosen = (entry for entry in unmet if entry.comment or not entry.from_suggestion)
    best = dict.fromkeys(passage for entry in chosen for passage in entry.evidence[:1])
    yield from (Quote(passage) for passage in best if passage not in quoted)
