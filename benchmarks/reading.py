"""Times reading PDFs for analysis against pdfplumber's bare text extraction, side by side.

    python benchmarks/reading.py FOLDER_OR_PDF...

Times are CPU time on one core, with the imports already done.
"""

import argparse
import logging
import time
from pathlib import Path
from statistics import median

import pdfplumber

from methodscore.errors import InputError
from methodscore.manuscript.reading import read_manuscript

REPEATS = 3


def extract_text(path: Path) -> None:
    with pdfplumber.open(path) as document:
        for page in document.pages:
            page.extract_text()


def seconds(read, path: Path) -> float:
    start = time.process_time()
    read(path)
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path)
    paths = [
        file
        for path in parser.parse_args().paths
        for file in (sorted(path.glob("*.pdf")) if path.is_dir() else [path])
    ]
    logging.getLogger("pdfminer").setLevel(logging.CRITICAL)
    times = []
    for path in paths:
        try:
            ours = median(seconds(read_manuscript, path) for _ in range(REPEATS))
        except InputError as error:
            print(f"Skipped {error}")
            continue
        times.append((ours, seconds(extract_text, path)))
    if not times:
        parser.error("no readable PDF among the paths")
    ratios = [theirs / ours for ours, theirs in times]
    print(f"PDFs                      {len(times)}")
    print(f"methodscore, median       {median(ours for ours, _ in times) * 1000:.0f} ms")
    print(f"pdfplumber, median        {median(theirs for _, theirs in times) * 1000:.0f} ms")
    print(f"times faster, median PDF  {median(ratios):.1f} (from {min(ratios):.1f} to {max(ratios):.1f})")


if __name__ == "__main__":
    main()
