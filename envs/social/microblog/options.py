"""The microblog's options: a YSocial config's sections, and what YSocial takes from its command line."""

import logging
from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import cached_property
from itertools import islice
from math import ceil
from random import Random
from typing import Any, Self

from pydantic import Field, field_validator, model_validator

from ....util import MOST_USERS, DataPath, InputError, unknown, warn_once
from ...core import PASS
from ..interventions import Intervention
from ..options import PlatformOptions
from ..population import Population, User, gathered
from ..readers.profiles import read_population, with_edges
from ..readers.world import RealWorld, read_world
from .census import Turnover, turnovers
from .news import read_pages
from .people import Handles, Profile, described, generated
from .recommenders import CONTENT, FOLLOW, ContentRecommender, FollowRecommender
from .sections import Agents, Posts, Simulation

ANNOTATOR, FETCHER, VIEWER = "Annotator", "Fetcher", "Viewer"
log = logging.getLogger(__name__)


class MicroblogOptions(PlatformOptions):
    simulation: Simulation = Simulation()
    """Settings for time, user turnover and actions."""
    agents: Agents = Agents()
    """Settings from which users are generated."""
    posts: Posts = Posts()
    """Settings for the visibility and emotion labels of posts."""
    data: DataPath | None = None
    """A table of real posts, which supplies the initial users, their histories and follows, and the number of days."""
    population: DataPath | None = None
    """A file of initial users, as in the other feed games. An `interests` column holds comma-separated interests."""
    feeds: DataPath | None = None
    """A list of RSS or Atom feeds, such as YSocial's `rss_feeds.json`. Each feed gets a news page."""
    edges: DataPath | None = None
    """The initial follows: a table of follower and followee, by name or zero-based index. By default there are none."""
    content_recommender: str | ContentRecommender = "ReverseChronoFollowersPopularity"
    """The recommender that picks the posts in a user's feed. From Python, also a function."""
    follow_recommender: str | FollowRecommender = "PreferentialAttachment"
    """The recommender that suggests accounts to follow. From Python, also a function."""
    leaning_bias: float = Field(default=1, gt=0)
    """Multiplies the score of a suggested account that shares the user's political leaning."""
    feed_size: int = Field(default=5, ge=1, le=100)
    """The maximum number of recommended posts shown per turn."""
    memory: bool = False
    """Whether a user's prompt keeps its earlier turns. Without it, as in YSocial, only its interests carry over."""
    regulars: list[str] = Field(default_factory=list)
    """Accounts that are active at least once a day and never leave. A person's seat is always one."""
    private_addresses: bool = False
    """Whether links inside an RSS or Atom feed may point to a private host or a local file."""

    @field_validator("content_recommender", "follow_recommender", mode="before")
    @classmethod
    def _is_known(cls, given: Any, info: Any) -> Any:
        known = CONTENT if info.field_name == "content_recommender" else FOLLOW
        if not callable(given) and str(given) not in known:
            raise unknown("recommender", given, known)
        return given

    @classmethod
    def for_people(cls, given: Mapping[str, Any], people: Sequence[str]) -> Mapping[str, Any]:
        accounts = [name for name in people if name not in (ANNOTATOR, FETCHER, VIEWER)]
        return {**given, "regulars": list(dict.fromkeys([*given.get("regulars", ()), *accounts]))}

    def allows(self, action: Any) -> bool:
        return self.simulation.actions_likelihood.get(action, 0) > 0

    @cached_property
    def real(self) -> RealWorld | None:
        return read_world(self.data, self.columns, self.cutoff) if self.data else None

    @cached_property
    def given_people(self) -> Population | None:
        profiles = read_population(self.population) if self.population else None
        if self.real:
            return self.real.with_profiles(profiles) if profiles else self.real.people
        return profiles

    def _follow_people(self) -> None:
        """The simulation starts with the given users, and lasts as long as the data, unless it says otherwise."""
        follows = {"starting_agents": len(self.given_people.users)} if self.given_people else {}
        if self.real and self.real.future:
            follows["days"] = max(1, ceil(self.real.span / timedelta(days=1)))
        unset = {name: value for name, value in follows.items() if name not in self.simulation.model_fields_set}
        vars(self)["simulation"] = self.simulation.model_copy(update=unset)
        if (first := self.simulation.starting_agents) < (given := follows.get("starting_agents", 0)):
            warn_once(
                f"simulation.starting_agents: only the first {first:,} of your {given:,} users are there at the start."
            )

    @cached_property
    def turnovers(self) -> list[Turnover]:
        nights, total = [], self.simulation.starting_agents
        for night in turnovers(self.simulation):
            nights.append(night)
            if (total := total + night.joining) > MOST_USERS:
                break
        if total > MOST_USERS:
            raise InputError(f"simulation: over {MOST_USERS:,} users would have joined by day {len(nights) + 1}.")
        return nights

    @cached_property
    def _accounts(self) -> tuple[list[Profile], list[Profile]]:
        handles = Handles([ANNOTATOR, FETCHER, VIEWER, PASS, "moderator", "user", "page", *self.agents.llm_agents])
        count = self.simulation.starting_agents + sum(night.joining for night in self.turnovers)
        rng, given = Random(self.population_seed), self.given_people.users.values() if self.given_people else ()
        users = [described(user, self.agents, handles, rng, place) for place, user in enumerate(islice(given, count))]
        users += generated(count - len(users), self.agents, handles, rng)
        pages = read_pages(self.feeds, handles) if self.feeds else []
        if pages and (fix := self._against_pages()):
            log.warning("The feeds have no effect without pages. To enable news pages, use --set simulation.%s", fix)
            return users, []
        return users, pages

    def _against_pages(self) -> str | None:
        if self.simulation.client == "YClientBase":
            return "client=YClientWithPages"
        return None if self.allows("news") else "actions_likelihood.news=0.1"

    @property
    def users(self) -> list[Profile]:
        """All who will ever be there, in the order in which they join."""
        return self._accounts[0]

    @cached_property
    def topics(self) -> list[str]:
        """Those that any user starts with."""
        return list(dict.fromkeys(topic for user in self.users for topic in user.interests))

    @property
    def pages(self) -> list[Profile]:
        return self._accounts[1]

    @property
    def services(self) -> list[str]:
        needed = {
            FETCHER: self.pages,
            VIEWER: self.pages and self.allows("image"),
            ANNOTATOR: self.simulation.emotion_annotation and self.posts.emotions,
        }
        return [seat for seat, wanted in needed.items() if wanted]

    @cached_property
    def first_day(self) -> Population:
        accounts = [*self.users[: self.simulation.starting_agents], *self.pages]
        given = self.given_people or Population({})
        follows = (
            (self.handles.get(follower, ""), self.handles.get(followee, "")) for follower, followee in given.follows
        )
        people = gathered((User(account.name) for account in accounts), follows, given.oddities)
        return with_edges(people, self.edges) if self.edges else people

    @cached_property
    def handles(self) -> dict[str, str]:
        """By a given user's name, that of its account."""
        names = self.given_people.users if self.given_people else ()
        return {name: user.name for name, user in zip(names, self.users, strict=False)}

    @model_validator(mode="after")
    def _read_before_any_reset(self) -> Self:
        self.follow_data([*self.real.past, *self.real.future] if self.real else None)
        self._follow_people()
        self.first_day  # noqa: B018
        users = dict.fromkeys(each.name for each in (*self.users, *self.pages))
        for name in self.regulars:
            if name not in users:
                raise unknown("account", name, users)
        self.check_interventions(users, users, self.simulation.days * self.simulation.slots)
        return self

    def check_intervention(self, intervention: Intervention) -> None:
        nights = self.turnovers[: (intervention.step - 1) // self.simulation.slots]
        later = self.users[self.simulation.starting_agents + sum(night.joining for night in nights) :]
        if absent := [user.name for user in later if user.name in (intervention.by, *(intervention.to or ()))]:
            raise InputError(f"{absent[0]} has not joined by step {intervention.step}.")
