"""What posts are like, measured the same way on real and on simulated ones."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence

import numpy as np

from ...agents.models import Embedder
from ...envs.social.opinions import tone_of
from ...envs.social.scoring import Case, Text
from ..echoes import echoes_among
from .formulas import bare
from .metrics import RESAMPLES
from .references import simulated_group_of
from .scorecard import Figure

SHAPE = ("replies", "depth", "breadth")
"""The measures of a thread's tree, which other words do not change."""
OF_POSTS = ("relevance", "echoes", "variety", "length", "questions", "tone")
Observations = Mapping[str, Sequence[tuple[str, float]]]
"""By measure, each value with its independent group."""


def observed(case: Case, posts: Sequence[Text], embed: Embedder) -> Observations:
    """`posts` are one side of the case."""
    found: defaultdict[str, list[tuple[str, float]]] = defaultdict(list)
    if posts:
        groups = [simulated_group_of(case, post) for post in posts]
        for measure, values in _of_posts(posts, case.shown, embed).items():
            found[measure] = list(zip(groups, map(float, values), strict=False))
    if case.thread:
        levels = Counter(post.depth for post in posts)
        shape = (len(posts), max(levels, default=0), max(levels.values(), default=0))
        found |= {measure: [(case.thread, float(value))] for measure, value in zip(SHAPE, shape, strict=True)}
    return found


def _of_posts(posts: Sequence[Text], shown: Sequence[Text], embed: Embedder) -> dict[str, Iterable[float]]:
    texts = [bare(post.text) for post in posts]
    vectors = embed.cached(texts)
    to_others = (vectors @ vectors.sum(0) - 1) / max(1, len(posts) - 1)
    return {
        "relevance": relevance(posts, embed),
        "echoes": echoes_among([bare(posts[0].about), *(bare(post.text) for post in shown), *texts])[-len(texts) :],
        "variety": np.maximum(0, 1 - to_others) if len(posts) > 1 else (),
        "length": map(len, texts),
        "questions": ("?" in text for text in texts),
        "tone": map(tone_of, texts),
    }


def relevance(
    posts: Sequence[Text], embed: Embedder, to: Callable[[Text], str] = lambda post: post.parent
) -> np.ndarray:
    """Each post's cosine similarity to the one that it answers."""
    own, other = embed.cached([bare(post.text) for post in posts]), embed.cached([bare(to(post)) for post in posts])
    return (own * other).sum(1)


def pooled(observations: Iterable[Observations]) -> dict[str, Figure]:
    merged = defaultdict(list)
    for observation in observations:
        for measure, values in observation.items():
            merged[measure] += values
    return {measure: mean_of([values]) for measure, values in merged.items() if values}


def mean_of(strata: Sequence[Sequence[tuple[Hashable, float]]]) -> Figure:
    """The mean of the strata's means, with a margin from bootstrap samples of the groups."""
    groups = {group: place for place, group in enumerate(dict.fromkeys(g for values in strata for g, _ in values))}
    totals, counts = np.zeros((2, len(groups), len(strata)))
    for stratum, values in enumerate(strata):
        for group, value in values:
            totals[groups[group], stratum] += value
            counts[groups[group], stratum] += 1
    value = float((totals.sum(0) / counts.sum(0)).mean())
    if len(groups) < 2:
        return Figure(value)
    draws = np.random.default_rng(0).multinomial(len(groups), [1 / len(groups)] * len(groups), RESAMPLES)
    draws = draws[(draws @ counts).all(1)]
    return Figure(value, float(1.96 * ((draws @ totals) / (draws @ counts)).mean(1).std(ddof=1)))
