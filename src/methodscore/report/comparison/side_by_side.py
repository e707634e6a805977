"""The reviews of one paper, disagreements first."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from methodscore.analysis.model import Passage
from methodscore.checklist.schema import Checklist, Item
from methodscore.report.document.outline import (
    Block,
    Comments,
    Group,
    Outline,
    Point,
    Quote,
    Table,
    Tag,
    Text,
    said,
    section,
)
from methodscore.report.wording import ANSWERS, QUOTES, counted, score_name
from methodscore.review.matching import Paper, mix_notices
from methodscore.review.model import Review
from methodscore.review.positions import (
    FindingPositions,
    QuestionPositions,
    checklists_of,
    finding_positions,
    question_positions,
)

_ROOM_FOR_NAMES = 30
_SHORT = ANSWERS | {"na": "n/a", None: "·"}
_ECHO = "* Two or more reviewers accepted the same suggestion, so their agreement is not independent."


def side_by_side(paper: Paper) -> Outline:
    # A consensus is shown only to be compared with a single review.
    files = paper.independent if len(paper.independent) > 1 else paper.files
    reviews = list(files.values())
    labels = _labels(reviews)
    checklists = list(checklists_of(reviews).values())
    rows = {one.id: question_positions(reviews, one) for one in checklists}
    blocks = _reviewers(files, labels, checklists)
    blocks += [block for one in checklists for block in _disputes(one, rows[one.id], labels)]
    findings = sorted(finding_positions(reviews), key=lambda row: row.standing != "differ")
    blocks += section("Leakage findings", [Comments([_finding(row, labels) for row in findings])])
    if any(review.recommendation or review.comment_for_authors for review in reviews):
        voices = [
            _voice(
                label, Tag((one.recommendation or "none given").replace("-", " ")), one.comment_for_authors
            )
            for label, one in zip(labels, reviews, strict=True)
        ]
        point = Point("", "With comments for the authors", voices=_pooled(voices))
        blocks += section("Recommendations", [Comments([point])])
    blocks += [block for one in checklists for block in _all_answers(one, rows[one.id], labels)]
    notices = mix_notices([paper])
    if left_out := len(paper.files) - len(files):
        notices.append(f"Left out as a consensus or a copy: {counted(left_out, 'file')}.")
    return Outline(
        f"{len(reviews)} reviews compared, for the editor", paper.title, notices, blocks, wide=True
    )


def _labels(reviews: Sequence[Review]) -> list[str]:
    """Names if they fit above the columns. Letters otherwise, which no one mistakes for reviewer 1 or 2."""
    names = ["Consensus" if review.consensus else review.reviewer for review in reviews]
    if all(names) and len(set(names)) == len(names) and sum(map(len, names)) <= _ROOM_FOR_NAMES:
        return names
    return [chr(ord("A") + i % 26) + str(i // 26 or "") for i in range(len(reviews))]


def _reviewers(
    files: Mapping[Path, Review], labels: Sequence[str], checklists: Sequence[Checklist]
) -> list[Block]:
    names = [path.name for path in files]
    rows = []
    for label, (path, review) in zip(labels, files.items(), strict=True):
        file = path.name if names.count(path.name) == 1 else f"{path.resolve().parent.name}/{path.name}"
        who = "Consensus" if review.consensus else review.reviewer or file
        scores = [
            str(review.score(one.id)) if one.id in review.checklists else "not used" for one in checklists
        ]
        rows.append([label if who == label else f"{label}: {who}", *scores])
    is_open = any(not review.score(key).finished for review in files.values() for key in review.checklists)
    notes = [Text("An unfinished review shows the range still possible.", aside=True)] if is_open else []
    return section("Scores", [Table(["Reviewer", *map(score_name, checklists)], [Group(rows)]), *notes])


def _disputes(checklist: Checklist, rows: Sequence[QuestionPositions], labels: Sequence[str]) -> list[Block]:
    disputed = [row for row in rows if row.standing == "differ"]
    agreed = [row for row in rows if row.standing == "agree"]
    compared = len(disputed) + len(agreed)
    lead = f"They differ on {len(disputed)} of the {compared} items and conditions that two or more answered."
    if echoed := sum(row.echoed for row in agreed):
        lead += f" In {echoed} of the other {len(agreed)}, they accepted the same suggestion."
    disputed.sort(key=_urgency)
    points = [
        Point(f"{row.question.id}.", row.question.title, voices=_pooled(_voices(row, labels)))
        for row in disputed
    ]
    return section(
        f"{checklist.name}: disagreements",
        [Text(lead if compared else "No item has two answers."), Comments(points)],
    )


def _urgency(row: QuestionPositions) -> tuple[int, float]:
    """Items by weight, then conditions, then whatever differs only because a condition does."""
    own = {answer for answer, entry in zip(row.answers, row.entries, strict=True) if answer == entry.answer}
    if len(own - {None}) < 2:
        return 2, 0
    return (0, -row.question.weight) if isinstance(row.question, Item) else (1, 0)


def _voices(row: QuestionPositions, labels: Sequence[str]) -> Iterator[Point]:
    for label, answer, entry in zip(labels, row.answers, row.entries, strict=True):
        if answer == "na" and entry.answer != "na":
            yield _voice(label, Tag(f"not applicable, by their answer to {' or '.join(row.question.needs)}"))
        else:
            words = ANSWERS[answer] + (" (accepted suggestion)" if answer and entry.from_suggestion else "")
            kind = (isinstance(row.question, Item) and answer) or "plain"
            yield _voice(label, Tag(words, kind), entry.comment, entry.evidence)


def _voice(who: str, answer: Tag, comment: str = "", evidence: Sequence[Passage] = ()) -> Point:
    return Point("", who, (answer,), (*said(comment), *map(Quote, evidence[:QUOTES])))


def _pooled(voices: Iterable[Point]) -> list[Point]:
    """Reviewers who said the same share one voice."""
    same: dict[Point, list[str]] = {}
    for voice in voices:
        same.setdefault(replace(voice, title=""), []).append(voice.title)
    return [replace(voice, title=", ".join(names)) for voice, names in same.items()]


def _finding(row: FindingPositions, labels: Sequence[str]) -> Point:
    voices = [
        _voice(label, Tag("not in this review"))
        if flag is None
        else _voice(label, Tag(flag.status), flag.reason if flag.status == "dismissed" else flag.question)
        for label, flag in zip(labels, row.flags, strict=True)
    ]
    finding = row.finding
    tags = [Tag(finding.severity, finding.severity), *([Tag("disputed")] if row.standing == "differ" else [])]
    about = said(finding.message if finding.message != finding.title else "")
    return Point("", finding.title, tags, [*about, *map(Quote, finding.evidence[:QUOTES])], _pooled(voices))


def _all_answers(
    checklist: Checklist, rows: Sequence[QuestionPositions], labels: Sequence[str]
) -> list[Block]:
    answered = [row for row in rows if row.standing != "open"]
    if not answered:
        return []
    cells = [
        [
            row.question.id,
            row.question.title + (" *" if row.echoed else ""),
            *(_SHORT[answer] for answer in row.answers),
            "≠" if row.standing == "differ" else "",
        ]
        for row in answered
    ]
    notes = ["≠ They differ.  · Unanswered.", *([_ECHO] if any(row.echoed for row in answered) else [])]
    table = Table(["Item", "", *labels, ""], [Group(cells)], figures=len(labels) + 1, stress="≠")
    return section(f"{checklist.name}: all answers", [table, Text(" ".join(notes), aside=True)])
