"""A config says everything about a run: the game, who sits where, the seeds and the limits."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from pydantic import Field, StrictInt, field_validator

from ...agents.models import DEFAULT_MODEL, Model, ModelSettings, Usage, split_spec
from ...agents.models.trained import manifest_of
from ...agents.reflective import Reflection
from ...envs import InputError, Options
from .layers import OWN_OPTIONS, merge

OBJECT = "python_object"
"""In a recorded config, `{OBJECT: "its class"}` stands for what was handed in from Python."""


class Prices(Options):
    """US dollars for a million tokens."""

    prompt: float = Field(ge=0)
    completion: float = Field(ge=0)
    cached: float | None = Field(None, ge=0)
    """By default, the same as other prompt tokens."""

    def of(self, usage: Usage) -> float:
        cached = self.prompt if self.cached is None else self.cached
        fresh = usage.prompt_tokens - usage.cached_tokens
        return (fresh * self.prompt + usage.cached_tokens * cached + usage.completion_tokens * self.completion) / 1e6


class SeatSettings(ModelSettings):
    """What can be set for all seats, or for one."""

    agents: Any = "llm"
    """`llm`, `reflective`, `scripted`, `random`, a plugin's agent or `FILE.py:CLASS`. From Python, also an agent or its
    class."""
    model: Any = DEFAULT_MODEL
    """`local:NAME` or `openai:NAME`. From Python, also a model."""
    temperature: float = Field(0.7, ge=0, le=10)
    """The sampling temperature. 0 always takes the likeliest token."""
    max_tokens: int | None = Field(None, ge=1)
    """The token limit for each piece of free text. By default it follows from the game's length limit for that text."""
    window: int | None = Field(None, ge=0)
    """How many recent messages a player remembers, in addition to the pinned ones. By default all that fit."""
    think: bool = False
    """Write a private monologue before each answer."""
    lead: bool | None = None
    """Guide a weak model: start its speeches with a suggested opener, and discourage it from repeating others. By
    default on for models under 4B parameters."""
    reflect: Reflection | None = None
    """The stages of a `reflective` agent."""
    language: Any = None
    """A built-in language or a language file. From Python, also a `Language`."""
    prompts: dict[str, str] = Field(default_factory=dict)
    """Replacements for the game's and the agent's templates, by name."""
    prices: Prices | None = None
    """`prompt`, `completion` and optionally `cached`, in US dollars per million tokens."""

    agent_options: dict[str, Any] = Field(default_factory=dict)
    """The settings of your own agent, which declares them as its `Options`."""

    @field_validator("model")
    @classmethod
    def _spec_is_well_formed(cls, model: Any) -> Any:
        if isinstance(model, str):
            split_spec(model)
        elif model is None or (isinstance(model, int | float | list | dict) and not stands_in(model)):
            raise InputError(needed(model, "a spec such as local:NAME or openai:NAME"))
        return model

    @field_validator("agents")
    @classmethod
    def _agent_can_act(cls, agent: Any) -> Any:
        if not isinstance(agent, str) and not callable(getattr(agent, "act", None)):
            raise InputError(needed(agent, "an agent's name, or an object with act(obs, info)"))
        return agent

    def spec(self) -> Any:
        """The model's, even if it was handed in."""
        return self.model.name if isinstance(self.model, Model) else self.model

    def carried(self) -> dict[str, Any]:
        """The settings that a trained model brings with it."""
        return manifest_of(self.spec()).settings.model_dump(exclude_unset=True)

    def as_trained(self) -> Self:
        """With those beneath the settings that are given."""
        if not (carried := self.carried()):
            return self
        given = {name: value for name, value in self if name in self.model_fields_set and value is not None}
        return self.model_copy(update=merge(carried, given, ("prompts",)))

    def overlaid(self, other: "SeatSettings") -> Self:
        lower, upper = ({name: getattr(side, name) for name in side.model_fields_set} for side in (self, other))
        if "base_url" in upper:  # a seat with a server of its own inherits no key
            upper.setdefault("api_key_env", None)
        return self.model_copy(update=merge(lower, upper, ("prompts", *OWN_OPTIONS)))


def as_seat(settings: Any) -> dict[str, Any]:
    return dict(settings) if isinstance(settings, Mapping) else {"agents": settings}


def stands_in(value: Any) -> bool:
    return isinstance(value, dict) and OBJECT in value


def needed(value: Any, what: str) -> str:
    if stands_in(value):
        return f"this run was given its {value[OBJECT]} from Python; pass it again, or name another."
    return f"expected {what}, not {value!r:.60}."


class Config(SeatSettings):
    game: Any
    """A game's name, or `FILE.py:CLASS`."""
    options: dict[str, Any] = Field(default_factory=dict)
    """The game's options, and the moderator's `retries`."""
    seats: dict[str, SeatSettings] = Field(default_factory=dict)
    """Settings for particular players, by name, role or team. A name overrides a role, and a role overrides a team."""
    human: str | None = None
    """The player whom you play at the terminal."""
    seed: StrictInt | None = None
    """Seeds the game's own randomness, such as the deal of roles. By default it is random."""
    sample_seed: StrictInt | None = None
    """Seeds the sampling of agents and models. By default the same as `seed`."""
    beliefs: bool = False
    """After each phase, ask every player which roles it thinks the others have."""
    budget_tokens: int | None = Field(None, ge=0)
    """Stop once prompt and completion tokens reach this total. The run can be resumed."""
    budget_usd: float | None = Field(None, ge=0)
    """Stop once the cost, computed from `prices`, reaches this many US dollars. The run can be resumed."""
    compress: bool = False
    """Store the events in a gzip file, which suits large feeds. This cannot change once a run has started."""
    out: Path | None = None
    """The run's folder. By default a new one under `transcripts/`."""

    @field_validator("seats", mode="before")
    @classmethod
    def _bare_agents_are_settings(cls, seats: Any) -> Any:
        if not isinstance(seats, Mapping):
            return seats
        return {key: as_seat(seat) for key, seat in seats.items()}

    def recorded(self) -> dict[str, Any]:
        """The config as JSON data, for a run's header."""
        seats = {key: _plain(each, each.model_fields_set) for key, each in self.seats.items()}
        left_out = {"seats", "out"} if self.compress else {"seats", "out", "compress"}
        is_trained = any(own.carried() for own in (self, *map(self.overlaid, self.seats.values())))
        if is_trained and "temperature" not in self.model_fields_set:
            left_out.add("temperature")  # or a resume would put the default in place of the model's own
        return _plain(self, set(Config.model_fields) - left_out) | {"seats": seats}


def _plain(settings: SeatSettings, fields: set[str]) -> dict[str, Any]:
    objects = [name for name in ("game", "agents", "model", "language") if name in fields]
    return {name: named(getattr(settings, name)) for name in objects} | settings.model_dump(
        include=fields - set(objects)
    )


def named(value: Any) -> Any:
    """A name as it is, or a stand-in for a Python object."""
    if isinstance(value, str | None) or stands_in(value):
        return value
    return {OBJECT: getattr(value, "__name__", type(value).__name__)}
