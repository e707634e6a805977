"""Expands the authors' own simple macros by substitution."""

import re
from pathlib import Path
from typing import NamedTuple

from methodscore.errors import InputError
from methodscore.manuscript.latex.commands import STRUCTURAL
from methodscore.manuscript.latex.source import LARGEST_SOURCE

DEEPEST_MACRO = 8
DEEPEST_GROUP = 60

_DEFINITION = re.compile(
    r"\\(?:(?:(?:re)?newcommand|providecommand|DeclareRobustCommand|DeclareMathOperator)\*?\s*\{?\s*"
    r"|[gex]?def\s*)\\(?P<name>[a-zA-Z@]+)\s*\}?\s*"
    r"(?:\[(?P<count>[0-9])\]\s*(?:\[(?P<default>[^\[\]]*)\]\s*)?|(?P<parameters>(?:#[0-9])*))(?=\{)"
    r"|\\(?:newacronym(?:\[[^\[\]]*\])?|acrodef|acro)\{(?P<acronym>[\w-]+)\}(?:\[[^\[\]]*\])?(?=\{)"
)
_USE = re.compile(r"\\(?:(?:[gG]ls|acrshort|acrlong|acrfull|[aA]c[slf]?)(pl|p)?\{([\w-]+)\}|([a-zA-Z]+)|.)")
_BRACE = re.compile(r"\\.|[{}]")
_OPTION = re.compile(r"\s*\[([^\[\]]*)\]")
_ARGUMENT = re.compile(r"(?:\s|%\n)*(\\[a-zA-Z]+|\S)")


class _Macro(NamedTuple):
    arguments: int
    default: str | None
    body: str


def expand(text: str, source: str | Path) -> str:
    macros: dict[str, _Macro] = {}
    acronyms: dict[str, str] = {}
    ends = group_ends(text, source)
    kept, start = [], 0
    for match in _DEFINITION.finditer(text):
        if match.start() >= start and (end := ends.get(match.end())):
            kept.append(text[start : match.start()])
            start, body = end, text[match.end() + 1 : end - 1]
            if match["acronym"]:
                is_short = match[0].startswith(r"\newacronym")
                acronyms[match["acronym"]] = body if is_short else match["acronym"]
                start = ends.get(end, end) if is_short else end
            elif match["name"] not in STRUCTURAL and "@" not in body:
                count = int(match["count"] or len(match["parameters"] or "") // 2)
                macros[match["name"]] = _Macro(count, match["default"], body)
    text = "".join(kept) + text[start:]
    for _ in range(DEEPEST_MACRO):
        before, text = text, _substitute(text, macros, acronyms, source)
        if text == before:
            break
    return text


def group_ends(text: str, source: str | Path) -> dict[int, int]:
    """For the place of each opening brace, the place after its partner."""
    ends, opened = {}, []
    for brace in _BRACE.finditer(text):
        if brace[0] == "{":
            opened.append(brace.start())
            if len(opened) > DEEPEST_GROUP:
                raise InputError(
                    source, f"has braces nested more than {DEEPEST_GROUP} deep; use the PDF instead"
                )
        elif brace[0] == "}" and opened:
            ends[opened.pop()] = brace.end()
    return ends


def _substitute(text: str, macros: dict[str, _Macro], acronyms: dict[str, str], source: str | Path) -> str:
    ends = group_ends(text, source)
    parts, start, size = [], 0, len(text)
    for use in _USE.finditer(text):
        if use.start() < start or not (use[2] or use[3] in macros):
            continue
        parts.append(text[start : use.start()])
        if use[2]:
            start, body = use.end(), acronyms.get(use[2], use[2]) + ("s" if use[1] else "")
        else:
            start, body = _call(macros[use[3]], text, use.end(), ends)
        # The empty group keeps a command at the end of the body apart from the letters that follow.
        parts.append(body + "{}" if text[start : start + 1].isalpha() else body)
        size += len(body) - (start - use.start())
        if size > LARGEST_SOURCE:
            raise InputError(source, "has macros that expand without end; use the PDF instead")
    return "".join(parts) + text[start:]


def _call(macro: _Macro, text: str, position: int, ends: dict[int, int]) -> tuple[int, str]:
    values: list[str] = []
    if macro.default is not None:
        option = _OPTION.match(text, position)
        values.append(option[1] if option else macro.default)
        position = option.end() if option else position
    while len(values) < macro.arguments and (argument := _ARGUMENT.match(text, position)):
        end = ends.get(argument.start(1))
        values.append(text[argument.end() : end - 1] if end else argument[1])
        position = end or argument.end()
    if macro.body.count("#") * max(map(len, values), default=0) > LARGEST_SOURCE:
        return position, " ".join(values)
    return position, re.sub("#([1-9])", lambda number: "".join(values[int(number[1]) - 1 :][:1]), macro.body)
