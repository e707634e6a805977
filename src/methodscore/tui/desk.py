"""What every part of the screen works on: the review, the manuscript, the analysis and the last message."""

import asyncio
import gc
import threading
from collections.abc import Callable
from concurrent.futures import Future

from methodscore.analysis.model import Analysis
from methodscore.checklist.schema import Checklist
from methodscore.errors import InputError
from methodscore.manuscript.model import Manuscript
from methodscore.review.adopting import adopt
from methodscore.review.locating import Locator
from methodscore.review.model import Flag, Review
from methodscore.review.opening import Opened
from methodscore.review.session import Place

_Question = tuple[Manuscript, list[Checklist], frozenset[str]]


class Desk:
    def __init__(self, opened: Opened, suggesting: bool) -> None:
        self.session, self.suggesting = opened.session, suggesting
        self.manuscript, self.locator = opened.manuscript, Locator(opened.manuscript)
        self.analysis: Analysis | None = None
        self.failure = ""
        """Why there is no analysis."""
        self.message = " ".join(opened.notices)
        self.last_change: str | None = None
        self.changed: Callable[[], None] = lambda: None
        self._asked: _Question | None = None
        self._task: asyncio.Task[None] | None = None

    @property
    def review(self) -> Review:
        return self.session.review

    @property
    def flags(self) -> dict[int, Flag]:
        """The findings that may be shown, by their place in the review."""
        shown = self.suggesting or self.review.consensus
        return {index: flag for index, flag in enumerate(self.review.flags) if shown or flag.own}

    @property
    def warnings(self) -> list[str]:
        return [*filter(None, [self.failure]), *self.review.warnings]

    def change(self, review: Review, label: str, place: Place, *, extend: bool = False) -> None:
        self.session.change(review, label, place, extend=extend)
        self.message = self.last_change = label

    def load(self, manuscript: Manuscript) -> None:
        self.manuscript, self.locator = manuscript, Locator(manuscript)

    def analyse(self) -> None:
        """In the background, if the manuscript, the checklists or the dismissals have changed."""
        if (self._task is None or self._task.done()) and self._question():
            self._task = asyncio.create_task(self._keep_up())

    async def analysed(self, timeout: float | None = None) -> None:
        self.analyse()
        if self._task and not self._task.done():
            await asyncio.wait([self._task], timeout=timeout)

    def _question(self) -> _Question | None:
        review = self.review
        if not self.suggesting:
            return None
        dismissed = frozenset(flag.finding.rule for flag in review.flags if flag.status == "dismissed")
        question = self.manuscript, list(map(review.checklist, review.checklists)), dismissed
        return None if question == self._asked else question

    async def _keep_up(self) -> None:
        while question := self._question():
            self._asked = question
            result: Future[Analysis | str] = Future()
            result.set_running_or_notify_cancel()
            # A daemon, so that quitting never waits for a long manuscript.
            threading.Thread(target=_analyse, args=(question, result), daemon=True).start()
            self._take(await asyncio.wrap_future(result))
            self.changed()

    def _take(self, result: Analysis | str) -> None:
        if isinstance(result, str):
            self.failure = f"No suggestions or findings: {result}. You can still answer by hand."
            self.analysis = None
        elif not self._question():
            self.analysis, self.failure = result, ""
            self.session.update(adopt(self.review, result))


def _analyse(question: _Question, result: Future[Analysis | str]) -> None:
    outcome: Analysis | str
    try:
        from methodscore.extract.analyse import analyse

        # Collecting among spaCy's many objects would make a key wait now and then.
        gc.freeze()
        outcome = analyse(*question)
    except InputError as error:
        outcome = str(error)
    except Exception as error:
        # Its message could quote the manuscript.
        outcome = f"the analysis failed ({type(error).__name__})"
    result.set_result(outcome)
