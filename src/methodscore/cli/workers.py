"""Runs a job on many files in other processes, so that a crash or a hang costs one file, not the batch.

`ProcessPoolExecutor` will not do: one dead worker breaks the whole pool, and a task cannot be timed out.
"""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Generic, TypeVar

from methodscore.errors import InputError

SECONDS_A_FILE = 120
_AHEAD = 16
Result = TypeVar("Result")


def in_workers(
    job: Callable[[str], Result], names: Iterable[str], count: int, seconds: float = SECONDS_A_FILE
) -> Generator[Result | InputError, None, None]:
    """A result for each name, in order. Only a few are held at a time, so memory stays flat."""
    # A spawned Python would import from the current folder, where submitted code may lie beside the papers.
    os.environ["PYTHONSAFEPATH"] = "1"
    workers = [_Worker(job, seconds) for _ in range(count)]
    idle: SimpleQueue[_Worker[Result]] = SimpleQueue()
    for worker in workers:
        idle.put(worker)

    def run(name: str) -> Result | InputError:
        worker = idle.get()
        try:
            return worker.run(name)
        finally:
            idle.put(worker)

    threads = ThreadPoolExecutor(count)
    pending: deque[Future[Result | InputError]] = deque()
    try:
        for name in names:
            pending.append(threads.submit(run, name))
            if len(pending) >= _AHEAD * count:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.stop()


class _Worker(Generic[Result]):
    def __init__(self, job: Callable[[str], Result], seconds: float) -> None:
        self._job = job
        self._seconds = seconds
        self._process: BaseProcess | None = None

    def run(self, name: str) -> Result | InputError:
        try:
            if self._process is None:
                self._start()
            self._pipe.send(name)
            if self._pipe.poll(self._seconds):
                result: Result = self._pipe.recv()
                return result
            cause = f"was not read within {self._seconds:g} seconds"
        except (EOFError, OSError):
            cause = "crashed the reader"
        self.stop()
        return InputError(name, f"{cause}; it may be damaged, so save or export it again")

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.join()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(self._job, theirs), daemon=True)
        process.start()
        theirs.close()
        self._process = process


def _serve(job: Callable[[str], object], pipe: Connection) -> None:
    # Ctrl-C reaches every process of the terminal; the parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(job(pipe.recv()))
