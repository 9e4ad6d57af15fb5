"""Users answer a claim that nobody has checked. The real replies are kept for scoring, and reach no player."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any

from pydantic import Field

from ....util import MOST_USERS, DataPlace, InputError, lazy
from ...core import Rules, Say
from .. import feed_game
from ..options import FeedOptions
from ..platform import Post
from ..population import Population, User, gathered, made_up_follows, made_up_users
from ..readers.profiles import read_population, with_edges
from ..readers.threads import RealPost, Thread, find_threads, is_thread, read_thread

TEMPLATES = feed_game.TEMPLATES | {
    "rules": "You are on a social network, where each post has a number. Answer posts as you would, or pass.",
    "persona": "You are {name}.",
    "bio": "Your profile: {bio}",
    "act": "What do you do, {name}?",
    "rules_biographer": "You turn a profile from a social network into one sentence about its owner.",
    "summarise": "Describe {name}, whose profile says: {bio}",
}
BIOGRAPHER = "Biographer"
FEWEST_STEPS, STEP = 3, timedelta(minutes=3)
_START = datetime(2030, 5, 6, 9, tzinfo=UTC)
_MADE_UP = (
    ("HarbourNews", "Local news as it happens.", "The Mill Street bridge is said to have collapsed, with cars on it."),
    ("Ada", "Night nurse. I believe things when I see them.", "Who says so? No one has been brought in to us."),
    ("Bram", "Bus driver, father of three, worries a lot.", "Awful. I drive over it every day."),
    ("Cleo", "Bridge engineer. Allergic to nonsense.", "Not true. It is only closed for an inspection."),
    ("Dan", "The council hides everything. Wake up.", "I knew it would fall. They were warned for years."),
    ("Eva", "Student, always online.", "Is there a photo?"),
)
log = logging.getLogger(__name__)


class RumorThreadOptions(FeedOptions):
    data: DataPlace | None = None
    """A thread's folder, or for a comparison a whole data set. By default a made-up thread plays."""
    source: str | None = Field(None, min_length=1)
    """A claim of your own, which the first user posts. It has no ground truth."""
    users: int | None = Field(None, ge=2, le=MOST_USERS)
    """Without `data`: how many users to generate, or to take from `population`."""
    steps: int | None = Field(None, ge=1, le=10_000)
    """By default the real thread's depth, and at least 3."""
    feed_size: int = Field(3, ge=0, le=100)
    """The most posts a visit shows from followees and from those who answered the user."""
    recommended: int = Field(2, ge=0, le=50)
    """How many more it shows, which are the newest by anyone."""
    replies: bool = True
    """Whether users can reply as well as quote."""
    summarise: bool = False
    """Have the service seat `Biographer` turn each bio into a sentence."""

    @cached_property
    def thread(self) -> Thread:
        if self.data and (self.source or self.users):
            raise InputError("data: a real thread brings its own `source` and `users`.")
        thread = read_thread(self.data) if self.data else _made_up()
        people, rng = thread.people, Random(self.population_seed)
        if self.population:
            given = read_population(self.population, self.edges)
            people = _overlaid(people, given) if self.data else given.first(self.users)
        elif self.users:
            people = gathered(users := made_up_users(self.users, rng), made_up_follows([u.name for u in users], rng))
        if self.edges and not self.population:
            people = with_edges(replace(people, follows=()), self.edges)
        if self.data or not (self.source or self.population or self.users):
            return replace(thread, people=people)
        source = replace(thread.source, author=next(iter(people.users), ""), text=self.source or thread.source.text)
        return Thread(source, (), people, 1)

    @cached_property
    def people(self) -> Population:
        return self.thread.people

    @property
    def schedule(self) -> Sequence[datetime]:
        steps = self.steps or max(FEWEST_STEPS, self.thread.depth)
        return [self.thread.source.time + step * STEP for step in range(steps)]

    @classmethod
    def scenarios_in(cls, given: Mapping[str, Any]) -> list[dict[str, Any]] | None:
        """In an order that is random but fixed, so that the first N are a random sample."""
        folder = Path(given.get("data") or "").expanduser()
        if not given.get("data") or is_thread(folder) or not (found := find_threads(folder)):
            return None
        threads, skipped = {}, Counter[str]()
        # Data sets overlap. Of a thread's copies, the one with the most follows is played.
        for path, thread in sorted(((path, read_thread(path)) for path in found), key=_most_follows_first):
            if thread.source.id in threads or len(thread.people.users) < 2:
                skipped["a copy" if thread.source.id in threads else "nobody answered"] += 1
            else:
                threads[thread.source.id] = path
        if skipped:
            reasons = ", ".join(f"{reason} ({count})" for reason, count in sorted(skipped.items()))
            log.warning("Left out of the %d threads in %s: %s.", len(found), folder, reasons)
        if not threads:
            raise InputError(f"data: no thread in {folder} has a reply.")
        return [{"data": threads[key]} for key in Random("threads").sample(sorted(threads), len(threads))]


def _most_follows_first(found: tuple[Path, Thread]) -> int:
    return -len(found[1].people.follows)


def _made_up() -> Thread:
    posts = [RealPost(str(n), name, text, "0" if n else None, _START) for n, (name, _, text) in enumerate(_MADE_UP)]
    users = [User(name, bio) for name, bio, _ in _MADE_UP]
    follows = made_up_follows([user.name for user in users], Random(0))
    return Thread(posts[0], posts[1:], gathered(users, follows), 2, "made-up")


def _overlaid(real: Population, given: Population) -> Population:
    """A thread's own users, with the profiles and follows that a file has for them."""
    oddities = real.oddities + given.oddities
    oddities["user who is not in the population file"] += len(real.users.keys() - given.users.keys())
    users = (given.users.get(name, user) for name, user in real.users.items())
    return gathered(users, [*real.follows, *given.follows], oddities)


class RumorThread(feed_game.FeedGame):
    """Users answer a claim that nobody has checked, and are scored against the people who really did."""

    Options = RumorThreadOptions
    options: RumorThreadOptions  # pyright: ignore[reportIncompatibleVariableOverride]
    templates = TEMPLATES
    Scoring = lazy(".scoring:ThreadScoring")

    @cached_property
    def verbs(self) -> Sequence[str]:  # pyright: ignore[reportIncompatibleVariableOverride]
        return [*["reply"] * self.options.replies, "quote"]

    @cached_property
    def services(self) -> Sequence[str]:
        return [BIOGRAPHER] if self.options.summarise else []

    def play(self) -> Rules[None]:
        thread = self.options.thread
        self.open(self.options.feed_size, self.options.recommended)
        self.record_truth(thread)
        yield from self.introduce()
        self.pin(self.stage(thread.source.author, thread.source.text, 0, readers=()))
        for step in range(1, len(self.schedule) + 1):
            self.begin(step)
            yield from self.step(step)
        self.close()

    def record_truth(self, thread: Thread) -> None:
        source, *replies = (
            {"id": post.id, "author": post.author, "text": post.text, "parent": post.parent, "time": str(post.time)}
            for post in (thread.source, *thread.replies)
        )
        self.record("thread", event=thread.event, veracity=thread.veracity, source=source, replies=replies)

    def introduce(self) -> Rules[None]:
        bios = {name: self.options.people.users[name].persona for name in self.players}
        summaries = {}
        for name in filter(bios.get, bios) if self.options.summarise else ():
            # To be told the rules again starts its memory afresh, so that each prompt holds one bio.
            self.tell(self.word("rules_biographer", game=self.name), to=BIOGRAPHER, kind="rules")
            summaries[name] = yield from self.ask(
                BIOGRAPHER, self.word("summarise", name=name, bio=bios[name]), Say(200)
            )
        self.tell(self.word("rules", game=self.name), kind="rules")
        for name, bio in bios.items():
            self.tell(self.word("persona", name=name), to=name, kind="persona")
            if summaries.get(name):
                self.tell(summaries[name], sender=BIOGRAPHER, to=name, kind="persona")
            elif bio:
                self.tell(self.word("bio", bio=bio), to=name, kind="persona")

    def pin(self, source: Post) -> None:
        """The source's author has nothing to answer until somebody else does."""
        self.pinned.append(source)
        self.platform.mark_seen(source, self.players)
        self._yet_to_visit = set(self.players)
        if not self.options.archetypes:
            self.unread.discard(source.author)

    def show_feeds(self, feeds: Mapping[str, Sequence[Post]]) -> None:
        """A first visit begins with the source, unless it has been taken down by then."""
        source, newcomers = self.pinned[0], [player for player in feeds if player in self._yet_to_visit]
        self._yet_to_visit.difference_update(feeds)
        if newcomers and self.platform.shows(source):
            self.tell(self.worded(source), sender=source.author, to=newcomers, pinned=True, again=True)
        super().show_feeds(feeds)
