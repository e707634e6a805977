"""Recognises the title, headings, captions and reference list that a file does not mark as such."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from methodscore.manuscript.blocks import Block
from methodscore.manuscript.headings import BODY, KEYWORDS, LONGEST_HEADING, RUN_IN, wording
from methodscore.manuscript.model import Kind, Role

_CAPTION = re.compile(
    r"(?:Supp\w+\.? |Extended Data |Appendix )?e?(?:Fig(?:ure|\.)?|FIG(?:URE|\.)?|Table|TABLE) ?"
    r"[A-Z]?[\dIVX]+(?:\.\d+)?[a-z]?(?:$| ?[:|–—-] |[.:](?!\d)| [A-Z])"
)
_RUN_IN = re.compile(r"([A-Z\d][^:—]{3,60}?) ?(?:[:—]|\.(?= [A-Z])| [–-] ) ?(?=\S)")
# These open the notes under a table, or a step of an algorithm, rather than a section.
_NOTE = re.compile(r"(?:abbreviations?|(?:foot)?notes?|inputs?|outputs?|references?)\W*$", re.IGNORECASE)
_CLAUSE = re.compile(r"\b(?:was|were|is|are|we|had|has|have)\b|[=;]|[,:]$", re.IGNORECASE)
_REFERENCE = re.compile(
    r"(?:\[\d{1,3}\]|\d{1,3}[.)]?)? ?(?:(?:[a-z]{2,3} ){0,2}[A-Z][\w'’-]+(?: [A-Z][\w'’-]+)?,? "
    r"(?:[A-Z]\.? ?-?){1,3}"
    r"[,.:;(&]|(?:[A-Z]\. ?-?){1,3}[A-Z][\w'’-]+(?:,| and | et al))"
)
_YEAR = re.compile(r"\b(?:19|20)\d\d[a-z]?\b")
_NOT_A_TITLE = re.compile(
    r"(?:original|research|review|regular|full)[a-z -]{0,20}$|(?:title page|article|manuscript|highlights)$|"
    r"(?:running|short) (?:title|head)|(?:article|manuscript) type|word count",
    re.IGNORECASE,
)
_TITLE_LABEL = re.compile(r"(?:full |manuscript )?title ?: ", re.IGNORECASE)


def could_be_heading(text: str) -> bool:
    """For a line that stands alone or in bold."""
    is_short = len(text) <= LONGEST_HEADING and text.count(" ") < 20
    return is_short and not text[:1].islower() and bool(re.search("[A-Za-z]{3}", text))


def is_phrase(text: str) -> bool:
    """Whether a plain line reads as a heading, rather than as a sentence that lacks its full stop."""
    return could_be_heading(text) and text.count(" ") < 10 and text[-1] != "." and not _CLAUSE.search(text)


def paragraph_blocks(text: str, emphasised: int) -> list[Block]:
    """A paragraph whose first `emphasised` characters are bold or italic, as typed headings are."""
    lead, rest = text[:emphasised].strip(), text[emphasised:]
    if not could_be_heading(lead) or _CAPTION.match(text.strip()):
        return [Block(Kind.TEXT, text)]
    if not rest.strip(" .:\n\t\xa0"):
        is_sentence = lead.endswith(".") and _CLAUSE.search(lead)
        return [Block(Kind.TEXT, text) if is_sentence else Block(Kind.HEADING, lead.rstrip(".:"))]
    if "\n" in text[len(text[:emphasised].rstrip()) : emphasised + 1]:
        return [Block(Kind.HEADING, lead.rstrip(".:")), Block(Kind.TEXT, rest)]
    if (lead[-1] in ".:—" or rest[0] in ".:—") and is_phrase(lead.rstrip(".:—")) and not _NOTE.match(lead):
        return [Block(Kind.HEADING, lead.rstrip(".:—"), RUN_IN), Block(Kind.TEXT, rest.lstrip(".:—"))]
    return [Block(Kind.TEXT, text)]


def marked(blocks: Sequence[Block]) -> list[Block]:
    result = [part for block in blocks for part in _mark(block)]
    _mark_title(result)
    _mark_references(result)
    return result


def _mark(block: Block) -> Iterator[Block]:
    text = block.text
    if block.kind not in (Kind.TEXT, Kind.HEADING):
        yield block
    elif _CAPTION.match(text):
        yield replace(block, kind=Kind.CAPTION)
    elif block.kind is Kind.HEADING:
        yield block if re.search(r"[^\W\d]{2}|[A-Z] [A-Z]", text) else replace(block, kind=Kind.TEXT)
    elif is_standard_heading(text):
        yield replace(block, kind=Kind.HEADING, text=text.rstrip(".:"))
    elif (run_in := _RUN_IN.match(text)) and _is_standard_lead(run_in[1]):
        yield Block(Kind.HEADING, run_in[1], RUN_IN, block.places[:1])
        places = [place._replace(offset=max(place.offset - run_in.end(), 0)) for place in block.places]
        rest = Block(Kind.TEXT, text[run_in.end() :], places=places)
        # "Abstract: Background: ..." opens twice.
        yield from (
            _mark(rest) if run_in[1].lower() == "abstract" and rest.text[:8].lower() != "abstract" else [rest]
        )
    else:
        yield block


def is_standard_heading(text: str) -> bool:
    words = text.rstrip(".:")
    # "Appendix A lists the settings." opens like a heading too.
    is_sentence = text[-1] == "." and text.count(" ") > 3
    is_line = len(text) < 70 and text[0].isalnum() and not is_sentence and is_phrase(words)
    return is_line and wording(words).name is not None


def _is_standard_lead(lead: str) -> bool:
    words = wording(lead)
    is_named = words.name not in (None, Role.SUPPLEMENT) and not _NOTE.match(lead)
    return is_named or bool(KEYWORDS.fullmatch(words.words))


def _mark_title(blocks: list[Block]) -> None:
    """The first line of a whole manuscript. A bare passage has none."""
    if any(block.kind is Kind.TITLE for block in blocks):
        return
    names = (wording(block.text).name if block.kind is Kind.HEADING else None for block in blocks)
    end = next((index for index, name in enumerate(names) if name is Role.ABSTRACT or name in BODY), 0)
    for index, block in enumerate(blocks[: min(end, 6)]):
        label = _TITLE_LABEL.match(block.text)
        text = block.text[label.end() :] if label else block.text
        if block.kind not in (Kind.TEXT, Kind.HEADING) or _NOT_A_TITLE.match(text) or text.lower() == "title":
            continue
        is_whole = label or block.kind is Kind.HEADING or (text[-1] != "." and text.count(" ") > 2)
        if is_whole and len(text) < 300 and not text[0].islower():
            blocks[index] = replace(block, kind=Kind.TITLE, text=text)
        return


def _mark_references(blocks: list[Block]) -> None:
    headed = [
        i for i, b in enumerate(blocks) if b.kind is Kind.HEADING and wording(b.text).name is Role.REFERENCES
    ]
    for index in headed[:-1]:
        # The head of a table's column, which would take the text after it out of the evidence.
        if not any(_YEAR.search(block.text) for block in blocks[index + 1 : index + 6]):
            blocks[index] = replace(blocks[index], kind=Kind.TABLE_ROW)
    if headed:
        return
    entries = [
        b.kind is Kind.TEXT and bool(_REFERENCE.match(b.text) and _YEAR.search(b.text)) for b in blocks
    ]
    for index, is_entry in enumerate(entries):
        if is_entry and sum(entries[index : index + 5]) >= 3:
            blocks.insert(index, Block(Kind.HEADING, "References", places=blocks[index].places[:1]))
            return
