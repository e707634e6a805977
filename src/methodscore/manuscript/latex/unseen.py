"""Takes out the sentences that LaTeX would print white, transparent or microscopic."""

import re
from bisect import bisect_left
from pathlib import Path

from methodscore.manuscript.hidden import is_prose
from methodscore.manuscript.latex.macros import group_ends

_WHITE = (
    r"(?:\{[Ww]hite\}|\[(?:rgb|gray)\]\{(?:(?:1(?:\.0*)?|0?\.9[5-9]\d*),? *){1,3}\}"
    r"|\[RGB\]\{(?:2[45]\d,? *){3}\}|\[HTML\]\{(?:[Ff]\w){3}\})"
)
_HIDING = re.compile(
    rf"\\(?:(?P<wraps>textcolor{_WHITE}|scalebox\{{0?\.[01]\d*\}})\s*(?=\{{)"
    rf"|color{_WHITE}|transparent\{{0(?:\.0\d*)?\}}|fontsize\{{(?:[012](?:\.\d+)?|\.\d+)(?:pt)?\}})"
)
_RESTORED = re.compile(r"\\(?:color\{(?![Ww]hite)|normal(?:color|size)|end\{|(?:sub)*section)")
_GROUND = re.compile(r"\\(?:f?colorbox|(?:row|cell|page)color)|colback|fill ?=")
_COMMAND = re.compile(r"^\{[\d.]+(?:pt)?\}|\\(?:fontsize\{[^{}]*\}|color)\{[^{}]*\}|\\[a-zA-Z]+|[{}]")
_NEAR, _LONGEST = 300, 5000
"""In characters."""


def without_unseen(text: str, source: str | Path) -> tuple[str, list[str]]:
    """The rest of the text, and the passages that were taken out. A white word on a coloured cell stays."""
    matches = list(_HIDING.finditer(text))
    ends = group_ends(text, source) if matches else {}
    openings = sorted(ends)
    kept, passages, start, reached = [], [], 0, 0
    for match in matches:
        if match.start() < reached or _GROUND.search(text, max(match.start() - _NEAR, 0), match.start()):
            continue
        if match["wraps"]:
            reached = ends.get(match.end(), match.end())
        else:
            # A switch holds to the end of the group around it, or until it is undone.
            at = bisect_left(openings, match.start())
            around = [ends[opening] - 1 for opening in openings[max(at - 20, 0) : at]]
            reached = min([end for end in around if end >= match.end()] + [match.end() + _LONGEST])
            restored = _RESTORED.search(text, match.end(), reached)
            reached = restored.start() if restored else reached
        words = text[match.end() : reached]
        if words.count("{") == words.count("}") and is_prose(passage := _COMMAND.sub(" ", words)):
            kept.append(text[start : match.start()])
            passages.append(passage)
            start = reached
    return "".join(kept) + text[start:], passages
