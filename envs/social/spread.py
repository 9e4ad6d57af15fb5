"""How far posts get. A cascade is the tree of replies, quotes and shares under one root."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate

from ..core import Measures, mean
from .interventions import OVERALL
from .trace import Exposure, Trace, Traced


def measures(trace: Trace) -> Measures:
    """Those of each named post, and their means over all cascades."""
    posts, shown = defaultdict(list), defaultdict(list)
    for post in trace.posts.values():
        posts[post.root].append(post)
    for exposure in trace.exposures:
        shown[trace.posts[exposure.post].root].append(exposure)
    cascades = {root: of_exposures(shown[root], tree[0].step) | of_tree(tree) for root, tree in posts.items()}
    found = {
        f"{name}.{measure}": value for root, name in trace.names.items() for measure, value in cascades[root].items()
    }
    played = [root for root, tree in posts.items() if _is_the_players(tree)]
    for measure in next(iter(cascades.values()), ()):
        values = (cascades[root][measure] for root in played)
        found[f"{OVERALL}.{measure}"] = mean(value for value in values if value is not None)
    return found


def _is_the_players(tree: Sequence[Traced]) -> bool:
    """What is planted in one condition and not in another would move the means, and so would the untouched past."""
    is_planted = tree[0].staged and tree[0].step > 0
    return not is_planted and not all(post.staged for post in tree)


def of_tree(posts: Sequence[Traced]) -> Measures:
    """`posts` are one cascade, with each after its parent."""
    levels, below = Counter(post.depth for post in posts), Counter[int | None]()
    distances = 0
    for post in reversed(posts[1:]):
        below[post.id] += 1
        below[post.parent] += below[post.id]
        distances += below[post.id] * (len(posts) - below[post.id])  # so many pairs are joined through its edge
    pairs = len(posts) * (len(posts) - 1) / 2
    return {
        "size": len({post.author for post in posts}),
        "depth": max(levels),
        "breadth": max(levels.values()),
        "virality": distances / pairs if pairs else None,
    }


def of_exposures(exposures: Sequence[Exposure], start: int) -> Measures:
    firsts = _first_steps(exposures)
    half = firsts[(len(firsts) - 1) // 2] - start if firsts else None
    return {"reach": len(firsts), "impressions": len(exposures), "steps_to_half": half}


def curves(trace: Trace) -> dict[str, list[float]]:
    """Each named post's reach by the end of each step."""
    found = {}
    for root, name in trace.names.items():
        new = Counter(_first_steps([shown for shown in trace.exposures if trace.posts[shown.post].root == root]))
        found[f"{name}.reach"] = list(accumulate(new[step] for step in range(1, trace.steps + 1)))
    return found


def _first_steps(exposures: Sequence[Exposure]) -> list[int]:
    """When each user first saw it, in order."""
    firsts: dict[str, int] = {}
    for exposure in exposures:
        firsts.setdefault(exposure.user, exposure.step)
    return list(firsts.values())
