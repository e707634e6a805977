import pytest
from hypothesis import given
from hypothesis import strategies as st

from methodscore.checklist.words import NUMBER_WORDS, words
from methodscore.extract.leakage.numbers import ratio, whole_numbers

NAMES = {value: word for word, value in NUMBER_WORDS.items()}


def values(text):
    return [number.value for number in whole_numbers(words(text))]


def spell(value, joint):
    for size in (1_000_000, 1_000, 100):
        if value >= size:
            many, rest = divmod(value, size)
            tail = f"{joint if rest < 100 else ' '}{spell(rest, joint)}" if rest else ""
            return f"{spell(many, joint)} {NAMES[size]}{tail}"
    return NAMES.get(value) or f"{NAMES[value - value % 10]}-{NAMES[value % 10]}"


@given(st.integers(1, 999_999_999), st.sampled_from([" ", " and "]))
def test_a_number_reads_alike_in_digits_and_words(value, joint):
    for written in (str(value), f"{value:,}", spell(value, joint)):
        assert values(f"a total of {written} patients") == [value]


@given(
    st.lists(
        st.sampled_from([*NUMBER_WORDS, "and", "12", "000", "1,200", "0.5", ":", "/", "%", "٣", "9" * 50])
    )
)
def test_any_run_of_numbers_is_read_in_order_without_overlap(tokens):
    places = [place for number in whole_numbers(tokens) for place in (number.start, number.end)]
    assert places == sorted(places)
    assert len(ratio(tokens)) in (0, 2, 3)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("of 12 000 patches", [12_000]),
        ("COVID-19 250 cases", [19, 250]),
        ("two and three", [2, 3]),
        ("two hundred and three hundred", [200, 300]),
        ("ten five-fold runs", [10, 5]),
        ("0.75 and 1.5", []),
    ],
)
def test_neighbouring_numbers(text, expected):
    assert values(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("7:3", (7, 3)),
        ("80%/20%", (80, 20)),
        ("4:1:1", (4, 1, 1)),
        ("0.8:0.2", (0.8, 0.2)),
        ("12/37", ()),
        ("", ()),
    ],
)
def test_ratio(text, expected):
    assert ratio(words(text)) == expected
