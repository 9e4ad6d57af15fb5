"""The arithmetic of EcoLANG's metrics, as its paper defines them."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from statistics import fmean
from typing import TypeVar

import numpy as np

from ...envs.social.quoting import bare
from ...util import fold, needing

K = TypeVar("K", bound=Hashable)
LabelPairs = Sequence[tuple[str, str]]
"""A real label, and the one that is compared with it."""


def consistency(pairs: LabelPairs) -> float:
    return fmean(real == other for real, other in pairs)


def majority_baseline(pairs: LabelPairs) -> float:
    """The consistency of always giving the commonest real label."""
    return max(Counter(real for real, _ in pairs).values()) / len(pairs)


def macro_f1(pairs: LabelPairs) -> float:
    """Over the labels that occur on either side."""
    right = Counter(real for real, other in pairs if real == other)
    given = Counter(label for pair in pairs for label in pair)
    return fmean(2 * right[label] / count for label, count in given.items())


def js_divergence(first: Counter[K], second: Counter[K]) -> float:
    """In nats, so at most ln 2."""
    from scipy.spatial.distance import jensenshannon

    keys = list(first + second)
    with np.errstate(invalid="ignore"):  # for equal shares, rounding can leave it the root of a tiny negative number
        distance = jensenshannon([first[key] for key in keys], [second[key] for key in keys])
    return float(np.nan_to_num(distance)) ** 2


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


def words(texts: Iterable[str]) -> Counter[str]:
    return Counter(word for text in texts for word in re.findall(r"\w+(?:'\w+)*", fold(bare(text))))


def is_foreign(texts: Sequence[str]) -> bool:
    """Nearly half the words of English posts are function words. A few posts are too little to tell."""
    with needing("social", "scoring"):
        from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS
    counts = words(texts)
    english = sum(count for word, count in counts.items() if word in ENGLISH_STOP_WORDS)
    return sum(map(len, counts)) > 100 and english < 0.15 * counts.total()


def jaccard(first: Iterable[K], second: Iterable[K]) -> float:
    ours, theirs = set(first), set(second)
    return len(ours & theirs) / max(1, len(ours | theirs))
