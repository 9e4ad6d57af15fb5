"""Users' posts, follows, reactions and feeds. An action costs what it reaches, never the length of the history."""

from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal

PostKind = Literal["post", "reply", "quote", "repost"]
LATEST = 50
"""Recommendations are made from this many of the newest posts."""


@dataclass(frozen=True, slots=True)
class Post:
    id: int
    """Counted from 1."""
    author: str
    step: int
    kind: PostKind
    text: str
    parent: int | None
    origin: int
    """The post that it repeats, or else its own id. A reader gets each origin once."""


def fields_of(value: Any) -> dict[str, Any]:
    """Of a dataclass with slots: like `asdict`, without its deep copy."""
    return {name: getattr(value, name) for name in value.__slots__}


class Platform:
    """A feed is the newest `feed_size` posts that reached a reader, and `recommended` more from anyone."""

    def __init__(self, follows: Iterable[tuple[str, str]], feed_size: int, recommended: int) -> None:
        self.feed_size, self.recommended = feed_size, recommended
        self.posts: dict[int, Post] = {}
        # Dicts stand for sets wherever their order could reach a result.
        self.followers: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self.reactions: defaultdict[int, dict[str, str]] = defaultdict(dict)
        self.removed: set[int] = set()
        self.muted: set[str] = set()
        self.labels: dict[int, str] = {}
        self.cascade_of: dict[int, int] = {}
        """For a post that is watched and for all under it: that post."""
        self.downranked: set[int] = set()
        """Watched posts."""
        self._inboxes: defaultdict[str, dict[int, Post]] = defaultdict(dict)
        self._seen: defaultdict[str, set[int]] = defaultdict(set)
        self._latest: deque[Post] = deque(maxlen=LATEST)
        for follower, followee in follows:
            self.follow(follower, followee)

    def follow(self, follower: str, followee: str) -> None:
        self.followers[followee][follower] = None

    def react(self, user: str, post: int, reaction: str) -> None:
        self.reactions[post][user] = reaction

    def publish(
        self,
        author: str,
        step: int,
        kind: PostKind,
        text: str = "",
        parent: int | None = None,
        *,
        copy_of: int = 0,
        readers: Iterable[str] | None = None,
        listed: bool = False,
    ) -> Post:
        """A post reaches its author's followers and whoever it answers, and can be recommended. A repost brings the
        followers the original. With `readers` it reaches those instead, and is recommended only if it is `listed`."""
        number, target = len(self.posts) + 1, self.posts[parent] if parent else None
        origin = target.origin if target and kind == "repost" else copy_of or number
        post = self.posts[number] = Post(number, author, step, kind, text, parent, origin)
        self.mark_seen(post, [author])
        if parent in self.cascade_of:
            self.cascade_of[number] = self.cascade_of[parent]
        followers = self.followers.get(author, ())
        if author in self.muted or readers is not None:
            self.deliver(post, readers or ())
            self._latest += [post] if listed else []
        elif target and kind == "repost":
            self.deliver(target, followers)
        else:
            self.deliver(post, [*followers, target.author] if target else followers)
            self._latest += [post] if origin == number else []
        return post

    def deliver(self, post: Post, readers: Iterable[str]) -> None:
        for reader in readers:
            if post.origin not in self._seen[reader]:
                inbox = self._inboxes[reader]
                inbox.setdefault(post.origin, post)
                if len(inbox) > 2 * self.feed_size:  # twice, since some may be removed before they are read
                    del inbox[next(iter(inbox))]

    def mark_seen(self, post: Post, readers: Iterable[str]) -> None:
        for reader in readers:
            self._seen[reader].add(post.origin)

    def shows(self, post: Post) -> bool:
        return post.id not in self.removed and post.origin not in self.removed and post.author not in self.muted

    def ranked(self, posts: Iterable[Post]) -> Iterable[Post]:
        """In their order, but with those last that were ranked down."""
        if not self.downranked:
            return posts
        return sorted(posts, key=lambda post: self.cascade_of.get(post.id) in self.downranked)

    def read(self, reader: str) -> list[Post]:
        """What is new for the reader, oldest first. A reply or a quote brings the post that it answers."""
        feed = self._take(reader, reversed(self._inboxes.pop(reader, {}).values()), self.feed_size)
        feed += self._take(reader, reversed(self._latest), self.recommended)
        answered = [self.posts[post.parent] for post in feed if post.parent]
        return sorted(feed + self._take(reader, answered, len(answered)), key=lambda post: post.id)

    def _take(self, reader: str, posts: Iterable[Post], most: int) -> list[Post]:
        seen, taken = self._seen[reader], []
        for post in islice((post for post in self.ranked(posts) if post.origin not in seen and self.shows(post)), most):
            seen.add(post.origin)
            taken.append(post)
        return taken
