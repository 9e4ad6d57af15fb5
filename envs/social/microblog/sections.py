"""The sections of a YSocial config, under its own names."""

from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, NonNegativeFloat, NonNegativeInt, field_validator, model_validator

from ....util import InputError, Options

Action = Literal["post", "comment", "read", "share", "search", "news", "image", "cast", "reply"]
Words = Annotated[list[str], Field(min_length=1)]
HOURS = 24
_LIKELIHOODS: dict[Action, float] = {
    "post": 0.2,
    "comment": 0.5,
    "read": 0.2,
    "share": 0.05,
    "search": 0.1,
    "news": 0.1,
    "image": 0.1,
}
_BIG_FIVE: dict[Any, list[str]] = {
    "oe": ["open to the new", "set in your ways"],
    "co": ["orderly", "careless"],
    "ex": ["outgoing", "reserved"],
    "ag": ["kind", "critical"],
    "ne": ["anxious", "calm"],
}
_INTERESTS: str = "cooking football gardening films rents cycling music travel schools chess"


class Range(Options):
    min: NonNegativeInt
    max: int = Field(le=1000)

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if self.min > self.max:
            raise InputError(f"min is {self.min}, which is more than max, {self.max}.")
        return self


class Simulation(Options):
    name: str = "A microblog"
    """The simulation's name in the run's log."""
    client: str | None = None
    """YSocial's client. `YClientBase` has no news pages; any other, such as `YClientWithPages`, has one page for each
    of the `feeds`."""
    days: int = Field(default=2, ge=1, le=100_000)
    """The number of simulated days."""
    slots: int = Field(default=4, ge=1, le=1440)
    """The number of rounds per day."""
    starting_agents: NonNegativeInt = 8
    """The number of users on the first day."""
    percentage_new_agents_iteration: NonNegativeFloat = 0
    """How many users join after each day, as a fraction of that day's active users."""
    new_agents_iteration: NonNegativeInt = 0
    """How many users join after each day, as a count (from older configs). It is added to the fraction above."""
    percentage_removed_agents_iteration: float = Field(default=0, ge=0, le=1)
    """The fraction of users who leave after each day. A user's chance of leaving is proportional to its idle rounds."""
    hourly_activity: dict[NonNegativeInt, NonNegativeFloat] = Field(
        default=dict.fromkeys(range(HOURS), 0.3), min_length=1
    )
    """The fraction of users active in a round, by hour of day from 0. By default 0.3; an hour that you omit gets 0."""
    actions_likelihood: dict[Action, NonNegativeFloat] = _LIKELIHOODS
    """The weight of each [action](#a-turn). One that is 0 or left out is never offered."""
    emotion_annotation: bool = True
    """Whether the service seat `Annotator` labels each post with one of `posts.emotions`."""

    def hour(self, slot: int) -> int:
        return slot * HOURS // self.slots

    def activity(self, slot: int) -> float:
        """A table that ends with the last slot goes by slot, and any other by the hour in which the slot begins."""
        by_slot = max(self.hourly_activity) == self.slots - 1
        return min(1, self.hourly_activity.get(slot if by_slot else self.hour(slot), 0))


class Agents(Options):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    llm_agents: list[str] = Field(default_factory=list)
    """Model names, assigned to the users in turn. Each is a label that `seats` can refer to."""
    age: Range = Range(min=18, max=60)
    """The range of users' ages, from `min` to `max`."""
    nationalities: Words = Field(default=["American"])
    """The nationalities to draw from. A user's nationality also determines the origin of its name."""
    languages: Words = Field(default=["English"])
    """The languages that users are told to write in."""
    education_levels: Words = Field(default=["school", "university"])
    """Education levels. As with every list here, one entry is drawn per user; an empty one is left out of the
    prompt."""
    political_leanings: Words = Field(default=["left", "centre", "right"])
    """The political leanings to draw from, as free text."""
    toxicity_levels: Words = Field(default=["no"])
    """How toxic a user is told to be."""
    big_five: dict[Literal["oe", "co", "ex", "ag", "ne"], Words] = _BIG_FIVE
    """Descriptions to draw from for each Big Five personality trait: `oe`, `co`, `ex`, `ag` and `ne`."""
    interests: Words = Field(default=[*_INTERESTS.split()])
    """The topics that users start with."""
    n_interests: Range = Range(min=2, max=4)
    """How many interests each user starts with."""
    attention_window: int = Field(default=336, ge=1)
    """For how many rounds a post, comment or reaction shapes a user's interests."""
    round_actions: Range = Range(min=1, max=3)
    """How many turns a user takes in a round in which it is active. The number is drawn once per user."""
    max_length_thread_reading: int = Field(default=5, ge=1)
    """The maximum number of a thread's posts shown when a user can answer one of them, including that post."""
    reading_from_follower_ratio: float = Field(default=0.6, ge=0, le=1)
    """The share of a feed that comes from followees, if they have posted enough."""
    probability_of_daily_follow: float = Field(default=0.1, ge=0, le=1)
    """The chance that a user who was active gets an account suggested at the end of the day."""
    probability_of_secondary_follow: float = Field(default=0.2, ge=0, le=1)
    """The chance that a turn also offers to follow or unfollow the authors in its feed."""

    @field_validator("llm_agents", mode="before")
    @classmethod
    def _one_needs_no_list(cls, given: Any) -> Any:
        return [given] if isinstance(given, str) else given


class Posts(Options):
    visibility_rounds: int = Field(default=36, ge=1)
    """For how many rounds a post can be recommended, found or answered, including the round in which it is written."""
    emotions: list[Annotated[str, Field(min_length=1)]] = Field(default=["joy", "anger", "fear", "sadness"])
    """The emotion labels, as a list or as the keys of a mapping."""

    @field_validator("emotions", mode="before")
    @classmethod
    def _keys_are_enough(cls, given: Any) -> Any:
        return list(given) if isinstance(given, dict) else given
