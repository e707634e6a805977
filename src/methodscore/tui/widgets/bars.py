"""The bar above the panes and the two lines below them."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.message import Message

from methodscore.plain import one_line
from methodscore.tui.widgets.canvas import Canvas
from methodscore.tui.widgets.text import Line, Paragraph, fitted, length, wrapped


class Button(NamedTuple):
    line: Line
    command: str = ""


class Bar(Canvas):
    """One line, with parts to click. What does not fit goes from the end of the left side."""

    class Clicked(Message):
        def __init__(self, command: str) -> None:
            super().__init__()
            self.command = command

    def __init__(self, id: str, tone: str = "bar") -> None:
        super().__init__(id)
        self.left: Sequence[Button] = ()
        self.right: Sequence[Button] = ()
        self._tone = tone
        self._laid: list[Button] = []

    def lines(self) -> list[Line]:
        room = self.columns - sum(length(button.line) for button in self.right)
        self._laid = []
        for button in self.left:
            if length(button.line) > room and button.command:
                break
            width = max(0, min(room, length(button.line)))
            self._laid.append(Button(fitted(button.line, width), button.command))
            room -= width
        self._laid += [Button(((" " * room, ""),)), *self.right]
        return [tuple((text, f"{self._tone} {tone}") for button in self._laid for text, tone in button.line)]

    def on_click(self, event: events.Click) -> None:
        x = event.x
        if command := next((one.command for one in self._laid if (x := x - length(one.line)) < 0), ""):
            self.post_message(self.Clicked(command))


class MessageBar(Bar):
    """It grows by a line or two for a message that must be read whole."""

    _rest: Sequence[Line] = ()

    def say(self, text: str, tone: str, right: Sequence[Button], most_lines: int) -> None:
        room = self.app.size.width - sum(length(button.line) for button in right) - 1
        lines = wrapped(Paragraph(one_line(text), tone, " "), room)
        *whole, last = lines[:most_lines]
        last = fitted((*last, (" …", tone)), room) if lines[most_lines:] else last
        first, *self._rest = *whole, last
        self.left, self.right = [Button(first)], right
        self.styles.height = len(whole) + 1

    def lines(self) -> list[Line]:
        return [*super().lines(), *self._rest]


def label(text: str, tone: str = "", command: str = "") -> Button:
    return Button(((f" {one_line(text)} ", tone),), command)


def hint(key: str, text: str, command: str) -> Button:
    return Button(((f" {key} ", "key"), (f"{text} ", "")), command)
