"""How items, answers and suggestions are worded and marked on the screen."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from methodscore.analysis.model import Suggestion
from methodscore.checklist.schema import Answer, Checklist, Item, Question
from methodscore.review.model import Entry
from methodscore.tui.widgets.panes import Row
from methodscore.tui.widgets.text import Paragraph, heading


class Look(NamedTuple):
    mark: str
    word: str
    tone: str


ANSWERS: dict[Answer | None, Look] = {
    "yes": Look("✓", "yes", "good"),
    "no": Look("✗", "no", "bad"),
    "partial": Look("◐", "partial", "warning"),
    "na": Look("–", "n/a", "muted"),
    None: Look("·", "unanswered", "muted"),
}


def name(question: Question) -> str:
    """An id that is a word, such as "development", adds nothing to the title."""
    return question.title if question.id.isalpha() and question.id[2:] else f"{question.id} {question.title}"


def item_row(question: Question, entry: Entry, off: bool, flagged: bool) -> Row:
    look = ANSWERS["na" if off else entry.answer]
    badges = "⚠" * flagged + "✎" * bool(entry.comment) + "⚑" * entry.come_back + "↻" * entry.second_look
    group = question.category if isinstance(question, Item) else "Which items apply"
    return Row(name(question), look.mark, look.tone, badges, group, off)


def weight(checklist: Checklist, question: Question) -> list[Paragraph]:
    weights = [item.weight for item in checklist.items]
    if not isinstance(question, Item) or len(set(weights)) == 1:
        return []
    return [Paragraph(f"Weight {question.weight / sum(weights):.1%}", "muted")]


def answer(entry: Entry) -> Iterator[Paragraph]:
    if entry.answer:
        look = ANSWERS[entry.answer]
        origin = " (accepted suggestion)" if entry.from_suggestion else ""
        yield Paragraph(f"Your answer: {look.word}{origin}", f"{look.tone} bold", f"{look.mark} ")
    if entry.second_look:
        yield Paragraph(
            "The evidence has changed since you answered. Enter keeps the answer.", "warning", "↻ "
        )
    for passage in entry.earlier:
        yield Paragraph(f"It read: “{passage.quote}”", "italic", "  ")
    if entry.come_back:
        yield Paragraph("Marked to come back to.", "warning", "⚑ ")


def suggestion(one: Suggestion) -> Paragraph:
    look = ANSWERS[one.answer]
    sureness = "confident" if one.confident else "please check"
    return Paragraph(f"{look.word.upper()} ({sureness})", f"{look.tone} bold", "Suggested: ", "bold")


def elements(one: Suggestion, packed: bool) -> list[Paragraph]:
    """A line for each; or, `packed`, one for those found and one for the others."""
    found, missing = ([part.name for part in one.elements if part.found is state] for state in (True, False))
    if packed:
        found, missing = (["; ".join(names)] if names else [] for names in (found, missing))
    return [
        *(Paragraph(text, "", "✓ ", "good") for text in found),
        *(Paragraph(f"not found: {text}", "", "· ", "muted") for text in missing),
    ]


def remark(one: Suggestion) -> list[Paragraph]:
    return [Paragraph(one.remark, "italic")] if one.remark else []


def suggestion_list(questions: Sequence[Question], suggestions: Mapping[str, Suggestion]) -> list[Paragraph]:
    page = []
    for question in questions:
        one = suggestions[question.id]
        look = ANSWERS[one.answer]
        page.append(Paragraph(name(question), "bold", f"{look.mark} {look.word:<8}", look.tone))
        is_quoted = one.evidence and one.answer != "no"
        page.append(Paragraph(f"“{one.evidence[0].quote}”" if is_quoted else one.reason, "muted", " " * 10))
    return page


def notes(entry: Entry) -> Iterator[Paragraph]:
    if entry.comment:
        yield from (*heading("Your comment"), Paragraph(entry.comment))


def parts(texts: Sequence[tuple[str, str]]) -> list[Paragraph]:
    """Headings with their text."""
    return [one for title, text in texts if text for one in (*heading(title), Paragraph(text.strip()))][1:]
