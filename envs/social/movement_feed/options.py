"""The options of `movement_feed`, and the population and ground truth that follow from them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property
from math import ceil
from random import Random
from typing import NamedTuple

from pydantic import Field, PositiveInt

from ....util import MOST_USERS, DataPath, DataPlace, InputError, Options, fold, listing, one_line, unknown, warn_once
from ..opinions import OpinionModel
from ..options import FeedOptions
from ..population import Population, User, gathered, made_up_follows, made_up_users
from ..readers.profiles import read_population, with_edges, with_histories
from ..readers.stances import Said, read_stances, read_truth
from ..readers.threads import RealPost
from ..readers.times import Time, aware
from ..readers.world import RealWorld, read_world
from .stand_in import stand_ins

MADE_UP_TOPIC = "a ban on cars in the town centre"
MADE_UP_NEWS = {
    1: "The council has voted to ban cars from the town centre next spring.",
    8: "Two hundred shopkeepers marched against the car ban today, and as many cyclists for it.",
}
USUAL_USERS = 12


class InlineUser(Options):
    name: str
    persona: str = ""
    follows: list[str] = Field(default_factory=list)
    attitude: float | None = Field(None, ge=-1, le=1)


class World(NamedTuple):
    people: Population
    truth: Sequence[Said]


class MovementOptions(FeedOptions):
    data: DataPath | None = None
    """A table of real posts, which supplies the users, their histories and the ground truth. It also sets the defaults
    of `start` and `step_hours`."""
    topic: str | None = None
    """The cause that users support or oppose. By default a made-up one, which comes with its own news."""
    news: dict[PositiveInt, str] | None = None
    """The news shown to all users, by step. Steps count from 1, and news after the last step is never shown."""
    users: int | None = Field(None, ge=1, le=MOST_USERS)
    """How many users to generate (default 12), or to take from the start of `population` (default all)."""
    steps: int = Field(14, ge=1, le=10_000)
    """How many steps there are."""
    step_hours: float = Field(12, gt=0, le=10_000)
    """The length of a step, in hours."""
    start: Time = datetime(2030, 5, 6, 20)
    """The time of the first step."""
    feed_size: int = Field(5, ge=0, le=100)
    """The maximum number of posts shown per visit. They come from followees and from anyone who answered the user."""
    replies: bool = False
    """Whether users can also reply."""
    likes: bool = False
    """Whether users can also like."""
    profiles: list[InlineUser] | None = None
    """Users given inline instead of in a file, each with a `name`, a `persona`, whom it `follows`, and an
    `attitude`."""
    stances: DataPlace | None = None
    """Labelled texts from which to build stand-in users: a table of `text` and `stance`, or a TweetEval folder."""
    histories: DataPlace | None = None
    """HiSim's folder of past tweets, with a `NAME.txt` for each user."""
    recall: int = Field(2, ge=0)
    """The maximum number of its own past posts that a user recalls at the start, and again on each visit."""
    truth: DataPath | None = None
    """What the real users posted: a table of `user`, `step` and `text`, and optionally `stance` and `content`."""
    core_users: PositiveInt | list[str] | None = None
    """The users that agents play: a list of names, or a count of the most followed. The rest form a crowd that is
    simulated by the `opinions` model."""
    opinions: OpinionModel = OpinionModel()
    """The crowd's opinion model."""

    @property
    def subject(self) -> str:
        file = self.stances or self.data
        return one_line(self.topic or (file.stem if file else MADE_UP_TOPIC))

    @cached_property
    def real(self) -> RealWorld | None:
        if not self.data:
            return None
        for name in ("profiles", "stances", "truth", "users"):
            if getattr(self, name):
                raise InputError(
                    f"{name}: the table of posts in `data` already defines the users and their posts. Remove one "
                    "of the two options."
                )
        if not self.topic:
            warn_once(
                f"Users are told that people are talking about {self.subject}, after the file's name. Set `topic`."
            )
        real = read_world(self.data, self.columns, self.cutoff)
        self.settle(start=real.start)
        if real.span > timedelta():
            self.settle(step_hours=min(10_000, real.span / self.steps / timedelta(hours=1)))
        return real

    @property
    def real_posts(self) -> Sequence[RealPost] | None:
        return [*self.real.past, *self.real.future] if self.real else None

    @property
    def fixed_posts(self) -> int:
        return len(self.real.staged) if self.real else 0

    @property
    def headlines(self) -> dict[int, str]:
        return (MADE_UP_NEWS if self.subject == MADE_UP_TOPIC else {}) if self.news is None else self.news

    @property
    def schedule(self) -> Sequence[datetime]:
        return [self.start + step * timedelta(hours=self.step_hours) for step in range(self.steps)]

    @property
    def active_users(self) -> Sequence[str]:
        users = self.people.users
        if isinstance(self.core_users, int):
            if self.core_users > len(users):
                raise InputError(f"core_users: there are only {len(users):,} users, not {self.core_users:,}.")
            return self.people.by_reach[: self.core_users]
        for name in self.core_users or ():
            if name not in users:
                raise InputError(f"core_users: {unknown('user', name, users)}")
        return [name for name in users if self.core_users is None or name in self.core_users]

    @cached_property
    def people(self) -> Population:
        return self.world.people

    @cached_property
    def world(self) -> World:
        rng = Random(self.population_seed)
        people, truth = self._users(rng)
        if self.edges and not self.population:
            people = with_edges(people, self.edges)
        if not (people.follows or self.edges) and self.profiles is None:
            oddities = people.oddities + Counter(
                {"file without follows, so they were generated": int(bool(self.population or self.data))}
            )
            people = Population(people.users, made_up_follows(list(people.users), rng), +oddities)
        if self.core_users is not None:
            blank = sum(user.attitude is None and "stance" not in user.traits for user in people.users.values())
            people = replace(people, oddities=people.oddities + Counter({"user whose attitude starts at 0": blank}))
        people = with_histories(people, self.histories, self.start, self.revision) if self.histories else people
        return _scorable(people, read_truth(self.truth) if self.truth else truth, self.steps)

    def _users(self, rng: Random) -> World:
        if len(given := [name for name in ("population", "profiles", "stances") if getattr(self, name)]) > 1:
            raise InputError(f"{listing(given)} each define the users. Give only one.")
        if self.real:
            given = read_population(self.population, self.edges) if self.population else None
            people = self.real.with_profiles(given) if given else self.real.people
            return World(people, [Said(post.author, self._step_of(post), post.text, {}) for post in self.real.future])
        if self.population:
            return World(read_population(self.population, self.edges).first(self.users), ())
        if self.profiles is not None:
            users = (User(each.name, one_line(each.persona), attitude=each.attitude) for each in self.profiles)
            follows = ((each.name, followee) for each in self.profiles for followee in each.follows)
            return World(gathered(users, follows).first(self.users), ())
        if self.stances:
            made, truth = stand_ins(read_stances(self.stances), self.users or USUAL_USERS, self.steps, rng)
            return World(gathered(made, ()), truth)
        return World(gathered(made_up_users(self.users or USUAL_USERS, rng), ()), ())

    def _step_of(self, post: RealPost) -> int:
        hours = (post.time - aware(self.start)) / timedelta(hours=1)
        return max(1, ceil(round(hours / self.step_hours, 6)))


def _scorable(people: Population, truth: Sequence[Said], steps: int) -> World:
    """Without the real posts that cannot be targets, which are counted."""
    kept, oddities = [], Counter(people.oddities)
    users = people.users if truth else {}
    known = {name: {fold(user.persona), *map(fold, user.history)} for name, user in users.items()}
    names = {fold(name): name for name in users}
    for said in (each._replace(user=names.get(fold(each.user), each.user)) for each in truth):
        flaws = {
            "real post by an outsider": said.user not in known,
            "real post after the last step": said.step > steps,
            "real post without text": not said.text,
            "real post that is in its user's past": fold(said.text) in known.get(said.user, ()),
        }
        if flaw := next((flaw for flaw, found in flaws.items() if found), None):
            oddities[flaw] += 1
        else:
            kept.append(said)
    return World(Population(people.users, people.follows, oddities), kept)
