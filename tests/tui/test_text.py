from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from methodscore.tui.widgets.tables import set_table
from methodscore.tui.widgets.text import Paragraph, fitted, length, wrapped

texts = st.text(st.sampled_from("ab 漢é\n\t\x1b[/]"), max_size=80)


@given(texts, st.integers(4, 30))
def test_wrapping_fits_and_loses_only_spaces_and_control_characters(text, width):
    lines = ["".join(part for part, _ in line) for line in wrapped(Paragraph(text), width)]
    assert max(map(cell_len, lines)) <= width
    assert "".join("".join(lines).split()) == "".join(text.replace("\x1b", "").split())


@given(st.lists(st.text("a 漢", max_size=9), max_size=4), st.integers(0, 20))
def test_a_fitted_line_has_exactly_the_width(parts, width):
    assert length(fitted(tuple((part, "") for part in parts), width)) == width


@given(
    st.lists(st.lists(st.text("ab 漢", max_size=30), min_size=1, max_size=6), min_size=1), st.integers(4, 60)
)
def test_a_table_fits_and_each_row_keeps_its_letters(rows, width):
    for cells, lines in zip(rows, set_table(rows, width), strict=True):
        assert max(map(cell_len, lines)) <= width
        assert sorted(filter(str.isalpha, "".join(lines))) == sorted(filter(str.isalpha, "".join(cells)))


def test_a_heading_without_its_empty_corner_stands_over_the_numbers():
    head, row = set_table([["Train", "Test"], ["Patients", "210", "90"]], 40)
    assert (head[0], row) == ("         │ Train │ Test", ["Patients │ 210   │ 90  "])
