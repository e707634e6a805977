"""Gives each block its section: the headings above it, and the role that they imply."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from methodscore.manuscript.blocks import Block
from methodscore.manuscript.headings import Wording, wording
from methodscore.manuscript.model import Kind, Role, Section

BODY = (Role.INTRODUCTION, Role.METHODS, Role.RESULTS, Role.DISCUSSION)
_LONGEST_ABSTRACT_PART = 2000
_SHORTEST_ABSTRACT = 350
_DEEPEST = 9
_SUMMARY = re.compile(
    r"key ?words?|index terms|key (?:points|messages?|results|findings)|highlights|(?:author|lay|plain language) "
    r"summary|simple summary|research in context|(?:clinical|critical|translational) relevance.*|significance.*|"
    r"what (?:is|was|this|does) .*|strengths and limitations of this study|article summary|summary (?:box|points)"
)
_EXPERIMENTS = re.compile(r"experiment|evaluation|simulation|implementation|case study")
_SET_UP = re.compile(
    r"\bset ?ups?\b|implementation|(?:experiment\w*|training|parameters?) (?:settings?|details|design|protocol|"
    r"environment|configuration)|^(?:the )?data(?: ?sets?| ?bases?)?(?: description| used| preparation| and .*)?$|"
    r"pre ?processing$|(?:evaluation|performance) (?:metrics?|measures?|criteria|protocol)$"
)


@dataclass(slots=True)
class _Heading:
    position: int
    text: str
    wording: Wording
    level: int
    """1 for a main section, 0 where unknown."""
    length: int = 0
    """Of the running text up to the next heading."""


def outline(blocks: Sequence[Block]) -> list[Section]:
    """One section for each block."""
    headings = _headings(blocks)
    start = _body_start(headings)
    body = headings[start:]
    _settle_levels(body)
    opened = dict(zip((heading.position for heading in body), _body_sections(body), strict=True))
    sections = _front_sections(blocks[: body[0].position if body else len(blocks)], body)
    for position in range(len(sections), len(blocks)):
        sections.append(opened.get(position) or sections[-1])
    return sections


def _headings(blocks: Sequence[Block]) -> list[_Heading]:
    headings: list[_Heading] = []
    for position, block in enumerate(blocks):
        if block.kind is Kind.HEADING:
            headings.append(_Heading(position, block.text, wording(block.text), block.level))
        elif headings and block.kind is Kind.TEXT:
            headings[-1].length += len(block.text)
    return headings


def _body_start(headings: Sequence[_Heading]) -> int:
    """The index of the first heading after the front matter and the abstract, whose parts have like names."""
    named = [index for index, heading in enumerate(headings) if heading.wording.name in BODY]
    first = _after_structured_abstract(headings, named)
    if first is not None and headings[first].wording.name is Role.INTRODUCTION:
        return first
    # With no introduction to go by, the body may open with a heading in the authors' own words.
    limit = len(headings) if first is None else first
    start = max((index + 1 for index in named if index < limit), default=0)
    summaries = [index for index in range(start, limit) if headings[index].wording.name is Role.ABSTRACT]
    for index in range(summaries[0] + 1 if summaries else start, limit):
        heading = headings[index]
        is_part = summaries and 0 < headings[summaries[0]].level < heading.level
        if not is_part and not _SUMMARY.fullmatch(heading.wording.words):
            is_section = heading.wording.hint in BODY or heading.wording.number
            if (first is None and not summaries) or is_section or heading.length > _LONGEST_ABSTRACT_PART:
                return index
            if heading.wording.name is Role.REFERENCES:
                return index
    return limit


def _after_structured_abstract(headings: Sequence[_Heading], named: list[int]) -> int | None:
    """The first of the named headings that is not part of an abstract: short, in order, and met again."""
    reached = -1
    for count, index in enumerate(named):
        heading = headings[index]
        rank = BODY.index(heading.wording.name or Role.INTRODUCTION)
        is_long = heading.length > _LONGEST_ABSTRACT_PART
        if rank < reached or is_long or heading.wording.number or (rank == reached and rank == 0):
            earlier = {headings[i].wording.name for i in named[:count]}
            later = {headings[i].wording.name for i in named[count:]}
            has_abstract = any(other.wording.name is Role.ABSTRACT for other in headings[:index])
            return index if earlier & later and (has_abstract or reached >= 2) else named[0]
        reached = rank
    return named[0] if named else None


def _settle_levels(body: Sequence[_Heading]) -> None:
    """Counts levels from the main sections'. Numbers outrank type sizes, and standard names fill in."""
    main = [heading for heading in body if heading.wording.name in BODY] or body
    top = min((heading.level for heading in main if heading.level), default=1)
    is_numbered = any(heading.wording.depth == 1 for heading in main)
    is_roman = any(heading.wording.number in ("II", "III") for heading in body)
    for heading in body:
        depth, level = heading.wording.depth, heading.level
        if is_roman and heading.wording.number[:1].isdigit():
            depth = max(depth, 2)
        if depth > 1 or (depth and is_numbered and (heading.wording.name or level <= top)):
            heading.level = depth
        elif level:
            heading.level = min(max(level - top + 1, 1), _DEEPEST)
    present = {heading.wording.name for heading in body if heading.level == 1}
    for heading in body:
        name = heading.wording.name
        is_lost = name not in present and name is not Role.DECLARATIONS
        if name and heading.wording.depth < 2 and is_lost and name is not Role.ABSTRACT:
            heading.level = 1


def _body_sections(body: Sequence[_Heading]) -> list[Section]:
    mains = [heading for heading in body if heading.level == 1]
    has_methods = any(heading.wording.name is Role.METHODS for heading in mains)
    last_main = max((heading.position for heading in mains if heading.wording.name in BODY), default=-1)
    sections: list[Section] = []
    path: list[tuple[int, _Heading, Section]] = []
    for heading in body:
        current = path[0][2].role if path else None
        is_late = heading.position > last_main
        if not path or _opens_main(heading, path[0][2].role, has_methods, is_late):
            role = _main_role(heading, current, has_methods, is_late)
            path = [(1, heading, Section((heading.text,), role))]
        else:
            level = heading.level if heading.level > 1 else _DEEPEST
            path = [step for step in path if step[0] < level]
            parent = path[-1][2]
            role = _sub_role(heading, path[0][1], parent.role)
            path.append((level, heading, Section((*parent.headings, heading.text), role)))
        sections.append(path[-1][2])
    return sections


def _opens_main(heading: _Heading, current: Role, has_methods: bool, is_late: bool) -> bool:
    name = heading.wording.name
    if current is Role.SUPPLEMENT and name in BODY and heading.level != 1:
        return False
    if heading.level == 1 or (current is Role.REFERENCES and (name or heading.wording.hint)):
        return True
    if name in (Role.REFERENCES, Role.SUPPLEMENT, Role.DECLARATIONS):
        return (
            is_late
            and heading.wording.depth < 2
            and current is not Role.DECLARATIONS
            and (current is not Role.METHODS or name is not Role.DECLARATIONS)
            or (name is not Role.DECLARATIONS and current is Role.DECLARATIONS and not heading.level)
        )
    is_first_method = (
        not has_methods and current is Role.INTRODUCTION and heading.wording.hint is Role.METHODS
    )
    return not heading.level and is_first_method


def _main_role(heading: _Heading, current: Role | None, has_methods: bool, is_late: bool) -> Role:
    name, hint = heading.wording.name, heading.wording.hint
    if name is Role.ABSTRACT:
        return Role.DISCUSSION
    if name:
        return name
    if current is Role.REFERENCES:
        return (
            Role.RESULTS
            if hint is Role.RESULTS and "result" not in heading.wording.words
            else Role.SUPPLEMENT
        )
    if current is Role.SUPPLEMENT and is_late:
        return current
    if current in (None, Role.INTRODUCTION):
        return hint or Role.METHODS
    if hint is Role.METHODS and current is not Role.METHODS:
        is_set_up = _SET_UP.search(heading.wording.words) or "method" in heading.wording.words
        return hint if is_set_up or not (has_methods or is_late) else current or hint
    return hint or current or Role.METHODS


def _sub_role(heading: _Heading, main: _Heading, parent: Role) -> Role:
    """A subsection has its parent's role, but computer science reports its set-up beside its results."""
    name, hint = heading.wording.name, heading.wording.hint
    if name is Role.REFERENCES:
        return name
    if parent not in BODY:
        return parent
    if name is Role.DECLARATIONS and parent is not Role.METHODS:
        return name
    is_mixed = _EXPERIMENTS.search(main.wording.words) and main.wording.name is not Role.METHODS
    if parent is Role.RESULTS and (name is Role.METHODS or _SET_UP.search(heading.wording.words)):
        return Role.METHODS
    if (is_mixed or parent is Role.RESULTS) and hint in (Role.RESULTS, Role.DISCUSSION):
        return hint or parent
    return parent


def _front_sections(blocks: Sequence[Block], body: Sequence[_Heading]) -> list[Section]:
    """Before the body: title and authors, the abstract, and an introduction that has no heading."""
    names = {heading.wording.name for heading in body}
    labelled = any(b.kind is Kind.HEADING and wording(b.text).name is Role.ABSTRACT for b in blocks)
    has_title = any(block.kind is Kind.TITLE for block in blocks)
    is_passage = not labelled and not names & {Role.INTRODUCTION, Role.METHODS}
    if is_passage and not (has_title and names & set(BODY)):
        front, methods = Section((), Role.FRONT), Section((), Role.METHODS)
        return [front if block.kind is Kind.TITLE else methods for block in blocks]
    unheaded = None if body and body[0].wording.hint is Role.INTRODUCTION else Role.INTRODUCTION
    if not names & set(BODY) and not any(heading.wording.hint is Role.METHODS for heading in body):
        unheaded = Role.METHODS
    section, length, sections = Section((), Role.FRONT), 0, []
    for block in blocks:
        if block.kind is Kind.HEADING:
            section, length = _front_section(block.text, section), 0
        elif block.kind is Kind.TEXT and _is_prose(block.text):
            if section.role is Role.FRONT and not labelled:
                section = Section((), Role.ABSTRACT)
            elif unheaded and section.role is Role.ABSTRACT and length > 700 and ":" not in block.text[:40]:
                section = Section((), unheaded)
            length += len(block.text)
        sections.append(section)
    return sections


def _front_section(heading: str, current: Section) -> Section:
    words = wording(heading)
    if words.name is Role.DECLARATIONS:
        return Section((heading,), Role.DECLARATIONS)
    if words.name is Role.ABSTRACT or _SUMMARY.fullmatch(words.words):
        return Section((heading,), Role.ABSTRACT)
    if current.role is Role.ABSTRACT:
        return Section((*current.headings[:1], heading), Role.ABSTRACT)
    return Section((heading,), Role.ABSTRACT if words.name in BODY else Role.FRONT)


def _is_prose(text: str) -> bool:
    """Unlike a list of authors or addresses, prose is mostly in lower case."""
    words = text[:600].split()
    return len(text) > _SHORTEST_ABSTRACT // 2 and sum(word.islower() for word in words) > 0.6 * len(words)
