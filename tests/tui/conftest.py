from contextlib import asynccontextmanager

import pytest
from textual import events
from textual.keys import key_to_character

from methodscore.checklist.loading import load_checklist
from methodscore.review.opening import open_review, read_existing
from methodscore.review.store import review_path
from methodscore.tui.app import ReviewApp
from methodscore.tui.desk import Desk
from methodscore.tui.screen import ReviewScreen

PAPER = """# A radiomics model of renal tumours

## Methods

We included 900 CT scans from 300 patients. Radiomic features were extracted with PyRadiomics.
One radiologist manually segmented each tumour. Radiomic features were ranked [p=0.03] and [/b] kept.

The 900 scans were randomly divided into training and test sets in a ratio of 70:30.

| Set | Scans |
|---|---|
| Training | 630 |
| Test | 270 |

## Results

The radiomics model reached an AUC of 0.85 in the test set. The weather was mild.
"""


class Window:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.screen = self.app.review_screen

    async def type(self, *keys):
        """All at once, as from a fast typist: no key waits for the one before."""
        for key in keys:
            self.app.post_message(events.Key(key, key_to_character(key)))
        await self.pilot.pause()

    async def ready(self):
        await self.screen.desk.analysed()
        await self.pilot.pause()

    async def go_to(self, key):
        await self.type("home", *["down"] * [one.id for one in self.screen.view.questions].index(key))

    @property
    def saved(self):
        """What the next start would find after a kill now."""
        return read_existing(self.screen.desk.session.path)[1]

    @property
    def entries(self):
        return self.saved.checklists["metrics"].entries

    @property
    def answers(self):
        return self.saved.checklists["metrics"].answers

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())


@pytest.fixture
def paper(tmp_path):
    path = tmp_path / "paper.md"
    path.write_text(PAPER, encoding="utf-8")
    return path


@pytest.fixture
def showing():
    @asynccontextmanager
    async def show(screen, size=(160, 50)):
        async with ReviewApp(screen).run_test(size=size) as pilot:
            yield Window(pilot)

    return show


@pytest.fixture
def window(paper, showing):
    def open_window(*, checklists=("metrics",), suggesting=True, size=(160, 50)):
        opened = open_review(paper, review_path(paper), checklists=[*map(load_checklist, checklists)])
        return showing(ReviewScreen(Desk(opened, suggesting)), size)

    return open_window
