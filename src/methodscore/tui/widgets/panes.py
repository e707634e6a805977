"""A pane of rows to choose from, and a pane of text to read."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from textual import events
from textual.message import Message

from methodscore.plain import one_line
from methodscore.tui.widgets.canvas import Pane
from methodscore.tui.widgets.text import Line, Paragraph, fitted, length, wrapped

Page = Callable[[int], Sequence[Paragraph]]
"""Text for a given width."""
_MARGIN = 2


class Row(NamedTuple):
    label: str
    mark: str = " "
    tone: str = ""
    badges: str = ""
    group: str = ""
    off: bool = False


class RowsPane(Pane):
    class Chosen(Message):
        """By the mouse."""

        def __init__(self, index: int, clicked: bool = False) -> None:
            super().__init__()
            self.index, self.clicked = index, clicked

    def __init__(self, id: str | None = None, title: str = "") -> None:
        super().__init__(id, title)
        self.entries: Sequence[Row] = ()
        self.index = self._top = 0
        self._shown: list[int | str] = []

    def move(self, steps: int) -> None:
        self.index = max(0, min(self.index + steps, len(self.entries) - 1))

    def roll(self, lines: int) -> None:
        self.move(1 if lines > 0 else -1)
        self.post_message(self.Chosen(self.index))

    def body(self) -> list[Line]:
        slots: list[int | str] = []
        for index, row in enumerate(self.entries):
            if row.group and (not index or row.group != self.entries[index - 1].group):
                slots.append(row.group)
            slots.append(index)
        at = slots.index(self.index) if self.index in slots else 0
        if not self._top + _MARGIN <= at < self._top + self.height - _MARGIN:
            self._top = at - self.height // 3
        self._top = max(0, min(self._top, len(slots) - self.height))
        self._shown = slots[self._top : self._top + self.height]
        self.note = "▼ more" if self._top + self.height < len(slots) else ""
        return [
            ((one_line(slot), "heading"),)
            if isinstance(slot, str)
            else _line(self.entries[slot], slot == self.index, self.width)
            for slot in self._shown
        ]

    def on_click(self, event: events.Click) -> None:
        if 0 < event.y <= len(self._shown) and isinstance(index := self._shown[event.y - 1], int):
            self.post_message(self.Chosen(index, clicked=True))


@lru_cache(maxsize=512)
def _line(row: Row, is_current: bool, width: int) -> Line:
    badges: Line = ((f" {row.badges}", "warning"),) if row.badges else ()
    start = (("▶" if is_current else " ", "key"), (f"{row.mark} ", row.tone))
    label = (one_line(row.label), "muted" if row.off else "bold" if is_current else "")
    line = (*fitted((*start, label), width - length(badges)), *badges)
    return tuple((text, f"{tone} cursor") for text, tone in line) if is_current else line


class TextPane(Pane):
    def __init__(self, id: str | None = None, title: str = "", page: Page = lambda width: ()) -> None:
        super().__init__(id, title)
        self.page, self.top, self.more = page, 0, "▼ more"

    def move(self, steps: int) -> None:
        self.top = max(0, self.top + steps)

    def body(self) -> list[Line]:
        lines = [line for paragraph in self.page(self.width) for line in wrapped(paragraph, self.width)]
        self.top = max(0, min(self.top, len(lines) - self.height))
        self.note = self.more if self.top + self.height < len(lines) else ""
        return lines[self.top : self.top + self.height]
