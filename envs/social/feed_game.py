"""What a thread and a movement share: in each step users visit, read their feeds, and act at once."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from ...util import lazy, one_line
from ..core import PASS, Ask, Form, OneOf, Rules
from .options import FeedOptions
from .platform import Platform, Post, fields_of
from .platform_game import NOTHING, PlatformGame, PostNumber, PostText
from .platform_game import TEMPLATES as SHARED
from .readers.threads import RealPost

TEMPLATES = SHARED | {
    "end": "{posters} of {users} users made {posts} posts in {steps} steps.",
    # For the record alone.
    "repost": "[reposts {other}'s {parent}]",
    "copied": "{count} users do as {voice} does.",
    "oddities": "Irregular in the data: {oddities}.",
}
IN_REACH = 6
"""A user can answer all of a new feed, and otherwise this many of the posts that it saw last."""


class FeedGame(PlatformGame):
    """A game calls `open`, then `step` for each step, then `close`. Its templates include one named `act`."""

    options: FeedOptions  # pyright: ignore[reportIncompatibleVariableOverride]
    Baseline = lazy(".baseline:FeedBaseline")
    verbs: Sequence[str]
    """Some of post, reply, quote, repost and like."""

    @cached_property
    def players(self) -> Sequence[str]:
        return list(self.options.voices)

    def open(self, feed_size: int, recommended: int) -> None:
        people, rng = self.options.people, self.stream("sure visits")
        readers = set(self.options.active_users)
        follows = [pair for pair in people.follows if pair[0] in readers]  # a crowd reads no feed
        self.platform = Platform(follows, feed_size, recommended)
        self.schedule = self.options.schedule
        self.pinned: list[Post] = []
        """Posts that every visitor is shown, and can always answer."""
        self._readers = {name: user for name, user in people.users.items() if name in readers}
        self._sure_visit = {name: rng.randint(1, len(self.schedule)) for name in self._readers}
        self._recent: defaultdict[str, deque[Post]] = defaultdict(lambda: deque(maxlen=IN_REACH))
        self.unread = set(self.players)
        """Those who were told something, if only the rules, since they were last asked."""
        text, target = {"text": PostText(self.options.post_chars)}, {"post": PostNumber(["1"])}
        self._posting = self._form_of({"post": text})
        self._answering = self._form_of(
            {"post": text, "reply": target | text, "quote": target | text, "repost": target, "like": target}
        )
        self._posts: list[Post] = []
        """Those that users made themselves."""
        voices = self.options.voices if self.options.archetypes else {}
        stated = [user.stated_attitude for user in people.users.values()]
        attitudes = {"attitudes": stated} if any(attitude is not None for attitude in stated) else {}
        self.record("population", users=list(people.users), follows=follows, voices=voices, **attitudes)
        if people.oddities:
            counts = dict(people.oddities)
            listed = ", ".join(f"{oddity} ({count})" for oddity, count in counts.items())
            self.record("oddities", counts=counts, summary=self.word("oddities", oddities=listed))

    def begin(self, step: int) -> None:
        self.phase(f"Step {step}, {self.schedule[step - 1]:%Y-%m-%d %H:%M}")
        self.intervene(self.options.interventions, step, self.options.people.users)

    def step(self, step: int) -> Rules[dict[str, dict[str, Any]]]:
        """Returns what each player who was asked did."""
        visitors = self.visitors(step)
        feeds = {player: self.platform.read(player) for player in visitors}
        if self.options.wake == "news":
            feeds = {player: feed for player, feed in feeds.items() if feed or player in self.unread}
        self.show_feeds(feeds)
        self.unread.difference_update(feeds)
        time = f"{self.schedule[step - 1]:%A %H:%M}"
        forms = {player: self.form(player, feed) for player, feed in feeds.items()}
        actions = yield from self.ask_together(
            Ask(player, self.word("act", name=player, time=time), form)
            for player, form in forms.items()
            if len(form.verbs) > 1  # more than a pass
        )
        for player, action in actions.items():
            self.carry_out(action, player, visitors[player], step)
        return actions

    def close(self) -> None:
        counts = {"posts": len(self._posts), "posters": len({post.author for post in self._posts})}
        counts |= {"users": len(self.options.active_users), "steps": len(self.schedule)}
        self.conclude(self.word("end", **counts), announce=False, truncated=False, **counts)

    def visitors(self, step: int) -> dict[str, list[str]]:
        """By the player who acts for them. All who can act draw, so that no switch changes who visits when."""
        rng, hour, here = self.stream(f"visits/{step}"), self.schedule[step - 1].hour, set()
        for name, user in self._readers.items():
            chance = self.options.activity * (user.hours[hour] if user.hours else 1)
            if rng.random() < chance or self._sure_visit[name] == step or self.options.activity == 1:
                here.add(name)
        visitors = {voice: [name for name in users if name in here] for voice, users in self.options.voices.items()}
        return {voice: users for voice, users in visitors.items() if users}

    def form(self, player: str, feed: Sequence[Post]) -> OneOf:
        self._recent[player] += feed
        in_reach = sorted(
            {post.id for post in (*self.pinned, *self._recent[player], *feed) if self.platform.shows(post)}
        )
        return self._answering.with_field("post", PostNumber(tuple(map(str, in_reach)))) if in_reach else self._posting

    def _form_of(self, fields: Mapping[str, Mapping[str, Form[Any]]]) -> OneOf:
        verbs = {verb: fields[verb] for verb in self.verbs if verb in fields}
        return OneOf({**verbs, PASS: {}}, opener="I", aliases=NOTHING)

    def carry_out(self, action: Mapping[str, Any], player: str, users: Sequence[str], step: int) -> None:
        """`users` are the visitors that the player acts for: without archetypes, itself alone."""
        verb, parent = action["verb"], int(action.get("post", 0)) or None
        origin = 0
        for user in users if verb != PASS else ():
            if verb == "like" and parent:
                self.platform.react(user, parent, verb)
                self.record("reaction", user=user, post=parent, reaction=verb, step=step)
                continue
            post = self.platform.publish(user, step, action["verb"], action.get("text", ""), parent, copy_of=origin)
            told = {} if origin else {"speaker": player, "summary": self.worded(post)}
            self.record("post", **fields_of(post), **told)
            self._posts.append(post)
            self.platform.mark_seen(post, [player])
            origin = post.origin
        if verb != PASS and list(users) != [player]:
            self.record(
                "copied", voice=player, users=users, summary=self.word("copied", count=len(users), voice=player)
            )

    def stage(self, author: str, text: str, step: int, readers: Iterable[str] | None, listed: bool = False) -> Post:
        post = self.platform.publish(author, step, "post", one_line(text), readers=readers, listed=listed)
        self.record("post", **fields_of(post), staged=True, summary=f"{author}: {self.worded(post)}")
        return post

    def stage_past(self, past: Sequence[RealPost], staged: dict[str, Post]) -> list[Post]:
        """Publish real posts before the first step. `staged` has those that are there already, by their real ids."""
        for real in past:
            parent = staged.get(real.parent or "")
            kind = "reply" if parent else "post"
            post = staged[real.id] = self.platform.publish(real.author, 0, kind, real.text, parent and parent.id)
            summary = f"{real.author}: {self.worded(post)}"
            self.record("post", **fields_of(post), staged=True, real_id=real.id, summary=summary)
        return [staged[real.id] for real in past]

    def notify(self, text: str, users: Iterable[str] | None = None) -> None:
        """It counts as new at a player's next visit."""
        players = [name for name in (self.players if users is None else users) if name in self.options.voices]
        self.tell(text, to=None if users is None else players)
        self.unread.update(players)
