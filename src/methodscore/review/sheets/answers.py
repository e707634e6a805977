"""One rating's answers, and where they contradict its conditions or its stated total."""

import re
from collections.abc import Iterator

from methodscore.checklist.schema import Answer, Checklist, Item, Question
from methodscore.checklist.scoring import Answers, score, switched_off
from methodscore.errors import InputError
from methodscore.review.model import Entry, Sheet, allowed_answers
from methodscore.review.sheets.columns import ItemColumns
from methodscore.review.sheets.layout import Record, Table
from methodscore.review.sheets.words import answer_in, is_blank, words

_FIGURE = re.compile(r"(\d{0,3})(?:[.,](\d+))? ?(%?)")


def read_rating(table: Table, record: Record, columns: ItemColumns) -> tuple[Sheet, list[str]]:
    """The answers as typed, and what is wrong with them."""
    checklist = columns.checklist
    cells = {key: record.cells.get(i, "") for key, i in columns.answers.items()}
    typed = {
        question.id: _answer(table, record, checklist, question, cells[question.id])
        for question in checklist.questions
        if not is_blank(cells.get(question.id, ""))
    }
    typed |= _implied_conditions(columns, typed)
    off = switched_off(checklist, typed)
    entries, problems, gaps = {}, [], []
    for question in checklist.questions:
        key, answer = question.id, typed.get(question.id)
        comment = record.cells.get(columns.comments.get(key, -1), "")
        if answer == "na" and (key in off or answer not in allowed_answers(checklist, question)):
            answer = None
            if key not in off:
                problems.append(f"{_name(question)} is n/a, though it applies, and counts as unanswered")
                comment = f"The score sheet says “{cells[key]}”. {comment}".strip()
        elif key in off and answer and (isinstance(question, Item) or answer == "yes"):
            needs = " and ".join(need for need in question.needs if need in off or typed.get(need) == "no")
            problems.append(f"{_name(question)} is {answer}, though condition {needs} switches it off")
        elif key in cells and key not in off and not answer:
            gaps.append(key)
        if answer or comment:
            entries[key] = Entry(answer=answer, comment=comment)
    sheet = Sheet(version=checklist.version, entries=entries)
    if gaps and typed:
        problems.append(f"no answer to {', '.join(gaps)}")
    return sheet, [*problems, *_total_problems(record, columns, sheet.answers)] if typed else []


def _name(question: Question) -> str:
    return f"{'item' if isinstance(question, Item) else 'condition'} {question.id}"


def _answer(table: Table, record: Record, checklist: Checklist, question: Question, cell: str) -> Answer:
    allowed = allowed_answers(checklist, question)
    answer = answer_in(cell)
    if (
        isinstance(question, Item)
        and not answer
        and cell.replace(",", ".").rstrip("0") == str(question.weight)
    ):
        return "yes"
    if answer is None or answer not in (*allowed, "na"):
        expected = ", ".join(one for one in allowed if one != "na")
        raise InputError(
            table.source,
            f"{record.place}: {_name(question)} is '{cell[:40]}'; write {expected} or n/a, or leave it empty",
        )
    return answer


def _implied_conditions(columns: ItemColumns, typed: Answers) -> dict[str, Answer]:
    """Many sheets have no column for a condition, and mark its items n/a instead."""
    implied: dict[str, Answer] = {}
    for condition in columns.checklist.conditions:
        given = {typed.get(item.id) for item in columns.checklist.items if condition.id in item.needs}
        is_off = condition.id in switched_off(columns.checklist, {**typed, **implied})
        if condition.id in columns.answers or is_off:
            continue
        if given - {"na", None}:
            implied[condition.id] = "yes"
        elif given == {"na"}:
            implied[condition.id] = "no"
    return implied


def _total_problems(record: Record, columns: ItemColumns, answers: Answers) -> Iterator[str]:
    totals = [cell for i in columns.totals if (cell := record.cells.get(i, "")) and not is_blank(cell)]
    band = "" if columns.band is None else record.cells.get(columns.band, "")
    if not (totals or band):
        return
    result = score(columns.checklist, answers)
    if result.low is None or result.high is None:
        return
    off = switched_off(columns.checklist, answers)
    met = sum(answers.get(item.id) == "yes" for item in columns.checklist.items if item.id not in off)
    wrong = [total for total in totals if not _fits(total, result.low, result.high, met)]
    bands = {words(one.name) for one in columns.checklist.bands}
    if wrong:
        yield f"its total is {wrong[0][:40]}, but its answers give {result}"
    elif result.band and words(band) in bands and words(band) != words(result.band):
        yield f"its category is {band}, but its answers give {result}"


def _fits(total: str, low: float, high: float, met: int) -> bool:
    """As a percentage; or, without the sign, as a share of 1 or a count of the items met."""
    figure = _FIGURE.fullmatch(total)
    if not figure or not (figure[1] or figure[2]):
        return True
    decimals = len(figure[2] or "")
    value = float(f"{figure[1] or 0}.{figure[2] or 0}")
    readings = [(value, decimals)] + ([] if figure[3] else [(100 * value, decimals - 2)])
    return (not figure[3] and not decimals and value == met) or any(
        low - slack <= percent <= high + slack
        for percent, places in readings
        for slack in [0.0501 if places > 0 else 0.5501]
    )
