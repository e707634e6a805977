"""Runs a command and measures it. Peak memory comes from `os.wait4`, so this needs Linux or macOS."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process."""

    def __str__(self) -> str:
        return f"{self.seconds:7.2f} s {self.megabytes:6.0f} MB"


def python(*arguments: str | Path, repeats: int = 1) -> Cost:
    """The quickest of several runs."""
    return min(_once([sys.executable, *map(str, arguments)]) for _ in range(repeats))


def methodscore(*arguments: str | Path, repeats: int = 1) -> Cost:
    return python("-m", "methodscore", *arguments, repeats=repeats)


def growth(name: str, small: Cost, large: Cost) -> None:
    ratios = f"time x{large.seconds / small.seconds:.1f}, memory x{large.megabytes / small.megabytes:.1f}"
    print(f"{name:34}{small}  ->{large}   {ratios}", flush=True)


def _once(command: list[str]) -> Cost:
    # A child's peak memory starts from its parent's, so a small process stands in between.
    measured = subprocess.run([sys.executable, __file__, *command], stdout=subprocess.PIPE, check=True)
    return Cost(*map(float, measured.stdout.split()))


def main() -> None:
    start = time.perf_counter()
    process = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        raise SystemExit("the command failed")
    print(time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


if __name__ == "__main__":
    main()
