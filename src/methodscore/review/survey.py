"""Many papers, each counted once: by its consensus, its only review, or its reviewers' majority."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from methodscore.checklist.schema import Answer, Checklist, Item
from methodscore.checklist.scoring import Answers, Score, applicable, score, switched_off
from methodscore.review.matching import Paper, natural_order, title_key
from methodscore.review.model import Status
from methodscore.review.positions import checklists_of, effective, finding_positions

RULE = (
    "Each paper counts once: by its consensus review if it has one, and otherwise by its reviewers' most "
    "frequent answer to each item. A tie goes to the reviewer who most often agrees with the others on that "
    "paper, and between equals to the first by name."
)


@dataclass(frozen=True, slots=True)
class Rated:
    """The one set of answers that stands for a paper."""

    title: str
    answers: Answers
    """With n/a for whatever a condition switches off."""
    score: Score
    basis: str
    ties: int
    totals: list[float]
    """Of its reviewers' finished reviews."""


@dataclass(frozen=True, slots=True)
class Survey:
    checklist: Checklist
    papers: list[Rated]

    def tally(self, items: Sequence[Item]) -> Counter[Answer | None]:
        return Counter(paper.answers.get(item.id) for paper in self.papers for item in items)

    @property
    def categories(self) -> dict[str, list[Item]]:
        found: dict[str, list[Item]] = {}
        for item in self.checklist.items:
            found.setdefault(item.category, []).append(item)
        return found

    @property
    def totals(self) -> list[float]:
        return sorted(paper.score.percent for paper in self.papers if paper.score.percent is not None)


def judged(tally: Counter[Answer | None]) -> int:
    return tally["yes"] + tally["partial"] + tally["no"]


def adherence(tally: Counter[Answer | None]) -> float | None:
    """Yes as a percentage of the answers other than n/a."""
    return 100 * tally["yes"] / judged(tally) if judged(tally) else None


def surveys(papers: Sequence[Paper]) -> list[Survey]:
    """One for each checklist that has answers, the most used first, with its papers by title."""
    ordered = sorted(papers, key=lambda paper: natural_order(paper.title))
    # Two papers with one title must stay two in a table that is imported again.
    times: Counter[str] = Counter()
    titles = []
    for paper in ordered:
        times[title_key(paper.title)] += 1
        nth = times[title_key(paper.title)]
        titles.append(paper.title if nth == 1 else f"{paper.title} ({nth})")
    found = [
        Survey(
            checklist,
            [one for pair in zip(ordered, titles, strict=True) if (one := _rated(*pair, checklist))],
        )
        for checklist in checklists_of(review for paper in papers for review in paper.reviews).values()
    ]
    return sorted((one for one in found if one.papers), key=lambda one: (-len(one.papers), one.checklist.id))


def finding_counts(papers: Sequence[Paper]) -> dict[str, Counter[Status]]:
    """Papers by what became of each finding, the most confirmed first. A tie leaves a finding open."""
    counts: dict[str, Counter[Status]] = {}
    for paper in papers:
        reviews = [one for one in paper.reviews if one.consensus] or list(paper.independent.values())
        outcomes: dict[str, Status] = {}
        for row in finding_positions(reviews):
            votes = Counter(filter(None, row.decisions)).most_common(2)
            is_settled = len(votes) == 1 or (votes and votes[0][1] > votes[1][1])
            if outcomes.get(row.finding.title) != "confirmed":
                outcomes[row.finding.title] = votes[0][0] if is_settled else "open"
        for title, outcome in outcomes.items():
            counts.setdefault(title, Counter())[outcome] += 1
    return dict(sorted(counts.items(), key=lambda pair: (-pair[1]["confirmed"], -pair[1].total(), pair[0])))


def _rated(paper: Paper, title: str, checklist: Checklist) -> Rated | None:
    key = checklist.id
    own, agreed = (
        [review.checklists[key].answers for review in reviews if key in review.checklists]
        for reviews in (
            sorted(paper.independent.values(), key=lambda review: natural_order(review.reviewer)),
            [review for review in paper.reviews if review.consensus],
        )
    )
    counted = [answers for answers in agreed if answers] or [answers for answers in own if answers]
    if not counted:
        return None
    answers, ties = (counted[0], 0) if len(counted) == 1 else _majority(checklist, counted)
    if len(counted) > 1:
        basis = f"majority of {len(counted)}{' consensus reviews' if any(agreed) else ''}"
    else:
        basis = "consensus" if any(agreed) else "one review"
    totals = [total for one in own if (total := score(checklist, one).percent) is not None]
    return Rated(title, effective(checklist, answers), score(checklist, answers), basis, ties, totals)


def _majority(checklist: Checklist, sheets: Sequence[Answers]) -> tuple[dict[str, Answer], int]:
    """Each item is decided by those for whom it applies. Also how many ties were broken."""
    ballots = [{one.id: own[one.id] for one in applicable(checklist, own) if one.id in own} for own in sheets]
    votes = Counter(vote for ballot in ballots for vote in ballot.items())
    ballots.sort(key=lambda ballot: -sum(votes[vote] - 1 for vote in ballot.items()))
    answers, tied = {}, set()
    for question in checklist.questions:
        # Among equal counts, `most_common` keeps the order in which they were met.
        top = Counter(ballot[question.id] for ballot in ballots if question.id in ballot).most_common(2)
        if top:
            answers[question.id] = top[0][0]
        if len(top) == 2 and top[0][1] == top[1][1]:
            tied.add(question.id)
    off = switched_off(checklist, answers)
    return {key: answer for key, answer in answers.items() if key not in off}, len(tied - off)
