"""What the bars say: the tabs and the score, the last message, and the keys that work here."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from methodscore.manuscript.model import Kind
from methodscore.tui.bars import Button, hint, label
from methodscore.tui.keys import COMMANDS
from methodscore.tui.view import Hints, View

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
    message.left, message.right = _message(screen)
    hints.left = _buttons([*_for_manuscript(screen), *screen.view.hints()])
    hints.right = _buttons([("help", "help"), ("quit", "quit")])


def _buttons(hints: Hints) -> list[Button]:
    return [hint(COMMANDS[name].shown, text, name) for name, text in dict(hints).items()]


def _score(screen: "ReviewScreen") -> list[Button]:
    review = screen.desk.review
    checklist_id = (
        screen.home.id if screen.home.id in review.checklists else next(iter(review.checklists), "")
    )
    if not checklist_id:
        return []
    score = review.score(checklist_id)
    return [label(f"{score.answered}/{score.total}"), label(str(score), "bold")]


def _message(screen: "ReviewScreen") -> tuple[list[Button], list[Button]]:
    desk = screen.desk
    if trouble := desk.session.trouble:
        return [label(f"⚠ The review {trouble.cause}", "bad bold")], _buttons(
            [("save_elsewhere", "save elsewhere")]
        )
    warnings = [*filter(None, [desk.failure]), *desk.review.warnings]
    more = _buttons([("warnings", f"⚠{len(warnings)}")]) if warnings else []
    if desk.message or not warnings:
        return [label(desk.message)], more
    return [label(f"⚠ {warnings[0]}", "warning")], more


def _for_manuscript(screen: "ReviewScreen") -> Hints:
    pane = screen.reading.pane
    if screen.view is screen.report:
        return [("page_down", "read on")] if screen.report.audience else []
    kind = pane.sentences[pane.cursor.start].kind if pane.cursor else None
    hints = [("attach", "attach"), ("back", "list")] if screen.pane is pane else []
    hints += [("table", "table")] if kind is Kind.TABLE_ROW else []
    return hints + ([("open_file", "open")] if kind is Kind.CAPTION else [])
