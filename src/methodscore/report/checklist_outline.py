"""Checklists as `methodscore checklists` shows them."""

from collections.abc import Sequence
from itertools import groupby

from methodscore.checklist.schema import Checklist, Item, Question
from methodscore.report.document.outline import Items, Outline, Point, Tag, Text, said, section
from methodscore.report.wording import counted


def size(checklist: Checklist) -> str:
    return f"{counted(len(checklist.items), 'item')}, {counted(len(checklist.conditions), 'condition')}"


def listing(checklists: Sequence[Checklist]) -> Outline:
    points = [
        Point(one.id, f"{one.name} {one.version} ({size(one)})", body=said(one.description))
        for one in checklists
    ]
    return Outline("", "", [], [Items(points)], [])


def whole(checklist: Checklist) -> Outline:
    weighted = len({item.weight for item in checklist.items}) > 1

    def point(question: Question) -> Point:
        tags = [Tag(f"weight {question.weight:g}")] if weighted and isinstance(question, Item) else []
        tags += [Tag(f"needs {need}") for need in question.needs]
        return Point(question.id, question.title, tags, [Text(question.guidance, aside=True)])

    blocks = section("Conditions", [Items([*map(point, checklist.conditions)])])
    for category, items in groupby(checklist.items, lambda item: item.category):
        blocks += section(category, [Items([*map(point, items)])])
    blocks += section(
        "Bands", said(", ".join(f"{band.name} from {band.start:g}%" for band in checklist.bands))
    )
    blocks += section("Sources", [Items([Point("", source) for source in checklist.sources])])
    return Outline(checklist.description, f"{checklist.name} {checklist.version}", [], blocks, [])
