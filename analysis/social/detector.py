"""How often a classifier tells simulated posts from real ones, and what gives them away."""

import re
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import Any, NamedTuple

import numpy as np

from ...agents.models import Embedder
from ...envs.social.scoring import Case, Text
from ...util import fold, needing
from .formulas import bare
from .realism import mean_of, relevance
from .references import FOLDS, distinct, folds, group_of, simulated_group_of
from .scorecard import Figure, Giveaway

FEWEST_POSTS = 25
NEEDS = f"{FEWEST_POSTS} posts on each side, from {FOLDS} threads or more"
MOST_GIVEAWAYS, CLEAR = 8, 3.5
"""A trait is named if its shares differ by so many standard errors. Some hundreds are tried."""
LONG, SHORT = 140, 25


class Detection(NamedTuple):
    figure: Figure
    """The mean of the two sides' shares that were told rightly, so that 0.5 is chance whatever their sizes."""
    by_group: dict[str, float]


def detect(cases: Sequence[Case], embed: Embedder) -> Detection:
    """Each post is judged by a classifier that was fitted on other threads."""
    sides = [[(group_of(case, post), post) for case in distinct(cases) for post in case.real_posts]]
    sides.append([(simulated_group_of(case, post), post) for case in cases for post in case.simulated_posts])
    if any(len(side) < FEWEST_POSTS or len({group for group, _ in side}) < FOLDS for side in sides):
        return Detection(Figure(None, needs=NEEDS), {})
    groups, posts = zip(*sides[0], *sides[1], strict=True)
    simulated = np.arange(len(posts)) >= len(sides[0])
    right = _cross_validated(posts, simulated, groups, embed) == simulated
    strata = [[(groups[place], float(right[place])) for place in np.flatnonzero(simulated == side)] for side in (0, 1)]
    named = np.array(groups)
    shared = set(named[simulated]) & set(named[~simulated])
    by_group = {
        str(group): float(np.mean([right[(named == group) & (simulated == side)].mean() for side in (0, 1)]))
        for group in shared
    }
    return Detection(mean_of(strata), by_group)


def _cross_validated(
    posts: Sequence[Text], simulated: np.ndarray, groups: Sequence[str], embed: Embedder
) -> np.ndarray:
    with needing("social", "the detector"):
        from sklearn.linear_model import LogisticRegression
    features = _features(posts, [bare(post.text) for post in posts], embed)
    fold_of, guesses = folds(groups), np.zeros(len(posts), bool)
    for test in (np.array([fold_of[group] == number for group in groups]) for number in range(FOLDS)):
        if len(set(simulated[~test])) == 2:
            classifier = LogisticRegression(class_weight="balanced", max_iter=1000)
            guesses[test] = classifier.fit(features[~test], simulated[~test]).predict(features[test])
    return guesses


def _features(posts: Sequence[Text], texts: Sequence[str], embed: Embedder) -> Any:
    from scipy.sparse import csr_matrix, hstack
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.preprocessing import scale

    spelling = TfidfVectorizer(analyzer="char", ngram_range=(1, 4), lowercase=False, sublinear_tf=True)
    lengths = np.log1p([len(text) for text in texts])
    numbers = scale(np.stack([lengths, relevance(posts, embed), relevance(posts, embed, lambda post: post.about)], 1))
    dense = np.hstack([embed.cached(texts), numbers, np.abs(numbers)])
    return hstack([spelling.fit_transform([f"^{text}$" for text in texts]), csr_matrix(dense)], format="csr")


def giveaways(cases: Sequence[Case]) -> list[Giveaway]:
    """The words, marks and habits whose shares differ most clearly between the sides."""
    real = [post for case in distinct(cases) for post in case.real_posts]
    simulated = [post for case in cases for post in case.simulated_posts]
    if min(len(real), len(simulated)) < FEWEST_POSTS:
        return []
    theirs, ours = (Counter(trait for post in side for trait in _traits(bare(post.text))) for side in (real, simulated))

    def errors_apart(trait: str) -> float:
        share = (theirs[trait] + ours[trait]) / (len(real) + len(simulated))
        error = sqrt(share * (1 - share) * (1 / len(real) + 1 / len(simulated)))
        return abs(theirs[trait] / len(real) - ours[trait] / len(simulated)) / (error or 1)

    clear = sorted((trait for trait in sorted(theirs + ours) if errors_apart(trait) > CLEAR), key=errors_apart)
    return [
        Giveaway(trait, theirs[trait] / len(real), ours[trait] / len(simulated))
        for trait in reversed(clear[-MOST_GIVEAWAYS:])
    ]


def _traits(text: str) -> set[str]:
    habits = {
        f"over {LONG} characters": len(text) > LONG,
        f"under {SHORT} characters": len(text) < SHORT,
        "begins in lower case": text[:1].islower(),
        "ends in a full stop": text.endswith("."),
        "a word in capitals": re.search(r"\b[A-Z]{3,}\b", text),
    }
    tokens = re.findall(r"\w+(?:'\w+)*|[^\w\s]", fold(text))
    return {f"has {token}" for token in tokens} | {habit for habit, has in habits.items() if has}
