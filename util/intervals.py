"""95% intervals for means and for paired differences, from values that come one at a time."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import inf, sqrt
from statistics import fmean
from typing import NamedTuple

import numpy as np

LEVEL = 0.95


class Interval(NamedTuple):
    mean: float
    low: float | None
    """None for a single value."""
    high: float | None


class Sample:
    """Independent values. Yes or no gets Wilson's interval, and numbers get Student's."""

    def __init__(self, values: Iterable[float] = (), is_share: bool = False) -> None:
        self.is_share = is_share
        self.count, self.mean = 0, 0.0
        self._squares, self._binary = 0.0, True
        for value in values:
            self.add(value)

    def add(self, value: float) -> None:
        self.count += 1
        self._binary = self._binary and isinstance(value, bool)
        step = value - self.mean
        self.mean += step / self.count
        self._squares += step * (value - self.mean)

    def interval(self, least: float = -inf) -> Interval:
        """`least` is the lowest value that a number can have."""
        from scipy.stats import binomtest

        if self._binary:
            wilson = binomtest(round(self.mean * self.count), self.count).proportion_ci(LEVEL, "wilson")
            return Interval(self.mean, float(wilson.low), float(wilson.high))
        if self.is_share and self._squares < 1e-12:
            # It has no spread to go by, and yet is not known exactly. scipy's Wilson interval takes only whole counts.
            slack = _z() ** 2 / self.count
            low, high = sorted(np.roots([1 + slack, -2 * self.mean - slack, self.mean**2]).real.clip(0, 1).tolist())
            return Interval(self.mean, low, high)
        return self.by_student(*((0, 1) if self.is_share else (least, inf)))

    def by_student(self, least: float = -inf, most: float = inf) -> Interval:
        from scipy.stats import t

        if self.count < 2:
            return Interval(self.mean, None, None)
        error = sqrt(self._squares / (self.count - 1) / self.count)
        return _within(self.mean, self.mean, float(t.interval(LEVEL, self.count - 1)[1]) * error, least, most)


class Pairs:
    """Differences between two conditions on the same seeds. For yes or no, the interval is Agresti and Min's.

    With `is_share`, the values are means of a few yeses and noes, and get the same interval: it adds half an
    observation at either extreme, so that a few seeds which happen to agree do not pass for certainty.
    """

    def __init__(self, is_share: bool = False) -> None:
        self.is_share = is_share
        self._differences, self._binary, self._squares = Sample(), True, 0.0

    @property
    def count(self) -> int:
        return self._differences.count

    def add(self, first: float, second: float) -> None:
        self._differences.add(float(first - second))
        self._binary = self._binary and isinstance(first, bool) and isinstance(second, bool)
        self._squares += (first - second) ** 2

    def interval(self) -> Interval:
        if not (self._binary or self.is_share):
            return self._differences.by_student()
        mean, count = self._differences.mean, self.count + 2
        gap = mean * self.count
        return _within(mean, gap / count, _z() * sqrt(self._squares + 1 - gap**2 / count) / count, -1, 1)


def paired_interval(first: Sequence[float], second: Sequence[float]) -> Interval:
    """The mean of `first` less `second`."""
    return Sample(a - b for a, b in zip(first, second, strict=True)).by_student()


def paired_change(first: Sequence[float], second: Sequence[float]) -> Interval:
    """By what share the mean of `first` exceeds that of `second`, for amounts that cannot be negative.

    The mean of `second` is uncertain too, which the delta method allows for.
    """
    base = fmean(second)
    ratio = fmean(first) / base
    linearised = (ratio - 1 + (a - ratio * b) / base for a, b in zip(first, second, strict=True))
    return Sample(linearised).by_student(least=-1)


@cache
def _z() -> float:
    from scipy.stats import norm

    return float(norm.interval(LEVEL)[1])


def _within(mean: float, centre: float, margin: float, least: float, most: float) -> Interval:
    return Interval(mean, max(least, centre - margin), min(most, centre + margin))
