"""Which thread is played, by whom, and what they take from people in other events."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ....util import MOST_USERS, DataPlace, InputError, unknown, validated, warn_once
from ..options import FeedOptions, PlatformOptions
from ..population import Population, User, gathered, made_up_follows, made_up_users
from ..quoting import own_words
from ..readers.corpus import Origin, distinct_threads, places_in, sample_apart, threads_beside
from ..readers.posts import read_posts, split
from ..readers.profiles import read_population, with_edges
from ..readers.threads import RealPost, Thread, find_threads, is_thread, read_thread
from .habits import USUAL_STEPS, Habits, real_plan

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


def held_out_names(given: Any) -> list[str]:
    """One name will do for a list, and a thread's id may have been read as a number."""
    return [str(name) for name in (given if isinstance(given, list | tuple) else [given]) if name is not None]


class RumorThreadOptions(FeedOptions):
    data: DataPlace | None = None
    """A thread's folder, a table of posts, or (for many runs) a whole data set. By default a made-up thread."""
    root: Annotated[str | None, BeforeValidator(lambda given: given if given is None else str(given))] = None
    """In a table of several threads: the id of the post whose thread is played."""
    event: str | None = None
    """If `data` is a whole data set, play only this event's threads."""
    source: str | None = Field(None, min_length=1)
    """A claim of your own, which the first user posts. It has no ground truth."""
    users: int | None = Field(None, ge=2, le=MOST_USERS)
    """Without `data`: how many users to generate, or to take from `population`."""
    steps: int | None = Field(None, ge=1, le=10_000)
    """The number of steps. By default the real thread's depth, but at least 3; with `habits`, 20."""
    feed_size: int = Field(3, ge=0, le=100)
    """The maximum number of posts shown per visit from followees and from anyone who answered the user."""
    recommended: int = Field(2, ge=0, le=50)
    """How many of the newest posts by anyone a visit also shows. With `habits` the default is 0."""
    replies: bool = True
    """Whether users can reply as well as quote."""
    summarise: bool = False
    """Have the service seat `Biographer` turn each bio into a sentence."""
    examples: int = Field(0, ge=0, le=50)
    """How many real replies from other events each user is shown."""
    habits: Literal["fitted", "real"] | Habits | None = None
    """What decides who replies to which post: probabilities `fitted` on other events, the structure of the `real`
    thread, or probabilities that you give. By default each visiting user decides."""
    corpus: DataPlace | None = None
    """The threads that `examples` and fitted `habits` come from. By default the other events in `data`'s data set."""
    hold_out: Annotated[list[str], BeforeValidator(held_out_names)] = Field(default_factory=list)
    """Events, or thread ids, to exclude from `corpus` and from training. The event being played is always excluded."""

    @model_validator(mode="before")
    @classmethod
    def _habits_need_no_recommendations(cls, given: Any) -> Any:
        return {"recommended": 0, **given} if isinstance(given, dict) and given.get("habits") else given

    @model_validator(mode="after")
    def _voices_can_be_had(self) -> Self:
        if self.habits and (self.archetypes or not self.replies):
            raise InputError(
                "habits: each user must write its own replies, which `archetypes` and `replies: false` "
                "rule out. Set habits=null."
            )
        if self.habits == "real" and not self.thread.replies:
            raise InputError("habits: `real` needs a real thread with replies. Set `data`.")
        if self.examples and len(self.example_pool) < self.examples:
            raise InputError(f"examples: the other events have only {len(self.example_pool)} replies to show.")
        if self.habits and any(intervention.post for intervention in self.interventions):
            warn_once("Under `habits` users read a planted post, but never answer it. For its spread, set habits=null.")
        self.chances  # noqa: B018
        return self

    @cached_property
    def other_threads(self) -> Sequence[Thread]:
        if not (self.corpus or self.data):
            raise InputError("corpus: `examples` and fitted `habits` need real threads. Name a data set.")
        data = self.corpus or self.data or Path()
        places = places_in(data, self.columns) if self.corpus or data.is_file() else threads_beside(data)
        threads = sample_apart(places, self.columns, Origin.of(self.thread), self.hold_out)
        if self.cutoff and data == self.data:  # its other threads may tell what came next
            now = (self.thread.source, *self.thread.past)[-1].time
            threads = [replace(thread, replies=past) for thread in threads if (past := split(thread.replies, now)[0])]
        if not threads:
            where = f"in {data}" if self.corpus or data.is_file() else f"beside {data}"
            raise InputError(
                f"corpus: there is no thread of another event {where}. Replies that are scored must stay out of "
                "prompts and fitting, so play one event, or name a `corpus` of other events."
            )
        return threads

    @cached_property
    def example_pool(self) -> Sequence[RealPost]:
        replies = (reply for thread in self.other_threads for reply in in_own_words(thread))
        return [reply for reply in replies if 0 < len(reply.text) <= self.post_chars]

    @cached_property
    def chances(self) -> Habits | None:
        """The habits, unless they are the real thread's."""
        if self.habits == "fitted":
            return Habits.fitted(self.other_threads)
        return None if self.habits == "real" else self.habits

    def digests(self) -> dict[str, str]:
        """A corpus is too large to hash for each run, so what was taken from it stands for it."""
        digests = super(RumorThreadOptions, self.model_copy(update={"corpus": None})).digests()
        if self.examples or self.habits == "fitted":
            taken = [self.chances, *(reply.text for reply in (self.example_pool if self.examples else ()))]
            digests["corpus"] = sha256(repr(taken).encode()).hexdigest()
        return digests

    @cached_property
    def thread(self) -> Thread:
        if self.data and (self.source or self.users):
            raise InputError("data: a real thread has its own `source` and `users`, so leave those options out.")
        thread = _cut(self._read(self.data), self.cutoff) if self.data else _made_up()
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

    def _read(self, data: Path) -> Thread:
        if not data.is_file():
            return read_thread(data, keeps_deleted=self.revision == 1)
        table = read_posts(data, self.columns)
        threads = table.threads
        if self.root is None and len(threads) > 1:
            largest = max(threads, key=lambda root: len(threads[root].replies))
            raise InputError(f"{data} has {len(threads):,} threads. To play one, name it, as in --set root={largest}")
        if self.root and self.root not in threads:
            owners = (root for root, thread in threads.items() for reply in thread.replies if reply.id == self.root)
            hint = "".join(f" It is a reply in the thread of {root}." for root in owners)
            raise InputError(
                f"root: no thread in {data} begins with the post {self.root}.{hint} {table.describe_roots()}"
            )
        return threads[self.root or next(iter(threads))]

    @property
    def real_posts(self) -> Sequence[RealPost] | None:
        return [*self.thread.past, *self.thread.replies] if self.data else None

    @cached_property
    def people(self) -> Population:
        return self.thread.people

    @property
    def fixed_posts(self) -> int:
        return 1 + len(self.thread.past)

    @property
    def schedule(self) -> Sequence[datetime]:
        if self.habits == "real":
            usual = max(planned.step for planned in real_plan(self.thread))
        else:
            usual = USUAL_STEPS if self.habits else max(FEWEST_STEPS, self.thread.depth)
        steps, start = self.steps or usual, (self.thread.source, *self.thread.past)[-1].time
        span = self.thread.replies[-1].time - start if self.thread.replies else timedelta()
        return [start + step * (span / steps if span > timedelta() else STEP) for step in range(steps)]

    @classmethod
    def scenarios_in(cls, given: Mapping[str, Any]) -> list[dict[str, Any]] | None:
        """Where other events lend replies or habits, all those that are played here are held out."""
        data = Path(given.get("data") or "").expanduser()
        if not given.get("data") or given.get("root") or is_thread(data) or not (data.is_file() or find_threads(data)):
            return None
        reading = cls.reading(given)
        threads, apart = distinct_threads(data, reading.columns), {}
        if event := given.get("event"):
            events = sorted({Origin.of(thread).name for thread in threads.values()})
            threads = {place: thread for place, thread in threads.items() if Origin.of(thread).is_among([str(event)])}
            if not threads:
                raise InputError(f"event: {unknown('event', event, events)}")
        if not (
            threads := {place: thread for place, thread in threads.items() if _cut(thread, reading.cutoff).replies}
        ):
            raise InputError(f"cutoff: no thread in {data} goes on after it.")
        if given.get("examples") or given.get("habits") == "fitted":
            played = sorted({Origin.of(thread).name for thread in threads.values()})
            apart = {"hold_out": list(dict.fromkeys([*held_out_names(given.get("hold_out")), *played]))}
        return [place.options | apart for place in threads]

    @staticmethod
    def reading(given: Mapping[str, Any]) -> PlatformOptions:
        """The options that say how a data set is read, which are needed before one of its threads is chosen."""
        return validated(PlatformOptions, {name: given[name] for name in ("columns", "cutoff") if name in given})


def _cut(thread: Thread, cutoff: float | datetime | None) -> Thread:
    past, replies = split(thread.replies, cutoff)
    return replace(thread, past=past, replies=replies)


def in_own_words(thread: Thread) -> list[RealPost]:
    """Its replies without handles, links and what they quote. One that only quotes is left empty."""
    texts = {post.id: post.text for post in (thread.source, *thread.past, *thread.replies)}
    quoted = ((reply, [thread.source.text, texts[reply.parent or thread.source.id]]) for reply in thread.replies)
    return [replace(reply, text=own_words(reply.text, earlier)) for reply, earlier in quoted]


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
