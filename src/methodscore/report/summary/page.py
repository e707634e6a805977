"""Many papers on one page: scores, adherence, findings and figures."""

from collections.abc import Callable, Iterator, Sequence
from statistics import median, quantiles

from methodscore.checklist.schema import Answer
from methodscore.report.document.drawing import Drawing, to_svg
from methodscore.report.document.formats import draw
from methodscore.report.document.outline import Block, Chart, Group, Outline, Table, Text, section
from methodscore.report.summary.figures import category_bars, item_bars, total_histogram
from methodscore.report.summary.tables import (
    Cells,
    answer_table,
    band_table,
    category_table,
    finding_table,
    item_table,
)
from methodscore.report.summary.traffic_lights import ranked, traffic_lights
from methodscore.report.wording import ANSWERS, counted, score_name, score_words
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
_SIGNS: dict[Answer | None, str] = {"yes": "✓", "partial": "½", "no": "✗", "na": "–", None: "·"}
_LEGEND = ", ".join(f"{sign} {ANSWERS[answer]}" for answer, sign in _SIGNS.items()) + "."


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
    blocks = [block for survey in surveys for block in _sections(survey, drawn=format == "html")]
    if findings[1:]:
        note = "Papers, by consensus or else by most of the reviewers who decided. A tie counts as undecided."
        blocks += section("Leakage findings", [_table(findings), Text(note, aside=True)])
    blocks += section("Method", [Text(RULE), Text(_ADHERENCE)])
    title = (
        f"{counted(len(papers), 'paper')}, from {counted(sum(len(one.files) for one in papers), 'review')}"
    )
    return draw(Outline("Summary", title, summary_notices(papers, surveys), blocks, wide=True), format)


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


def _sheets(surveys: Sequence[Survey], findings: Cells, notices: Sequence[str]) -> dict[str, Cells]:
    sheets = {"Scores": answer_table(surveys)}
    for survey in surveys:
        parts = {"items": item_table, "categories": category_table, "bands": band_table}
        sheets |= {f"{survey.checklist.id[:20]} {name}": table(survey) for name, table in parts.items()}
    sheets["Findings"] = findings
    sheets["Method"] = [[line] for line in ("Method", RULE, _ADHERENCE, *notices)]
    return {name: table for name, table in sheets.items() if table[1:]}


def _sections(survey: Survey, *, drawn: bool) -> Iterator[Block]:
    def figure(key: str, *instead: Block) -> Sequence[Block]:
        """HTML has the figure, and Markdown a table in its place."""
        return [Chart(one) for one in FIGURES[key](survey)] if drawn else instead

    name = survey.checklist.name
    if survey.totals:
        bands = [_table(band_table(survey))] if survey.checklist.bands else []
        yield from section(f"{name}: totals", [Text(_spread(survey)), *figure("totals", *bands)])
    yield from section(f"{name}: categories", figure("categories", _table(category_table(survey))))
    yield from section(f"{name}: items", figure("items", _table(item_table(survey), words=3)))
    ids = [item.id for item in survey.checklist.items]
    signs = [[one.title, *(_SIGNS[one.answers.get(key)] for key in ids)] for one in ranked(survey)]
    lights = figure("lights", Table(["Paper", *ids], [Group(signs)]), Text(_LEGEND, aside=True))
    yield from section(f"{name}: papers by items", lights)
    rows = [
        [
            one.title,
            score_words(one.score),
            one.basis + (f"; {counted(one.ties, 'tie')}" if one.ties else ""),
            f"{min(one.totals):.1f}–{max(one.totals):.1f}%" if len(one.totals) > 1 else "",
        ]
        for one in ranked(survey)
    ]
    header = ["Paper", score_name(survey.checklist), "Counted by", "Reviewers' totals"]
    yield from section(f"{name}: scores", [Table(header, [Group(rows)])])


def _spread(survey: Survey) -> str:
    totals = survey.totals
    if len(totals) == 1:
        return f"One paper has a total: {totals[0]:.1f}%."
    low, _, high = quantiles(totals, method="inclusive")
    return (
        f"Median {median(totals):.1f}% (interquartile range {low:.1f}–{high:.1f}, "
        f"range {totals[0]:.1f}–{totals[-1]:.1f}) in {len(totals)} papers."
    )


def _table(table: Cells, words: int = 1) -> Table:
    def shown(cell: Cell) -> str:
        return "undefined" if cell is None else f"{cell:.1f}" if isinstance(cell, float) else str(cell)

    header, *rows = ([shown(cell) for cell in row] for row in table)
    return Table(header, [Group(rows)], figures=len(header) - words)
