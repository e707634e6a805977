"""The words of one Word paragraph, as they stand once every tracked change is accepted."""

import re
from collections.abc import Mapping

from lxml.etree import _Element as Element

from methodscore.manuscript.blocks import with_address
from methodscore.manuscript.characters import superscript
from methodscore.manuscript.word.package import W
from methodscore.manuscript.word.styles import Properties, Styles, is_on, properties

_M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
# A text box is stored twice, the second time as a fallback for old programs.
FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
LEFT_OUT = {f"{W}del", f"{W}moveFrom", f"{W}pPr", f"{W}rPr", f"{W}sdtPr", FALLBACK}
_CHARACTERS = {f"{W}tab": " ", f"{W}ptab": " ", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-"}
_NOTES = (f"{W}footnoteReference", f"{W}endnoteReference")
# The Symbol font, whose characters Word stores in the private use area.
_SYMBOLS = {
    0xF000 + ord(code): sign
    for code, sign in zip("abcdegklmprstwDS£³±´»°·-<=>+®", "αβχδεγκλμπρστωΔΣ≤≥±×≈°•−<=>+→", strict=True)
}
_SMALLEST_HALF_POINTS = 6
_WHITE = re.compile("(?i)(?:F.){3}")


class Runs:
    def __init__(self, styles: Styles, links: Mapping[str, str], inherited: Properties) -> None:
        self._styles, self._links, self._inherited = styles, links, inherited
        self._parts: list[str] = []
        self._raised = ""
        self._in_lead = True
        self.emphasised = 0
        """How many of the first characters are bold, italic or underlined."""
        self.hidden: list[str] = []
        self.boxes: list[Element] = []
        self.notes: list[tuple[str, str]] = []
        """The tag and id of each reference to a footnote or an endnote."""

    def text(self) -> str:
        self._lower()
        return "".join(self._parts).translate(_SYMBOLS)

    def add(self, parent: Element) -> None:
        for element in parent.iterchildren("{*}*"):
            if element.tag == f"{W}r":
                self._add_run(element)
            elif element.tag == f"{_M}oMath":
                self._append(_formula(element), {})
            elif element.tag not in LEFT_OUT and element.find(f"{W}sdtPr/{W}showingPlcHdr") is None:
                start = len(self._parts)
                self.add(element)
                if element.tag == f"{W}hyperlink" and self._parts[start:]:
                    address = next((self._links[key] for key in element.values() if key in self._links), "")
                    self._parts[start:] = [with_address("".join(self._parts[start:]), address)]

    def _add_run(self, run: Element) -> None:
        text, own = "", {}
        for element in run.iterchildren("{*}*"):
            tag = element.tag
            if tag == f"{W}t":
                text += element.text or ""
            elif tag == f"{W}rPr":
                own = properties(element)
            elif tag in _CHARACTERS:
                text += _CHARACTERS[tag]
            elif tag == f"{W}sym" and re.fullmatch(
                "[Ff0]0[0-9A-Fa-f]{2}", code := element.get(f"{W}char", "")
            ):
                text += _SYMBOLS.get(int(code, 16) | 0xF000, "")
            elif tag in _NOTES:
                self.notes.append((tag.removesuffix("Reference"), element.get(f"{W}id", "")))
            else:
                self._find_boxes(element)
        look = self._inherited | self._styles.get(own.get("rStyle", "")).run | own
        if _is_hidden(look, run):
            self.hidden.append(text)
        elif text and not (is_on(look, "strike") or is_on(look, "dstrike")):
            self._append(text, look)

    def _find_boxes(self, parent: Element) -> None:
        for element in parent.iterchildren("{*}*"):
            if element.tag == f"{W}txbxContent":
                self.boxes.append(element)
            elif element.tag != FALLBACK:
                self._find_boxes(element)

    def _append(self, text: str, look: Properties) -> None:
        if look.get("vertAlign") == "superscript":
            self._raised += text
            return
        self._lower()
        self._parts.append(text)
        # A heading's number is often typed in plain type.
        if self._in_lead and (text.strip(" .\n\xa00123456789") or len(self._parts) > 50):
            self._in_lead = any(is_on(look, name) for name in ("b", "i", "u")) and len(self._parts) <= 50
        if self._in_lead:
            self.emphasised = sum(map(len, self._parts))

    def _lower(self) -> None:
        """Ends a superscript, which may have been stored as many runs."""
        if self._raised:
            self._parts.append(superscript("".join(self._parts[-3:]), self._raised))
            self._raised = ""


def _is_hidden(look: Properties, run: Element) -> bool:
    size = look.get("sz", "")
    if is_on(look, "vanish") or (len(size) == 1 and size.isdecimal() and int(size) < _SMALLEST_HALF_POINTS):
        return True
    if not _WHITE.fullmatch(look.get("color", "")) or "highlight" in look:
        return False
    # White type is common in shaded cells and in shapes.
    fills = {
        shade.get(f"{W}fill", "auto")
        for p in run.iterancestors(f"{W}p")
        for shade in p.iterfind(f"{W}pPr/{W}shd")
    }
    is_boxed = next(run.iterancestors(f"{W}tc", f"{W}txbxContent"), None) is not None
    return not is_boxed and fills <= {"auto", "FFFFFF"}


def _formula(element: Element) -> str:
    if element.tag in (f"{_M}t", f"{W}t"):
        return element.text or ""
    parts = [_formula(child) for child in element.iterchildren("{*}*") if child.tag not in LEFT_OUT]
    words = [part for part in parts if part]
    if element.tag == f"{_M}d":
        return f"({', '.join(words)})"
    if element.tag == f"{_M}sSup" and len(words) == 2:
        return words[0] + superscript(words[0], words[1], formula=True)
    return ("/" if element.tag == f"{_M}f" else "").join(words)
