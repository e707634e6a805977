"""`check` on a manuscript and on one ten times as long, in each format: python benchmarks/length.py"""

import random
import tempfile
import time
import tracemalloc
from html import escape
from pathlib import Path

import docx
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate
from timing import Cost, growth

from methodscore.checklist.loading import BUNDLED
from methodscore.cli.check_job import CheckJob, Outcome
from methodscore.manuscript.model import Kind
from methodscore.manuscript.reading import read_manuscript
from methodscore.report.document.terminal import Terminal

DEMO = Path(__file__).parents[1] / "fixtures" / "demo" / "manuscript.md"
Sections = list[tuple[str, list[str]]]


def sections(paragraphs: int) -> Sections:
    """The demo's sentences in a seeded order, so that no page repeats another."""
    sentences = [one.text for one in read_manuscript(DEMO).sentences if one.kind is Kind.TEXT]
    draw = random.Random(paragraphs)
    return [
        (heading, [" ".join(draw.sample(sentences, 6)) for _ in range(paragraphs)])
        for heading in ("Introduction", "Methods", "Results", "Discussion")
    ]


def write(path: Path, content: Sections) -> None:
    parts = [(text is heading, text) for heading, body in content for text in (heading, *body)]
    if path.suffix == ".pdf":
        styles = getSampleStyleSheet()
        story = [Paragraph(escape(text), styles["Heading1" if head else "BodyText"]) for head, text in parts]
        SimpleDocTemplate(str(path)).build(story)
    elif path.suffix == ".docx":
        document = docx.Document()
        for head, text in parts:
            document.add_paragraph(text, "Heading 1" if head else None)
        document.save(str(path))
    else:
        start, heading, paragraph, end = {
            ".md": ("", "# {}\n\n", "{}\n\n", ""),
            ".txt": ("", "{}\n\n", "{}\n\n", ""),
            ".tex": ("\\begin{document}\n", "\\section{{{}}}\n", "{}\n\n", "\\end{document}"),
            ".xml": (
                "<article><body><sec>",
                "</sec><sec><title>{}</title>",
                "<p>{}</p>",
                "</sec></body></article>",
            ),
        }[path.suffix]
        safe = {".xml": escape, ".tex": lambda text: text.replace("%", "\\%")}.get(path.suffix, str)
        body = "".join((heading if head else paragraph).format(safe(text)) for head, text in parts)
        path.write_text(start + body + end, encoding="utf-8")


def cost(path: Path) -> Cost:
    """Start-up aside, which would hide any growth; memory is what Python allocates."""
    job = CheckJob(BUNDLED, (), "json", verbose=False, terminal=Terminal(), named=False)
    seconds = []
    for _ in range(3):
        start = time.process_time()
        outcome = job(str(path))
        seconds.append(time.process_time() - start)
    if not isinstance(outcome, Outcome):
        raise SystemExit(str(outcome))
    tracemalloc.start()
    job(str(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return Cost(min(seconds), peak / 2**20)


def main() -> None:
    contents = [sections(paragraphs) for paragraphs in (25, 250)]
    with tempfile.TemporaryDirectory() as folder:
        for suffix in (".pdf", ".docx", ".xml", ".tex", ".md", ".txt"):
            paths = [Path(folder, name + suffix) for name in ("short", "long")]
            for path, content in zip(paths, contents, strict=True):
                write(path, content)
            growth(suffix, *map(cost, paths))


if __name__ == "__main__":
    main()
