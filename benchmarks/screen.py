"""Times the review screen in a pseudo-terminal, beside an empty Textual app in the same run.

    python benchmarks/screen.py [PAPER]

A start lasts until the first frame is out. A key lasts until the last byte of its effect, which the screen
sends only once the change is safe from a kill; the flush to disk follows, and is timed apart. Needs a system
with pseudo-terminals, so not Windows.
"""

import os
import pty
import select
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from statistics import median

from methodscore.files import write_atomically

SIZE = (50, 160)
WORDS_A_PAGE = 500
STARTS = 15
QUIET = 0.08
KEYS = {"answer (y)": "y", "undo (u)": "u", "next item (↓)": "\x1b[B", "next evidence (e)": "e"}
EMPTY = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    count = 0
    def compose(self):
        yield Static("quit")
    def on_key(self):
        self.count += 1
        self.query_one(Static).update(str(self.count))

Empty().run()
"""


class Terminal:
    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self.began = time.perf_counter()

    def wait_for(self, text: str) -> float:
        """Seconds from the launch until the text is on screen."""
        seen = b""
        while text.encode() not in seen:
            if not select.select([self.descriptor], [], [], 120)[0]:
                raise TimeoutError(text)
            seen = seen[-100:] + os.read(self.descriptor, 2**16)
        return time.perf_counter() - self.began

    def press(self, key: str) -> float:
        """Seconds until the screen has settled; 0 if the key changed nothing."""
        pressed = last = time.perf_counter()
        os.write(self.descriptor, key.encode())
        while select.select([self.descriptor], [], [], QUIET if last > pressed else 3 * QUIET)[0]:
            os.read(self.descriptor, 2**16)
            last = time.perf_counter()
        return last - pressed


@contextmanager
def launched(*arguments: str) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, SIZE)
    terminal = Terminal(ours)
    environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
    process = subprocess.Popen(
        [sys.executable, *arguments], stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    )
    try:
        yield terminal
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


def manuscript(folder: Path, pages: int) -> Path:
    """The demo, with its methods and results repeated to that many pages."""
    text = files("methodscore.data.demo").joinpath("manuscript.md").read_text(encoding="utf-8")
    start, end = text.index("## Materials and methods"), text.index("## Discussion")
    more = (pages * WORDS_A_PAGE - len(text.split())) // len(text[start:end].split())
    path = folder / f"{pages}-pages.md"
    path.write_text(text[:end] + text[start:end] * max(more, 0) + text[end:], encoding="utf-8")
    return path


def review(path: Path, folder: Path, *options: str) -> tuple[str, ...]:
    fresh = Path(tempfile.mkdtemp(dir=folder), "timed.review.yaml")
    return ("-m", "methodscore", "review", str(path), "-o", str(fresh), *options)


def start(*arguments: str) -> float:
    with launched(*arguments) as terminal:
        return terminal.wait_for("quit")


def bare_save(folder: Path) -> float:
    """What follows each key that changes the review."""
    times = []
    for _ in range(20):
        time.sleep(QUIET)
        began = time.perf_counter()
        write_atomically(folder / "bare", bytes(10_000))
        times.append(time.perf_counter() - began)
    return median(times)


def show(name: str, ours: list[float], empty: list[float]) -> None:
    one, other = (1000 * median(filter(None, times)) for times in (ours, empty))
    print(f"{name:44} {one:7.1f} ms   empty app {other:6.1f} ms   {one / other:4.1f}×")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # Both run from bytecode, as installed packages do; the first starts write it.
        os.environ |= {"PYTHONPYCACHEPREFIX": str(folder / "bytecode"), "PYTHONDONTWRITEBYTECODE": ""}
        paper = Path(sys.argv[1]) if sys.argv[1:] else manuscript(folder, 0)
        with launched(*review(paper, folder)) as first:
            first.wait_for("Suggested")
        for label, options in (("checklist given", ("--checklist", "metrics")), ("checklist to choose", ())):
            pairs = [(start(*review(paper, folder, *options)), start("-c", EMPTY)) for _ in range(STARTS)]
            show(f"start, {label}", *map(list, zip(*pairs, strict=True)))
        print(f"replacing a file safely on this disk takes {1000 * bare_save(folder):.1f} ms")
        for pages in (60, 600):
            arguments = review(manuscript(folder, pages), folder, "--checklist", "metrics")
            with launched(*arguments) as ours, launched("-c", EMPTY) as empty:
                print(f"{pages} pages: first frame after {ours.wait_for('quit'):.2f} s, ", end="")
                print(f"suggestions after {ours.wait_for('Suggested'):.2f} s")
                for terminal in (ours, empty):
                    terminal.press("")
                for label, key in KEYS.items():
                    pairs = [(ours.press(key), empty.press("y")) for _ in range(20)]
                    show(f"  {label}", *map(list, zip(*pairs, strict=True)))
                ours.press("c")
                pairs = [(ours.press(letter), empty.press("y")) for letter in "Which scans were used"]
                show("  a letter of a comment", *map(list, zip(*pairs, strict=True)))


if __name__ == "__main__":
    main()
