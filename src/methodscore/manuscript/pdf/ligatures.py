"""Restores ligatures that a font does not map to Unicode, as with TeX's bitmap fonts."""

import re
from collections import Counter

from methodscore.manuscript.pdf.page import PRIVATE, Page

_UNMAPPED = "\x00-\x08\x0b\x0c\x0e-\x1f\ue000-\uf8ff"
_IN_WORD = re.compile(f"([A-Za-z]{{0,8}})([{_UNMAPPED}])(?=([a-z]{{2,6}}))")
_ANY = re.compile(f"[{_UNMAPPED}][a-z]")
_STEMS = {
    "fi": re.compile(
        r"(?:classi|signi|speci|identi|de|con|modi|strati|over)fi|^fi(?:rst|nd|nal|eld|lter|ve|gure)"
    ),
    "ff": re.compile(r"differ|[ae]ffect|diffus|offer|suffer"),
    "fl": re.compile(r"(?:in|re|con|work|tensor)fl[aeiou]|^fl(?:ow|ip|uid)"),
    "ffi": re.compile(r"efficien|suffici|difficul|efficac|affili"),
    "Th": re.compile(r"^th(?:ese|ere|is$|us$)"),
}


_CORK = {0x10: "“", 0x11: "”", 0x15: "–", 0x16: "—", 0x1B: "ff"} | dict(
    enumerate(("fl", "ffi", "ffl"), PRIVATE + 0x1D)
)
"""TeX's T1 encoding, which is known by its code for fi."""


def restore_ligatures(pages: list[Page]) -> None:
    """Each unmapped code becomes the ligature that makes common words of the letters around it."""
    spans = [span for page in pages for span in page.spans if not span.text.isprintable()]
    text = "\n".join([span.text for span in spans if _ANY.search(span.text)])
    votes = Counter(
        (code, ligature)
        for before, code, after in _IN_WORD.findall(text)
        for ligature, stems in _STEMS.items()
        if stems.search(f"{before}{ligature}{after}".lower())
    )
    table = {ord(code): ligature for (code, ligature), _ in reversed(votes.most_common())}
    if table.get(PRIVATE + 0x1C) == "fi":
        table = _CORK | table
    for span in spans if table else ():
        span.text = span.text.translate(table)
