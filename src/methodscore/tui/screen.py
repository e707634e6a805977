"""The review screen: three panes between bars. Commands change the desk; `draw` then shows it."""

from collections.abc import Callable
from inspect import isawaitable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.screen import Screen

from methodscore.review.session import Step
from methodscore.tui import status
from methodscore.tui.commands import exporting
from methodscore.tui.commands.files import Files
from methodscore.tui.commands.keys import COMMANDS, help_page
from methodscore.tui.commands.reading import Reading
from methodscore.tui.desk import Desk
from methodscore.tui.tabs.checklist import ChecklistView
from methodscore.tui.tabs.findings import FindingsView
from methodscore.tui.tabs.report import ReportView
from methodscore.tui.tabs.view import View
from methodscore.tui.widgets.bars import Bar, MessageBar
from methodscore.tui.widgets.canvas import Pane
from methodscore.tui.widgets.dialogs import Reader
from methodscore.tui.widgets.panes import RowsPane, TextPane

_WIDE = 120
_FAR = 10**9
_POLL = 1


class ReviewScreen(Screen[None]):
    AUTO_FOCUS = ""
    BINDINGS = [Binding(one.keys, f"do('{name}')", priority=True) for name, one in COMMANDS.items()]

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.reading, self.files = Reading(self), Files(self)
        self.rows, self.detail = RowsPane("rows"), TextPane("detail")
        self.bars = Bar("tabs"), MessageBar("message", tone=""), Bar("hints")
        self.pane: Pane = self.rows
        self.findings, self.report = self.findings_view(), ReportView(self, " report")
        self.checklists: dict[str, ChecklistView] = {}
        self.view: View = self.report
        self.home: View = self.view
        """The checklist last worked on."""
        self._start()
        self._drawn: tuple[View, int] | None = None
        self._merges = desk.session.merges
        desk.changed = self.draw

    @property
    def is_narrow(self) -> bool:
        return self.app.size.width < _WIDE

    @property
    def views(self) -> list[View]:
        ids = self.desk.review.checklists
        self.checklists = {id: self.checklists.get(id) or self.checklist_view(id) for id in ids}
        return [*(view for view in self.checklists.values() if view.has_rows), self.findings, self.report]

    def checklist_view(self, checklist_id: str) -> ChecklistView:
        return ChecklistView(self, checklist_id)

    def findings_view(self) -> FindingsView:
        return FindingsView(self, " findings")

    def compose(self) -> ComposeResult:
        yield self.bars[0]
        yield Container(self.rows, self.detail, self.reading.pane, id="panes")
        yield from self.bars[1:]

    def on_mount(self) -> None:
        self.draw()
        # A key's effect is painted once the journal has it, without waiting for the disk.
        self.desk.session.sync_soon = lambda: self.app.call_after_refresh(self._sync)
        # Saving at once shows a folder that takes no file before any work is done.
        self.call_after_refresh(self._sync)
        self.call_after_refresh(self.desk.analyse)
        self.set_interval(_POLL, lambda: self._sync() if self.is_active else None)

    async def action_do(self, name: str) -> None:
        self.desk.message = ""
        if self.view is self.report and hasattr(self.reading, f"do_{name}"):
            self.do_back()
            self.draw()
        if name.startswith("tab "):
            self.visit(name.removeprefix("tab "))
        elif (command := self.command(name)) and isawaitable(result := command()):
            await result
        self.catch_up()

    def catch_up(self) -> None:
        self.draw()
        self.desk.analyse()

    def command(self, name: str) -> Callable[[], object] | None:
        owners = (self.view, self.reading, self.files, self)
        return next((getattr(one, f"do_{name}") for one in owners if hasattr(one, f"do_{name}")), None)

    def draw(self) -> None:
        views = self.views
        if self.view not in views:
            self._start()
        view, rows = self.view, self.view.rows()
        view.index = max(0, min(view.index, len(rows) - 1))
        moved, self._drawn = self._drawn != (view, view.index), (view, view.index)
        if self._merges != self.desk.session.merges:
            self._merges = self.desk.session.merges
            self.desk.message = "This review is open elsewhere too. The changes of both are kept."
        self.reading.follow(moved)
        self.rows.title, self.rows.entries, self.rows.index = view.tab(), rows, view.index
        self.detail.title, self.detail.page = view.title(), view.page
        self.detail.top = 0 if moved else self.detail.top
        self.detail.more = "▼ more" if self.pane is self.detail else "▼ tab for more"
        if not self.has_class(
            layout := "reporting" if view is self.report else "narrow" if self.is_narrow else "wide"
        ):
            self.set_classes(layout)
        if view is self.report and self.pane is self.reading.pane:
            self.pane = self.rows
        status.fill(self, views)
        for pane in (self.rows, self.detail, self.reading.pane):
            pane.active = pane is self.pane
        for canvas in (self.rows, self.detail, self.reading.pane, *self.bars):
            canvas.redraw()

    def go(self, view: View, index: int) -> None:
        self.view, view.index, self.pane = view, index, self.rows
        self.home = view if view in self.checklists.values() else self.home

    def visit(self, view_id: str) -> None:
        """A tab, at its first row that waits unless the current one does."""
        view = next(view for view in self.views if view.id == view_id)
        waiting = view.waiting()
        self.go(view, view.index if view.index in waiting or not waiting else waiting[0])

    def advance(self) -> None:
        """On from a row just dealt with. It never runs into the findings, where a stray y would accuse."""
        view, waiting = self.view, self.view.waiting()
        ahead = [row for row in waiting if row > view.index] or [row for row in waiting if row != view.index]
        others = [one for one in self.checklists.values() if one is not view and one.waiting()]
        if ahead:
            self.go(view, ahead[0])
        elif others:
            self.visit(others[0].id)
        else:
            self.go(self.report, 0)

    def do_next_open(self) -> None:
        views = self.views
        rows = [(views.index(view), row) for view in views for row in view.waiting()]
        here = views.index(self.view), self.view.index
        if rows:
            number, row = next((one for one in rows if one > here), rows[0])
            self.go(views[number], row)
        else:
            self.desk.message = "Nothing is left to answer. Press r for the report."

    def do_down(self, steps: int = 1) -> None:
        self.pane.move(steps)
        self.view.index = self.rows.index
        self.reading.wandered |= self.pane is self.reading.pane

    def do_up(self) -> None:
        self.do_down(-1)

    def do_first(self) -> None:
        self.do_down(-_FAR)

    def do_last(self) -> None:
        self.do_down(_FAR)

    def do_page_down(self, pages: int = 1) -> None:
        pane = self.detail if self.pane is self.detail or self.view is self.report else self.reading.pane
        pane.roll(pages * max(pane.height - 2, 1))
        self.reading.wandered = True

    def do_page_up(self) -> None:
        self.do_page_down(-1)

    def do_next_tab(self, direction: int = 1) -> None:
        views = self.views
        self.visit(views[(views.index(self.view) + direction) % len(views)].id)

    def do_previous_tab(self) -> None:
        self.do_next_tab(-1)

    def do_next_pane(self, direction: int = 1) -> None:
        panes = [self.rows, self.detail, *([] if self.view is self.report else [self.reading.pane])]
        self.pane = panes[(panes.index(self.pane) + direction) % len(panes)]

    def do_previous_pane(self) -> None:
        self.do_next_pane(-1)

    def do_back(self) -> None:
        views, self.reading.pane.sought = self.views, None
        home = (
            self.view
            if self.pane is not self.rows
            else self.home
            if self.home in self.checklists.values()
            else views[0]
        )
        self.go(home, home.index)

    def do_findings(self) -> None:
        self.visit(self.findings.id)

    def do_report(self) -> None:
        self.visit(self.report.id)

    async def do_add_finding(self) -> None:
        await self.findings.add(self.reading.highlighted)

    async def do_recommend(self) -> None:
        await self.report.do_recommend()

    async def do_copy(self) -> None:
        await exporting.copy(self, (self.view is self.report and self.report.audience) or "authors")

    def do_undo(self) -> None:
        self._return_to(self.desk.session.undo(), "Undone", "Nothing to undo.")

    def do_redo(self) -> None:
        self._return_to(self.desk.session.redo(), "Redone", "Nothing to redo.")

    def do_theme(self) -> None:
        self.app.action_toggle_dark()

    async def do_help(self) -> None:
        await Reader("Help", lambda width: help_page()).open(self)

    def on_resize(self) -> None:
        self.draw()

    def on_bar_clicked(self, event: Bar.Clicked) -> None:
        self.app.call_later(self.action_do, event.command)

    def on_rows_pane_chosen(self, event: RowsPane.Chosen) -> None:
        self.go(self.view, event.index)
        self.draw()

    def on_manuscript_pane_pointed(self) -> None:
        self.reading.wandered = True
        self.desk.message = "Press a to attach this sentence as evidence, or to remove it."
        self.draw()

    def _start(self) -> None:
        self.visit(next((view for view in self.views if view.waiting()), self.report).id)

    def _return_to(self, step: Step | None, done: str, nothing: str) -> None:
        self.desk.message = f"{done}: {step.label}" if step else nothing
        for view in self.views:
            if step and step.place[0] == view.id:
                self.go(view, step.place[1])

    def _sync(self) -> None:
        """It also finds another window's changes, and room on a disk that was full."""
        session = self.desk.session
        before = session.review, session.trouble
        session.sync()
        if session.review is not before[0] or session.trouble is not before[1]:
            self.catch_up()
