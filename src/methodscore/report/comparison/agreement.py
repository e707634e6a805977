"""Agreement between reviewers over many papers, for people and as JSON."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from statistics import median

from methodscore.report.document.outline import Block, Group, Outline, Table, Text, section
from methodscore.report.wording import counted
from methodscore.review.matching import Paper, mix_notices
from methodscore.review.positions import checklists_of
from methodscore.review.reliability import Reliability, finding_agreement, reliability
from methodscore.review.statistics import Agreement

_FIGURES = ("Papers", "Agree", "Kappa", "AC1")
_METHOD = (
    "Agree is the share of pairs of reviewers who gave the same answer. Kappa is Fleiss' and AC1 is Gwet's. "
    "Where nearly all answers are alike, kappa is low despite high agreement; read AC1 beside it. "
    "N/a is an answer of its own, also where a reviewer's conditions switch an item off. Unanswered is left "
    "out, and a paper counts for an item only if two reviewers answered it. "
    "Kappa is undefined where every answer is the same, and both need two papers."
)


def agreement_outline(papers: Sequence[Paper]) -> Outline:
    blocks = [block for one in _reliabilities(papers) if one.papers for block in _sections(one)]
    if findings := finding_agreement(papers):
        rows = [[title, *_figures(figures)] for title, figures in findings.items()]
        table = Table(["Finding", *_FIGURES], [Group(rows)], len(_FIGURES))
        blocks += section("Leakage findings: confirmed or dismissed", [table])
    blocks += section("Method", [Text(_METHOD)])
    compared = [paper for paper in papers if len(paper.independent) > 1]
    reviews = sum(len(paper.independent) for paper in compared)
    title = f"{counted(reviews, 'review')} of {counted(len(compared), 'paper')}"
    return Outline("Agreement between reviewers", title, _notices(papers), blocks, wide=True)


def agreement_json(papers: Sequence[Paper]) -> str:
    """The top level holds checklists only, so scripts can loop over it."""
    result = {
        one.checklist.id: {
            "items": {
                item.question.id: {**asdict(item.figures), "same_suggestion": item.echoed}
                for item in one.items
            },
            "icc": one.icc and one.icc.value,
            "icc_interval": one.icc and one.icc.interval,
            "icc_papers": one.icc_papers,
            "icc_raters": one.icc_raters,
            "papers": [asdict(paper) for paper in one.papers],
        }
        for one in _reliabilities(papers)
    }
    # The last digits of a float differ between platforms.
    rounded = json.loads(json.dumps(result), parse_float=lambda text: round(float(text), 10) + 0.0)
    return json.dumps(rounded, ensure_ascii=False, indent=2) + "\n"


def _reliabilities(papers: Sequence[Paper]) -> list[Reliability]:
    checklists = checklists_of(review for paper in papers for review in paper.reviews)
    return [reliability(papers, checklist) for checklist in checklists.values()]


def _notices(papers: Sequence[Paper]) -> list[str]:
    notices = mix_notices(papers)
    if alone := [f"“{paper.title}”" for paper in papers if len(paper.independent) < 2]:
        named = ", ".join(alone[:3]) + (", …" if len(alone) > 3 else "")
        notices.append(f"Left out for want of a second review: {counted(len(alone), 'paper')} ({named}).")
    if others := sum(len(paper.files) - len(paper.independent) for paper in papers):
        notices.append(f"Left out as a consensus or a copy: {counted(others, 'file')}.")
    return notices


def _sections(result: Reliability) -> Iterator[Block]:
    name = result.checklist.name
    yield from section(f"{name}: totals", [Text(" ".join(_totals(result)))])
    rows = [
        [
            item.question.id,
            item.question.title + (f" *{item.echoed}" if item.echoed else ""),
            *_figures(item.figures),
        ]
        for item in result.items
    ]
    echo = "*n On n papers two reviewers accepted the same suggestion, which is not independent agreement."
    notes = [Text(echo, aside=True)] if any(item.echoed for item in result.items) else []
    yield from section(
        f"{name}: items", [Table(["Item", "", *_FIGURES], [Group(rows)], len(_FIGURES)), *notes]
    )
    rows = [
        [
            paper.title,
            str(paper.reviews),
            str(paper.disputed),
            "unfinished" if paper.span is None else f"{min(paper.totals):.1f}–{max(paper.totals):.1f}%",
        ]
        for paper in sorted(
            result.papers, key=lambda paper: (-(paper.span or 0), -paper.disputed, paper.title)
        )
    ]
    table = Table(["Paper", "Reviews", "Disputed", "Totals"], [Group(rows)], figures=3, shortened=10)
    yield from section(f"{name}: papers, the widest range of totals first", [table])


def _totals(result: Reliability) -> Iterator[str]:
    basis = f"{result.icc_papers} papers that the same {result.icc_raters} reviewers finished"
    if result.icc:
        interval = " to ".join(map(_figure, result.icc.interval or [None]))
        yield f"ICC(2,1) {_figure(result.icc.value)} (95% CI {interval}), from the {basis}."
    elif result.icc_papers:
        yield f"ICC(2,1) undefined: the totals of the {basis} do not vary enough."
    else:
        yield (
            "ICC(2,1) undefined: it needs two papers that the same two reviewers finished. "
            "Reviewers are known by name, or else by folder."
        )
    if spans := [paper.span for paper in result.papers if paper.span is not None]:
        yield f"A paper's totals span a median of {median(spans):.1f} points, and at most {max(spans):.1f}."


def _figures(figures: Agreement) -> list[str]:
    share = "undefined" if figures.agreement is None else f"{figures.agreement:.0%}"
    return [str(figures.papers), share, _figure(figures.fleiss_kappa), _figure(figures.gwet_ac1)]


def _figure(value: float | None) -> str:
    return "undefined" if value is None else f"{value:z.2f}"
