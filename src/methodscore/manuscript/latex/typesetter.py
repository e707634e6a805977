"""Turns pylatexenc's nodes into paragraphs, headings, captions and table rows."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from pylatexenc import latexwalker as walker
from pylatexenc.latex2text import LatexNodes2Text

from methodscore.manuscript.blocks import Block, spanned, table_row, with_address
from methodscore.manuscript.characters import superscript
from methodscore.manuscript.headings import wording
from methodscore.manuscript.latex import commands
from methodscore.manuscript.marking import paragraph_blocks
from methodscore.manuscript.model import Kind, Role

Node = Any
_SYMBOLS = LatexNodes2Text()
_PARAGRAPH = re.compile(r"\n[ \t]*\n")
_ROW_ENDS = ("\\", "tabularnewline")
_BOLD = ("bf", "bfseries", "it", "itshape", "em")
_SPECIALS = {"~": " ", "&": " ", "--": "–", "---": "—", "``": "“", "''": "”"}


class Typesetter:
    def __init__(self, labels: dict[str, tuple[str, int]]) -> None:
        self._labels = labels
        self._citations: dict[str, int] = {}
        self._floats: Counter[str] = Counter()
        self._blocks: list[Block] = []
        self._deferred: list[Block] = []
        """Floats and footnotes wait for the end of their paragraph."""
        self._parts: list[str] = []
        self._emphasised = 0
        """The length of the paragraph's bold opening; -1 in a cell or an argument, where none counts."""
        self._in_appendix = False

    def add_preamble(self, nodes: Iterable[Node]) -> None:
        """Several classes take the title and the abstract before the document begins."""
        wanted = (*commands.TITLES, *commands.SECTIONS)
        self.add(n for n in nodes if getattr(n, "macroname", getattr(n, "environmentname", "")) in wanted)

    def add(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            if isinstance(node, walker.LatexCharsNode):
                self._add_characters(node.chars)
            elif isinstance(node, walker.LatexMacroNode):
                self._add_command(node, _arguments(node))
            elif isinstance(node, walker.LatexEnvironmentNode):
                self._add_environment(node.environmentname, node.nodelist or [])
            elif isinstance(node, walker.LatexSpecialsNode):
                self._parts.append(_SPECIALS.get(node.specials_chars, node.specials_chars))
            elif isinstance(node, walker.LatexMathNode):
                self._add_formula(node.nodelist or [])
            elif isinstance(node, walker.LatexGroupNode):
                children = node.nodelist or []
                self._add_group(children, any(getattr(n, "macroname", "") in _BOLD for n in children[:2]))

    def finish(self) -> list[Block]:
        self._end_paragraph()
        return self._blocks

    def _end_paragraph(self, *following: Block) -> None:
        if (text := "".join(self._parts)).strip():
            self._blocks += paragraph_blocks(text, max(self._emphasised, 0))
        self._blocks += [*self._deferred, *following]
        self._parts, self._deferred, self._emphasised = [], [], 0

    def _apart(self, nodes: Iterable[Node]) -> list[Block]:
        """Typesets the nodes outside the paragraph in hand."""
        outer = self._blocks, self._deferred, self._parts, self._emphasised
        self._blocks, self._deferred, self._parts, self._emphasised = [], [], [], -1
        self.add(nodes)
        notes, self._deferred = self._deferred, []
        blocks = self.finish()
        self._blocks, self._deferred, self._parts, self._emphasised = outer
        self._deferred += notes
        return blocks

    def _text(self, nodes: Iterable[Node]) -> str:
        return " ".join(block.text for block in self._apart(nodes)).strip()

    def _add_characters(self, characters: str) -> None:
        first, *others = _PARAGRAPH.split(characters)
        self._parts.append(first.replace("\n", " "))
        for other in others:
            self._end_paragraph()
            self._parts.append(other.replace("\n", " "))

    def _add_group(self, nodes: list[Node], is_emphasised: bool) -> None:
        opens = is_emphasised and not self._emphasised and not any(map(str.strip, reversed(self._parts)))
        self.add(nodes)
        if opens:
            self._emphasised = sum(map(len, self._parts))

    def _add_formula(self, nodes: list[Node]) -> None:
        text = self._text(nodes).replace("^°", "°").replace("_", "")
        if text.startswith("^"):
            self._parts.append(superscript("".join(self._parts[-2:]), text[1:]))
        else:
            self._parts.append(re.sub(r"(?<=[^\W\d])\^(?=[23]\b)", "", text))

    def _add_command(self, node: Node, arguments: list[Node]) -> None:
        name, last = node.macroname, arguments[-1:]
        if name in commands.LEVELS:
            self._add_heading(self._text(last).rstrip(".:"), commands.LEVELS[name])
        elif name in commands.TITLES:
            self._end_paragraph(Block(Kind.TITLE, self._text(last)))
        elif name in commands.SECTIONS:
            self._add_environment(name, last)
        elif name in ("caption", "captionof"):
            caption = Block(Kind.CAPTION, self._text(last))
            self._deferred.append(caption)
        elif name in commands.NOTES:
            note = Block(Kind.TEXT, self._text(last))
            self._deferred.append(note)
        elif name in ("par", "item", "bibitem"):
            self._end_paragraph()
            self._parts.append(f"{self._text(last)} " if name == "item" else "")
        elif name in ("appendix", "appendices"):
            self._in_appendix = True
        elif name in commands.EMPHASIS or name in commands.WRAPPERS:
            self._add_group(last, name in commands.EMPHASIS)
        elif name in commands.FIRST_ARGUMENT:
            self.add(arguments[-2:-1])
        elif name not in commands.SILENT:
            words = self._words(node, arguments)
            self._parts.append(words)

    def _words(self, node: Node, arguments: list[Node]) -> str:
        name, last = node.macroname, arguments[-1:]
        if name in commands.CITATIONS:
            numbers = [self._citations.setdefault(key, len(self._citations) + 1) for key in _keys(last)]
            return f" [{', '.join(map(str, numbers))}]"
        if name in commands.CROSS_REFERENCES:
            marked = [self._labels.get(key, ("", "?")) for key in _keys(last)]
            return ", ".join(
                f"{kind} {n}" if name in ("autoref", "cref", "Cref") else str(n) for kind, n in marked
            )
        if name in commands.JOINED:
            return commands.JOINED[name].join(self._text([argument]) for argument in arguments[-2:])
        if name == "href":
            return with_address(self._text(last), self._text(arguments[:1]))
        if name == "textsuperscript":
            return superscript("".join(self._parts[-2:]), self._text(last))
        if name in commands.SIGNS:
            return commands.SIGNS[name] + _space_after(node)
        if name == "url" or (arguments and len(name) > 1):
            return self._text(last)
        try:
            return str(_SYMBOLS.macro_node_to_text(node)) + _space_after(node)
        except (TypeError, AttributeError, IndexError, KeyError, ValueError):
            # pylatexenc's replacements assume arguments that a damaged command lacks.
            return ""

    def _add_heading(self, text: str, level: int) -> None:
        is_main = level <= commands.LEVELS["section"]
        if (
            self._in_appendix
            and is_main
            and wording(text).name not in (Role.SUPPLEMENT, Role.DECLARATIONS, Role.REFERENCES)
        ):
            text = f"Appendix: {text}".removesuffix(": ")
        self._end_paragraph(Block(Kind.HEADING, text, level))

    def _add_environment(self, name: str, nodes: list[Node]) -> None:
        if name in commands.TABLES:
            self._floats["Table"] += name == "longtable"
            self._add_table(nodes)
        elif name in commands.FLOATS:
            self._add_float(name, nodes)
        elif name in commands.SECTION_ENVIRONMENTS:
            self._end_paragraph(
                Block(Kind.HEADING, commands.SECTION_ENVIRONMENTS[name], commands.LEVELS["section"])
            )
            self.add(nodes)
            self._end_paragraph()
        elif re.match("equation|align|gather|multline|eqnarray|displaymath", name):
            self._add_formula(nodes)
        else:
            self._in_appendix |= name in ("appendix", "appendices")
            self.add(nodes)
            if name in commands.LISTS:
                self._end_paragraph()

    def _add_float(self, name: str, nodes: list[Node]) -> None:
        start = len(self._deferred)
        notes = self._apart(nodes)
        blocks = self._deferred[start:] + notes
        captions = [block for block in blocks if block.kind is Kind.CAPTION]
        if captions:
            kind = next((kind for kind in ("Table", "Figure") if kind.lower() in name), "Algorithm")
            self._floats[kind] += 1
            # The captions of a figure's parts come first.
            main = captions.pop()
            captions.insert(0, Block(Kind.CAPTION, f"{kind} {self._floats[kind]}. {main.text}"))
        rest = [
            b if b.kind is Kind.TABLE_ROW else Block(Kind.CAPTION, b.text)
            for b in blocks
            if b.kind is not Kind.CAPTION
        ]
        self._deferred[start:] = captions + rest

    def _add_table(self, nodes: list[Node]) -> None:
        rows: list[list[list[Node]]] = [[[]]]
        for node in nodes:
            if getattr(node, "macroname", "") in _ROW_ENDS:
                rows.append([[]])
            elif getattr(node, "specials_chars", "") == "&":
                rows[-1].append([])
            else:
                rows[-1][-1].append(node)
        table = [
            table_row([text for cell in row for text in (self._text(cell), *_spanned(cell))]) for row in rows
        ]
        if all(len(row) == 1 for row in rows):
            # A table of one column breaks the lines of a cell.
            self._parts.append(" ".join(row.text for row in table))
        else:
            self._deferred += table


def _arguments(node: Node) -> list[Node]:
    return [argument for argument in getattr(node.nodeargd, "argnlist", None) or [] if argument is not None]


def _spanned(cell: list[Node]) -> list[str]:
    spans = (_arguments(node)[:1] for node in cell if getattr(node, "macroname", "") == "multicolumn")
    return spanned("".join(_keys(next(spans, []))))


def _keys(arguments: list[Node]) -> list[str]:
    return [key.strip() for argument in arguments for key in argument.latex_verbatim().strip("{}").split(",")]


def _space_after(node: Node) -> str:
    """TeX swallows the space after a command. That suits a letter such as \\ss, but not a sign."""
    is_letter = node.macroname.lower() in ("ss", "o", "l", "aa", "ae", "oe", "i", "mu")
    return " " if node.macro_post_space and not is_letter else ""
