"""95% intervals for means and for paired differences, from values that come one at a time."""

from collections.abc import Iterable, Sequence
from math import inf, sqrt
from typing import NamedTuple

Z = 1.959963984540054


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
        self.count, self._binary = self.count + 1, self._binary and isinstance(value, bool)
        step = value - self.mean
        self.mean += step / self.count
        self._squares += step * (value - self.mean)

    def interval(self) -> Interval:
        # A share that never varied has no spread to go by, and yet is not known exactly.
        if self._binary or (self.is_share and self._squares < 1e-12):
            scale = 1 + Z**2 / self.count
            centre = (self.mean + Z**2 / (2 * self.count)) / scale
            margin = Z * sqrt(max(0, self.mean * (1 - self.mean)) / self.count + (Z / (2 * self.count)) ** 2) / scale
            return _within(self.mean, centre, margin, 0, 1)
        return self.by_student(*((0, 1) if self.is_share else (-inf, inf)))

    def by_student(self, least: float = -inf, most: float = inf) -> Interval:
        from scipy.special import stdtrit

        if self.count < 2:
            return Interval(self.mean, None, None)
        error = sqrt(self._squares / (self.count - 1) / self.count)
        return _within(self.mean, self.mean, float(stdtrit(self.count - 1, 0.975)) * error, least, most)


class Pairs:
    """Differences between two conditions on the same seeds. For yes or no, the interval is Agresti and Min's."""

    def __init__(self) -> None:
        self._differences, self._binary, self._unequal = Sample(), True, 0

    @property
    def count(self) -> int:
        return self._differences.count

    def add(self, first: float, second: float) -> None:
        self._differences.add(float(first - second))
        self._binary = self._binary and isinstance(first, bool) and isinstance(second, bool)
        self._unequal += first != second

    def interval(self) -> Interval:
        if not self._binary:
            return self._differences.by_student()
        mean, count = self._differences.mean, self.count + 2
        gap = mean * self.count
        return _within(mean, gap / count, Z * sqrt(self._unequal + 1 - gap**2 / count) / count, -1, 1)


def paired_interval(first: Sequence[float], second: Sequence[float]) -> Interval:
    """The mean of `first` less `second`."""
    return Sample(a - b for a, b in zip(first, second, strict=True)).by_student()


def _within(mean: float, centre: float, margin: float, least: float, most: float) -> Interval:
    return Interval(mean, max(least, centre - margin), min(most, centre + margin))
