"""The confidence interval of a difference between two conditions that were played on the same scenarios."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple


class Interval(NamedTuple):
    mean: float
    low: float | None
    """None for a single pair."""
    high: float | None


def paired_interval(first: Sequence[float], second: Sequence[float]) -> Interval:
    """The mean of `first` less `second`, with its 95% interval by Student's t."""
    from scipy.stats import t

    differences = [a - b for a, b in zip(first, second, strict=True)]
    mean, count = fmean(differences), len(differences)
    if count < 2:
        return Interval(mean, None, None)
    margin = float(t.ppf(0.975, count - 1)) * stdev(differences) / sqrt(count)
    return Interval(mean, mean - margin, mean + margin)
