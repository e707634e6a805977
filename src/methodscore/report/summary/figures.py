"""The summary's bar charts and its histogram of totals."""

from collections import Counter
from collections.abc import Sequence

from methodscore.checklist.schema import Answer
from methodscore.report.document.drawing import INK, MUTED, Drawing, clipped, text_width
from methodscore.report.summary.marks import MARKS, legend, signs
from methodscore.report.wording import counted, score_name
from methodscore.review.survey import Survey, adherence, judged

_WIDTH, _ROW, _BIN = 720, 17, 5
_Bar = tuple[str, Counter[Answer | None] | None]
"""A label and its answers, or a heading."""


def item_bars(survey: Survey) -> list[Drawing]:
    bars: list[_Bar] = []
    for category, items in survey.categories.items():
        bars += [(category, None), *((f"{one.id}. {one.title}", survey.tally([one])) for one in items)]
    return [
        _bars(f"{survey.checklist.name}: answers to each item", bars, f"Papers (n = {len(survey.papers)})")
    ]


def category_bars(survey: Survey) -> list[Drawing]:
    bars = [(category, survey.tally(items)) for category, items in survey.categories.items()]
    axis = f"Answers to the category's items, in {counted(len(survey.papers), 'paper')}"
    return [_bars(f"{survey.checklist.name}: answers in each category", bars, axis)]


def _bars(title: str, bars: Sequence[_Bar], axis: str) -> Drawing:
    drawing = Drawing(title, _WIDTH)
    left = round(min(max(text_width(label) for label, _ in bars), 250)) + 24
    length = _WIDTH - left - 110
    legend(drawing, left, 12, (answer for _, tally in bars for answer in tally or ()))
    drawing.text(_WIDTH - 4, 30, "Adherence", "end", font_weight="bold")
    y = 30 if bars[0][1] is None else 30 + _ROW
    for label, tally in bars:
        if tally is None:
            y += 3
            drawing.text(4, y, label, font_weight="bold")
        else:
            drawing.text(14, y, clipped(label, left - 20))
            _bar(drawing, left, y, length, tally)
            if (share := adherence(tally)) is not None:
                drawing.text(_WIDTH - 38, y, f"{tally['yes']}/{judged(tally)}", "end", fill=MUTED)
            drawing.text(_WIDTH - 4, y, "n/a" if share is None else f"{share:.0f}%", "end")
        y += _ROW
    _percent_axis(drawing, left, y - 6, length, 25, axis)
    drawing.height = y + 36
    return drawing


def _bar(drawing: Drawing, x: float, y: float, length: float, tally: Counter[Answer | None]) -> None:
    for answer, mark in MARKS.items():
        if width := length * tally[answer] / tally.total():
            edge = "#fff" if answer else MUTED
            drawing.add(
                "rect", x=x, y=y - 7, width=width, height=14, fill=mark.fill, stroke=edge, stroke_width=0.5
            )
            count = str(tally[answer])
            has_room = width > text_width(count) + 17
            if width > 8:
                signs(drawing, mark, [(x + (7 if has_room else width / 2), y)])
            if has_room:
                drawing.text(x + 14, y, count, font_size=10, fill=INK if answer == "na" else mark.ink)
            x += width


def total_histogram(survey: Survey) -> list[Drawing]:
    """Bins of five points, over the checklist's bands."""
    name, totals = score_name(survey.checklist), survey.totals
    left, top, length, height = 46, 40, _WIDTH - 66, 160
    drawing = Drawing(f"{name}: spread of totals", _WIDTH, top + height + 42)
    bands = sorted(survey.checklist.bands, key=lambda band: band.start)
    in_band = Counter(paper.score.band for paper in survey.papers)
    for number, band in enumerate(bands):
        end = bands[number + 1].start if number + 1 < len(bands) else 100
        x, width = left + length * band.start / 100, length * (end - band.start) / 100
        drawing.add(
            "rect", x=x, y=2, width=width, height=top + height - 2, fill="#fff" if number % 2 else "#f1f3f5"
        )
        drawing.text(x + width / 2, 13, band.name.capitalize(), "middle", font_weight="bold")
        drawing.text(x + width / 2, 27, counted(in_band[band.name], "paper"), "middle", fill=MUTED)
    counts = Counter(min(int(total // _BIN), 100 // _BIN - 1) for total in totals)
    most = max(counts.values(), default=1)
    step = next(one * 10**power for power in range(9) for one in (1, 2, 5) if most <= 5 * one * 10**power)
    ceiling = (most // step + 1) * step
    for tick in range(0, ceiling + 1, step):
        y = top + height * (1 - tick / ceiling)
        drawing.line(left - 4, y, 4, 0)
        drawing.text(left - 7, y, str(tick), "end")
    drawing.line(left, top, 0, height)
    drawing.text(-top - height / 2, 9, "Papers", "middle", transform="rotate(-90)")
    width = length * _BIN / 100
    for index, count in sorted(counts.items()):
        rise = height * count / ceiling
        x, y = left + index * width, top + height - rise
        drawing.add("rect", x=x + 1, y=y, width=width - 2, height=rise, fill=MARKS["yes"].fill)
        drawing.text(x + width / 2, y - 7, str(count), "middle", font_size=10)
    _percent_axis(drawing, left, top + height, length, 20, f"{name} (n = {len(totals)})")
    return [drawing]


def _percent_axis(drawing: Drawing, left: float, y: float, length: float, step: int, label: str) -> None:
    drawing.line(left, y, length, 0)
    for tick in range(0, 101, step):
        drawing.line(left + length * tick / 100, y, 0, 4)
        drawing.text(left + length * tick / 100, y + 12, f"{tick}%", "middle")
    drawing.text(left + length / 2, y + 29, label, "middle")
