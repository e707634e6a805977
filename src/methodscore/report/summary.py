"""Many papers on one page: scores, adherence, findings and figures."""

from collections.abc import Callable, Iterator, Sequence
from statistics import median, quantiles

from methodscore.report.digest import Digest, Grid, Section, render_digest
from methodscore.report.figures import category_bars, item_bars, total_histogram
from methodscore.report.shapes import Drawing, to_svg
from methodscore.report.statements import counted, score_name
from methodscore.report.summary_tables import (
    Table,
    answer_table,
    band_table,
    category_table,
    finding_table,
    item_table,
)
from methodscore.report.traffic_lights import ranked, traffic_lights
from methodscore.review.matching import Paper, mix_notices
from methodscore.review.survey import RULE, Survey, finding_counts
from methodscore.tables.writing import Cell, to_csv, to_xlsx

FIGURES: dict[str, Callable[[Survey], list[Drawing]]] = {
    "lights": traffic_lights,
    "items": item_bars,
    "categories": category_bars,
    "totals": total_histogram,
}
_ADHERENCE = "Adherence is yes as a share of yes, partly and no; n/a and unanswered are left out."
_SIGNS = {"yes": "✓", "partial": "½", "no": "✗", "na": "–", None: "·"}


def render_summary(
    papers: Sequence[Paper], surveys: Sequence[Survey], format: str, figure: str = "lights"
) -> str | bytes:
    if format == "svg":
        return str(to_svg([drawing for survey in surveys for drawing in FIGURES[figure](survey)]))
    if format == "csv":
        return to_csv(answer_table(surveys))
    findings = finding_table(finding_counts(papers))
    if format == "xlsx":
        return to_xlsx(_sheets(surveys, findings, summary_notices(papers, surveys)))
    sections = [section for survey in surveys for section in _sections(survey, drawn=format == "html")]
    if findings[1:]:
        note = "Papers, by consensus or else by most of the reviewers who decided. A tie counts as undecided."
        sections.append(Section("Leakage findings", grid=_grid(findings), notes=[note]))
    sections.append(Section("Method", [RULE, _ADHERENCE]))
    title = (
        f"{counted(len(papers), 'paper')}, from {counted(sum(len(one.files) for one in papers), 'review')}"
    )
    return render_digest(Digest("Summary", title, summary_notices(papers, surveys), sections), format)


def summary_notices(papers: Sequence[Paper], surveys: Sequence[Survey]) -> list[str]:
    notices = mix_notices(papers)
    if blank := len(papers) - len({paper.title for survey in surveys for paper in survey.papers}):
        notices.append(f"Left out of the scores, with no answers here: {counted(blank, 'paper')}.")
    for survey in surveys:
        name = survey.checklist.name
        if unfinished := sum(not paper.score.finished for paper in survey.papers):
            notices.append(
                f"{name} is unfinished for {counted(unfinished, 'paper')}, "
                "shown with the range still possible and left out of the totals."
            )
        if tied := [paper.ties for paper in survey.papers if paper.ties]:
            notices.append(
                f"{name} has {counted(sum(tied), 'tie')} in {counted(len(tied), 'paper')}, each decided by "
                "the paper's most typical reviewer. A consensus would settle them."
            )
    return notices


def _sheets(surveys: Sequence[Survey], findings: Table, notices: Sequence[str]) -> dict[str, Table]:
    sheets = {"Scores": answer_table(surveys)}
    for survey in surveys:
        parts = {"items": item_table, "categories": category_table, "bands": band_table}
        sheets |= {f"{survey.checklist.id[:20]} {name}": table(survey) for name, table in parts.items()}
    sheets["Findings"] = findings
    sheets["Method"] = [[line] for line in ("Method", RULE, _ADHERENCE, *notices)]
    return {name: table for name, table in sheets.items() if table[1:]}


def _sections(survey: Survey, *, drawn: bool) -> Iterator[Section]:
    def section(title: str, figure: str, instead: Grid | None, lead: str = "", note: str = "") -> Section:
        """HTML has the figure, and Markdown a table in its place."""
        figures = [to_svg([one]) for one in FIGURES[figure](survey)] if drawn else []
        return Section(
            f"{survey.checklist.name}: {title}",
            [lead] if lead else [],
            figures,
            None if drawn else instead,
            notes=[note] if note and not drawn else [],
        )

    if survey.totals:
        yield section("totals", "totals", _grid(band_table(survey)), _spread(survey))
    yield section("categories", "categories", _grid(category_table(survey)))
    yield section("items", "items", _grid(item_table(survey), words=3))
    ids = [item.id for item in survey.checklist.items]
    signs = [[one.title, *(_SIGNS[one.answers.get(key)] for key in ids)] for one in ranked(survey)]
    legend = "✓ yes, ½ partly, ✗ no, – not applicable, · unanswered."
    yield section("papers by items", "lights", Grid(["Paper", *ids], signs), note=legend)
    rows = [
        [
            one.title,
            str(one.score) + (f"; {one.score.partial} partly" if one.score.partial else ""),
            one.basis + (f"; {counted(one.ties, 'tie')}" if one.ties else ""),
            f"{min(one.totals):.1f}–{max(one.totals):.1f}%" if len(one.totals) > 1 else "",
        ]
        for one in ranked(survey)
    ]
    header = ["Paper", score_name(survey.checklist), "Counted by", "Reviewers' totals"]
    yield Section(f"{survey.checklist.name}: scores", grid=Grid(header, rows, words=len(header)))


def _spread(survey: Survey) -> str:
    totals = survey.totals
    if len(totals) == 1:
        return f"One paper has a total: {totals[0]:.1f}%."
    low, _, high = quantiles(totals, method="inclusive")
    return (
        f"Median {median(totals):.1f}% (interquartile range {low:.1f}–{high:.1f}, "
        f"range {totals[0]:.1f}–{totals[-1]:.1f}) in {len(totals)} papers."
    )


def _grid(table: Table, words: int = 1) -> Grid | None:
    def shown(cell: Cell) -> str:
        return "undefined" if cell is None else f"{cell:.1f}" if isinstance(cell, float) else str(cell)

    header, *rows = ([shown(cell) for cell in row] for row in table)
    return Grid(header, rows, words) if rows else None
