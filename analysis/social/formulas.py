"""The arithmetic of EcoLANG's metrics, as its paper defines them."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from math import log
from statistics import fmean
from typing import TypeVar

import numpy as np

from ...envs.core.text import fold

K = TypeVar("K", bound=Hashable)
Pairs = Sequence[tuple[str, str]]
"""A real label, and the one that is compared with it."""


def consistency(pairs: Pairs) -> float:
    return fmean(real == other for real, other in pairs)


def majority_baseline(pairs: Pairs) -> float:
    """The consistency of always giving the commonest real label."""
    return max(Counter(real for real, _ in pairs).values()) / len(pairs)


def macro_f1(pairs: Pairs) -> float:
    """Over the labels that occur on either side."""
    counts = Counter(label for pair in pairs for label in pair)
    hits = Counter(real for real, other in pairs if real == other)
    return fmean(2 * hits[label] / count for label, count in counts.items())


def js_divergence(first: Counter[K], second: Counter[K]) -> float:
    """In nats, so at most ln 2."""
    shares = [{key: count / side.total() for key, count in side.items()} for side in (first, second)]
    middle = {key: (shares[0].get(key, 0) + shares[1].get(key, 0)) / 2 for key in first + second}
    return sum(share * log(share / middle[key]) for side in shares for key, share in side.items()) / 2


def filled(attitudes: Mapping[int, float], steps: int) -> list[float]:
    """One a step. A silent step keeps the last attitude, and the first one also holds before it was stated."""
    series = [attitudes[min(attitudes)]]
    for step in range(1, steps + 1):
        series.append(attitudes.get(step, series[-1]))
    return series[1:]


def bias(series: Sequence[Sequence[float]]) -> float:
    """The users' mean attitude in each step, averaged over the steps."""
    return float(np.mean(series))


def diversity(series: Sequence[Sequence[float]]) -> float:
    """The standard deviation of the users' attitudes in each step, averaged over the steps."""
    return float(np.std(series, axis=0).mean())


def bare(text: str) -> str:
    """Without handles and links, which real posts have and simulated ones lack."""
    return " ".join(re.sub(r"https?://\S+|@\w+", " ", text).split())


def words(texts: Iterable[str]) -> Counter[str]:
    return Counter(word for text in texts for word in re.findall(r"\w+(?:'\w+)*", fold(bare(text))))


def jaccard(first: Iterable[K], second: Iterable[K]) -> float:
    ours, theirs = set(first), set(second)
    return len(ours & theirs) / max(1, len(ours | theirs))
