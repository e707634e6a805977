"""Times every command on a folder of papers, beside pdfplumber: python benchmarks/commands.py FOLDER"""

import argparse
import shutil
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import pdfplumber
from timing import growth, methodscore, python

from methodscore.checklist.loading import BUNDLED
from methodscore.cli.check_job import CheckJob
from methodscore.report.document.terminal import Terminal

ROOT = Path(__file__).parents[1]
REVIEW = next((ROOT / "fixtures" / "reviews").glob("*.review.yaml"))
BOTH = ("--checklist", "metrics", "--checklist", "tripod-ai", "--format", "json")
EXTRACT = "import sys, pdfplumber; [page.extract_text() for page in pdfplumber.open(sys.argv[1]).pages]"


def warm(pdfs: list[Path]) -> list[Path]:
    """Each file is seen once, after a start-up on another. Returns them from the quickest to extract."""
    job = CheckJob(BUNDLED, (), "json", verbose=False, terminal=Terminal(), named=False)
    job(str(next((ROOT / "fixtures" / "forms").glob("*.pdf"))))
    theirs, ours = {}, {}
    for path in pdfs:
        start = time.process_time()
        with pdfplumber.open(path) as pdf:
            for page in pdf.pages:
                page.extract_text()
        theirs[path] = time.process_time() - start
    for path in pdfs:
        start = time.process_time()
        job(str(path))
        ours[path] = time.process_time() - start
    ratios = [theirs[path] / ours[path] for path in pdfs]
    checking, extracting = sum(ours.values()), sum(theirs.values())
    print(f"check of {len(pdfs)} PDFs, start-up aside: {checking:.1f} s; pdfplumber {extracting:.1f} s")
    print(f"  {extracting / checking:.1f} times faster")
    print(f"  for one file: median {median(ratios):.1f}, least {min(ratios):.1f}", flush=True)
    return sorted(pdfs, key=theirs.__getitem__)


def cold(pdfs: list[Path], folder: Path) -> None:
    middle = pdfs[len(pdfs) // 2]
    theirs, ours = python("-c", EXTRACT, middle, repeats=5), methodscore("check", middle, *BOTH, repeats=5)
    print(f"cold start, median PDF: check{ours}; pdfplumber{theirs}; x{ours.seconds / theirs.seconds:.2f}")
    commands = {
        "--help": ["--help"],
        "checklists": ["checklists"],
        "explain 18": ["explain", "18"],
        "explain with a simulation": ["explain", "pre-split-preprocessing"],
        "text, median PDF": ["text", middle],
        "text, largest PDF": ["text", pdfs[-1]],
        "check, median PDF": ["check", middle],
        "check, largest PDF": ["check", pdfs[-1]],
        **{
            f"report, {form}": ["report", REVIEW, "-o", folder / f"out.{form}"]
            for form in ("md", "html", "docx")
        },
    }
    for name, arguments in commands.items():
        print(f"{name:34}{methodscore(*arguments, repeats=3)}", flush=True)


def bulk(pdfs: list[Path], folder: Path, count: int) -> None:
    folders = [folder / "few", folder / "many"]
    for target, size in zip(folders, (count // 10, count), strict=True):
        target.mkdir()
        for number, path in enumerate(islice(cycle(pdfs), size)):
            shutil.copy(path, target / f"{number}.pdf")
    few, many = (methodscore("check", target, *BOTH, "--jobs", "2") for target in folders)
    growth(f"check, {count // 10} and {count} files", few, many)
    alone = methodscore("check", folders[1], *BOTH, "--jobs", "1")
    print(f"{'the same on one core':34}{alone}; two are {alone.seconds / many.seconds:.2f} times faster")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--bulk", type=int, default=1000, help="files in the bulk run; 0 skips it")
    options = parser.parse_args()
    pdfs = warm(sorted(options.folder.rglob("*.pdf")))
    with tempfile.TemporaryDirectory() as folder:
        cold(pdfs, Path(folder))
        if options.bulk:
            bulk(pdfs, Path(folder), options.bulk)


if __name__ == "__main__":
    main()
