"""What the bars say: the tabs and the score, the last message, and the keys that work here."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from methodscore.manuscript.model import Kind
from methodscore.report.wording import counted
from methodscore.tui.commands.keys import COMMANDS
from methodscore.tui.desk import Desk
from methodscore.tui.tabs.view import Hints, View
from methodscore.tui.widgets.bars import Button, MessageBar, hint, label

if TYPE_CHECKING:
    from methodscore.tui.screen import ReviewScreen


def fill(screen: "ReviewScreen", views: Sequence[View]) -> None:
    tabs, message, hints = screen.bars
    desk = screen.desk
    tabs.left = [
        *(label(one.tab(), "bold reverse" if one is screen.view else "", f"tab {one.id}") for one in views),
        *([] if screen.is_narrow else [label(desk.review.title, "muted")]),
    ]
    saved = (
        label("NOT SAVED", "bad bold reverse", "save_elsewhere")
        if desk.session.trouble
        else label("saved", "muted")
    )
    tabs.right = [*_score(screen), saved]
    _message(desk, message)
    hints.left = _buttons([*_for_manuscript(screen), *screen.view.hints()])
    hints.right = _buttons([("help", "help"), ("quit", "quit")])


def _buttons(hints: Hints) -> list[Button]:
    return [hint(COMMANDS[name].shown, text, name) for name, text in dict(hints).items()]


def _score(screen: "ReviewScreen") -> list[Button]:
    view = screen.checklists.get(screen.home.id) or next(iter(screen.checklists.values()), None)
    if not view:
        return []
    score = view.score
    return [label(f"{score.answered}/{score.total}"), label(str(score), "bold")]


def _message(desk: Desk, bar: MessageBar) -> None:
    more: Hints = [("warnings", counted(len(desk.warnings), "warning"))] if desk.warnings else []
    if trouble := desk.session.trouble:
        text = f"⚠ NOT SAVED: {trouble.cause} ({desk.session.path.name})"
        bar.say(text, "bad bold", _buttons([("save_elsewhere", "save elsewhere")]), 2)
    elif desk.message or not desk.warnings:
        bar.say(
            desk.message, "", _buttons([("undo", "undo")] if desk.message == desk.last_change else more), 3
        )
    else:
        bar.say(f"⚠ {desk.warnings[0]}", "warning", _buttons(more), 1)


def _for_manuscript(screen: "ReviewScreen") -> Hints:
    pane = screen.reading.pane
    if screen.view is screen.report:
        return [("page_down", "read on")] if screen.report.audience else []
    kind = pane.sentences[pane.cursor.start].kind if pane.cursor else None
    hints = [("attach", "attach"), ("back", "list")] if screen.pane is pane else []
    hints += [("table", "table")] if kind is Kind.TABLE_ROW else []
    return hints + ([("open_file", "open")] if kind is Kind.CAPTION else [])
