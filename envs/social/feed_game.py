"""What the games on the platform share: in each step users visit, read their feeds, and act at once."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from functools import cached_property
from typing import Any

from ..core.compound import OneOf
from ..core.errors import IllegalReply
from ..core.forms import PASS, Choice, Form, Say
from ..core.game import Ask, Game, Rules
from ..core.text import one_line
from .interventions import Intervention
from .options import FeedOptions
from .platform import Platform, Post

TEMPLATES = {
    "post": "[{id}] {text}",
    "reply": "[{id}, to {other}] {text}",
    "quote": "[{id}, quoting {other}] {text}",
    "notice": "{text}",
    "end": "{posters} of {users} users made {posts} posts in {steps} steps.",
    # For the record alone.
    "repost": "[reposts {other}'s {parent}]",
    "copied": "{count} users do as {voice} does.",
    "removed": "Post {id} is removed.",
    "not_removed": "There is no post {id} to remove.",
    "muted": "{user} is muted.",
    "oddities": "Irregular in the data: {oddities}.",
}
NOTHING: Mapping[str, str] = dict.fromkeys(("do nothing", "I do nothing", "nothing"), PASS)
IN_REACH = 6
"""A user can answer all of a new feed, and otherwise this many of the posts that it saw last."""


class PostNumber(Choice):
    """A question stays in every later prompt, so it does not list the numbers, which stand before the posts anyway."""

    def hint(self) -> str:
        return "number"

    def read(self, text: str) -> str:
        try:
            return super().read(text)
        except IllegalReply:
            raise IllegalReply(f"Give {super().hint()}.") from None


class FeedGame(Game):
    """A game calls `open`, then `step` for each step, then `close`. Its templates include one named `act`."""

    options: FeedOptions
    verbs: Sequence[str]
    """Some of post, reply, quote, repost and like."""

    @cached_property
    def players(self) -> Sequence[str]:
        return list(self.options.voices)

    def open(self, feed_size: int, recommended: int) -> None:
        people, rng = self.options.people, self.stream("sure visits")
        self.platform = Platform(people.follows, feed_size, recommended)
        self.schedule = self.options.schedule
        self.pinned: list[Post] = []
        """Posts that every visitor is shown, and can always answer."""
        self._sure_visit = {name: rng.randint(1, len(self.schedule)) for name in people.users}
        self._recent: defaultdict[str, deque[Post]] = defaultdict(lambda: deque(maxlen=IN_REACH))
        self.unread = set(self.players)
        """Those who were told something, if only the rules, since they were last asked."""
        self._posts: list[Post] = []
        """Those that users made themselves."""
        voices = self.options.voices if self.options.archetypes else {}
        self.record("population", users=list(people.users), follows=people.follows, voices=voices)
        if people.oddities:
            counts = dict(people.oddities)
            listed = ", ".join(f"{oddity} ({count})" for oddity, count in counts.items())
            self.record("oddities", counts=counts, summary=self.word("oddities", oddities=listed))

    def begin(self, step: int) -> None:
        self.phase(f"Step {step}, {self.schedule[step - 1]:%Y-%m-%d %H:%M}")
        for number, intervention in enumerate(self.options.interventions):
            if intervention.step == step:
                self.intervene(intervention, number)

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
            if list(form.verbs) != [PASS]
        )
        for player, action in actions.items():
            self.carry_out(action, player, visitors[player], step)
        return actions

    def close(self) -> None:
        counts = {"posts": len(self._posts), "posters": len({post.author for post in self._posts})}
        counts |= {"users": len(self.options.active_users), "steps": len(self.schedule)}
        self.conclude(self.word("end", **counts), announce=False, truncated=False, **counts)

    def visitors(self, step: int) -> dict[str, list[str]]:
        """By the player who acts for them. All users draw, so that no switch changes who visits when."""
        rng, hour, here = self.stream(f"visits/{step}"), self.schedule[step - 1].hour, set()
        for name, user in self.options.people.users.items():
            chance = self.options.activity * (user.hours[hour] if user.hours else 1)
            if rng.random() < chance or self._sure_visit[name] == step or self.options.activity == 1:
                here.add(name)
        visitors = {voice: [name for name in users if name in here] for voice, users in self.options.voices.items()}
        return {voice: users for voice, users in visitors.items() if users}

    def show_feeds(self, feeds: Mapping[str, Sequence[Post]]) -> None:
        readers = defaultdict(list)
        for player, feed in feeds.items():
            for post in feed:
                readers[post.id].append(player)
        for number in sorted(readers):
            post = self.platform.posts[number]
            self.tell(self.worded(post), sender=post.author, to=readers[number], again=True)

    def worded(self, post: Post) -> str:
        other = self.platform.posts[post.parent].author if post.parent else None
        return self.word(post.kind, id=post.id, text=post.text, parent=post.parent, other=other)

    def form(self, player: str, feed: Sequence[Post]) -> OneOf:
        self._recent[player] += feed
        in_reach = sorted(
            {post.id for post in (*self.pinned, *self._recent[player], *feed) if self.platform.shows(post)}
        )
        fields: dict[str, dict[str, Form[Any]]] = {"post": {"text": Say(self.options.post_chars)}, PASS: {}}
        if in_reach:
            target: dict[str, Form[Any]] = {"post": PostNumber([str(number) for number in in_reach])}
            fields |= dict.fromkeys(("reply", "quote"), target | fields["post"])
            fields |= dict.fromkeys(("repost", "like"), target)
        verbs = {verb: fields[verb] for verb in (*self.verbs, PASS) if verb in fields}
        return OneOf(verbs, opener="I", aliases=NOTHING)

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
            self.record("post", **asdict(post), **told)
            self._posts.append(post)
            self.platform.mark_seen(post, [player])
            origin = post.origin
        if verb != PASS and list(users) != [player]:
            self.record(
                "copied", voice=player, users=users, summary=self.word("copied", count=len(users), voice=player)
            )

    def stage(self, author: str, text: str, step: int, readers: Iterable[str] | None) -> Post:
        """Publish a post that no player wrote, to `readers` alone or as any other."""
        post = self.platform.publish(author, step, "post", one_line(text), readers=readers)
        self.record("post", **asdict(post), staged=True, summary=f"{author}: {self.worded(post)}")
        return post

    def notify(self, text: str, users: Iterable[str] | None = None) -> None:
        """Tell something that is no post. It counts as new at a player's next visit."""
        players = [name for name in (self.players if users is None else users) if name in self.options.voices]
        self.tell(text, to=None if users is None else players)
        self.unread.update(players)

    def intervene(self, intervention: Intervention, number: int) -> None:
        everyone, audience = list(self.options.people.users), intervention.to
        if intervention.share is not None:
            audience = self.stream(f"audience/{number}").sample(everyone, round(intervention.share * len(everyone)))
        facts = intervention.model_dump(exclude_none=True) | {"to": audience}
        if intervention.post and intervention.by:
            usual = None if intervention.by in self.options.people.users else everyone
            self.stage(intervention.by, intervention.post, intervention.step, usual if audience is None else audience)
        elif intervention.show:
            self.notify(self.word("notice", text=one_line(intervention.show)), audience)
        elif intervention.mute:
            self.platform.muted.add(intervention.mute)
            facts["summary"] = self.word("muted", user=intervention.mute)
        elif intervention.remove in self.platform.posts:
            self.platform.removed.add(intervention.remove)
            facts["summary"] = self.word("removed", id=intervention.remove)
        else:
            facts["summary"] = self.word("not_removed", id=intervention.remove)
        self.record("intervention", **facts)
