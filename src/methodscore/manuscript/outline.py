"""Gives each block its section: the headings above it, and the role that they imply."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from methodscore.manuscript.blocks import Block
from methodscore.manuscript.floats import settle_floats
from methodscore.manuscript.front import body_start, front_sections
from methodscore.manuscript.headings import BODY, RUN_IN, Heading, find_headings
from methodscore.manuscript.model import Role, Section

_BACK = (Role.DECLARATIONS, Role.REFERENCES, Role.SUPPLEMENT)
_FLOATS = re.compile(r"(?:list of |main )?(?:tables?|figures?)\b|legends|captions")
_EXPERIMENTS = re.compile(r"experiment|evaluation|simulation|implementation|case study")
_OUTCOME = re.compile(
    r"(?<!for )(?<!of )comparisons?\b(?! (?:methods|models|approaches))|ablation|\bvs\b|visuali[sz]ation|"
    r"^(?:the )?(?:effect(?:iveness)?|influence|impact)s? of|^q(?:ual|uant)itative|"
    r"performance(?: (?:of|on|in|across|analysis)\b|$)|^evaluation (?:of|on)\b"
)
_DATA = re.compile(r"acquisition|processing|data ?set|patients|subjects|participants")
_ETHICS = re.compile(r"^ethic(?:s|al)(?! decl)|consent$|review board|involvement")
_SET_UP = re.compile(
    r"\bset ?ups?\b|^implementation|(?:experiment\w*|training|implementation|"
    r"parameters?) (?:settings?|details|"
    r"design|protocol|environment|configuration)|pre ?processing$|"
    r"^(?:the )?data(?: ?sets?| ?bases?)?(?: description| used| preparation| splits?| and .*)?$|"
    r"^(?:evaluation|performance|performance evaluation) (?:metrics?|measures?|criteria|protocol)$"
)


def outline(blocks: Sequence[Block]) -> list[Section]:
    """One section for each block."""
    headings = find_headings(blocks)
    body = headings[body_start(headings) :]
    _settle_levels(body)
    opened = dict(zip((heading.position for heading in body), _Body(body).sections(), strict=True))
    sections = front_sections(blocks[: body[0].position if body else len(blocks)], body)
    for position in range(len(sections), len(blocks)):
        sections.append(opened.get(position) or sections[-1])
    settle_floats(blocks, sections)
    return sections


def _settle_levels(body: Sequence[Heading]) -> None:
    """Counts levels from the main sections'. Numbers outrank type sizes, and standard names fill in."""
    main = [heading for heading in body if heading.name in BODY] or body
    top = min((heading.level for heading in main if 0 < heading.level < RUN_IN), default=1)
    is_numbered = any(heading.wording.depth == 1 for heading in main)
    is_roman = any(heading.wording.number in ("II", "III") for heading in main)
    for heading in body:
        depth, level = heading.wording.depth, heading.level
        if is_roman and heading.wording.number[:1].isdigit():
            depth = max(depth, 2)
        if depth > 1 or (depth and is_numbered and (heading.name or level <= top)):
            heading.level = depth
        elif 0 < level < RUN_IN:
            heading.level = max(level - top + 1, 1)
    # Whatever comes after the references under a standard name is part of an appendix.
    end = max((heading.position for heading in body if heading.name is Role.REFERENCES), default=0)
    # Run-in headings make the outline only where the others do not.
    proper = [heading for heading in body if heading.level != RUN_IN]
    candidates = proper if sum(heading.name in BODY for heading in proper) > 1 else body
    for role in (*BODY, Role.REFERENCES):
        named = [heading for heading in candidates if heading.name is role]
        named = [heading for heading in named if heading.position <= end] or named
        highest = min((heading.level for heading in named), default=0)
        for heading in named:
            if heading.level == highest and heading.wording.depth < 2:
                heading.level = 1


class _Body:
    def __init__(self, headings: Sequence[Heading]) -> None:
        self._headings = headings
        mains = [heading for heading in headings if heading.level == 1 and heading.name in BODY]
        self._last_main = mains[-1].position if mains else -1
        self._starts = {heading.name: heading.position for heading in reversed(mains)}
        self._has_methods = any(heading.name is Role.METHODS for heading in mains)
        early = takewhile(lambda heading: heading.name is not Role.RESULTS, headings)
        hints = {heading.wording.hint for heading in early if heading.level == 1}
        self._lost_methods = Role.METHODS not in hints
        """The methods' main heading may be missing, while their subheadings are there."""

    def sections(self) -> Iterator[Section]:
        path: list[tuple[int, Heading, Section]] = []
        # Where all headings are alike, "Experiments and results" goes on after a part on its set-up.
        in_experiments = False
        for heading in self._headings:
            current = path[0][2].role if path else Role.INTRODUCTION
            if not path or self._opens_main(heading, current):
                role = self._main_role(heading, Role.RESULTS if in_experiments else current)
                if heading.name or role is not Role.METHODS:
                    in_experiments = role is Role.RESULTS and (
                        "experiment" in heading.wording.words if heading.name else in_experiments
                    )
                self._has_methods |= role is Role.METHODS
                path = [(1, heading, Section((heading.text,), role))]
            else:
                level = heading.level if heading.level > 1 else RUN_IN - 1
                path = [step for step in path if step[0] < level]
                parent = path[-1][2]
                role = _sub_role(heading, path[0][1], parent.role)
                path.append((level, heading, Section((*parent.headings, heading.text), role)))
            yield path[-1][2]

    def _opens_main(self, heading: Heading, current: Role) -> bool:
        name, hint, level = heading.name, heading.wording.hint, heading.level
        is_late = heading.position > self._last_main
        if name is Role.DECLARATIONS and not is_late and current in (Role.METHODS, Role.RESULTS):
            return False
        if name is Role.DECLARATIONS and current is Role.METHODS and _ETHICS.search(heading.wording.words):
            # Methods that stand last often open with these, and go on.
            return False
        if level == 1:
            return True
        if name in _BACK:
            is_method = current is Role.METHODS and level and name is not Role.REFERENCES
            is_part = current is name and level
            return (is_late or current in _BACK) and heading.wording.depth < 2 and not (is_method or is_part)
        if current is Role.INTRODUCTION and hint is Role.METHODS and not self._has_methods:
            return not level or (
                self._lost_methods and level < RUN_IN and bool(_DATA.search(heading.wording.words))
            )
        if level:
            return False
        if is_late and _FLOATS.match(heading.wording.words):
            return current is not Role.SUPPLEMENT
        return current is Role.REFERENCES and hint is not None

    def _main_role(self, heading: Heading, current: Role) -> Role:
        if heading.name is Role.ABSTRACT:
            return Role.DISCUSSION
        if heading.name and not (heading.name is Role.INTRODUCTION and current is Role.METHODS):
            return heading.name
        hint, words = heading.wording.hint, heading.wording.words
        if current is not Role.SUPPLEMENT and heading.position > self._last_main and _FLOATS.match(words):
            return Role.RESULTS
        if current in (Role.REFERENCES, Role.SUPPLEMENT) and heading.position > self._last_main:
            return Role.SUPPLEMENT
        if hint in (Role.RESULTS, Role.DISCUSSION) and heading.position < self._starts.get(hint, 0):
            # "Comparison with readers" does not end the methods while "Results" is still to come.
            hint = None
        if current is Role.INTRODUCTION:
            return hint or (current if self._has_methods and not heading.wording.number else Role.METHODS)
        if hint is Role.METHODS and self._has_methods and not (_SET_UP.search(words) or "method" in words):
            return current
        if hint is Role.INTRODUCTION and not heading.wording.number:
            return current
        return hint or current


def _sub_role(heading: Heading, main: Heading, parent: Role) -> Role:
    """A subsection has its parent's role, but computer science reports its set-up beside its results."""
    hint = heading.wording.hint
    if heading.name is Role.REFERENCES or (heading.name is Role.DECLARATIONS and parent is Role.DISCUSSION):
        return heading.name
    if parent is Role.RESULTS and (heading.name is Role.METHODS or _SET_UP.search(heading.wording.words)):
        return Role.METHODS
    is_mixed = parent is Role.METHODS and not main.name and _EXPERIMENTS.search(main.wording.words)
    if hint is Role.DISCUSSION and (is_mixed or parent is Role.RESULTS):
        return hint
    is_outcome = hint is Role.RESULTS or _OUTCOME.search(heading.wording.words)
    return Role.RESULTS if is_mixed and is_outcome else parent
