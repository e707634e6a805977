"""How Word's styles and direct formatting make a paragraph or a run look."""

import re
from typing import NamedTuple

from lxml.etree import _Element as Element

from methodscore.manuscript.word.package import W

VALUE = f"{W}val"
_HEADING = re.compile(r"head(?:ing)?[ _]?([1-9])\b")
_LONGEST_CHAIN = 20

Properties = dict[str, str]


class Style(NamedTuple):
    name: str
    """In lower case. Built-in styles have their English name in every language's Word."""
    level: int
    """A heading's, from 1; 0 for other styles."""
    run: Properties


_PLAIN = Style("", 0, {})


def properties(holder: Element | None) -> Properties:
    """The children of a `w:rPr` or `w:pPr`, each with its value; a bare switch is "1"."""
    return (
        {}
        if holder is None
        else {str(e.tag)[len(W) :]: e.get(VALUE, "1") for e in holder.iterchildren(f"{W}*")}
    )


def is_on(found: Properties, name: str) -> bool:
    return found.get(name, "0") not in ("0", "false", "off", "none")


def outline_level(paragraph: Properties, inherited: int) -> int:
    level = paragraph.get("outlineLvl")
    if level is None:
        return inherited
    return int(level) + 1 if re.fullmatch("[0-8]", level) else 0


class Styles:
    def __init__(self, root: Element) -> None:
        self._elements = {style.get(f"{W}styleId", ""): style for style in root.iter(f"{W}style")}
        self._resolved: dict[str, Style] = {}

    def get(self, key: str, depth: int = 0) -> Style:
        if key not in self._resolved:
            element = self._elements.get(key)
            if element is None or depth > _LONGEST_CHAIN:
                return _PLAIN
            own = properties(element)
            base = self.get(own["basedOn"], depth + 1) if "basedOn" in own else _PLAIN
            name = own.get("name", key).lower()
            named = _HEADING.search(name)
            level = outline_level(properties(element.find(f"{W}pPr")), int(named[1]) if named else base.level)
            self._resolved[key] = Style(name, level, base.run | properties(element.find(f"{W}rPr")))
        return self._resolved[key]
