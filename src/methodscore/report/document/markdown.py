"""Keeps text as text in Markdown, with so few backslashes that it still reads well in a plain text box.

Some characters are markup only at the start of a line or in a table row, which a value cannot know. So
`escape` leaves marks, and `settle` resolves them once the whole page is there.
"""

import re

from methodscore.plain import one_line

# No value can hold these two: `printable` removes them.
_START, _PIPE = "\x00", "\x01"
_INLINE = re.compile(
    r"""
      \\(?=[!-/:-@\[-`{-~]|$)        # a backslash that would escape something
    | `
    | (?<!\ )\* | \*(?!\ )           # "a * b" is no emphasis
    | (?<![^\W_])_ | _(?![^\W_])     # nor is "snake_case"
    | (?<=[^\ (])~ | ~(?=~)          # "~5 mm" cannot close a strikethrough
    | (?<=\])\(                      # a link or an image
    | &(?=\#?\w{1,32};)
    """,
    re.VERBOSE,
)
# Not every dialect knows "\<", and one that does not would let the tag through.
_TAG = re.compile(r"<(?=[A-Za-z/!?]|[^\s<>@]*@)")
_BLOCK = re.compile(
    rf"^(?:[ >]|[-*+] |\d+[.)] )*{_START}+"
    rf"(?:\d+(?=[.)](?: |$))|(?=[#>{_PIPE}]|[-+=:](?:[-= {_PIPE}]|$)|\[[^\]]*(?:\]:|$)|\[[ xX]\]))"
)
_HEADING_END = re.compile(rf"^(#+ (?:.* )?{_START}*)(?=#+$)")
_LIST_MARKER = re.compile(r"\s*((?:\d{1,2}[.)]|[-*]) )(?=\s*\S)")


def escape(text: str) -> str:
    """The text on one line. The result must pass through `settle`."""
    line = one_line(text)
    return _START + _TAG.sub("&lt;", _INLINE.sub(r"\\\g<0>", line)).replace("|", _PIPE)


def escape_lines(text: str, prefix: str) -> str:
    """The text with its line breaks. A typed list stays one: "1\\." would look wrong in a text box."""
    lines = []
    for line in text.strip().splitlines():
        marker = _LIST_MARKER.match(line)
        lines.append(marker[1] + escape(line[marker.end() :]) if marker else escape(line))
    return f"\n{prefix}".join(lines)


def settle(page: str) -> str:
    """The finished page, with no trailing spaces and no runs of empty lines."""
    lines = (_settle_line(line) for line in page.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n") + "\n"


def _settle_line(line: str) -> str:
    if "|" in line:
        return line.replace(_START, "").replace(_PIPE, r"\|").rstrip()
    line = _HEADING_END.sub(r"\1\\", line)
    return _BLOCK.sub(r"\g<0>\\", line).replace(_START, "").replace(_PIPE, "|").rstrip()
