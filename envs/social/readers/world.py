"""A table of posts as a whole platform: who is there, what they have said, and what they went on to say."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path

from ....util import InputError, fold, warn_once
from ..population import Population, User, gathered
from .posts import Columns, read_posts, split
from .threads import RealPost, bios_in, has_content
from .times import aware

MOST_STAGED = 200
"""The platform opens with so many of the latest past posts."""


@dataclass(frozen=True)
class RealWorld:
    people: Population
    """With their past posts as their histories. Each follows those whom it has answered."""
    past: Sequence[RealPost]
    future: Sequence[RealPost]
    start: datetime

    @property
    def span(self) -> timedelta:
        """Of the future."""
        return self.future[-1].time - self.start if self.future else timedelta()

    @property
    def staged(self) -> Sequence[RealPost]:
        return self.past[-MOST_STAGED:]

    def with_profiles(self, given: Population) -> Population:
        """Its users, as a population's file describes them. That may have more."""
        own = {fold(name): user for name, user in self.people.users.items()}
        users = dict(self.people.users)
        names = {name: own[fold(name)].name if fold(name) in own else name for name in given.users}
        for name, user in given.users.items():
            history = own[fold(name)].history if fold(name) in own else ()
            users[names[name]] = replace(user, name=names[name], history=(*user.history, *history))
        follows = [*self.people.follows, *((names[follower], names[followee]) for follower, followee in given.follows)]
        return gathered(users.values(), follows, self.people.oddities + given.oddities)


def read_world(path: Path, columns: Columns, cutoff: float | datetime | None) -> RealWorld:
    table = read_posts(path, columns)
    if not (posts := [post for post in table.posts if not post.deleted and has_content(post.text)]):
        raise InputError(f"{path} has no post with an author and a text.")
    past, future = split(posts, cutoff)
    span = f"{path} runs from {posts[0].time:%Y-%m-%d %H:%M} to {posts[-1].time:%Y-%m-%d %H:%M}"
    if isinstance(cutoff, datetime) and not past:
        raise InputError(f"cutoff: no post comes before it. {span}.")
    if isinstance(cutoff, datetime) and not future:
        warn_once(f"cutoff: no post comes after it, so all are past. {span}.")
    authors, histories = {post.id: post.author for post in past}, defaultdict(list)
    for post in past:
        histories[post.author].append(post.text)
    users = {name: User(name, bio, history=tuple(histories[name])) for name, bio in bios_in(posts).items()}
    answered = ((post.author, authors.get(post.parent or "")) for post in past)
    follows = [(author, other) for author, other in answered if other and other != author]
    start = aware(cutoff) if isinstance(cutoff, datetime) else (past[-1] if past else future[0]).time
    return RealWorld(gathered(users.values(), follows, table.oddities), past, future, start)
