"""YSocial's ten recommenders of posts and five of accounts, under its names."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from operator import attrgetter
from random import Random

from ..platform import Post
from .people import Profile
from .timeline import POOL, Timeline

ContentRecommender = Callable[[Profile, Timeline, Random], Iterable[Post]]
"""Gives posts, the best first. The feed is the first `feed_size` that are visible and unread."""
FollowRecommender = Callable[[Profile, Timeline, Random], Mapping[str, float]]
"""Gives a score by account. One of the best that the user does not follow yet is drawn in proportion to it."""
Score = Callable[[Profile, Timeline, Post], float]
SUGGESTIONS = 10
REACTORS = 50
"""Only the latest so many of a post's reactions are weighed by who made them."""
_COMPARED = ("leaning", "language", "education", "gender", "toxicity", "oe", "co", "ex", "ag", "ne")


def similarity(user: Profile, other: Profile | None) -> float:
    """One for each trait that they share, and up to one more for being near in age."""
    if other is None:
        return 0
    shared = sum(trait in user.traits and user.traits[trait] == other.traits.get(trait) for trait in _COMPARED)
    own, theirs = user.traits.get("age"), other.traits.get("age")
    return shared + (1 - abs(own - theirs) / 100 if isinstance(own, int) and isinstance(theirs, int) else 0)


def _reactors(timeline: Timeline, post: Post) -> Iterable[tuple[str, str]]:
    return islice(reversed(timeline.reactions.get(post.id, {}).items()), REACTORS)


def _shared_topics(reader: Profile, timeline: Timeline, post: Post) -> float:
    return len(set(timeline.details[post.id].topics).intersection(timeline.interests[reader.name].at(timeline.step)))


def _reactions_by_the_like_minded(reader: Profile, timeline: Timeline, post: Post) -> float:
    interests = (timeline.interests[user] for user, _ in _reactors(timeline, post) if user in timeline.interests)
    own = set(timeline.interests[reader.name].at(timeline.step))
    return sum(not own.isdisjoint(each.at(timeline.step)) for each in interests)


def _likes_by_the_similar(reader: Profile, timeline: Timeline, post: Post) -> float:
    likers = (user for user, reaction in _reactors(timeline, post) if reaction == "like")
    return sum(similarity(reader, timeline.accounts.get(user)) for user in likers)


@dataclass(frozen=True)
class Split:
    """The followees' share of the feed, and the rest from others in a pool. Either side fills the other's gaps."""

    score: Score
    pool: Callable[[Timeline], Iterable[Post]]
    pool_is_ranked: bool = False
    one_a_thread: bool = False

    def __call__(self, reader: Profile, timeline: Timeline, rng: Random) -> list[Post]:
        def ranked(posts: Iterable[Post]) -> list[Post]:
            return sorted(posts, key=lambda post: (self.score(reader, timeline, post), post.id), reverse=True)

        followees, size = timeline.followees[reader.name], timeline.feed_size
        near = self._distinct(timeline, ranked(timeline.unread(reader.name, timeline.by_followees(reader.name))))
        others = (post for post in timeline.unread(reader.name, self.pool(timeline)) if post.author not in followees)
        far = list(islice(timeline.ranked(others), 2 * size)) if self.pool_is_ranked else ranked(others)
        share = math.floor(timeline.followee_share * size + 0.5)
        return self._distinct(timeline, [*near[:share], *far, *near[share:]])

    def _distinct(self, timeline: Timeline, posts: list[Post]) -> list[Post]:
        if not self.one_a_thread:
            return posts
        best: dict[int, Post] = {}
        for post in posts:
            best.setdefault(timeline.details[post.id].thread, post)
        return list(best.values())


_NEWEST, _POPULAR = attrgetter("newest"), attrgetter("popular")
CONTENT: dict[str, ContentRecommender] = {
    "ContentRecSys": lambda reader, timeline, rng: rng.sample(timeline.visible, min(POOL, len(timeline.visible))),
    "ReverseChrono": lambda reader, timeline, rng: timeline.newest,
    "ReverseChronoPopularity": lambda reader, timeline, rng: timeline.popular,
    "ReverseChronoFollowers": Split(lambda reader, timeline, post: 0, _NEWEST, pool_is_ranked=True),
    "ReverseChronoFollowersPopularity": Split(
        lambda reader, timeline, post: timeline.reactions_to(post), _POPULAR, pool_is_ranked=True
    ),
    "ReverseChronoComments": Split(
        lambda reader, timeline, post: timeline.comments_on(post),
        attrgetter("discussed"),
        pool_is_ranked=True,
        one_a_thread=True,
    ),
    "CommonInterests": Split(_shared_topics, _NEWEST),
    "CommonUserInterests": Split(_reactions_by_the_like_minded, _POPULAR),
    "SimilarUsersReactions": Split(_likes_by_the_similar, _POPULAR),
    "SimilarUsersPosts": Split(
        lambda reader, timeline, post: similarity(reader, timeline.accounts.get(post.author)), _NEWEST
    ),
}


def _anyone(user: Profile, timeline: Timeline, rng: Random) -> dict[str, float]:
    return dict.fromkeys(rng.sample(timeline.names, min(POOL, len(timeline.names))), 1)


def _two_steps_away(score: Callable[[Timeline, list[str], int], float]) -> FollowRecommender:
    """Followees' followees. `score` is given the followees that both have, and how many either has."""

    def recommend(user: Profile, timeline: Timeline, rng: Random) -> dict[str, float]:
        own, scores = timeline.followees[user.name], {}
        for other in dict.fromkeys(other for followee in own for other in timeline.followees[followee]):
            theirs = timeline.followees[other]
            shared = [name for name in own if name in theirs]
            scores[other] = score(timeline, shared, len(own) + len(theirs) - len(shared))
        return scores

    return recommend


def _adamic_adar(timeline: Timeline, shared: list[str], either: int) -> float:
    return sum(1 / math.log(degree) for name in shared if (degree := len(timeline.followees[name])) > 1)


FOLLOW: dict[str, FollowRecommender] = {
    "FollowRecSys": _anyone,
    "PreferentialAttachment": lambda user, timeline, rng: {
        name: len(timeline.followers[name]) for name in timeline.most_followed
    },
    "CommonNeighbors": _two_steps_away(lambda timeline, shared, either: len(shared)),
    "Jaccard": _two_steps_away(lambda timeline, shared, either: len(shared) / either),
    "AdamicAdar": _two_steps_away(_adamic_adar),
}


def feed(recommender: ContentRecommender, reader: Profile, timeline: Timeline, rng: Random) -> list[Post]:
    given = (post for post in recommender(reader, timeline, rng) if timeline.step - post.step < timeline.visibility)
    return list(dict.fromkeys(islice(timeline.unread(reader.name, timeline.ranked(given)), timeline.feed_size)))


def suggestion(recommender: FollowRecommender, user: Profile, timeline: Timeline, bias: float, rng: Random) -> str:
    """Whom to suggest, or nobody. Where the recommender has no one, as on an empty graph, anyone will do."""
    known = {user.name, *timeline.followees[user.name], *timeline.muted}
    for each in (recommender, _anyone):
        scores = each(user, timeline, rng)
        fresh = [
            name for name, score in scores.items() if score > 0 and name in timeline.accounts and name not in known
        ]
        if best := sorted(fresh, key=lambda name: -scores[name])[:SUGGESTIONS]:
            alike = [timeline.accounts[name].traits.get("leaning") == user.traits.get("leaning") for name in best]
            return rng.choices(best, [scores[name] * bias**same for name, same in zip(best, alike, strict=True)])[0]
    return ""
