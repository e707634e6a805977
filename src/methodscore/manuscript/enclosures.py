"""Leaves out what a submission holds besides the manuscript: letters, and a second copy of it."""

import re
from collections.abc import Sequence
from functools import partial

from methodscore.manuscript.blocks import Block
from methodscore.manuscript.headings import RUN_IN, wording
from methodscore.manuscript.model import Kind, Role

_OPENING = re.compile(
    r"dear (?:dr|prof|editor|sir|madam|reviewer|associate|mr|ms|members)|"
    r"to the editor-in-chief|cover(?:ing)? letter\W*$|"
    r"(?:authors?\W{0,2}s? |point.by.point )?(?:responses?|reply|replies|"
    r"answers?) to (?:the )?(?:review|referee|editor|comments)|"
    r"point.by.point (?:response|reply)|rebuttal(?: letter)?\W*$|(?:reviewer|referee) ?#? ?(?:1|one)\b",
    re.IGNORECASE,
)
_LETTER = re.compile(
    r"(?:^|\. )(?:(?:reviewer|referee) ?#? ?\d|"
    r"(?:authors?\W{0,2}s? )?(?:response|reply|answer|comment)(?: ?#?[\d.]+)? ?(?::|$)|"
    r"(?:yours )?(?:sincerely|faithfully)|(?:with )?(?:best|kind) (?:regards|wishes))"
    r"|thank the (?:reviewer|referee) for|revised (?:version of the )?manuscript|"
    r"(?:for|in) your (?:journal|consideration)|thank you for|please (?:clarify|explain|add|provide|discuss)|"
    r"(?:^|[.:] )(?:we (?:\w+ly )?agree\b|the authors (?:should|seem|need|must|claim|do not))|"
    r"we have (?:now )?(?:changed|revised|clarified|corrected|rephrased|rewritten) th|now reads",
    re.IGNORECASE,
)
_OPENERS = (Role.ABSTRACT, Role.INTRODUCTION)
_LETTERHEAD, _TITLE_PAGE = 12, 20
"""In blocks."""
_QUIET = 12
"""So many blocks with nothing of a letter in them show that the manuscript has begun."""


def without_enclosures(blocks: list[Block], tracked_pages: Sequence[int]) -> tuple[list[Block], list[str]]:
    """The manuscript's own blocks, and a warning for each part that was left out."""
    warnings = []
    second_copy = partial(_second_copy, tracked_pages=set(tracked_pages))
    for find, what in (
        (_letter, "A cover letter or a response to reviewers"),
        (_letter, "A further letter"),
        (second_copy, "A second copy of the manuscript, probably the one with tracked changes,"),
    ):
        if span := find(blocks):
            pages = [place.page for block in blocks[span] for place in block.places]
            first, last = min(pages, default=0), max(pages, default=0)
            where = f" (pages {first}–{last})" if last > first else f" (page {first})" if pages else ""
            warnings.append(f"{what} was left out{where}.")
            blocks = blocks[: span.start] + blocks[span.stop :]
    return blocks, warnings


def _names(blocks: Sequence[Block]) -> dict[int, Role]:
    """The standard headings, by position. Run-in ones may be parts of an abstract."""
    names = {i: wording(block.text).name for i, block in enumerate(blocks) if block.kind is Kind.HEADING}
    return {
        i: name for i, name in names.items() if name and (blocks[i].level != RUN_IN or name is Role.ABSTRACT)
    }


def _letter(blocks: Sequence[Block]) -> slice | None:
    start = next(
        (i for i, b in enumerate(blocks) if b.kind is not Kind.TABLE_ROW and _OPENING.match(b.text)), None
    )
    if start is None:
        return None
    names = _names(blocks)
    before = {name for index, name in names.items() if index < start}
    # Inside the body, "Reviewer 1" is someone who read the scans.
    is_after = Role.REFERENCES in before
    if before - {Role.ABSTRACT, Role.DECLARATIONS} and not is_after:
        return None
    cues = {start, *(i for i in range(start, len(blocks)) if _LETTER.search(blocks[i].text))}
    for index, name in names.items():
        resumes = name in _OPENERS or (is_after and name is Role.SUPPLEMENT)
        if index > start and resumes and cues.isdisjoint(range(index, index + _QUIET)):
            if len(cues) < 2:
                return None
            title = _title_between(blocks, max(cue for cue in cues if cue < index) + 1, index)
            has_letterhead = title and not before and start < _LETTERHEAD
            return slice(0 if has_letterhead else start, title or index)
    return slice(start, len(blocks)) if is_after and len(cues) > 1 else None


def _title_between(blocks: Sequence[Block], start: int, stop: int) -> int | None:
    """Where the title page begins. Behind a letter, its title is seldom marked as one."""
    titles = [i for i in range(start, stop) if blocks[i].kind is Kind.TITLE]
    for index in range(start, stop):
        block, above = blocks[index], blocks[index - 1]
        if block.places and above.places:
            is_set_apart = above.places[-1].page < block.places[0].page >= blocks[stop].places[0].page - 2
        else:
            is_set_apart = stop - index < _TITLE_PAGE
        is_title = 40 < len(block.text) < 300 and block.text[-1] not in '.:”"' and block.text[0].isupper()
        if is_title and (block.kind is Kind.HEADING or (is_set_apart and block.kind is Kind.TEXT)):
            titles.append(index)
    return next(iter(titles), None)


def _second_copy(blocks: Sequence[Block], tracked_pages: set[int]) -> slice | None:
    names = _names(blocks)
    openers = [index for index, name in names.items() if name in _OPENERS]
    closers = [index for index, name in names.items() if name in (Role.DISCUSSION, Role.REFERENCES)]
    for second in [index for index in openers if closers and index > closers[0]][:5]:
        first, later = (_paragraphs(part) for part in (blocks[openers[0] : second], blocks[second:]))
        if len(first & later) < max(5, len(first) // 2):
            continue
        titles = [i for i in range(max(second - 30, 1), second) if blocks[i].text == blocks[0].text]
        start = titles[-1] if titles else second
        struck = [
            any(place.page in tracked_pages for block in copy for place in block.places)
            for copy in (blocks[:start], blocks[start:])
        ]
        # Where the deleted words were not seen to be struck through, they make their copy the longer one.
        lengths = [_body_length(blocks, names, opener) for opener in (openers[0], second)]
        is_first_longer = 0.7 * lengths[0] < lengths[1] < 0.995 * lengths[0]
        if struck[0] if struck[0] != struck[1] else is_first_longer:
            return slice(0 if titles or blocks[0].kind is not Kind.TITLE else 1, start)
        appendices = (i for i, name in names.items() if i > second and name is Role.SUPPLEMENT)
        return slice(start, next(appendices, len(blocks)))
    return None


def _paragraphs(blocks: Sequence[Block]) -> set[str]:
    return {block.text[:40] for block in blocks if block.kind is Kind.TEXT and len(block.text) > 200}


def _body_length(blocks: Sequence[Block], names: dict[int, Role], start: int) -> int:
    end = next((i for i, name in names.items() if i > start and name is Role.REFERENCES), len(blocks))
    return sum(len(block.text) for block in blocks[start:end])
