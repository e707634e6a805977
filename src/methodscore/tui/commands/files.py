"""The commands on the review as a whole: checklists, supplements, saving elsewhere and leaving."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from methodscore.checklist.loading import BUNDLED, load_checklist
from methodscore.errors import InputError
from methodscore.review.editing import with_checklist
from methodscore.review.revision import tied_to
from methodscore.tui.widgets.dialogs import Picker, Reader, Then
from methodscore.tui.widgets.panes import Row
from methodscore.tui.widgets.text import GAP, Paragraph

if TYPE_CHECKING:
    from methodscore.tui.screen import ReviewScreen

_LAST_WAIT = 3


class Files:
    def __init__(self, screen: "ReviewScreen") -> None:
        self.screen, self.desk = screen, screen.desk

    async def do_checklists(self) -> None:
        choices: list[tuple[Row, Then]] = []
        for checklist in map(load_checklist, BUNDLED):
            mark = "✓" if checklist.id in self.desk.review.checklists else "+"
            row = Row(f"{checklist.name}: {checklist.description}", mark, "good")
            choices.append((row, partial(self._add_checklist, checklist.id)))
        own = partial(self._ask, "A checklist's YAML file", lambda path: self._add_checklist(str(path)))
        choices.append((Row("A journal's own checklist…", "+", "good"), own))
        await Picker("Add a checklist", choices).open(self.screen)

    async def do_supplement(self) -> None:
        add = partial(self._ask, "Add a supplement", self._add_supplement)
        if not (known := self.desk.review.supplements) or self.desk.review.consensus:
            await add()
            return
        choices: list[tuple[Row, Then]] = [(Row("Add another…", "+", "good"), add)]
        choices += [(Row(f"Remove {one.name}", "–", "bad"), partial(self._remove, one.name)) for one in known]
        await Picker("Supplements", choices).open(self.screen)

    async def do_save_elsewhere(self) -> None:
        session = self.desk.session

        def save(path: Path) -> None:
            session.save_as(path)
            self.desk.message = f"The review is now kept in {session.path}"

        title = "Save elsewhere" + ("" if session.trouble else " (every key is saved already)")
        await self._ask(title, save, str(Path.home() / session.path.name))

    async def do_warnings(self) -> None:
        warnings = self.desk.warnings
        page = [part for warning in warnings for part in (Paragraph(warning, "", "⚠ ", "warning"), GAP)]
        page = page or [Paragraph("The manuscript was read without trouble.")]
        reader = Reader("About the manuscript", lambda width: page, "add a supplement", self.do_supplement)
        await reader.open(self.screen)

    async def do_quit(self) -> None:
        # A review that is left in its first second should still get its findings.
        await self.desk.analysed(_LAST_WAIT)
        self.desk.session.sync()
        if not (trouble := self.desk.session.trouble):
            self.screen.app.exit()
            return
        choices: list[tuple[Row, Then]] = [
            (Row("Save elsewhere…"), self.do_save_elsewhere),
            (Row("Quit, and lose what is not saved"), self.screen.app.exit),
        ]
        await Picker(f"Not saved: {trouble.cause}", choices).open(self.screen)

    async def _ask(self, title: str, use: Callable[[Path], None], name: str = "") -> None:
        from methodscore.tui.widgets.writers import PathPrompt

        folder = (self.desk.manuscript.source.path or self.desk.session.path).parent
        await PathPrompt(title, folder, name, use).open(self.screen)

    def _add_checklist(self, name: str) -> None:
        checklist, view = load_checklist(name), self.screen.view
        view.change(with_checklist(self.desk.review, checklist), f"Added {checklist.name}")
        self.screen.visit(checklist.id)

    def _add_supplement(self, path: Path) -> None:
        self._read_again(path.name, path)
        self.desk.message = f"Added {path.name}. ↻ will mark the answers whose evidence it changes."

    def _remove(self, name: str) -> None:
        try:
            self._read_again(name)
        except InputError as error:
            self.desk.message = str(error)
        else:
            self.desk.message = f"Removed {name} from the review. The file itself stays."

    def _read_again(self, name: str, *added: Path) -> None:
        """With these files in place of the supplement of that name."""
        from methodscore.manuscript.reading import read_manuscript

        manuscript, review = self.desk.manuscript, self.desk.review
        if not manuscript.source.path or review.consensus:
            raise InputError(name, "cannot be added to a consensus")
        loaded = [one.path for one in manuscript.supplements if one.path and one.name != name]
        self.desk.load(read_manuscript(manuscript.source.path, [*loaded, *added]))
        kept = [one for one in review.supplements if added or one.name != name]
        self.desk.session.update(
            tied_to(review.model_copy(update={"supplements": kept}), self.desk.manuscript)
        )
