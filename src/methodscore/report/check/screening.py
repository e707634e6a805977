"""Many checked manuscripts, one row each, the most worrying first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Self

from methodscore.report.check.checked import Checked
from methodscore.report.wording import score_name
from methodscore.tables.writing import Cell, to_csv, to_xlsx

STATUS = "unreviewed estimate"


@dataclass(frozen=True, slots=True)
class Screened:
    path: str
    status: str
    title: str = ""
    major: tuple[str, ...] = ()
    minor: tuple[str, ...] = ()
    split_unit: str = ""
    preprocessing: str = ""
    estimates: dict[str, float | None] = field(default_factory=dict)
    passage: str = ""
    """The one behind the most serious finding."""
    warnings: tuple[str, ...] = ()

    @classmethod
    def of(cls, checked: Checked) -> Self:
        analysis = checked.analysis
        serious = [finding for finding in checked.findings if finding.severity != "note"]
        return cls(
            path=checked.path,
            status=STATUS if analysis.is_study else f"not a study ({STATUS})",
            title=analysis.title,
            major=tuple(finding.title for finding in serious if finding.severity == "major"),
            minor=tuple(finding.title for finding in serious if finding.severity == "minor"),
            split_unit=analysis.split_unit if analysis.is_study else "",
            preprocessing=analysis.preprocessing if analysis.is_study else "",
            estimates={score_name(one.checklist): one.score.percent for one in checked.estimates},
            passage=next((f"“{one.quote}” ({one.place})" for first in serious for one in first.evidence), ""),
            warnings=analysis.warnings,
        )

    @classmethod
    def refused(cls, path: str, cause: str) -> Self:
        return cls(path, "not read", warnings=(cause,))

    @property
    def was_read(self) -> bool:
        return STATUS in self.status


def render_screening(papers: Iterable[Screened], format: str) -> str | bytes:
    # A file that was not read comes before the papers with no major finding: it is not known to be clean.
    ranked = sorted(papers, key=lambda paper: (-len(paper.major), paper.was_read, -len(paper.minor)))
    scores = sorted({name for paper in ranked for name in paper.estimates})
    if format == "html":
        from methodscore.report.document.rendering import render

        return render("screening/page.html", papers=ranked, scores=scores)
    rows = _rows(ranked, scores)
    return to_csv(rows) if format == "csv" else to_xlsx({"Unreviewed estimates": rows})


def _rows(papers: Sequence[Screened], scores: Sequence[str]) -> Iterable[list[Cell]]:
    yield [
        *("path", "title", "status", "major", "minor", "split_unit", "preprocessing"),
        *(f"estimated {name} (%)" for name in scores),
        *("findings", "passage", "warnings"),
    ]
    for paper in papers:
        counts = (len(paper.major), len(paper.minor)) if paper.was_read else (None, None)
        yield [
            *(paper.path, paper.title, paper.status, *counts, paper.split_unit, paper.preprocessing),
            *(paper.estimates.get(name) for name in scores),
            *("; ".join(paper.major + paper.minor), paper.passage, " ".join(paper.warnings)),
        ]
