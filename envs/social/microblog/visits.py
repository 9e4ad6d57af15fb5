"""One user's turn: two actions are drawn, and whatever they allow becomes one form."""

from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random
from typing import Any

from ...core import PASS, Choice, Form, OneOf
from ..platform import Post
from ..platform_game import NOTHING, PostNumber, PostText
from . import recommenders
from .options import MicroblogOptions
from .people import Profile
from .timeline import Timeline

DRAWS = 2
FINDS = 2
"""How many posts a search or the news adds to a feed."""
VOTES = Choice(["left", "right", "neither"])


class Visit:
    """`images` holds the numbers of the pictures that can be posted."""

    def __init__(
        self, user: Profile, timeline: Timeline, options: MicroblogOptions, images: Sequence[int], rng: Random
    ) -> None:
        self.user, self.timeline, self.options, self.rng = user, timeline, options, rng
        interests = timeline.interests[user.name].at(timeline.step)
        self.topics = rng.sample(interests, min(len(interests), rng.randint(1, 2)))
        chosen = options.content_recommender
        recommender = recommenders.CONTENT[chosen] if isinstance(chosen, str) else chosen
        self.feed = [*timeline.read(user.name), *recommenders.feed(recommender, user, timeline, rng)]
        self.shown = {post.id: post for post in self.feed}
        self.notes: list[tuple[str, dict[str, Any]]] = []
        """What it is told beside the posts, as a template's name and fields."""
        self.offers: dict[str, dict[str, str]] = {}
        """By verb, each post or account that it can be aimed at, with the action that offered it."""
        self.image, self._images = 0, images
        self.drawn = self._draw()
        self._mention()
        if rng.random() < options.agents.probability_of_secondary_follow:
            self._authors()

    def _draw(self) -> list[str]:
        """With replacement, among the actions that are possible now."""
        weights = {name: each for name, each in self.options.simulation.actions_likelihood.items() if each > 0}
        weights.pop("reply", None)
        drawn: list[str] = []
        while weights and len(drawn) < DRAWS:
            (action,) = self.rng.choices(list(weights), list(weights.values()))
            if action in drawn or getattr(self, f"_{action}")():
                drawn.append(action)
            else:
                del weights[action]
        return drawn

    def _offer(self, verb: str, action: str, posts: Sequence[Post] | None = None) -> bool:
        for target in [""] if posts is None else [str(post.id) for post in posts]:
            self.offers.setdefault(verb, {}).setdefault(target, action)
        reading = self.options.agents.max_length_thread_reading if verb in ("comment", "reply") else 1
        for post in posts or ():
            self.shown |= {each.id: each for each in self.timeline.thread_before(post, reading)}
        return posts is None or bool(posts)

    def _unread(self, posts: Iterable[Post], most: int = FINDS) -> list[Post]:
        return list(islice(self.timeline.unread(self.user.name, self.timeline.ranked(posts)), most))

    # Each action makes its offers, and says whether it is possible.

    def _post(self) -> bool:
        return self._offer("post", "post")

    def _comment(self) -> bool:
        return self._offer("comment", "comment", self.feed)

    def _read(self) -> bool:
        return self._offer("like", "read", self.feed) and self._offer("dislike", "read", self.feed)

    def _share(self) -> bool:
        news = self._unread(self.timeline.find("news"))
        return self._offer("share", "share", news if news and self.options.revision == 1 else [*news, *self.feed])

    def _search(self) -> bool:
        own = (self.timeline.details[post.id] for post in self.timeline.find("author", self.user.name))
        hashtags = list(dict.fromkeys(hashtag for details in own for hashtag in details.hashtags))
        queries = [("hashtag", each) for each in self.rng.sample(hashtags, min(1, len(hashtags)))]
        for kind, query in [*queries, *(("topic", topic) for topic in self.topics)]:
            if found := self._unread(self.timeline.find(kind, query)):
                self.notes.append(("found", {"query": "#" * (kind == "hashtag") + query, "ids": _ids(found)}))
                return self._offer("comment", "search", found)
        return False

    def _news(self) -> bool:
        if news := self._unread(self.timeline.find("news")):
            self.notes.append(("latest_news", {"ids": _ids(news)}))
        return all(self._offer(verb, "news", news) for verb in ("comment", "like", "dislike"))

    def _image(self) -> bool:
        self.image = self.rng.choice(self._images) if self._images else 0
        return bool(self.image) and self._offer("caption", "image")

    def _cast(self) -> bool:
        return self._offer("vote", "cast")

    def _mention(self) -> None:
        """A mention is shown once. Answering it is allowed as commenting is, unless `reply` has a weight."""
        action = "reply" if "reply" in self.options.simulation.actions_likelihood else "comment"
        mentions = self.timeline.find("mention", self.user.name) if self.options.allows(action) else ()
        for post in self._unread(mentions, 1):
            self.timeline.mark_seen(post, [self.user.name])
            self.notes.append(("mentioned", {"id": post.id}))
            self._offer("reply", "reply", [post])

    def _authors(self) -> None:
        for author in (post.author for post in self.feed if post.author in self.timeline.accounts):
            verb = "unfollow" if author in self.timeline.followees[self.user.name] else "follow"
            self.offers.setdefault(verb, {})[author] = verb

    def form(self) -> OneOf:
        verbs: dict[str, dict[str, Form[Any]]] = {}
        for verb, targets in self.offers.items():
            if verb in ("follow", "unfollow"):
                verbs[verb] = {"account": Choice(list(targets))}
            elif verb == "vote":
                verbs[verb] = {"side": VOTES}
            else:
                verbs[verb] = {} if "" in targets else {"post": PostNumber(list(targets))}
                verbs[verb] |= {} if verb in ("like", "dislike") else {"text": PostText(self.options.post_chars)}
        return OneOf({**verbs, PASS: {}}, opener="I", aliases=NOTHING)


def _ids(posts: Iterable[Post]) -> list[str]:
    return sorted((str(post.id) for post in posts), key=int)
