"""Applies one change to a review that has moved on. Two windows and undo both come down to this."""

from collections import Counter
from typing import Any

from pydantic import BaseModel

from methodscore.review.model import Entry, Flag, Part, Review

_TEXTS = {"comment", "comment_for_authors", "comment_for_editor", "reason", "question"}


def merge(base: Review, ours: Review, theirs: Review) -> Review:
    """`theirs`, with what changed from `base` to `ours`. In a clash ours wins, but both texts are kept."""
    merged: Review = _merge(base, ours, theirs, "")
    return merged


def _merge(base: Any, ours: Any, theirs: Any, name: str) -> Any:
    if ours in (base, theirs):
        return theirs
    if theirs == base:
        return ours
    if isinstance(ours, Entry) or isinstance(theirs, Entry):
        base, ours, theirs = (one or Entry() for one in (base, ours, theirs))
    if ours is None and isinstance(theirs, Part):
        return theirs
    if isinstance(ours, Part) and isinstance(theirs, BaseModel):
        return ours.model_copy(update=_merge_keys(vars(base) if base else {}, vars(ours), vars(theirs)))
    if isinstance(ours, dict):
        merged = _merge_keys(base or {}, ours, theirs)
        return {key: value for key, value in merged.items() if value is not None}
    if name == "flags":
        return list(_merge(_by_rule(base), _by_rule(ours), _by_rule(theirs), "").values())
    if name in _TEXTS and theirs not in ours:
        return f"{theirs}\n\n{ours}" if ours else theirs
    return ours


def _merge_keys(base: dict[str, Any], ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    return {key: _merge(base.get(key), ours.get(key), theirs.get(key), key) for key in theirs | ours}


def _by_rule(flags: list[Flag]) -> dict[str, Flag]:
    seen: Counter[str] = Counter()
    keyed = {}
    for flag in flags:
        seen[flag.finding.rule] += 1
        keyed[f"{flag.finding.rule} {seen[flag.finding.rule]}"] = flag
    return keyed
