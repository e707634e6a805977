"""An author's self-check: findings first, then what is missing, then the estimated score."""

from methodscore.analysis.estimate import Estimate, ToDo
from methodscore.analysis.model import Finding, Suggestion
from methodscore.checklist.schema import Question
from methodscore.checklist.scoring import applicable
from methodscore.report.check.checked import Checked
from methodscore.report.document.outline import (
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
from methodscore.report.wording import ANSWERS, QUOTES, made_with, score_name, score_words

_EFFORTS = {"report": "Report this", "new-work": "This may need new work"}
_CAUTION = "An estimate from rules that read the text alone; nobody has reviewed it."


def outline(checked: Checked, full: bool) -> Outline:
    """Unless `full`, it keeps to a screen or two."""
    blocks = section("Leakage", _leakage(checked, full))
    for estimate in checked.estimates:
        blocks += section(f"{estimate.checklist.name}: what seems to be missing", _to_dos(estimate, full))
    if checked.estimates:
        scores = Facts(
            [(f"Estimated {score_name(one.checklist)}", score_words(one.score)) for one in checked.estimates]
        )
        more = "" if full else " --verbose shows every item with its evidence."
        blocks += section("Estimate", [scores, Text(_CAUTION + more, aside=True)])
    for estimate in checked.estimates if full else ():
        others = _other_items(estimate, checked.analysis.suggestions[estimate.checklist.id])
        blocks += section(f"{estimate.checklist.name}: the other items", [others])
    colophon = [made_with((one.name, one.version) for one in checked.checklists)]
    return Outline("Automatic check", checked.title, checked.analysis.warnings, blocks, colophon)


def _leakage(checked: Checked, full: bool) -> list[Block]:
    analysis, findings = checked.analysis, checked.findings
    serious = [finding for finding in findings if finding.severity != "note"]
    blocks: list[Block] = [Text(analysis.summary)]
    if analysis.pipeline:
        stages = marked_for(analysis.pipeline, {finding.rule for finding in findings})
        blocks.append(Figures([Picture("The study’s steps", stages)]))
    if serious:
        blocks.append(Comments([_finding(f"{number}.", one, full) for number, one in enumerate(serious, 1)]))
    notes = [
        Point("", one.title, body=[Text(one.message), *map(Quote, one.evidence[:1])] if full else ())
        for one in findings
        if one.severity == "note"
    ]
    quoted = full or not serious
    credits = [Point("", one.message, body=[*map(Quote, one.evidence[:quoted])]) for one in analysis.credits]
    blocks += section("Notes", [Items(notes)], 3) + section("Done well", [Items(credits)], 3)
    if checked.dismissed:
        blocks.append(Text(", ".join(sorted(checked.dismissed)), "Dismissed in the review", aside=True))
    return blocks


def _finding(label: str, finding: Finding, full: bool) -> Point:
    body: list[Text | Quote] = [
        Text(finding.message),
        *map(Quote, finding.evidence[: QUOTES if full else 1]),
        *said(finding.why if full else "", "Why it matters"),
        *said(finding.remedy, "What would settle it"),
    ]
    return Point(label, finding.title, [Tag(finding.severity, finding.severity), Tag(finding.rule)], body)


def _to_dos(estimate: Estimate, full: bool) -> list[Block]:
    if all(one.points is None for one in estimate.to_dos):
        return [Items([_to_do(one, full) for one in estimate.to_dos])]
    return [
        block
        for effort, title in _EFFORTS.items()
        for block in section(
            title,
            [Items([_to_do(one, full) for one in estimate.to_dos if one.suggestion.effort == effort])],
            3,
        )
    ]


def _to_do(to_do: ToDo, full: bool) -> Point:
    item, suggestion = to_do.item, to_do.suggestion
    tags = [] if to_do.points is None else [Tag(f"{to_do.points:.1f} points")]
    if full:
        point = _item(item, suggestion)
        return Point(item.id, item.title, [*point.tags, *tags], [*point.body, *said(item.request, "To do")])
    missing = ", ".join(element.name for element in suggestion.elements if not element.found)
    return Point(item.id, f"{item.title} – not found: {missing}" if missing else item.title, tags)


def _other_items(estimate: Estimate, suggestions: dict[str, Suggestion]) -> Items:
    listed = {one.item.id for one in estimate.to_dos}
    questions = applicable(estimate.checklist, {key: one.answer for key, one in suggestions.items()})
    return Items([_item(one, suggestions.get(one.id)) for one in questions if one.id not in listed])


def _item(question: Question, suggestion: Suggestion | None) -> Point:
    if suggestion is None:
        return Point(question.id, question.title, [Tag("for a person to judge")])
    words = ("" if suggestion.confident else "probably ") + ANSWERS[suggestion.answer]
    body: list[Text | Quote] = [*said(suggestion.reason), *map(Quote, suggestion.evidence[:1])]
    return Point(question.id, question.title, [Tag(words, suggestion.answer)], body)
