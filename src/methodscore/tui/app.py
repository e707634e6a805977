"""The Textual application around the review screen."""

import asyncio
import sys
import traceback
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from rich.text import Text
from textual import events
from textual.app import App, SystemCommand
from textual.screen import Screen

from methodscore.tui.commands.keys import COMMANDS
from methodscore.tui.screen import ReviewScreen


class ReviewApp(App[None]):
    TITLE = "methodscore"
    CSS_PATH = "app.tcss"

    def __init__(self, screen: ReviewScreen) -> None:
        super().__init__()
        self.review_screen = screen

    def get_default_screen(self) -> ReviewScreen:
        return self.review_screen

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        if screen is self.review_screen:
            for name, command in COMMANDS.items():
                if self.review_screen.command(name):
                    run = partial(self.review_screen.action_do, name)
                    yield SystemCommand(command.help, f"Key: {command.shown}".replace("[", r"\["), run)

    async def on_event(self, event: events.Event) -> None:
        is_typed = isinstance(event, events.Key | events.Paste) and not event.is_forwarded
        await super().on_event(event)
        # A text field takes its letters in a task of its own. The enter that follows must not overtake them.
        if is_typed and self.screen_stack and self.focused:
            taken = asyncio.Event()
            if self.focused.call_later(taken.set):
                with suppress(TimeoutError):
                    await asyncio.wait_for(taken.wait(), 1)

    async def action_quit(self) -> None:
        await self.review_screen.files.do_quit()

    def _fatal_error(self) -> None:
        """Textual would print the local variables and the error's message, which can hold manuscript text."""
        error = sys.exception()
        frames = "".join(traceback.format_tb(error.__traceback__ if error else None))
        self.panic(Text(f"{frames}methodscore stopped on a fault of its own ({type(error).__name__})."))
