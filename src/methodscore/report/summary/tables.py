"""The summary's tables, each a header and its rows."""

from collections import Counter
from collections.abc import Mapping, Sequence

from methodscore.checklist.schema import Answer, Item
from methodscore.report.wording import ANSWERS
from methodscore.review.matching import natural_order
from methodscore.review.model import Status
from methodscore.review.survey import Rated, Survey, adherence
from methodscore.tables.writing import Cell

Cells = list[list[Cell]]
_COUNTS = (*(name.capitalize() for name in ANSWERS.values()), "Adherence (%)")


def answer_table(surveys: Sequence[Survey]) -> Cells:
    """A row a paper, which `import` reads again. With several checklists, each heading names its own."""
    titles = sorted(
        dict.fromkeys(one.title for survey in surveys for one in survey.papers), key=natural_order
    )
    table: Cells = [[name] for name in ("Paper", *titles)]
    for survey in surveys:
        checklist = survey.checklist
        prefix = f"{checklist.name} " if len(surveys) > 1 else ""
        header = [
            f"{checklist.name} score (%)",
            *(prefix + name for name in ("Band", "Counted by", "Ties")),
            *(
                f"{prefix}{'Item' if isinstance(one, Item) else 'Condition'} {one.id}"
                for one in checklist.questions
            ),
        ]
        table[0] += header
        cells = {paper.title: _answers(survey, paper) for paper in survey.papers}
        for title, row in zip(titles, table[1:], strict=True):
            row += cells.get(title) or [None] * len(header)
    return table


def item_table(survey: Survey) -> Cells:
    rows: Cells = [
        [item.id, item.title, item.category, *_counts(survey.tally([item]))]
        for item in survey.checklist.items
    ]
    return [["Item", "Topic", "Category", *_COUNTS], *rows]


def category_table(survey: Survey) -> Cells:
    rows: Cells = [[name, *_counts(survey.tally(items))] for name, items in survey.categories.items()]
    return [["Category", *_COUNTS], *rows]


def band_table(survey: Survey) -> Cells:
    counts = Counter(paper.score.band for paper in survey.papers)
    rows: Cells = [[band.name, band.start, counts[band.name]] for band in survey.checklist.bands]
    return [["Band", "From (%)", "Papers"], *rows]


def finding_table(counts: Mapping[str, Counter[Status]]) -> Cells:
    outcomes: tuple[Status, ...] = ("confirmed", "dismissed", "resolved", "open")
    rows: Cells = [[title, own.total(), *(own[one] for one in outcomes)] for title, own in counts.items()]
    return [["Finding", "Raised", "Confirmed", "Dismissed", "Resolved", "Undecided"], *rows]


def _answers(survey: Survey, paper: Rated) -> list[Cell]:
    answers = (paper.answers.get(one.id) for one in survey.checklist.questions)
    typed = ("n/a" if answer == "na" else answer for answer in answers)
    return [paper.score.percent, paper.score.band, paper.basis, paper.ties, *typed]


def _counts(tally: Counter[Answer | None]) -> list[Cell]:
    share = adherence(tally)
    return [*(tally[answer] for answer in ANSWERS), None if share is None else round(share, 1)]
