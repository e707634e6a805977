"""A review that is being edited: each change is saved at once, and can be undone."""

import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from methodscore.errors import InputError
from methodscore.files import read_bytes
from methodscore.review import journal
from methodscore.review.merging import merge
from methodscore.review.model import SUFFIX, Review
from methodscore.review.store import MAX_BYTES, encoded, parse_review, save_review

Place = tuple[str, int]
"""Where the person was, for the screen to go back to: a tab and a row."""
_LOCK_WAIT = 2


@dataclass(slots=True)
class Step:
    """One undo."""

    before: Review
    after: Review
    label: str
    place: Place


class Session:
    def __init__(self, review: Review, path: Path, stored: bytes | None = None) -> None:
        """`stored` is the content of the file that `review` was made from, if there is one."""
        self.review, self.path = review, path
        self.trouble: InputError | None = None
        """Why the latest changes are not on disk."""
        self.merges = 0
        """How often changes from another window or program were taken in."""
        self.sync_soon: Callable[[], object] | None = None
        """If set, a change is only noted in the journal, and this must see to it that `sync` follows."""
        self._stored, self._base = stored, review
        self._note: Path | None = None
        self._is_swept = False
        self._saved: Review | None = None
        self._undo: list[Step] = []
        self._redo: list[Step] = []

    def change(self, review: Review, label: str, place: Place = ("", 0), *, extend: bool = False) -> None:
        """A person's edit. With `extend` it joins the last step, so that a whole comment is one undo."""
        if review != self.review:
            before = self.review
            if extend and self._undo and self._undo[-1].label == label:
                last = self._undo.pop()
                before = merge(last.after, last.before, before)
            self._undo.append(Step(before, review, label, place))
            self._redo.clear()
            self.update(review)

    def update(self, review: Review) -> None:
        """A change that is not for undoing, such as the extractor's findings."""
        self.review = review
        if self.sync_soon and self._noted():
            self.sync_soon()
        else:
            self.sync()

    def undo(self) -> Step | None:
        if not self._undo:
            return None
        self._redo.append(step := self._undo.pop())
        self.update(merge(step.after, step.before, self.review))
        return step

    def redo(self) -> Step | None:
        if not self._redo:
            return None
        self._undo.append(step := self._redo.pop())
        self.update(merge(step.before, step.after, self.review))
        return step

    def sync(self) -> None:
        """Take in what others wrote to the file, then write what it lacks. A failure is kept in `trouble`."""
        try:
            with _locked():
                self._take_in()
                if self.review is not self._saved:
                    self._stored = save_review(self.review, self.path)
                    self._base = self._saved = self.review
                if not self._is_swept:
                    journal.sweep(self.path)
            self.trouble, self._is_swept = None, True
        except InputError as error:
            self.trouble = error
        else:
            self._drop_note()

    def save_as(self, path: Path) -> None:
        """Go on in a new file, in the folder or under the name given."""
        path = path / self.path.name if path.is_dir() else path
        path = path if path.name.lower().endswith(SUFFIX) else path.with_name(path.stem + SUFFIX)
        if path.exists():
            raise InputError(path, "exists already; give another name")
        self._stored = save_review(self.review, path)
        self.path, self.trouble = path, None
        self._base = self._saved = self.review
        self._drop_note()

    def _noted(self) -> bool:
        """Only when all before this change is in the file, so that a power cut too loses no more than one."""
        if self._note or self.trouble or not (self._is_swept and self._stored):
            return False
        with suppress(InputError, OSError):
            if read_bytes(self.path, MAX_BYTES) == self._stored:
                self._note = journal.write_note(self.path, self._stored, encoded(self.review, self.path))
                return True
        # A full disk can leave part of a note.
        self._is_swept = False
        return False

    def _drop_note(self) -> None:
        note, self._note = self._note, None
        if note:
            with suppress(OSError):
                note.unlink()

    def _take_in(self) -> None:
        if not self.path.exists():
            self._saved = None
            return
        data = read_bytes(self.path, MAX_BYTES)
        if data == self._stored:
            return
        theirs = parse_review(data, self.path)
        if theirs.manuscript != self.review.manuscript:
            raise InputError(self.path, "now holds the review of another version of the manuscript")
        self.review = merge(self._base, self.review, theirs)
        self._stored, self._base = data, theirs
        self._saved = self.review if self.review == theirs else None
        self.merges += 1


@contextmanager
def _locked() -> Iterator[None]:
    from filelock import FileLock

    # An empty file. A lock beside the review would stay there for good.
    path = Path(tempfile.gettempdir(), f"methodscore-{zlib.crc32(bytes(Path.home())):08x}.lock")
    with ExitStack() as stack:
        # Saving matters more than the lock, which only closes a gap of a millisecond.
        with suppress(OSError):
            stack.enter_context(FileLock(path, timeout=_LOCK_WAIT, poll_interval=0.002))
        yield
