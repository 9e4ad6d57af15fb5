"""Who is on the platform and who follows whom, and a generator of both."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import islice
from random import Random

from ...util import InputError
from ..core import Frozen

FOLLOWEES = 5
SIGNS = {"support": 1, "neutral": 0, "oppose": -1}
_NAMES = "Ada Bram Cleo Dan Eva Finn Grace Hugo Iris Jon Kira Leo Mia Noah Olga Paul Rosa Sam Tara Victor"
_JOBS = "nurse teacher student farmer driver journalist shopkeeper pensioner musician plumber"
_TEMPERS = ("blunt", "cautious", "witty", "warm", "sceptical", "curious")


@dataclass(frozen=True, slots=True)
class User:
    name: str
    persona: str = ""
    traits: Mapping[str, str] = field(default_factory=Frozen)
    """What archetypes can be grouped by."""
    history: Sequence[str] = ()
    """What it posted before the game."""
    hours: Sequence[float] = ()
    """How active it is in each hour of the day, as a multiple of its mean."""
    attitude: float | None = None
    """From -1, against the topic, to 1."""

    @property
    def stated_attitude(self) -> float | None:
        """Its attitude, or else the sign of its stance."""
        return SIGNS.get(self.traits.get("stance", "")) if self.attitude is None else self.attitude


@dataclass(frozen=True)
class Population:
    users: Mapping[str, User]
    follows: Sequence[tuple[str, str]] = ()
    """Follower and followee."""
    oddities: Counter[str] = field(default_factory=Counter)
    """What was irregular in its files, and how often."""

    @cached_property
    def by_reach(self) -> list[str]:
        """The users with the most followers first."""
        followers = Counter(followee for _, followee in self.follows)
        return sorted(self.users, key=lambda name: -followers[name])

    def first(self, count: int | None) -> "Population":
        if count is not None and count > len(self.users):
            raise InputError(f"users: the population has only {len(self.users):,}, not {count:,}.")
        users = dict(islice(self.users.items(), count))
        return Population(users, [pair for pair in self.follows if all(name in users for name in pair)], self.oddities)


def gathered(
    users: Iterable[User], follows: Iterable[tuple[str, str]], oddities: Mapping[str, int] | None = None
) -> Population:
    """A population without the follows that cannot hold, which are counted."""
    named, kept, odd = {}, {}, Counter(oddities)
    for user in users:
        if named.setdefault(user.name, user) is not user:
            raise InputError(f"the user {user.name!r} is there twice. Remove one.")
    for pair in follows:
        follower, followee = pair
        if follower not in named or followee not in named:
            odd["follow of or by an outsider"] += 1
        elif follower == followee:
            odd["self-follow"] += 1
        else:
            kept[pair] = None
    return Population(named, list(kept), +odd)


def made_up_names(count: int) -> list[str]:
    names = _NAMES.split()
    return [f"{names[n % len(names)]}{n // len(names) + 1 if n >= len(names) else ''}" for n in range(count)]


def made_up_users(count: int, rng: Random) -> list[User]:
    """Each with a job, a temper and a stance. The game words the stance, since it knows the topic."""
    stances = [("support", "oppose", "support", "neutral", "oppose", "support")[n % 6] for n in range(count)]
    users, jobs = [], _JOBS.split()
    for name, stance in zip(made_up_names(count), stances, strict=True):
        character = _character(rng.choice(jobs), rng.choice(_TEMPERS), stance)
        users.append(User(name, *character, attitude=round(SIGNS[stance] * 0.5 + rng.uniform(-0.3, 0.3), 3)))
    return users


@cache
def _character(job: str, temper: str, stance: str) -> tuple[str, Mapping[str, str]]:
    return f"You are a {temper} {job}.", Frozen(job=job, temper=temper, stance=stance)


def made_up_follows(names: Sequence[str], rng: Random) -> list[tuple[str, str]]:
    """Each follows a few others, picked in proportion to one more than the followers that they have so far."""
    lots, follows = list(names), []
    for follower in names:
        followees: dict[str, None] = {}
        while len(followees) < min(FOLLOWEES, len(names) // 2):
            followees |= {} if (followee := rng.choice(lots)) == follower else {followee: None}
        follows += [(follower, followee) for followee in followees]
        lots += followees
    return follows
