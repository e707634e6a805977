"""What a person can do to a review. Each edit returns a new review, and shares what did not change."""

import zlib
from collections.abc import Mapping
from itertools import count
from typing import Any

from methodscore.analysis.model import Finding, Passage, Suggestion
from methodscore.checklist.loading import BUNDLED, load_checklist
from methodscore.checklist.schema import Answer, Checklist
from methodscore.checklist.scoring import switched_off
from methodscore.review.model import Entry, Flag, Review, Sheet

BLANK = Entry()


def entry_of(review: Review, checklist_id: str, key: str) -> Entry:
    return review.checklists[checklist_id].entries.get(key, BLANK)


def with_entries(review: Review, checklist_id: str, changed: dict[str, Entry]) -> Review:
    """Entries stay in the checklist's order, whatever the order of answering."""
    sheet = review.checklists[checklist_id]
    entries = sheet.entries | changed
    keys = (question.id for question in review.checklist(checklist_id).questions)
    entries = {key: entries[key] for key in keys if key in entries}
    sheets = review.checklists | {checklist_id: sheet.model_copy(update={"entries": entries})}
    return review.model_copy(update={"checklists": sheets})


def answered(
    entry: Entry, answer: Answer | None, suggestion: Suggestion | None = None, shown: Passage | None = None
) -> Entry:
    """A person's own answer. It settles any mark, and takes the passage on view if that bears it out."""
    changes = {"answer": answer, "from_suggestion": False, "missing": (), "basis": ""}
    entry = entry.model_copy(update=changes | {"come_back": False, "second_look": False, "earlier": ()})
    return grounded(entry, suggestion, shown) if suggestion and answer else entry


def accepted(entry: Entry, suggestion: Suggestion, shown: Passage | None = None) -> Entry:
    missing = tuple(element.name for element in suggestion.elements if not element.found)
    entry = answered(entry, suggestion.answer, suggestion, shown)
    return entry.model_copy(update={"from_suggestion": True, "missing": missing})


def confident(review: Review, checklist_id: str, suggestions: Mapping[str, Suggestion]) -> dict[str, Entry]:
    """The entries that accepting every confident suggestion would make. Answers and marks are left alone."""
    entries = {key: entry_of(review, checklist_id, key) for key, one in suggestions.items() if one.confident}
    made = {
        key: accepted(entry, suggestions[key])
        for key, entry in entries.items()
        if not entry.answer and not entry.come_back
    }
    after = with_entries(review, checklist_id, made).checklists[checklist_id].answers
    off = switched_off(review.checklist(checklist_id), after)
    return {key: entry for key, entry in made.items() if key not in off}


def grounded(entry: Entry, suggestion: Suggestion, shown: Passage | None = None) -> Entry:
    """An answered entry, tied to what the extractor found for its item."""
    agrees = entry.answer == suggestion.answer or {entry.answer, suggestion.answer} == {"yes", "partial"}
    # Beside a "no" for which nothing was found, the passage is only the nearest in topic.
    is_telling = suggestion.answer != "no" or suggestion.rests_on or any(e.found for e in suggestion.elements)
    evidence = (shown,) if shown in suggestion.evidence else suggestion.evidence[:1]
    evidence = entry.evidence or (evidence if agrees and is_telling else ())
    return entry.model_copy(update={"evidence": evidence, "basis": basis(suggestion)})


def basis(suggestion: Suggestion) -> str:
    words = "".join(passage.quote for passage in suggestion.evidence[:1])
    return f"{zlib.crc32(''.join([suggestion.answer, *filter(str.isalnum, words)]).encode()):08x}"


def with_flag(review: Review, index: int, **changes: Any) -> Review:
    flags = list(review.flags)
    flags[index] = flags[index].model_copy(update=changes)
    return review.model_copy(update={"flags": flags})


def with_finding(review: Review, index: int, **changes: Any) -> Review:
    return with_flag(review, index, finding=review.flags[index].finding.model_copy(update=changes))


def with_own_finding(review: Review, evidence: tuple[Passage, ...]) -> Review:
    """An empty finding for the reviewer to fill in, under a rule name that no other has."""
    taken = {flag.finding.rule for flag in review.flags}
    rule = next(f"own-{number}" for number in count(1) if f"own-{number}" not in taken)
    place = f" on {evidence[0].section.rpartition(' › ')[2]}" if evidence else ""
    finding = Finding(rule=rule, severity="minor", title=f"Concern{place}", message="", evidence=evidence)
    return review.model_copy(
        update={"flags": [*review.flags, Flag(finding=finding, status="confirmed", own=True)]}
    )


def with_checklist(review: Review, checklist: Checklist) -> Review:
    if checklist.id in review.checklists:
        return review
    is_bundled = checklist.id in BUNDLED and checklist == load_checklist(checklist.id)
    sheet = Sheet(version=checklist.version, definition=None if is_bundled else checklist)
    return review.model_copy(update={"checklists": review.checklists | {checklist.id: sheet}})


def with_request(review: Review, request: str) -> Review:
    """Adds a further test to the comment for the authors, or takes it out again."""
    text = review.comment_for_authors
    if request in text:
        text = text.replace(f"\n\n{request}", "").replace(request, "").strip()
    else:
        text = f"{text.rstrip()}\n\n{request}".lstrip()
    return review.model_copy(update={"comment_for_authors": text})
