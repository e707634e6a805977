"""Dialogs to type in. They lie at the foot of the screen and leave the manuscript in view."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.suggester import Suggester
from textual.widgets import Input, Static, TextArea

from methodscore.errors import InputError
from methodscore.plain import one_line, printable
from methodscore.tui.widgets.dialogs import Dialog, Then


def _in_order(bindings: list[BindingType]) -> list[BindingType]:
    """Or a quick backspace would take effect after the letters that follow it."""
    return [replace(binding, priority=True) for binding in Binding.make_bindings(bindings)]


class Box(TextArea):
    BINDINGS = _in_order(TextArea.BINDINGS)


class Field(Input):
    BINDINGS = _in_order(Input.BINDINGS)


class Typing(Dialog):
    def __init__(self, title: str, entry: Box | Field, *keys: tuple[str, str, str]) -> None:
        super().__init__()
        self.entry, self.keys = entry, keys
        self.notice = Static(markup=False)
        entry.border_title = Content(one_line(title))

    def compose(self) -> ComposeResult:
        with Vertical():
            yield self.entry
            yield self.notice
            yield self.hints(*self.keys)

    def tell(self, text: str) -> None:
        if self.notice.content != (text := one_line(text)):
            self.notice.update(text, layout=False)


class Writer(Typing):
    """Hands over the text at every key, so there is nothing to save or to cancel."""

    BINDINGS = [
        Binding("escape", "done", priority=True),
        Binding("enter", "enter", priority=True),
        Binding("ctrl+j,shift+enter,alt+enter", "new_line", priority=True),
    ]

    def __init__(
        self, title: str, text: str, keep: Callable[[str], tuple[str, str]], then: Then, long: bool = False
    ) -> None:
        """`keep` returns the text as saved, which another window may have added to, and a notice."""
        self.box = Box(printable(text), highlight_cursor_line=False, classes="long" if long else "")
        short = ("enter", "done", "done"), ("ctrl+j", "new line", "new_line")
        super().__init__(title, self.box, *([("esc", "done", "done")] if long else short))
        self.keep, self.then, self.long, self.kept = keep, then, long, self.box.text

    def on_mount(self) -> None:
        self.box.move_cursor(self.box.document.end)

    def on_text_area_changed(self) -> None:
        if self.box.text != self.kept:
            self.kept, notice = self.keep(self.box.text)
            self.tell(notice)
            if self.kept != self.box.text:
                self.box.load_text(self.kept)
                self.on_mount()

    def action_new_line(self) -> None:
        self.box.insert("\n")

    async def action_enter(self) -> None:
        if self.long:
            self.action_new_line()
        else:
            await self.action_done()

    async def action_done(self) -> None:
        self.on_text_area_changed()
        await self.close(self.then)


class Search(Typing):
    BINDINGS = [
        Binding("escape,enter", "done", priority=True),
        Binding("down,f3", "step(1)", priority=True),
        Binding("up", "step(-1)", priority=True),
    ]

    def __init__(self, find: Callable[[str, int], str]) -> None:
        """`find` takes the words and a direction, 0 while they are being typed, and says what it found."""
        self.field, self.find, self.sought = Field(), find, ""
        keys = ("↓", "next", "step(1)"), ("↑", "previous", "step(-1)"), ("enter", "stay here", "done")
        super().__init__("Search", self.field, *keys)

    def on_input_changed(self) -> None:
        if self.field.value != self.sought:
            self.sought = self.field.value
            self.tell(self.find(self.sought, 0))

    def action_step(self, direction: int) -> None:
        self.on_input_changed()
        self.tell(self.find(self.sought, direction))

    async def action_done(self) -> None:
        self.on_input_changed()
        await self.close()


class PathPrompt(Typing):
    """Stays open, with the cause, while `use` refuses the path."""

    BINDINGS = [
        Binding("escape", "cancel", priority=True),
        Binding("enter", "done", priority=True),
        Binding("tab", "complete", priority=True),
    ]

    def __init__(self, title: str, folder: Path, name: str, use: Callable[[Path], None]) -> None:
        self.field, self.folder, self.use = Field(name, suggester=_Files(folder)), folder, use
        keys = ("enter", "OK", "done"), ("tab", "complete", "complete"), ("esc", "cancel", "cancel")
        super().__init__(title, self.field, *keys)

    def on_mount(self) -> None:
        self.tell(f"Type a name or a path, or drop a file here. Names are in {self.folder.absolute()}")

    def action_complete(self) -> None:
        self.field.value = _completed(self.folder, self.field.value) or self.field.value
        self.field.action_end()

    async def action_done(self) -> None:
        try:
            self.use(_typed_path(self.folder, self.field.value))
        except InputError as error:
            self.tell(f"⚠ {Path(error.source).name}: {error.cause}")
        except (OSError, RuntimeError, ValueError):
            self.tell("⚠ That is not a usable path.")
        else:
            await self.close()


def _typed_path(folder: Path, text: str) -> Path:
    """A terminal puts a dropped file's path in quotes, or escapes its spaces."""
    return folder / Path(text.strip().strip("'\"").replace("\\ ", " ")).expanduser()


def _completed(folder: Path, text: str) -> str | None:
    try:
        path = _typed_path(folder, f"{text}_")
        typed = path.name[:-1]
        names = sorted(one.name for one in path.parent.iterdir() if one.name.startswith(typed))
    except (OSError, RuntimeError, ValueError):
        return None
    return next((text + printable(name[len(typed) :]) for name in names if name[0] != "."), None)


class _Files(Suggester):
    def __init__(self, folder: Path) -> None:
        super().__init__(use_cache=False, case_sensitive=True)
        self.folder = folder

    async def get_suggestion(self, value: str) -> str | None:
        return _completed(self.folder, value)
