"""Agreement between raters. A statistic that the data do not define is None."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import isfinite, sqrt
from statistics import fmean

_NOISE = 1e-9


@dataclass(frozen=True, slots=True)
class Agreement:
    papers: int
    """Those with two answers or more, which alone are counted."""
    agreement: float | None = None
    """The share of pairs of raters that gave the same answer, averaged over the papers."""
    fleiss_kappa: float | None = None
    gwet_ac1: float | None = None


@dataclass(frozen=True, slots=True)
class Icc:
    value: float
    interval: tuple[float, float] | None
    """At 95% confidence."""


def agreement(answers_by_paper: Iterable[Sequence[str]]) -> Agreement:
    """Papers may have different numbers of raters, and each paper weighs the same."""
    tallies = [(Counter(answers), len(answers)) for answers in answers_by_paper if len(answers) > 1]
    if not tallies:
        return Agreement(0)
    observed = fmean(sum(n * (n - 1) for n in tally.values()) / (m * (m - 1)) for tally, m in tallies)
    if len(tallies) == 1:
        return Agreement(1, observed)
    used = sorted({answer for tally, _ in tallies for answer in tally})
    by_chance = sum(fmean(tally[answer] / m for tally, m in tallies) ** 2 for answer in used)
    gwet_chance = (1 - by_chance) / max(len(used) - 1, 1)
    return Agreement(
        len(tallies),
        observed,
        (observed - by_chance) / (1 - by_chance) if len(used) > 1 else None,
        (observed - gwet_chance) / (1 - gwet_chance),
    )


def icc(totals: Sequence[Sequence[float]]) -> Icc | None:
    """ICC(2,1) of a row for each paper and a column for each rater: absolute agreement of single raters."""
    n, k = len(totals), len(totals[0]) if totals else 0
    if n < 2 or k < 2:
        return None
    rows, columns = [fmean(row) for row in totals], [fmean(column) for column in zip(*totals, strict=True)]
    grand = fmean(rows)
    papers = k * sum((mean - grand) ** 2 for mean in rows) / (n - 1)
    raters = n * sum((mean - grand) ** 2 for mean in columns) / (k - 1)
    residuals = (x - rows[i] - columns[j] + grand for i, row in enumerate(totals) for j, x in enumerate(row))
    error = sum(residual**2 for residual in residuals) / ((n - 1) * (k - 1))
    spread = papers + (k - 1) * error + k * (raters - error) / n
    if spread < _NOISE:
        return None
    value = (papers - error) / spread
    return Icc(value, _interval(value, n, k, papers, raters, error))


def _interval(
    value: float, n: int, k: int, papers: float, raters: float, error: float
) -> tuple[float, float] | None:
    """From the three mean squares, with Satterthwaite's degrees of freedom."""
    from scipy.special import fdtri

    a, b = k * value * raters, (n * (1 + (k - 1) * value) - k * value) * error
    scale = a**2 / (k - 1) + b**2 / ((n - 1) * (k - 1))
    if sqrt(scale) < _NOISE or papers < _NOISE:
        return None
    freedom = (a + b) ** 2 / scale
    lower, upper = float(fdtri(n - 1, freedom, 0.975)), float(fdtri(freedom, n - 1, 0.975))
    noise = k * raters + (k * n - k - n) * error
    low = n * (papers - lower * error) / (lower * noise + n * papers)
    high = n * (upper * papers - error) / (noise + n * upper * papers)
    return (low, high) if isfinite(low + high) else None
