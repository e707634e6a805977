"""Finds where the body begins, and tells title page, abstract and an unheaded introduction apart."""

import re
from collections.abc import Sequence

from methodscore.manuscript.blocks import Block
from methodscore.manuscript.headings import BODY, KEYWORDS, RUN_IN, Heading, wording
from methodscore.manuscript.model import Kind, Role, Section

# Lengths are in characters.
_LONGEST_PART = 2000
_LONGEST_ABSTRACT = 7000
_SHORTEST_ABSTRACT = 700
_SHORTEST_PROSE = 200
_SUMMARY = re.compile(
    rf"{KEYWORDS.pattern}|key (?:points|messages?|results|findings)|highlights|"
    r"(?:author|lay|plain language|simple|"
    r"article) summary|research in context|(?:clinical|critical|translational) relevance.*|significance.*|"
    r"what (?:is|was|this|does) .*|strengths and limitations of this study|summary (?:box|points|statement)"
)
# On a first page these declare nothing, and the addresses and dates of the page follow them.
_LABEL = re.compile(r"abbreviations|open access|(?:author|article)s? (?:information|details)")


def body_start(headings: Sequence[Heading]) -> int:
    """The index of the first heading after the abstract, whose parts have the same names as the body's."""
    abstract = _abstract(headings)
    start = 0 if abstract is None else abstract + 1
    named = [index for index in range(start, len(headings)) if headings[index].name in BODY]
    end = next((index for index, h in enumerate(headings) if h.name is Role.REFERENCES), len(headings))
    named_parts = _abstract_parts([headings[index] for index in named if index < end], abstract is not None)
    limit = named[named_parts] if named else len(headings)
    if named and headings[limit].name is Role.INTRODUCTION:
        return limit
    # With no introduction to go by, the body may open with a heading in the authors' own words.
    for index in range(named[named_parts - 1] + 1 if named_parts else start, limit):
        heading = headings[index]
        is_part = abstract is not None and 0 < headings[abstract].level < heading.level
        if is_part or heading.level == RUN_IN or _SUMMARY.fullmatch(heading.wording.words):
            continue
        is_long = heading.length > _LONGEST_PART and heading.name is None
        is_section = heading.wording.hint in (*BODY, Role.REFERENCES) or heading.wording.number or is_long
        if is_section or (abstract is None and not named):
            return index
    return limit


def _abstract(headings: Sequence[Heading]) -> int | None:
    """Journals print labels such as "Experimental" above it, but no section with text in it."""
    for index, heading in enumerate(headings):
        if heading.name is Role.ABSTRACT:
            return index
        if heading.name in BODY and (
            heading.length > _SHORTEST_ABSTRACT or heading.wording.hint is Role.RESULTS
        ):
            break
    return None


def _abstract_parts(named: Sequence[Heading], is_labelled: bool) -> int:
    """How many of the standard headings belong to the abstract: they are short, in order, and met again."""
    reached, length = -1, 0
    for count, heading in enumerate(named):
        rank = BODY.index(heading.name or Role.INTRODUCTION)
        first = named[0]
        outranks = heading.wording.number > first.wording.number == "" or 0 < heading.level < first.level
        if count and (rank < reached or outranks or first.level == RUN_IN != heading.level):
            is_repeated = {h.name for h in named[:count]} & {h.name for h in named[count:]}
            is_plausible = is_labelled or reached >= 2 or first.level == RUN_IN or outranks
            return count if (is_repeated or first.level == RUN_IN) and is_plausible else 0
        reached, length = rank, length + heading.length
        if length > _LONGEST_ABSTRACT or heading.wording.number:
            break
    return 0


def front_sections(blocks: Sequence[Block], body: Sequence[Heading]) -> list[Section]:
    """A section for each of the blocks that come before the body."""
    names = {heading.name for heading in body}
    is_labelled = any(b.kind is Kind.HEADING and wording(b.text).name is Role.ABSTRACT for b in blocks)
    has_title = any(block.kind is Kind.TITLE for block in blocks)
    if not (is_labelled or names & {Role.INTRODUCTION, Role.METHODS} or (has_title and names & set(BODY))):
        front, methods = Section((), Role.FRONT), Section((), Role.METHODS)
        return [front if block.kind is Kind.TITLE else methods for block in blocks]
    has_methods = any(heading.wording.hint is Role.METHODS for heading in body)
    unheaded = None if Role.INTRODUCTION in names else Role.INTRODUCTION if has_methods else Role.METHODS
    section, sections = Section((), Role.FRONT), []
    abstract_length, follows_heading = 0, False
    for block in blocks:
        if block.kind is Kind.HEADING:
            section = _headed(block.text, section)
        elif block.kind is Kind.TEXT and _is_prose(block.text):
            if (
                not abstract_length
                and not is_labelled
                and not (follows_heading and section.role is not Role.FRONT)
            ):
                section = Section((), Role.ABSTRACT)
            elif unheaded and abstract_length > _SHORTEST_ABSTRACT and not follows_heading:
                section = Section((), unheaded)
            abstract_length += len(block.text) * (section.role is Role.ABSTRACT)
        follows_heading = block.kind is Kind.HEADING
        sections.append(section)
    return sections


def _headed(heading: str, current: Section) -> Section:
    words = wording(heading)
    if words.name is Role.DECLARATIONS:
        return Section((heading,), Role.FRONT if _LABEL.search(words.words) else Role.DECLARATIONS)
    if words.name is Role.ABSTRACT or _SUMMARY.fullmatch(words.words):
        return Section((heading,), Role.ABSTRACT)
    if current.role is Role.ABSTRACT:
        return Section((*current.headings[:1], heading), Role.ABSTRACT)
    if words.name in BODY or current.role in BODY:
        return Section((heading,), current.role if current.role in BODY else Role.ABSTRACT)
    return Section((heading,), Role.FRONT)


def _is_prose(text: str) -> bool:
    """Unlike a list of authors or addresses, prose is mostly in lower case."""
    words = text[:600].split()
    is_licence = "Creative Commons" in text[:300]
    return len(text) > _SHORTEST_PROSE and sum(map(str.islower, words)) > 0.6 * len(words) and not is_licence
