"""The shape of a comparison or a summary, and its rendering as HTML, Markdown or terminal text."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

from methodscore.analysis.model import Passage
from methodscore.checklist.schema import Answer
from methodscore.plain import printable
from methodscore.report.rendering import render

SHORT: dict[Answer | None, str] = {"yes": "yes", "partial": "partly", "no": "no", "na": "n/a", None: "·"}


@dataclass(frozen=True, slots=True)
class Grid:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    words: int = 1
    """How many columns at the left hold words; the rest hold figures."""
    shortened: int | None = None
    """How many rows a terminal shows."""


@dataclass(frozen=True, slots=True)
class Voice:
    """What one reviewer said, or several who said the same."""

    who: str
    answer: str
    kind: str = "plain"
    comment: str = ""
    evidence: Sequence[Passage] = ()


@dataclass(frozen=True, slots=True)
class Debate:
    title: str
    voices: Sequence[Voice]
    about: str = ""
    evidence: Sequence[Passage] = ()


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    lead: Sequence[str] = ()
    figures: Sequence[str] = ()
    """SVG, for HTML only."""
    grid: Grid | None = None
    debates: Sequence[Debate] = ()
    notes: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Digest:
    purpose: str
    title: str
    notices: Sequence[str]
    sections: Sequence[Section]


def render_digest(digest: Digest, format: str, width: int = 80) -> str:
    return _text(digest, width) if format == "text" else render(f"digest/page.{format}", digest=digest)


def _text(digest: Digest, width: int) -> str:
    from rich.console import Console
    from rich.padding import Padding
    from rich.table import Column, Table

    out = io.StringIO()
    console = Console(file=out, width=width, markup=False, emoji=False, highlight=False, color_system=None)

    def say(text: str, indent: int = 0) -> None:
        console.print(Padding.indent(printable(text), indent))

    def quote(passages: Sequence[Passage], indent: int) -> None:
        for one in passages:
            say(f"“{one.quote}”" + (f" ({one.place})" if one.place else ""), indent)

    say(digest.title)
    say(digest.purpose)
    for notice in digest.notices:
        say(f"\nNote: {notice}")
    for section in digest.sections:
        say(f"\n{section.title}\n{'─' * min(len(section.title), width)}")
        for line in section.lead:
            say(line)
        if grid := section.grid:
            columns = (
                Column(name, justify="left" if i < grid.words else "right", overflow="fold")
                for i, name in enumerate(map(printable, grid.header))
            )
            table = Table(*columns, box=None, pad_edge=False)
            shown = grid.rows[: grid.shortened]
            for row in shown:
                table.add_row(*map(printable, row))
            console.print(*([""] if section.lead else []), table)
            if len(shown) < len(grid.rows):
                say(f"… and {len(grid.rows) - len(shown)} more; --format html or md lists them all.")
        for number, debate in enumerate(section.debates):
            say(f"\n{debate.title}" if number or section.lead else debate.title)
            if debate.about:
                say(debate.about, 2)
            quote(debate.evidence, 2)
            for voice in debate.voices:
                say(f"{voice.who}: {voice.answer}", 2)
                if voice.comment:
                    say(voice.comment, 6)
                quote(voice.evidence, 6)
        if section.notes:
            say("\n" + "\n".join(section.notes))
    return "".join(f"{line.rstrip()}\n" for line in out.getvalue().splitlines())
