"""`audit` on 100,000 and on 1,000,000 rows: python benchmarks/audit.py"""

import random
import tempfile
from pathlib import Path

from timing import growth, methodscore


def write_table(path: Path, rows: int) -> Path:
    draw = random.Random(rows)
    with path.open("w", encoding="utf-8") as file:
        file.write("patient,split,label,site,day,a,b,c,d,e\n")
        for row in range(rows):
            patient = row // 3
            split, day = "test" if patient % 5 == 0 else "train", f"2020-{row % 12 + 1:02}-{row % 28 + 1:02}"
            measures = ",".join(f"{draw.gauss():.4f}" for _ in range(5))
            file.write(f"P{patient},{split},{patient % 2},S{draw.randrange(6)},{day},{measures}\n")
    return path


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        tables = [write_table(Path(folder, f"{rows}.csv"), rows) for rows in (100_000, 1_000_000)]
        for options in ([], ["--metadata", "site", "--date", "day"]):
            growth(
                " ".join(["audit", *options[::2]]), *(methodscore("audit", one, *options) for one in tables)
            )


if __name__ == "__main__":
    main()
