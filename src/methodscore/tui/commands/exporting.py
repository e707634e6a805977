"""Previews, exports and copies of the reports. The report code loads only when one is first asked for."""

import asyncio
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from methodscore.errors import InputError
from methodscore.files import write_atomically
from methodscore.review.model import Review
from methodscore.tui.widgets.dialogs import Picker
from methodscore.tui.widgets.panes import Row
from methodscore.tui.widgets.text import GAP, Paragraph

if TYPE_CHECKING:
    from methodscore.tui.screen import ReviewScreen

_FORMATS = {"docx": "Word", "html": "Web page, to read or print", "md": "Plain text (Markdown)"}
_NARROWEST = 30
_previewed: dict[str, tuple[Review, int, list[Paragraph]]] = {}


def preview(review: Review, audience: str, width: int) -> list[Paragraph]:
    from methodscore.report.document.terminal import RULE, Terminal, to_terminal
    from methodscore.report.review_report import export_warnings, report_outline

    shown, shown_width, page = _previewed.get(audience, (None, 0, []))
    if shown is not review or shown_width != width:
        outline = report_outline([review], audience)
        warnings = [one for one in export_warnings([review], audience) if one not in outline.notices]
        page = [Paragraph(warning, "warning", "⚠ ") for warning in warnings]
        page += [GAP] if page else []
        text = to_terminal(outline, Terminal(max(width, _NARROWEST)))
        page += [Paragraph(line, "heading" if line.startswith(RULE) else "") for line in text.splitlines()]
        _previewed[audience] = review, width, page
    return page


async def copy(screen: "ReviewScreen", audience: str) -> None:
    import pyperclip

    from methodscore.report.review_report import render_report

    await screen.desk.analysed()
    text = str(render_report([screen.desk.review], audience, "md"))
    # The terminal's way works over SSH, and the system's in terminals that lack it, such as macOS's own.
    screen.app.copy_to_clipboard(text)
    doubt = " If nothing pastes, export it from the Report tab."
    if not screen.app.is_headless:
        with suppress(pyperclip.PyperclipException, OSError):
            await asyncio.to_thread(pyperclip.copy, text)
            doubt = ""
    whose = "checklist" if audience == "submission" else f"text for the {audience}"
    _tell(screen, audience, f"Copied the {whose}.{doubt}")


async def export(screen: "ReviewScreen", audience: str) -> None:
    from methodscore.report.review_report import render_report
    from methodscore.tui.widgets.writers import PathPrompt

    await screen.desk.analysed()
    session, source = screen.desk.session, screen.desk.manuscript.source
    folder = session.path.parent

    def write(format: str, path: Path) -> None:
        named = path.suffix.lower().removeprefix(".")
        format = named if named in _FORMATS else format
        path = path if named in _FORMATS else path.with_name(f"{path.name}.{format}")
        if path.exists():
            raise InputError(path, "exists already; give another name")
        folders = [source.path.parent] if source.path else []
        report = render_report([session.review], audience, format, folders=folders)
        write_atomically(path, report.encode() if isinstance(report, str) else report)
        _tell(screen, audience, f"Wrote {path.absolute()}")

    async def ask(format: str) -> None:
        # Not the review's own name, which may hold the reviewer's.
        stem = f"{Path(source.name).stem}.{audience}"
        names = (f"{stem}{f'-{number}' if number > 1 else ''}.{format}" for number in count(1))
        name = next(name for name in names if not (folder / name).exists())
        await PathPrompt("Export as", folder, name, partial(write, format)).open(screen)

    choices = [(Row(label), partial(ask, format)) for format, label in _FORMATS.items()]
    await Picker("Export as", choices).open(screen)


def _tell(screen: "ReviewScreen", audience: str, done: str) -> None:
    from methodscore.report.review_report import export_warnings

    screen.desk.message = " ⚠ ".join([done, *export_warnings([screen.desk.review], audience)])
