"""Dialogs to read and to choose in.

All bindings here and on the review screen have priority. Textual runs those in the order of typing,
before it looks at the next key, so a fast typist's keys never reach the wrong screen.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen

from methodscore.tui.widgets.bars import Bar, hint
from methodscore.tui.widgets.canvas import Pane
from methodscore.tui.widgets.panes import Page, Row, RowsPane, TextPane

if TYPE_CHECKING:
    from methodscore.tui.screen import ReviewScreen

Then = Callable[[], Awaitable[None] | None]
_DIGITS = 9


class Dialog(ModalScreen[None]):
    async def open(self, owner: "ReviewScreen") -> None:
        self.owner = owner
        await owner.app.push_screen(self)
        # Textual would focus it only after the next key has gone elsewhere.
        self.set_focus(next(iter(self.focus_chain), None))

    async def close(self, then: Then | None = None) -> None:
        if self.is_active:
            await self.dismiss()
            if then and (waiting := then()):
                await waiting
            self.owner.catch_up()

    async def action_cancel(self) -> None:
        await self.close()

    def hints(self, *hints: tuple[str, str, str]) -> Bar:
        bar = Bar("keys")
        bar.left = [hint(*one) for one in hints]
        return bar

    def on_bar_clicked(self, event: Bar.Clicked) -> None:
        self.app.call_later(self.app.run_action, event.command, self)


class PaneDialog(Dialog):
    BINDINGS = [
        Binding("escape,q,ctrl+c,question_mark,i", "cancel", priority=True),
        Binding("enter", "done", priority=True),
        Binding("down,j", "move(1)", priority=True),
        Binding("up,k", "move(-1)", priority=True),
        Binding("pagedown,space", "page(1)", priority=True),
        Binding("pageup", "page(-1)", priority=True),
        Binding("end", "page(9999)", priority=True),
        Binding("home", "page(-9999)", priority=True),
    ]

    def __init__(self, pane: Pane, verb: str) -> None:
        super().__init__()
        self.pane, self.verb, pane.active = pane, verb, True

    def compose(self) -> ComposeResult:
        done = [("enter", self.verb, "done")] if self.verb else []
        with Vertical():
            yield self.pane
            yield self.hints(*done, ("↑↓", "move", "page(1)"), ("esc", "close", "cancel"))

    def action_move(self, steps: int) -> None:
        self.pane.move(steps)
        self.pane.redraw()

    def action_page(self, pages: int) -> None:
        self.action_move(pages * max(self.pane.height - 1, 1))


class Reader(PaneDialog):
    """Text to read, or to agree to if `then` is given."""

    def __init__(self, title: str, page: Page, verb: str = "", then: Then | None = None) -> None:
        super().__init__(TextPane(title=title, page=page), verb)
        self.then = then

    async def action_done(self) -> None:
        await self.close(self.then)


class Picker(PaneDialog):
    """A short list is numbered, and a digit chooses at once."""

    BINDINGS = [Binding(str(index + 1), f"choose({index})", priority=True) for index in range(_DIGITS)]

    def __init__(self, title: str, choices: Sequence[tuple[Row, Then]], index: int = 0) -> None:
        self.rows = RowsPane(title=title)
        self.rows.entries, self.rows.index = [row for row, _ in choices], index
        if len(choices) <= _DIGITS:
            numbered = enumerate(self.rows.entries, 1)
            self.rows.entries = [row._replace(label=f"{number}  {row.label}") for number, row in numbered]
        super().__init__(self.rows, "choose")
        self.choices = choices

    def on_mount(self) -> None:
        self.query_one(Vertical).styles.height = len(self.choices) + 3

    async def action_done(self) -> None:
        await self.close(self.choices[self.rows.index][1])

    async def action_choose(self, index: int) -> None:
        if index < len(self.choices) <= _DIGITS:
            await self.close(self.choices[index][1])

    def on_rows_pane_chosen(self, event: RowsPane.Chosen) -> None:
        if event.clicked:
            self.rows.index = event.index
            self.app.call_later(self.action_done)
