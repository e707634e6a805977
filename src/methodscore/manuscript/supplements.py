"""Finds where a manuscript points to supplementary files that were not loaded."""

import re
from collections.abc import Sequence

from methodscore.manuscript.model import Kind, Manuscript, Role, Sentence

_NUMBER = r"(?: [A-Z]{0,2}\d{1,3}\b| (?-i:[A-Z])\b)?"
_POINTER = re.compile(
    r"\b(?:(?:supplement(?:ary|al)|suppl?\.?|supporting(?= information)) (?:information|materials?|methods?|data|"
    r"tables?|fig(?:ure)?s?\.?|files?|appendix|notes?|text|sections?|results|documents?|digital content|(?=S?\d))"
    r"|(?:(?<=the )|(?<=online )|(?<=see )|(?<=data )|(?<=in ))supplement\b(?! of)|(?-i:Supplement)(?= \d)"
    r"|additional files?(?= \d)|online resources?(?= \d)|multimedia appendix"
    r"|(?-i:Appendi(?:x|ces)|APPENDIX|e(?:Table|Figure|Methods|Appendix))|(?<=see )appendix|(?<=online )appendix"
    r"|(?:tables?|fig(?:ure)?s?\.?|methods|text)(?= (?-i:[SE])\d)|(?-i:S\d{1,2} (?:Table|Fig|File|Text|Appendix))"
    rf"){_NUMBER}",
    re.IGNORECASE,
)
_CLUE = re.compile(r"upp|UPP|ppendi|dditional [Ff]|nline [Rr]| [SE]\d|\(S\d|e[TFM]")
_SHOWN = 3


def find_pointers(sentences: Sequence[Sentence]) -> tuple[int, ...]:
    """The indexes of the sentences that send the reader to material which is not in the file."""
    return tuple(
        sentence.index
        for sentence in sentences
        if sentence.kind is not Kind.HEADING
        and sentence.section.role not in (Role.REFERENCES, Role.FRONT, Role.SUPPLEMENT)
        and _CLUE.search(sentence.text)
        and _POINTER.search(sentence.text)
    )


def missing_notice(manuscript: Manuscript) -> tuple[str, ...]:
    """A line for the reader if the text points to a supplement that is not loaded; else nothing."""
    texts = (manuscript.sentences[index].text for index in manuscript.missing_supplements)
    names = list(
        {match[0].lower(): match[0].strip() for text in texts for match in _POINTER.finditer(text)}.values()
    )
    if not names:
        return ()
    listed = ", ".join(names[:_SHOWN]) + (f" and {len(names) - _SHOWN} more" if names[_SHOWN:] else "")
    return (f"The text points to a supplement that is not loaded ({listed}). Add it with --supplement.",)
