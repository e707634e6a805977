"""The editor's copy: a first page to decide from, then everything that the reviews hold."""

from collections.abc import Iterator
from itertools import groupby

from methodscore.analysis.model import SEVERITIES
from methodscore.checklist.schema import Checklist, Question
from methodscore.checklist.scoring import score
from methodscore.report.audiences import statements
from methodscore.report.audiences.panel import Member, Panel, Raised, awaits_decision, having
from methodscore.report.document.outline import (
    Bars,
    Block,
    Comments,
    Facts,
    Figures,
    Items,
    Outline,
    Picture,
    Point,
    Quote,
    Tag,
    Text,
    said,
    section,
)
from methodscore.report.pipeline import marked_for
from methodscore.report.wording import ANSWERS, counted, listed
from methodscore.review.model import Flag

STANDING = ("confirmed", "open")
STATUSES = (*STANDING, "dismissed", "resolved")


def outline(panel: Panel) -> Outline:
    findings = sorted(panel.findings(), key=_rank)
    confidential = [text for one in panel.members for text in said(one.review.comment_for_editor, one.label)]
    credits = [
        Point("", credit.message, (), [Quote(passage) for passage in credit.evidence[:1]])
        for credit in panel.deciding[0].review.credits
    ]
    blocks: list[Block] = [
        Facts([*_recommendations(panel), *statements.score_rows(panel), ("Leakage", _verdict(findings))]),
        Figures([*_bars(panel), *_picture(panel, findings)]),
        *section("Confidential comments to the editor", confidential),
        *section("Comments to the authors", statements.overall_comments(panel)),
        *section("Findings", [Comments([_finding(raised, len(panel.deciding)) for raised in findings])]),
        *section("Safeguards that the tool found", [Items(credits)]),
    ]
    for checklist in panel.checklists.values():
        blocks += section(f"{checklist.name}, item by item", list(_checklist(panel, checklist)))
    names = dict.fromkeys(
        file.name for one in panel.members for file in (one.review.manuscript, *one.review.supplements)
    )
    return statements.outline(
        "Confidential report for the editor", panel, blocks, [f"Reviewed: {listed(names)}."]
    )


def _recommendations(panel: Panel) -> Iterator[tuple[str, str]]:
    for member in panel.members:
        review = member.review
        advice = (review.recommendation or "no recommendation").replace("-", " ").capitalize()
        if member.label:
            yield (f"{member.label} ({review.reviewer})" if review.reviewer else member.label), advice
        else:
            yield "Recommendation", advice
            if review.reviewer:
                yield "Reviewer", review.reviewer


def _verdict(findings: list[Raised]) -> str:
    """From what people decided. The tool's own summary would still count the findings that they dismissed."""
    confirmed = [raised[0][1].finding for raised in having("confirmed", findings)]
    major = [finding for finding in confirmed if finding.severity == "major"]
    undecided = [one for one in findings if _status(one) == "open" and awaits_decision(one[0][1])]
    disputed = [one for one in findings if {"confirmed", "dismissed"} <= {flag.status for _, flag in one}]
    if major:
        titles = "; ".join(finding.title for finding in major)
        sentences = [f"{counted(len(major), 'major finding')} confirmed: {titles}."]
    elif confirmed:
        sentences = [f"No major finding confirmed; {counted(len(confirmed), 'lesser one')}."]
    else:
        sentences = ["No finding confirmed." if findings else "No finding recorded."]
    if disputed:
        sentences.append(f"The reviewers disagree on {counted(len(disputed), 'finding')}.")
    elif len(major) > 1:
        sentences.append("The reported performance cannot yet be trusted.")
    if undecided:
        sentences.append(f"{counted(len(undecided), 'finding')} still open.")
    return " ".join(sentences)


def _bars(panel: Panel) -> Iterator[Bars]:
    for checklist in panel.checklists.values():
        answers = panel.answers(checklist.id)
        rows = []
        for category in dict.fromkeys(item.category for item in checklist.items):
            result = score(checklist, answers, category)
            bounds = dict.fromkeys(f"{one:.0f}" for one in (result.low, result.high) if one is not None)
            rows.append((category, "–".join(bounds) + "%" if bounds else "n/a", result))
        ranges = " (range of answers)" if len(panel.deciders(checklist.id)) > 1 else ""
        if len(rows) > 1:
            yield Bars(f"{checklist.name} by category{ranges}", rows)


def _picture(panel: Panel, findings: list[Raised]) -> list[Picture]:
    standing = {raised[0][1].finding.rule for raised in findings if _status(raised) in STANDING}
    stages = next(
        (one.review.pipeline for one in (*panel.deciding, *panel.members) if one.review.pipeline), ()
    )
    return (
        [Picture("The study’s steps, as the tool read them", marked_for(stages, standing))] if stages else []
    )


def _status(raised: Raised) -> str:
    return min((flag.status for _, flag in raised), key=STATUSES.index)


def _rank(raised: Raised) -> tuple[int, int]:
    return STATUSES.index(_status(raised)), SEVERITIES.index(raised[0][1].finding.severity)


def _finding(raised: Raised, members: int) -> Point:
    finding = raised[0][1].finding
    fates = [(member, Tag(_fate(flag))) for member, flag in raised]
    stands = _status(raised) in STANDING
    tags = [
        Tag(finding.severity, finding.severity if stands else "plain"),
        *statements.tags_of(fates, members),
    ]
    reasons = [
        text
        for member, flag in raised
        if flag.status == "dismissed"
        for text in said(flag.reason, member.about("Dismissed because"))
    ]
    if not stands:
        quotes = [Quote(passage) for passage in finding.evidence[:1] if _status(raised) == "dismissed"]
        return Point("", finding.title, tags, [*said(finding.message), *quotes, *reasons])
    return statements.finding_point("", raised, tags, reasons)


def _fate(flag: Flag) -> str:
    if flag.status == "confirmed" and flag.own:
        return "added by the reviewer"
    return {"open": "open, not confirmed", "resolved": "resolved in this revision"}.get(
        flag.status, flag.status
    )


def _checklist(panel: Panel, checklist: Checklist) -> Iterator[Block]:
    members = panel.scorers(checklist.id)
    groups: list[tuple[str, list[Question]]] = [("Conditions", list(checklist.conditions))]
    groups += [(name, list(items)) for name, items in groupby(checklist.items, lambda item: item.category)]
    for title, questions in groups:
        yield from section(title, [Items([_item(members, checklist, one) for one in questions])], 3)


def _item(members: list[Member], checklist: Checklist, question: Question) -> Point:
    given = [(one, entry) for one in members if (entry := one.entries[checklist.id].get(question.id))]
    if not given:
        return Point(statements.label(question), question.title, [Tag(ANSWERS["na"])])
    tags = statements.answer_tags(question, given, len(members))
    marks = {
        "accepted suggestion": [one for one, entry in given if entry.from_suggestion and entry.answer],
        "to come back to": [one for one, entry in given if entry.come_back],
        "changed in the revision": [one for one, entry in given if entry.second_look],
    }
    for mark, marked in marks.items():
        tags += statements.tags_of([(member, Tag(mark, "aside")) for member in marked], len(members))
    body: list[Text | Quote] = [
        text for member, entry in given for text in said(entry.comment, member.label or "Comment")
    ]
    body += map(Quote, dict.fromkeys(passage for _, entry in given for passage in entry.evidence))
    return Point(statements.label(question), question.title, tags, body)
