"""`import`, `compare` and `summary` on 200 and on 2,000 reviews: python benchmarks/reviews.py"""

import random
import tempfile
from pathlib import Path

from timing import growth, methodscore

from methodscore.checklist.loading import load_checklist
from methodscore.tables.writing import to_csv

RATERS = 2


def write_sheet(path: Path, reviews: int) -> Path:
    draw = random.Random(reviews)
    ids = [question.id for question in load_checklist("metrics").questions]
    rows = [["paper", "rater", *ids]]
    for paper in range(reviews // RATERS):
        quality = draw.uniform(0.2, 0.9)
        truth = [draw.random() < quality for _ in ids]
        for rater in range(RATERS):
            answers = ("yes" if met != (draw.random() < 0.1) else "no" for met in truth)
            rows.append([f"P{paper}", f"R{rater + 1}", *answers])
    path.write_bytes(to_csv(rows))
    return path


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        sheets = [write_sheet(Path(scratch, f"{size}.csv"), size) for size in (200, 2000)]
        folders = [sheet.with_suffix("") for sheet in sheets]
        growth("import", *(methodscore("import", sheet, "-o", sheet.with_suffix("")) for sheet in sheets))
        growth("compare", *(methodscore("compare", folder) for folder in folders))
        for name in ("summary.html", "summary.xlsx"):
            growth(name, *(methodscore("summary", folder, "-o", Path(scratch, name)) for folder in folders))


if __name__ == "__main__":
    main()
