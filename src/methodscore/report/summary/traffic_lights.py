"""Papers by items, the highest score first. Cells keep their size, and more papers make more panels."""

from collections.abc import Sequence
from math import ceil

from methodscore.checklist.schema import Answer
from methodscore.report.document.drawing import Drawing, clipped, text_width
from methodscore.report.summary.marks import MARKS, legend, tiles
from methodscore.review.survey import Rated, Survey

_PAPERS_A_PAGE = 50
_CELL, _GAP, _LONGEST_LABEL = 16, 5, 290


def ranked(survey: Survey) -> list[Rated]:
    return sorted(survey.papers, key=lambda paper: (not paper.score.finished, -(paper.score.low or 0)))


def traffic_lights(survey: Survey) -> list[Drawing]:
    papers = ranked(survey)
    size = ceil(len(papers) / ceil(len(papers) / _PAPERS_A_PAGE))
    left = round(min(max(text_width(paper.title) for paper in papers), _LONGEST_LABEL)) + 12
    return [_panel(survey, papers[start : start + size], left) for start in range(0, len(papers), size)]


def _panel(survey: Survey, papers: Sequence[Rated], left: int) -> Drawing:
    drawing = Drawing(f"{survey.checklist.name}: each paper's answer to each item", 0)
    # Ids such as "12a" are wider than a cell, so they stand on end.
    widest = max(text_width(item.id) for item in survey.checklist.items)
    upright = widest > _CELL
    names = {category: clipped(category, 210) for category in survey.categories}
    rise = round(0.5 * max(map(text_width, names.values()))) + 16
    top = rise + (round(widest) + 10 if upright else 19)
    columns: dict[str, float] = {}
    x = float(left)
    for category, items in survey.categories.items():
        middle = x + _CELL * len(items) / 2
        drawing.text(0, 0, names[category], transform=f"translate({middle - 2:g} {rise - 8}) rotate(-30)")
        drawing.width = max(drawing.width, middle + 0.87 * text_width(names[category]))
        drawing.line(x + 1, rise, _CELL * len(items) - 2, 0)
        for item in items:
            columns[item.id] = x + _CELL / 2
            if upright:
                drawing.text(3 - top, columns[item.id], item.id, font_size=10, transform="rotate(-90)")
            else:
                drawing.text(columns[item.id], top - 9, item.id, "middle", font_size=10)
            x += _CELL
        x += _GAP
    scores = [f"{one.score}".partition(" (")[0] for one in papers]
    heading = clipped(survey.checklist.score_name.removeprefix(f"{survey.checklist.name} ").capitalize(), 90)
    right = x + max(map(text_width, [*scores, heading])) + 8
    drawing.text(right, top - 9, heading, "end", font_weight="bold")
    drawing.text(4, top - 9, survey.checklist.name if left > 80 else "", font_weight="bold")
    centres: dict[Answer | None, list[tuple[float, float]]] = {}
    for row, (paper, score) in enumerate(zip(papers, scores, strict=True)):
        y = top + _CELL * (row + 0.5)
        drawing.text(4, y, clipped(paper.title, left - 11))
        drawing.text(right, y, score if paper.score.low is not None else "n/a", "end")
        for key, centre in columns.items():
            centres.setdefault(paper.answers.get(key), []).append((centre, y))
    for answer, mark in MARKS.items():
        if answer in centres:
            tiles(drawing, mark, centres[answer], _CELL - 1.5)
    bottom = top + _CELL * len(papers)
    legend(drawing, left, bottom + 16, centres)
    drawing.width, drawing.height = max(drawing.width, right + 4, left + 420), bottom + 36
    return drawing
