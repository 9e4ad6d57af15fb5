"""The arithmetic of vocabulary compression: nearest synsets, merging, and the score that picks words."""

from collections.abc import Sequence

import numpy as np

BLOCK = 256
"""Similarities are computed for this many rows at a time, so that no all-pairs matrix is ever held."""


def nearest(vectors: np.ndarray, centroids: np.ndarray) -> np.ndarray:
    """The paper's equation 1: for each unit vector, the index of the most similar centroid."""
    blocks = ((vectors[start : start + BLOCK] @ centroids.T).argmax(1) for start in range(0, len(vectors), BLOCK))
    return np.concatenate(list(blocks))


def merged(centroids: np.ndarray, threshold: float) -> list[int]:
    """A cluster for each centroid. In order, each joins the closest founder within `threshold`, or founds one.

    To join any similar pair would chain "hot" to "cold" through "warm" and "cool".
    """
    founders, count, clusters = np.empty_like(centroids), 0, []
    for start in range(0, len(centroids), BLOCK):
        block, before = centroids[start : start + BLOCK], count
        for centroid, earlier in zip(block, block @ founders[:before].T, strict=True):
            similarities = np.concatenate([earlier, founders[before:count] @ centroid])
            if count and similarities.max() >= threshold:
                clusters.append(int(similarities.argmax()))
            else:
                founders[count] = centroid
                clusters.append(count)
                count += 1
    return clusters


def word_scores(counts: Sequence[int], lengths: Sequence[int], by_frequency: float, by_length: float) -> np.ndarray:
    """The paper's equation 2: frequent words, and words of few tokens, score high."""
    return by_frequency * _percentiles(counts) + by_length * (1 - _percentiles(lengths))


def _percentiles(values: Sequence[int]) -> np.ndarray:
    """The share of values below each, with half of its equals."""
    ordered = np.sort(values)
    return (np.searchsorted(ordered, values, "left") + np.searchsorted(ordered, values, "right")) / (2 * len(values))


def kept_count(size: int, ratio: float) -> int:
    return max(1, int(size * ratio + 0.5))
