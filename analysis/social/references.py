"""Runs that nobody played, whose scores are the ceiling and the floors of every measure."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from ...envs.social.scoring import Case, Text, by_author

FOLDS = 5
CONSTANT = "Well, there it is."
"""It takes no stance, like most real replies."""


def references(cases: Sequence[Case]) -> dict[str, list[Case]]:
    """By their names in `Bounds`. Each has the real posts' authors and tree, and other words."""
    cases = distinct(cases)
    found = {"real": [_reworded(case, lambda post: post.text) for case in cases]}
    found["constant"] = [_reworded(case, lambda post: CONSTANT) for case in cases]
    donors = [(group_of(case, post), post.text) for case in cases for post in case.real_posts]
    if len(fold_of := folds(group for group, _ in donors)) > 1:
        rng, sizes, near = Random("other threads"), Counter(fold_of.values()), defaultdict(list)
        for donor in donors:
            near[fold_of[donor[0]]].append(donor)

        def donated(case: Case, post: Text) -> str:
            """From its own fold if it can be, or the detector would learn each text as real and meet it as false."""
            own = group_of(case, post)
            while (drawn := rng.choice(near[fold_of[own]] if sizes[fold_of[own]] > 1 else donors))[0] == own:
                pass
            return drawn[1]

        found["other_threads"] = [_reworded(case, partial(donated, case)) for case in cases]
    return found


def halves(cases: Sequence[Case]) -> list[Case]:
    """A random half of the real posts on each side, which no detector should tell apart."""
    rng, split = Random("halves"), []
    for case in distinct(cases):
        posts = rng.sample(case.real_posts, len(case.real_posts))
        middle = (len(posts) + rng.randrange(2)) // 2
        split.append(replace(case, real_posts=posts[:middle], simulated_posts=posts[middle:]))
    return split


def distinct(cases: Sequence[Case]) -> list[Case]:
    """One of the runs that have the same real posts."""
    return list({(case.thread, *case.real_posts): case for case in cases}.values())


def group_of(case: Case, post: Text) -> str:
    """Posts of different groups are independent: those of threads, and where there are no threads, of users."""
    return case.thread or post.author


def simulated_group_of(case: Case, post: Text) -> str:
    """The copies of an archetype's post are not independent of it."""
    return case.thread or case.voices.get(post.author, post.author)


def folds(groups: Iterable[str]) -> dict[str, int]:
    return {group: place % FOLDS for place, group in enumerate(sorted(set(groups)))}


def _reworded(case: Case, words: Callable[[Text], str]) -> Case:
    """They lose their ids and people's labels, so that they go through the labeller as simulated posts do."""
    posts = [replace(post, text=words(post), id=None, labels={}) for post in case.real_posts]
    users = [*case.users, *case.crowd]
    return replace(
        case, simulated=by_author(posts, set(users)), simulated_posts=posts, users=users, crowd={}, voices={}
    )
