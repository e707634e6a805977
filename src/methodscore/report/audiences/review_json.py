"""A review report for scripts. Each audience gets the fields that its other formats show, and no more."""

import json

from methodscore import __version__
from methodscore.checklist.scoring import Score, score
from methodscore.report.audiences import statements
from methodscore.report.audiences.panel import Member, Panel
from methodscore.review.model import Flag

Json = dict[str, object]
_PLACE = {"quote", "section", "page", "line", "supplement"}


def to_json(panel: Panel, audience: str) -> str:
    answers = {key: panel.answers(key) for key in panel.checklists}
    report = {
        "title": panel.title,
        "for": audience,
        "methodscore": __version__,
        "answers": answers,
        "scores": {key: _score(score(one, answers[key])) for key, one in panel.checklists.items()},
        "notices": statements.notices(panel),
        "reviews": [_review(member, audience, member in panel.deciding) for member in panel.members],
    }
    return json.dumps(report, indent=2) + "\n"


def _score(result: Score) -> Json | None:
    return {"percent": result.percent, "band": result.band} if result.finished else None


def _review(member: Member, audience: str, decides: bool) -> Json:
    review = member.review
    fields: Json = {
        "label": member.label or None,
        "checklists": {key: _sheet(member, key, audience) for key in review.checklists},
    }
    if audience == "editor":
        return fields | {
            "reviewer": review.reviewer,
            "recommendation": review.recommendation,
            "comment_for_authors": review.comment_for_authors,
            "comment_for_editor": review.comment_for_editor,
            "findings": [_finding(flag) | {"reason": flag.reason} for flag in review.flags],
        }
    if audience == "authors" and decides:
        return fields | {
            "comment_for_authors": review.comment_for_authors,
            "findings": [_finding(flag) for flag in review.flags if flag.status == "confirmed"],
            "resolved": [flag.finding.title for flag in review.flags if flag.status == "resolved"],
        }
    return fields


def _sheet(member: Member, checklist_id: str, audience: str) -> Json:
    result = member.review.score(checklist_id)
    entries = member.entries[checklist_id]
    fields: Json = {
        "version": member.review.checklists[checklist_id].version,
        "finished": result.finished,
        "score": _score(result),
        "range": [result.low, result.high],
        "answers": member.answers(checklist_id),
        "accepted_suggestions": [key for key, one in entries.items() if one.answer and one.from_suggestion],
        "evidence": {
            key: [passage.model_dump(include=_PLACE) for passage in entry.evidence]
            for key, entry in entries.items()
            if entry.evidence
        },
    }
    if audience != "submission":
        fields["comments"] = {key: entry.comment for key, entry in entries.items() if entry.comment}
    return fields


def _finding(flag: Flag) -> Json:
    return flag.finding.model_dump(exclude={"evidence"}) | {
        "status": flag.status,
        "question": flag.question or flag.finding.question,
        "evidence": [passage.model_dump(include=_PLACE) for passage in flag.finding.evidence],
    }
