"""Reads a LaTeX manuscript into blocks."""

import logging
import re
from pathlib import Path
from typing import Any

from pylatexenc import latexwalker, macrospec

from methodscore.errors import InputError
from methodscore.manuscript.blocks import Content
from methodscore.manuscript.hidden import hidden_warnings
from methodscore.manuscript.latex import commands
from methodscore.manuscript.latex.macros import expand
from methodscore.manuscript.latex.source import Sources
from methodscore.manuscript.latex.typesetter import Typesetter
from methodscore.manuscript.latex.unseen import without_unseen
from methodscore.manuscript.limits import require_within

# Its messages quote the manuscript, which must not reach a log.
logging.getLogger("pylatexenc").setLevel(logging.CRITICAL)

# What takes no braces, so the parser would leave it in the text: lengths, and the ends of rules.
_BARE = re.compile(
    r"\\(?:[vh]skip|kern|tabcolsep|parindent|parskip|itemsep|looseness) ?=? ?-?[\d.]+ ?(?:pt|[cm]m|e[mx]|in)?"
    r"|(?<=\\\\)\[-?[\d.]+ ?(?:pt|[cm]m|e[mx]|in|\\baselineskip)\]"
    r"|\\cmidrule(?:\[[^\[\]]*\])?(?:\([a-z]*\))?\{[\d -]*\}|\\let\\[a-zA-Z@]+ ?=? ?\\[a-zA-Z@]+"
)
_SPACES = re.compile(r"\s{3,}")
_ADDRESS = re.compile(r"(\\(?:url|href)\{)([^{}\n]*)")
_VERBATIM = re.compile(r"\\verb\*?([^a-zA-Z\s])(.{0,200}?)\1")
_NUMBERED = re.compile(r"\\(?:begin\{(figure|table|longtable|equation)|(section)\{|label\{([^{}]*)\})")
# Between sections nothing is open, so a missing brace or dollar sign harms one section only.
_SECTION = re.compile(r"^(?=[ \t]*\\(?:(?:sub)*section|[Tt]itle|[Aa]bstract)\b)", re.MULTILINE)
_LONGEST_COMMAND = 20
_SIGNS = "\\{}$&~%[]`'!?*-"
_PLAIN = rf"[^\s{re.escape(_SIGNS)}]"
_PROSE = re.compile(rf"(?:[ \n-]?{_PLAIN}++)++")


class _Walker(latexwalker.LatexWalker):  # type: ignore[misc]
    def get_token(self, pos: int, *arguments: Any, **options: Any) -> Any:
        """Takes plain words at one go: pylatexenc makes a token of each letter."""
        # Not just after a command, which may take a single letter as its argument.
        if (prose := _PROSE.match(self.s, pos)) and "\\" not in self.s[max(pos - _LONGEST_COMMAND, 0) : pos]:
            return latexwalker.LatexToken("char", prose[0], pos, len(prose[0]), "")
        return super().get_token(pos, *arguments, **options)


def read_latex(text: str, source: str | Path, folder: Path | None) -> Content:
    """`folder` is the only place that `\\input` may read from."""
    sources = Sources(source, folder)
    text = _VERBATIM.sub(lambda match: _literal(match[2]), text)
    text = _ADDRESS.sub(lambda match: match[1] + _literal(match[2]), expand(sources.gather(text), source))
    text = _SPACES.sub(lambda match: "\n" * min(match[0].count("\n"), 2) or " ", text)
    preamble, _, body = _BARE.sub("", text).partition(r"\end{document}")[0].rpartition(r"\begin{document}")
    require_within(source, "LaTeX commands and signs", sum(map((preamble + body).count, _SIGNS)))
    body, unseen = without_unseen(body, source)
    typesetter = Typesetter(_numbers(body))
    context = latexwalker.get_default_latex_context_db()
    context.add_context_category(
        "manuscripts",
        macros=[macrospec.MacroSpec(*spec) for spec in commands.ARGUMENTS.items()],
        environments=[macrospec.EnvironmentSpec(*spec) for spec in commands.ENVIRONMENTS.items()],
        prepend=True,
    )
    try:
        for part in _SECTION.split(preamble):
            typesetter.add_preamble(_Walker(part, context).get_latex_nodes()[0])
        for part in _SECTION.split(body):
            typesetter.add(_Walker(part, context).get_latex_nodes()[0])
    except RecursionError:
        raise InputError(source, "is nested too deeply; use the PDF instead") from None
    except (latexwalker.LatexWalkerError, IndexError):
        raise InputError(source, "has LaTeX that cannot be parsed; use the PDF instead") from None
    warnings = [
        f"The input {name} was not read: it is missing, includes itself or lies outside the folder."
        for name in dict.fromkeys(sources.unread)
    ]
    if preamble and r"\end{document}" not in text:
        warnings.append(r"There is no \end{document}, so the file may be cut off.")
    return Content(typesetter.finish(), warnings + hidden_warnings(unseen), inputs=sources.inputs)


def _literal(text: str) -> str:
    text = re.sub(r"\\(?=[%#&_])|[\\{}]", "", text)
    return re.sub("[%#&_$]", r"\\\g<0>", text).replace("~", r"\textasciitilde{}")


def _numbers(body: str) -> dict[str, tuple[str, int]]:
    """For each label, the kind and number of what it marks."""
    counts: dict[str, int] = {}
    numbers, kind = {}, "section"
    for match in _NUMBERED.finditer(body):
        if match[3] is None:
            kind = (match[1] or match[2]).removeprefix("long")
            counts[kind] = counts.get(kind, 0) + 1
        else:
            marked = "section" if match[3].lower().startswith(("sec", "subsec")) else kind
            numbers[match[3]] = marked.capitalize(), counts.get(marked, 1)
    return numbers
