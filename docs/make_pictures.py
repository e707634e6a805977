"""Makes the pictures in docs/images/ from the demo. Needs Chromium or Chrome.

python docs/make_pictures.py [BROWSER COMMAND...]
"""

import asyncio
import re
import subprocess
import sys
import tempfile
from importlib.resources import files
from pathlib import Path

from methodscore.checklist.loading import load_checklist
from methodscore.report.review_report import render_report
from methodscore.review.model import Review
from methodscore.review.opening import open_review
from methodscore.review.store import review_path
from methodscore.tui.app import ReviewApp
from methodscore.tui.desk import Desk
from methodscore.tui.screen import ReviewScreen

IMAGES = Path(__file__).parent / "images"
TERMINAL = (150, 40)
PAGE = (1000, 1150)
OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
)


def photograph(html: str, name: str, size: tuple[int, int], folder: Path) -> None:
    page = folder / f"{name}.html"
    page.write_text(html, encoding="utf-8")
    options = [
        *("--headless", "--no-first-run", "--disable-gpu", "--hide-scrollbars", *OFFLINE),
        "--default-background-color=00000000",
        f"--user-data-dir={folder / 'browser'}",
        f"--window-size={size[0]},{size[1]}",
        f"--screenshot={IMAGES.absolute() / name}.png",
    ]
    subprocess.run(
        [*(sys.argv[1:] or ["chromium"]), *options, page.as_uri()], check=True, capture_output=True
    )


def photograph_screen(svg: str, name: str, folder: Path) -> None:
    # Without its web font, so that nothing is fetched.
    svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL).replace("Fira Code", "DejaVu Sans Mono")
    width, height = (round(float(part)) for part in svg.split('viewBox="0 0 ')[1].split('"')[0].split())
    photograph(f'<meta charset="utf-8"><body style="margin:0">{svg}', name, (width, height), folder)


async def review_demo(folder: Path) -> Review:
    """Accepts every suggestion and confirms every finding, with a picture on the way."""
    paper = folder / "manuscript.md"
    paper.write_bytes(files("methodscore.data.demo").joinpath(paper.name).read_bytes())
    desk = Desk(open_review(paper, review_path(paper), checklists=[load_checklist("metrics")]), True)
    screen = ReviewScreen(desk)
    async with ReviewApp(screen).run_test(size=TERMINAL) as pilot:
        await desk.analysed()
        while screen.view is not screen.report:
            if screen.view.title().startswith("18 "):
                photograph_screen(pilot.app.export_screenshot(), "screen", folder)
            await pilot.press("enter")
        await pilot.press("f")
        photograph_screen(pilot.app.export_screenshot(), "findings", folder)
        await pilot.press(*"y" * len(screen.findings.waiting()))
    return desk.review.model_copy(update={"recommendation": "major-revision"})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        review = asyncio.run(review_demo(Path(name)))
        photograph(str(render_report([review], "editor", "html")), "report", PAGE, Path(name))
