"""The filled checklist that journals ask authors for, in each checklist's official columns."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from methodscore.analysis.model import Passage
from methodscore.checklist.schema import Checklist, Item
from methodscore.report.audiences import statements
from methodscore.report.audiences.panel import Member, Panel
from methodscore.report.document.outline import Block, Group, Heading, Outline, Table, Text
from methodscore.report.wording import ANSWERS, score_name, score_words
from methodscore.review.model import Entry

TRIPOD = "tripod-ai"
TRIPOD_MARKS: dict[tuple[str, ...], str] = {("development",): "D", ("evaluation",): "E"}
REPORTED = ("yes", "partial")


def outline(panel: Panel) -> Outline:
    (member,) = panel.members
    blocks: list[Block] = []
    for checklist in panel.checklists.values():
        form = _tripod_form if checklist.id == TRIPOD else _scored_form
        blocks += [Heading(f"{checklist.name} checklist"), *form(member, checklist)]
    sources = [f"{one.name}: {one.sources[0]}." for one in panel.checklists.values() if one.sources]
    return statements.outline("Checklist for submission", panel, blocks, sources)


def unplaced(panel: Panel) -> list[str]:
    """The items that the form calls reported without saying where."""
    return [
        f"{checklist.name} {item.id}"
        for checklist in panel.checklists.values()
        for member in panel.scorers(checklist.id)
        for item in checklist.items
        if (entry := member.entries[checklist.id].get(item.id))
        and entry.answer in REPORTED
        and not places(entry.evidence)
    ]


def places(evidence: Sequence[Passage]) -> str:
    """Such as "4, 7–9; appendix.pdf 2", with section names for what has no page."""
    parts = []
    for file in sorted({one.supplement or "" for one in evidence}):
        passages = [one for one in evidence if (one.supplement or "") == file]
        pages = ", ".join(_ranges(sorted({one.page for one in passages if one.page})))
        sections = dict.fromkeys(one.section for one in passages if not one.page)
        where = "; ".join(filter(None, [f"p. {pages}" if file and pages else pages, *sections]))
        parts.append(", ".join(filter(None, [file, where])))
    return "; ".join(filter(None, parts))


def _ranges(pages: Sequence[int]) -> Iterator[str]:
    for _, pairs in groupby(enumerate(pages), lambda pair: pair[1] - pair[0]):
        run = [page for _, page in pairs]
        yield f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0])


def _categories(checklist: Checklist) -> list[tuple[str, list[Item]]]:
    return [(name, list(items)) for name, items in groupby(checklist.items, lambda item: item.category)]


def _tripod_form(member: Member, checklist: Checklist) -> Iterator[Block]:
    entries = member.entries[checklist.id]
    header = ["Section/Topic", "Item", "Development / evaluation", "Checklist item", "Reported on page"]

    def row(item: Item) -> list[str]:
        mark = TRIPOD_MARKS.get(item.needs, "D;E")
        # The first sentence says what to report; the rest tells a reviewer how to judge it.
        wording = re.split(r"(?<=\.) (?=[A-Z\"“])", item.guidance)[0]
        return [item.title, item.id, mark, wording, _reported_on(entries.get(item.id))]

    groups = [Group(list(map(row, items)), name.upper()) for name, items in _categories(checklist)]
    yield Table(header, groups, shares=(20, 7, 16, 41, 16))
    yield Text(
        "D: model development. E: model evaluation. The items are abridged and reworded.",
        aside=True,
    )


def _reported_on(entry: Entry | None) -> str:
    if entry is None or entry.answer == "na":
        return "N/A"
    if entry.answer not in REPORTED:
        return "Not reported" if entry.answer else "Unanswered"
    return (places(entry.evidence) or "Reported") + (" (in part)" if entry.answer == "partial" else "")


def _scored_form(member: Member, checklist: Checklist) -> Iterator[Block]:
    entries = member.entries[checklist.id]
    header = ["No.", "Item", "Weight", "Answer", "Reported on page"]

    def row(key: str, title: str, weight: str) -> list[str]:
        entry = entries.get(key)
        answer = "N/A" if not entry or entry.answer == "na" else ANSWERS[entry.answer].capitalize()
        where = places(entry.evidence) if entry and entry.answer in REPORTED else ""
        return [key, title, weight, answer, where]

    def weight(item: Item) -> str:
        return f"{item.weight:.4f}" if item.weight < 1 else f"{item.weight:g}"

    conditions = [row(one.id, one.title, "") for one in checklist.conditions]
    groups = [
        Group([row(item.id, item.title, weight(item)) for item in items], name)
        for name, items in _categories(checklist)
    ]
    yield Text(score_words(member.review.score(checklist.id)), score_name(checklist))
    yield Table(
        header,
        [Group(conditions, "Conditions"), *groups] if conditions else groups,
        shares=(7, 32, 10, 14, 37),
    )
