"""How well reviewers agree across many papers: item by item, on totals and on findings."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from methodscore.checklist.schema import Checklist, Question
from methodscore.review.matching import Paper
from methodscore.review.positions import finding_positions, question_positions
from methodscore.review.statistics import Agreement, Icc, agreement, icc

_PANELS_TRIED = 20


@dataclass(frozen=True, slots=True)
class ItemAgreement:
    question: Question
    figures: Agreement
    echoed: int
    """The papers on which two reviewers accepted the same suggestion."""


@dataclass(frozen=True, slots=True)
class PaperAgreement:
    title: str
    reviews: int
    disputed: int
    totals: list[float]
    """Of the finished reviews."""

    @property
    def span(self) -> float | None:
        return max(self.totals) - min(self.totals) if len(self.totals) > 1 else None


@dataclass(frozen=True, slots=True)
class Reliability:
    checklist: Checklist
    items: list[ItemAgreement]
    papers: list[PaperAgreement]
    """Those that two reviewers or more put to this checklist."""
    icc: Icc | None
    icc_papers: int
    icc_raters: int


def reliability(papers: Sequence[Paper], checklist: Checklist) -> Reliability:
    given: dict[str, list[list[str]]] = {question.id: [] for question in checklist.questions}
    echoed: Counter[str] = Counter()
    compared, by_rater = [], []
    for paper in papers:
        files = {path: one for path, one in paper.independent.items() if checklist.id in one.checklists}
        if len(files) < 2:
            continue
        rows = question_positions(list(files.values()), checklist)
        for row in rows:
            given[row.question.id].append([answer for answer in row.answers if answer])
            echoed[row.question.id] += row.echoed
        # Reviewers who leave their name out often keep a folder each.
        totals = [
            (review.reviewer or str(path.resolve().parent), total)
            for path, review in files.items()
            if (total := review.score(checklist.id).percent) is not None
        ]
        times = Counter(rater for rater, _ in totals)
        by_rater.append({rater: total for rater, total in totals if times[rater] == 1})
        disputed = sum(row.standing == "differ" for row in rows)
        compared.append(PaperAgreement(paper.title, len(files), disputed, [total for _, total in totals]))
    block = _largest_block(by_rater)
    items = [ItemAgreement(one, agreement(given[one.id]), echoed[one.id]) for one in checklist.questions]
    return Reliability(checklist, items, compared, icc(block), len(block), len(block[0]) if block else 0)


def finding_agreement(papers: Sequence[Paper]) -> dict[str, Agreement]:
    """By the finding's title, over the papers on which two reviewers decided it."""
    decided: dict[str, list[list[str]]] = {}
    for paper in papers:
        for row in finding_positions(list(paper.independent.values())):
            decided.setdefault(row.finding.title, []).append([one for one in row.decisions if one])
    return {title: figures for title in sorted(decided) if (figures := agreement(decided[title])).papers}


def _largest_block(by_rater: Sequence[dict[str, float]]) -> list[list[float]]:
    """ICC(2,1) needs the same raters on every paper: take the panel that gives the most totals."""
    panels = Counter(tuple(sorted(totals)) for totals in by_rater if len(totals) > 1)
    blocks = (
        [[totals[rater] for rater in panel] for totals in by_rater if all(one in totals for one in panel)]
        for panel, _ in panels.most_common(_PANELS_TRIED)
    )
    return max((one for one in blocks if len(one) > 1), key=lambda one: len(one) * len(one[0]), default=[])
