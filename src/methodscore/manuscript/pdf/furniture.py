"""Removes running heads, footers, page numbers and level watermarks, and a submission system's cover."""

import re
from collections import Counter, defaultdict

from methodscore.manuscript.pdf.page import Line, Page

_EDGE = 0.14
"""The share of a page's height, at its top and bottom, in which heads and footers stand."""
_MARGIN = 0.075
_NOT_LETTERS = re.compile(r"[^A-Za-z]+")
_PAGE_NUMBER = re.compile(r"(?i)[-–—| ]*(?:page |p\. ?|S)?\d{1,6}(?: ?(?:of|/) ?\d{1,4})?[-–—| ]*")
_STAMP = re.compile(
    r"(?i)(?:(?:for|confidential:? for) (?:peer )?review(?: only)?|(?:un)?corrected proof|journal pre-proof"
    r"|accepted manuscript|author manuscript|article in press|draft|confidential)$"
    r"|powered by editorial manager"
)
_DOWNLOADED = re.compile(r"Downloaded (?:from|by|for) ")
_COVER_FIELD = re.compile(
    r"(?i)-*manuscript draft|manuscript (?:id|number|type)|date submitted|complete list of authors|full title"
    r"|(?:article|submission) type|order of authors|first author|corresponding author(?:'s| secondary)"
    r"|(?:suggested|opposed) reviewers|scholarone|section/category|additional information:|question response"
    r"|files? (?:were )?submitted|note: the following files"
)
_COVER_PAGES = 12


def cover_pages(sheets: list[list[Line]]) -> int:
    """How many pages in front are the form that a submission system fills in."""
    count = 0
    for index, lines in enumerate(sheets[:-1]):
        if index > max(count, _COVER_PAGES):
            break
        fields = {field[0].lower() for line in lines if (field := _COVER_FIELD.match(line.text))}
        # Editorial Manager's form can hold the whole response to reviewers, and signs each of its pages.
        goes_on = 0 < count == index and _is_signed(lines) and not _is_signed(sheets[-1])
        if goes_on or (len(fields) >= (2 if count else 3) and index < _COVER_PAGES):
            count = index + 1
    return count


def _is_signed(lines: list[Line]) -> bool:
    return any(line.text.startswith("Powered by Editorial Manager") for line in lines)


def strip_furniture(pages: list[Page], sheets: list[list[Line]]) -> list[list[Line]]:
    """Furniture says the same, but for its digits, at the same height on many pages."""
    heights: defaultdict[str, list[tuple[Line, float]]] = defaultdict(list)
    positions: defaultdict[tuple[str, int, int], list[Line]] = defaultdict(list)
    furniture = set(_page_numbers(pages, sheets))
    counts = Counter([line.text for lines in sheets for line in lines])
    for page, lines in zip(pages, sheets, strict=True):
        ys = [line.y for line in lines] or [0]
        top, bottom = min(ys), max(ys)
        # The last cell of a table can be a number too, but it has others close by.
        alone = [end for end in (top, bottom) if sum(abs(y - end) < 8 for y in ys) < 2]
        for line in lines:
            edge = min(line.y, page.height - line.y)
            if (len(line.text) < 32 or line.y == bottom) and _STAMP.match(line.text):
                furniture.add(line)
            elif edge < _EDGE * page.height or line.y in (top, bottom):
                words = _NOT_LETTERS.sub("", line.text)
                if words:
                    heights[words].append((line, edge))
                is_outermost = line.y in alone or edge < _MARGIN * page.height
                if is_outermost and (_PAGE_NUMBER.fullmatch(line.text) or _DOWNLOADED.match(line.text)):
                    furniture.add(line)
            elif counts[line.text] > 2:
                positions[line.text, round(line.left), round(line.y)].append(line)
    # Left and right pages can differ, and the first has no head.
    enough = 2 if len(pages) < 7 else max(3, min(len(pages) // 4, 6))
    for repeats in heights.values():
        if len(repeats) >= enough:
            furniture.update(_level_with_others(repeats, enough))
    for lines in positions.values():
        if len(lines) >= max(3, 0.6 * len(pages)):
            furniture.update(lines)
    return [[line for line in lines if line not in furniture] for lines in sheets]


def _page_numbers(pages: list[Page], sheets: list[list[Line]]) -> list[Line]:
    """Numbers that keep step with the pages, even above a proof's own footer or an overlong table."""
    runs: defaultdict[tuple[int, int], list[Line]] = defaultdict(list)
    for page, lines in zip(pages, sheets, strict=True):
        for line in lines:
            if len(line.text) < 4 and line.text.isdecimal() and abs(line.y / page.height - 0.5) > 0.25:
                runs[round(line.y), int(line.text) - page.number].append(line)
    return [line for run in runs.values() if len({line.page for line in run}) > 2 for line in run]


def _level_with_others(repeats: list[tuple[Line, float]], enough: int) -> list[Line]:
    pages: defaultdict[int, set[int]] = defaultdict(set)
    for line, edge in repeats:
        for band in range(round(edge) - 3, round(edge) + 4):
            pages[band].add(line.page)
    return [line for line, edge in repeats if len(pages[round(edge)]) >= enough]
