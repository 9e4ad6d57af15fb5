"""The options that every game on the platform has."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import date, datetime
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from ...util import DataPath, InputError, Options, unknown
from ...util.tables import column_key
from .interventions import Intervention, in_order
from .population import Population
from .readers.posts import Column, length_for
from .readers.threads import RealPost
from .readers.times import read_time

FEWEST_SECONDS = 1e8
"""A smaller number is not meant as a time since 1970."""


class PlatformOptions(Options):
    unrecorded = {"revision": 1}
    addable = ("interventions",)

    columns: dict[Column, str] = Field(default_factory=dict)
    """For a table of posts: maps standard column names to your table's names, where they differ."""
    cutoff: Annotated[float, Field(ge=0, le=1)] | datetime | None = None
    """Where to split `data`: a time, or a fraction of its posts. Earlier posts become history, and later ones are
    hidden from all players."""
    population_seed: int = 0
    """The seed for generated users and follows, separate from the game's seed. Give the word `seed` to use each run's
    own seed."""
    post_chars: int = Field(280, ge=1, le=10_000)
    """The longest post, in characters. If `data` has longer posts, the default rises to fit 95% of its posts."""
    interventions: list[Intervention] = Field(default_factory=list)
    """Scheduled interventions, such as planting, labelling or removing a post."""
    revision: Literal[1, 2] = 2
    """The revision of the rules. Runs recorded under [revision 1](spread.md#older-runs) continue under its rules."""

    @field_validator("cutoff", mode="before")
    @classmethod
    def _is_a_share_or_a_time(cls, given: Any) -> Any:
        if given is None or isinstance(given, date):
            return given
        try:
            number = float(given)
        except (TypeError, ValueError):
            return read_time(str(given))
        if not (0 <= number <= 1 or number > FEWEST_SECONDS):
            raise InputError(f"{given} is neither a share from 0 to 1, such as 0.5, nor a time such as 2030-05-06.")
        return number

    @classmethod
    def for_seed(cls, given: Mapping[str, Any], seed: int) -> Mapping[str, Any]:
        return {**given, "population_seed": seed} if given.get("population_seed") == "seed" else given

    def follow_data(self, posts: Sequence[RealPost] | None) -> None:
        """`posts` are those of `data`, if there are any."""
        for name in ("columns", "cutoff") if posts is None else ():
            if getattr(self, name):
                raise InputError(f"{name}: this option needs real posts. Set `data`.")
        if posts and self.revision > 1:
            self.settle(post_chars=length_for(posts))

    def check_interventions(
        self, users: Collection[str], players: Collection[str], steps: int, fixed_posts: int = 0
    ) -> None:
        for number, intervention in enumerate(self.interventions):
            try:
                intervention.check(users, players, steps)
                intervention.check_among(self.interventions, users, fixed_posts)
                self.check_intervention(intervention)
            except InputError as error:
                raise InputError(f"interventions.{number}: {error}") from None
        in_order(self.interventions)

    def check_intervention(self, intervention: Intervention) -> None:
        """For what a game has to add."""


class FeedOptions(PlatformOptions):
    population: DataPath | None = None
    """The users: a table, or OASIS's Twitter CSV or Reddit JSON."""
    edges: DataPath | None = None
    """Who follows whom: a table of follower and followee, or HiSim's follower JSON."""
    activity: float = Field(0.3, ge=0, le=1)
    """The chance that a user visits in a step. Each user also has one guaranteed visit, in a random step."""
    wake: Literal["news", "always"] = "news"
    """With `news`, a visiting user is asked to act only if it has something new to see."""
    archetypes: int = Field(0, ge=0)
    """How many users in each group are asked to act, on behalf of the rest. With 0, every user is asked."""
    group_by: list[str] | None = None
    """The traits that define the groups for `archetypes`. By default `stance` if users have one, and otherwise none."""

    # Each game says who is there, and for how long.

    @cached_property
    def people(self) -> Population:
        raise NotImplementedError

    @property
    def schedule(self) -> Sequence[datetime]:
        """The time of each step."""
        raise NotImplementedError

    @property
    def fixed_posts(self) -> int:
        """How many posts are there before the first step."""
        return 0

    @property
    def active_users(self) -> Sequence[str]:
        """Those who act on the platform."""
        return list(self.people.users)

    @cached_property
    def voices(self) -> Mapping[str, Sequence[str]]:
        """Each player, with the users that it acts for. A group's voices are those with the most followers."""
        if not self.archetypes:
            return {name: [name] for name in self.active_users}
        groups, active, traits = defaultdict(list), set(self.active_users), self._grouping()
        for name in filter(active.__contains__, self.people.by_reach):
            groups[tuple(self.people.users[name].traits.get(trait) for trait in traits)].append(name)
        shares = (group[start :: self.archetypes] for group in groups.values() for start in range(self.archetypes))
        return {members[0]: members for members in shares if members}

    def _grouping(self) -> list[str]:
        known = dict.fromkeys(trait for user in self.people.users.values() for trait in user.traits)
        for trait in self.group_by or ():
            if column_key(trait) not in known:
                raise InputError(f"group_by: {unknown('trait', trait, known)}")
        return ["stance"] if self.group_by is None else [column_key(trait) for trait in self.group_by]

    @property
    def real_posts(self) -> Sequence[RealPost] | None:
        return None

    @model_validator(mode="after")
    def _read_before_any_reset(self) -> Self:
        self.follow_data(self.real_posts)
        if not self.voices:
            raise InputError("population: it has no users.")
        self.check_interventions(self.people.users, self.voices, len(self.schedule), self.fixed_posts)
        return self
