"""Counts of patients and of smaller things."""

from collections.abc import Sequence
from dataclasses import dataclass

from methodscore.extract.leakage.account import Statement
from methodscore.extract.leakage.lexicon import lexicon
from methodscore.extract.leakage.mentions import Mention
from methodscore.extract.leakage.numbers import Number, whole_numbers
from methodscore.manuscript.model import Kind

PEOPLE = ("patient", "case")
UNITS = (*PEOPLE, "part", "row")
_MOST_MODIFIERS = 6
_KINDS = frozenset({"t 1", "t 2", "x ray", "x rays", "h &", "h and"})
_MODIFIERS = frozenset({"slice", "segment", "frame", "beat"})


@dataclass(frozen=True, slots=True, eq=False)
class Count:
    value: int
    unit: str
    """The label of the mention that is counted; empty for a bare number."""
    noun: str
    statement: Statement
    start: int
    end: int


def read_counts(statement: Statement) -> list[Count]:
    """Every whole number that is no measure or name, with what it counts."""
    words, known = statement.words, lexicon().words
    numbers = list(whole_numbers(words, spaced_thousands=statement.sentence.kind is not Kind.TABLE_ROW))
    units = {mention.start: mention for mention in statement.having(*UNITS)} if numbers else {}
    counts = []
    for number in numbers:
        lead = words[number.start - 1] if number.start else ""
        following = words[number.end] if number.end < len(words) else ""
        is_name = lead in known["naming-any"] or (lead in known["naming"] and number.value < 20)
        # "Test sets 1–6"
        is_name = (
            is_name or (lead in ("-", "–") and number.value < 20) or (lead == "sets" and number.value < 10)
        )
        if is_name or _is_measure(words[number.end : number.end + 2]) or not number.value:
            continue
        if {lead, following} & {":", "/"} and _is_in_ratio(words, number):
            continue
        unit = _unit_after(statement, number, units) or _unit_before(statement, number)
        if unit is None and 1990 <= number.value <= 2035 and lead != "=" and "," not in words[number.start]:
            continue
        # "A 64-slice scanner" counts no slices.
        if unit and unit.label == "part" and words[unit.end - 1] in _MODIFIERS:
            continue
        label, noun = (unit.label, statement.text_of(unit)) if unit else ("", "")
        end = max(number.end, unit.end if unit else 0)
        counts.append(Count(number.value, label, noun, statement, number.start, end))
    return counts


def head(mention: Mention, others: dict[int, Mention]) -> Mention:
    """The last noun of a compound: "patient images" are images."""
    while mention.end in others:
        mention = others[mention.end]
    return mention


def without_aside(words: Sequence[str]) -> list[str]:
    """The words less their first closed pair of brackets."""
    start = words.index("(") if "(" in words else len(words)
    return [*words[:start], *words[words.index(")", start) + 1 :]] if ")" in words[start:] else [*words]


def is_aside(first: Count, later: Count) -> bool:
    """Whether the later count stands in brackets that open after the first."""
    between = first.statement.words[first.end : later.start]
    return first.statement is later.statement and between.count("(") > between.count(")")


def is_other_class(first: Count, second: Count) -> bool:
    """As in "47 cases and 36 controls" or "120 benign and 95 malignant lesions"."""
    between = without_aside(first.statement.words[first.end : second.start])
    is_alike = first.unit in ("", second.unit) or {first.unit, second.unit} <= {*PEOPLE}
    is_joined = between[-1:] == ["and"] and len(between) <= 4 and {",", ")", "for", "in"}.isdisjoint(between)
    return (
        first.statement is second.statement
        and bool(second.unit)
        and is_alike
        and is_joined
        and (bool(first.unit) or len(between) > 1)
    )


def _is_measure(following: Sequence[str]) -> bool:
    """As in "3 T" or "20 h"; but "900 T1 scans", "900 X-rays" and "900 H&E slides" are counts."""
    return (
        bool(following) and following[0] in lexicon().words["measures"] and " ".join(following) not in _KINDS
    )


def _is_in_ratio(words: Sequence[str], number: Number) -> bool:
    """As 80 and 20 in "80:20"; 210 in "training: 210" is not."""
    before, after = words[max(number.start - 2, 0) : number.start], words[number.end : number.end + 2]
    pairs = (before[::-1], after)
    return number.value < 100 and any(
        len(pair) == 2 and pair[0] in (":", "/") and pair[1][0].isdecimal() for pair in pairs
    )


def _unit_after(statement: Statement, number: Number, units: dict[int, Mention]) -> Mention | None:
    words, known = statement.words, lexicon().words
    position = number.end
    # "210 (70%) patients"
    if words[position : position + 1] == ["("] and words[position + 2 : position + 4] == ["%", ")"]:
        position += 4
    for place in range(position, min(position + _MOST_MODIFIERS, len(words))):
        word = words[place]
        if place in units:
            return head(units[place], units)
        if word in known["joints"] or word in known["prepositions"] or word in ("%", "/", "=", "|", "]"):
            return None
        if word.isdecimal() and int(word[:4]) > 19:
            return None
    return None


def _unit_before(statement: Statement, number: Number) -> Mention | None:
    """As in "patients (n = 300)"."""
    if statement.words[max(number.start - 3, 0) : number.start] != ["(", "n", "="]:
        return None
    return next((one for one in statement.having(*UNITS) if one.end == number.start - 3), None)
