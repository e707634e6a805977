"""Finds where a manuscript points to supplementary files that were not loaded."""

import re
from collections.abc import Sequence
from itertools import groupby

from methodscore.manuscript.model import Kind, Manuscript, Role, Sentence

_NUMBER = r"(?: [A-Z]{0,2}\d{1,3}\b| (?-i:[A-Z])\b)?"
_POINTER = re.compile(
    r"\b(?:(?:supplement(?:ary|al)|suppl?\.?|supporting(?= information)) (?:information|"
    r"materials?|methods?|data|"
    r"tables?|fig(?:ure)?s?\b\.?|files?|appendix|notes?|text|sections?|results|"
    r"documents?|digital content|S?\d+)"
    r"|(?:(?<=the )|(?<=online )|(?<=see )|(?<=data )|(?<=in ))supplement\b(?=[.,;)]| \d| for)|"
    r"(?-i:Supplement)(?= \d)"
    r"|additional files?(?= \d)|online resources?(?= \d)|multimedia appendix"
    r"|(?:online |web )?(?-i:Appendi(?:x|ces)|e(?:Table|Figure|Methods|Appendix))|(?<=see )appendix"
    r"|online appendix|(?<=\()appendix|(?<=(?:given|shown|found) in the )appendix"
    r"|(?:tables?|fig(?:ure)?s?\.?|methods|text)(?= (?-i:[SE])\d)|"
    r"(?-i:S\d{1,2} (?:Table|Fig|File|Text|Appendix))"
    rf"){_NUMBER}",
    re.IGNORECASE,
)
_CLUE = re.compile(r"upp|UPP|ppendi|dditional [Ff]|nline [Rr]|S\d|E\d|e[TFM]")
# Publishers print these whether or not the paper relies on a supplement.
_BOILERPLATE = re.compile(
    r"online version|(?:for|accompanies|associated with|related to) this (?:article|paper)|"
    r"(?:and|or) (?:in )?(?:its|the) (?:online )?supp|article/supp|can be downloaded at",
    re.IGNORECASE,
)
_LISTING = re.compile(
    r"Click here|\((?:PDF|DOCX?|XLSX?|TIFF?|ZIP|CSV)\b|^(?:S\d|Additional file|Supplementary \d)"
)
_SHORTEST_SUPPLEMENT = 2500
"""In characters. Less than this under "Supplementary material" only announces a separate file."""
_SHOWN = 3
ADVICE = "Add a supplement with --supplement."


def find_pointers(sentences: Sequence[Sentence]) -> tuple[int, ...]:
    """The indexes of the sentences that send the reader to material which is not in the file."""
    back = [sentence for sentence in sentences if sentence.section.role is Role.SUPPLEMENT]
    headings = {sentence.section.headings[:1] for sentence in back}
    appendices = {path for path in headings if "supp" not in "".join(path).lower()}
    is_bound_in = _holds_content(
        [sentence for sentence in back if sentence.section.headings[:1] not in appendices]
    )
    has_appendix = any(not "".join(path).lower().startswith("additional") for path in appendices)
    # An appendix of any length stands in for "Appendix B"; for "Table S1" it must have some substance.
    has_supplement = is_bound_in or (has_appendix and _holds_content(back))

    def is_missing(pointer: str) -> bool:
        return not (has_supplement or (has_appendix and pointer.lower().startswith("appendi")))

    return tuple(
        sentence.index
        for sentence in sentences
        if sentence.kind is not Kind.HEADING
        and sentence.section.role not in (Role.REFERENCES, Role.FRONT, Role.SUPPLEMENT)
        and _CLUE.search(sentence.text)
        and any(is_missing(match[0]) for match in _POINTER.finditer(sentence.text))
        and not _BOILERPLATE.search(sentence.text)
    )


def _holds_content(sentences: Sequence[Sentence]) -> bool:
    length = 0
    for (_, kind), group in groupby(sentences, lambda sentence: (sentence.paragraph, sentence.kind)):
        text = " ".join(sentence.text for sentence in group)
        if _LISTING.search(text):
            return False
        length += {Kind.TEXT: len(text), Kind.TABLE_ROW: _SHORTEST_SUPPLEMENT}.get(kind, 0)
    return length >= _SHORTEST_SUPPLEMENT


def missing_notice(manuscript: Manuscript) -> tuple[str, ...]:
    """A line if the text points to a supplement that is not loaded. Authors read it too, in reports."""
    texts = (manuscript.sentences[index].text for index in manuscript.missing_supplements)
    pointers = (match[0].rstrip(".") for text in texts for match in _POINTER.finditer(text))
    names = list({pointer.lower(): pointer for pointer in pointers}.values())
    if not names:
        return ()
    listed = ", ".join(names[:_SHOWN]) + (f" and {len(names) - _SHOWN} more" if names[_SHOWN:] else "")
    return (f"The text points to a supplement that is not loaded ({listed}), so it was not checked.",)
