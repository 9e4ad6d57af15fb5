"""The platform with the indexes that recommenders and searches need. They hold only the posts that are visible."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest
from itertools import islice

from ..platform import Platform, Post
from .interests import Interests
from .people import Profile

POOL = 200
"""A ranking looks at this many posts or accounts beyond the followees', so that its cost is bounded."""


@dataclass(frozen=True, slots=True)
class Details:
    thread: int
    """The post that its thread begins with."""
    topics: Sequence[str] = ()
    hashtags: Sequence[str] = ()
    mentions: Sequence[str] = ()
    article: int | None = None
    image: int | None = None


class Timeline(Platform):
    """What a recommender is given. It may read anything here, and must change nothing."""

    def __init__(self, feed_size: int, visibility: int, followee_share: float) -> None:
        self.followees: defaultdict[str, dict[str, None]] = defaultdict(dict)
        super().__init__((), feed_size, recommended=0)
        self.visibility, self.followee_share, self.step = visibility, followee_share, 1
        self.accounts: dict[str, Profile] = {}
        """The users and pages that are there now."""
        self.interests: dict[str, Interests] = {}
        self.details: dict[int, Details] = {}
        self.visible: list[Post] = []
        """Oldest first."""
        self.comments = Counter[int]()
        """By thread."""
        self._index: defaultdict[tuple[str, str], deque[Post]] = defaultdict(deque)

    def follow(self, follower: str, followee: str) -> None:
        super().follow(follower, followee)
        self.followees[follower][followee] = None

    def unfollow(self, follower: str, followee: str) -> None:
        del self.followers[followee][follower], self.followees[follower][followee]

    def close_account(self, name: str) -> None:
        for followee in list(self.followees[name]):
            self.unfollow(name, followee)
        for follower in list(self.followers[name]):
            self.unfollow(follower, name)
        del self.accounts[name], self.interests[name]

    def file(self, post: Post, details: Details, listed: bool = True) -> None:
        """Add a published post. One that is not `listed` reaches only those to whom it was delivered."""
        self.details[post.id] = details
        if listed:
            self.visible.append(post)
            self.comments[details.thread] += post.kind == "reply"
            for key in self._keys(post):
                self._index[key].append(post)

    def _keys(self, post: Post) -> Iterator[tuple[str, str]]:
        details = self.details[post.id]
        yield "author", post.author
        yield from (("topic", topic) for topic in details.topics)
        yield from (("hashtag", hashtag) for hashtag in details.hashtags)
        yield from (("mention", user) for user in details.mentions)
        if details.article and not post.parent:
            yield "news", ""

    def advance(self, step: int) -> None:
        """Call it before each turn, to expire posts and to renew the rankings."""
        self.step, expired = step, 0
        while expired < len(self.visible) and step - self.visible[expired].step >= self.visibility:
            for key in self._keys(self.visible[expired]):
                self._index[key].popleft()
                if not self._index[key]:
                    del self._index[key]
            expired += 1
        del self.visible[:expired]
        for ranking in ("popular", "discussed", "most_followed", "names"):
            vars(self).pop(ranking, None)

    def unread(self, reader: str, posts: Iterable[Post]) -> Iterator[Post]:
        """Without the reader's own posts, those that it has acted on, and those that were removed or muted."""
        seen = self._seen[reader]
        return (post for post in posts if post.id not in seen and self.shows(post))

    def find(self, kind: str, value: str = "") -> Iterator[Post]:
        """The newest first, by `author`, `topic`, `hashtag`, `mention`, or as `news`."""
        return islice(reversed(self._index.get((kind, value), ())), POOL)

    def by_followees(self, reader: str) -> list[Post]:
        """The newest, if there are very many."""
        posts = [post for followee in self.followees[reader] for post in self._index.get(("author", followee), ())]
        return posts if len(posts) <= POOL else nlargest(POOL, posts, lambda post: post.id)

    def thread_before(self, post: Post, most: int) -> list[Post]:
        """The post, what it answers, and so on up."""
        chain = [post]
        while len(chain) < most and post.parent and self.shows(post := self.posts[post.parent]):
            chain.append(post)
        return chain

    def reactions_to(self, post: Post) -> int:
        return len(self.reactions.get(post.id, ()))

    def comments_on(self, post: Post) -> int:
        return self.comments[self.details[post.id].thread]

    @property
    def newest(self) -> Iterator[Post]:
        return islice(reversed(self.visible), POOL)

    @cached_property
    def popular(self) -> list[Post]:
        return nlargest(POOL, reversed(self.visible), self.reactions_to)

    @cached_property
    def discussed(self) -> list[Post]:
        """The newest post of each thread."""
        latest = {self.details[post.id].thread: post for post in self.visible}
        return nlargest(POOL, latest.values(), lambda post: (self.comments_on(post), post.id))

    @cached_property
    def most_followed(self) -> list[str]:
        return nlargest(POOL, self.accounts, lambda name: len(self.followers.get(name, ())))

    @cached_property
    def names(self) -> list[str]:
        return list(self.accounts)
