"""Brings the extractor's result into a review, without touching what a person decided."""

from collections.abc import Sequence

from methodscore.analysis.model import Analysis, Finding, Suggestion
from methodscore.manuscript.model import Manuscript
from methodscore.review.editing import basis, grounded, with_entries
from methodscore.review.model import Entry, Flag, Review
from methodscore.review.store import load_review, review_path


def adopt(review: Review, analysis: Analysis) -> Review:
    found = {finding.rule: finding for finding in analysis.findings}
    known = {flag.finding.rule: flag for flag in review.flags if not flag.own}
    flags = [_renewed(known.get(rule), finding) for rule, finding in found.items()]
    flags += filter(None, (_gone(flag) for rule, flag in known.items() if rule not in found))
    flags += (flag for flag in review.flags if flag.own)
    for checklist_id, sheet in review.checklists.items():
        suggestions = analysis.suggestions.get(checklist_id, {})
        checked = {
            key: _checked(entry, suggestions[key])
            for key, entry in sheet.entries.items()
            if entry.answer and key in suggestions
        }
        review = with_entries(review, checklist_id, checked)
    pictured = {"credits": analysis.credits, "pipeline": analysis.pipeline}
    return review.model_copy(update={"flags": flags, **pictured})


def standing_dismissals(manuscript: Manuscript, findings: Sequence[Finding]) -> frozenset[str]:
    """The rules that the review beside the manuscript would hold dismissed, if it were opened now."""
    source = manuscript.source
    if source.path is None or not review_path(source.path).is_file():
        return frozenset()
    review = load_review(review_path(source.path))
    is_edited = review.manuscript.sha256 != source.sha256
    known = {
        flag.finding.rule: flag.model_copy(update={"carried": flag.carried or is_edited})
        for flag in review.flags
        if not flag.own
    }
    return frozenset(one.rule for one in findings if _renewed(known.get(one.rule), one).status == "dismissed")


def _renewed(flag: Flag | None, finding: Finding) -> Flag:
    if flag is None:
        return Flag(finding=finding)
    before, now = ([passage.quote for passage in one.evidence[:1]] for one in (flag.finding, finding))
    # A decision was about the passage that the person saw.
    is_new = flag.status == "resolved" or (flag.carried and before != now)
    status = "open" if is_new else flag.status
    return flag.model_copy(update={"finding": finding, "status": status, "carried": False})


def _gone(flag: Flag) -> Flag | None:
    """Authors are told what was resolved, so a finding that nobody confirmed just goes."""
    if flag.status == "open" and (flag.carried or not flag.question):
        return None
    status = "resolved" if flag.carried and flag.status == "confirmed" else flag.status
    return flag.model_copy(update={"status": status, "carried": False})


def _checked(entry: Entry, suggestion: Suggestion) -> Entry:
    if not entry.basis:
        return grounded(entry, suggestion)
    is_borne_out = entry.answer == suggestion.answer and (entry.answer != "no" or bool(entry.evidence))
    has_moved = entry.basis != basis(suggestion) and not is_borne_out
    return entry.model_copy(update={"second_look": bool(entry.earlier) or has_moved})
