import pytest
from hypothesis import given
from hypothesis import strategies as st

from methodscore.review.statistics import Agreement, agreement, icc

# Shrout and Fleiss, Psychol Bull 1979, table 2: six targets and four judges.
JUDGES = [[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]]


def test_icc_matches_shrout_and_fleiss_and_pingouin():
    result = icc(JUDGES)
    assert round(result.value, 2) == 0.29
    # pingouin 0.7.0, intraclass_corr
    assert (result.value, *result.interval) == pytest.approx((0.28976378, 0.01878651, 0.76108437), abs=1e-8)


def test_kappa_matches_statsmodels():
    counts = [
        *([0, 0, 0, 0, 14], [0, 2, 6, 4, 2], [0, 0, 3, 5, 6], [0, 3, 9, 2, 0], [2, 2, 8, 1, 1]),
        *([7, 7, 0, 0, 0], [3, 2, 6, 3, 0], [2, 5, 3, 2, 2], [6, 5, 2, 1, 0], [0, 2, 2, 3, 7]),
    ]
    result = agreement("".join(name * n for name, n in zip("abcde", row, strict=True)) for row in counts)
    assert result.fleiss_kappa == pytest.approx(0.2099307044)  # statsmodels 0.15.0, fleiss_kappa


def test_ac1_stays_high_where_kappa_collapses():
    # The table of Gwet, Br J Math Stat Psychol 2008; the figure is that of irrCAC 0.4.4.
    result = agreement(["yy"] * 118 + ["yn"] * 5 + ["ny"] * 2)
    assert (result.agreement, result.gwet_ac1) == pytest.approx((0.944, 0.94078), abs=1e-5)
    assert result.fleiss_kappa < 0


def test_uneven_panels_and_three_answers_match_irrcac():
    result = agreement(["yyy", "yn", "nnn", "yyn", "aay", "yy", "nna", "yyy", "n", ""])
    assert result.papers == 8
    figures = result.agreement, result.fleiss_kappa, result.gwet_ac1
    assert figures == pytest.approx((0.625, 0.342466, 0.47541), abs=1e-6)


def test_what_the_data_do_not_define_is_none():
    assert agreement(["y", ""]) == Agreement(0, None, None, None)
    assert agreement(["yn"]) == Agreement(1, 0, None, None)
    assert agreement(["yy", "yyy"]) == Agreement(2, 1, None, 1)
    assert [icc(table) for table in ([], [[1, 2]], [[1], [2]], [[60.1, 60.1]] * 3)] == [None] * 4


def test_perfect_agreement_has_no_interval():
    result = icc([[10.1, 10.1], [50.3, 50.3], [70.7, 70.7]])
    assert (result.value, result.interval) == (pytest.approx(1), None)


@given(st.lists(st.lists(st.integers(0, 4).map(lambda n: 25.0 * n), min_size=2, max_size=2), max_size=5))
def test_icc_never_fails_or_exceeds_one(totals):
    result = icc(totals)
    assert result is None or all(figure <= 1 + 1e-9 for figure in (result.value, *(result.interval or ())))
