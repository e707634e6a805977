"""One tab: a list of rows, and for the current row its text, its evidence and its commands.

A method `do_<name>` carries out the command of that name in `keys.py`.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from methodscore.analysis.model import Passage
from methodscore.review.model import Review
from methodscore.tui.widgets.dialogs import Then
from methodscore.tui.widgets.panes import Row
from methodscore.tui.widgets.text import Paragraph

if TYPE_CHECKING:
    from methodscore.tui.screen import ReviewScreen

Hints = list[tuple[str, str]]
"""Commands, each with a word or two for the foot of the screen."""


class View:
    has_rows = True

    def __init__(self, screen: "ReviewScreen", id: str) -> None:
        self.screen, self.desk, self.id = screen, screen.desk, id
        self.index = 0

    def tab(self) -> str:
        raise NotImplementedError

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def title(self) -> str:
        raise NotImplementedError

    def page(self, width: int) -> list[Paragraph]:
        raise NotImplementedError

    def hints(self) -> Hints:
        raise NotImplementedError

    def waiting(self) -> list[int]:
        """The rows that still need the person."""
        return []

    def attached(self) -> Sequence[Passage]:
        return ()

    def suggested(self) -> Sequence[Passage]:
        return ()

    def attach(self, evidence: tuple[Passage, ...], label: str) -> None:
        self.desk.message = "Evidence can be attached to an item, or to a finding of your own."

    def change(self, review: Review, label: str, *, extend: bool = False) -> None:
        self.desk.change(review, label, (self.id, self.index), extend=extend)

    async def write(
        self,
        title: str,
        read: Callable[[Review], str],
        written: Callable[[str], Review],
        *,
        label: str,
        then: Then = lambda: None,
        long: bool = False,
        extend: bool = False,
    ) -> None:
        """Edit one text of the review. It is saved at every key, and undone as a whole."""
        from methodscore.tui.widgets.writers import Writer

        def keep(text: str) -> tuple[str, str]:
            nonlocal extend
            merges = self.desk.session.merges
            self.change(written(text), label, extend=extend)
            if merges != self.desk.session.merges:
                self.screen.draw()
            extend, trouble = True, self.desk.session.trouble
            notice = f"⚠ NOT SAVED: {trouble.cause}. Finish this, then press s." if trouble else ""
            return read(self.desk.review), notice

        await Writer(title, read(self.desk.review), keep, then, long).open(self.screen)
