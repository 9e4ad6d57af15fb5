"""Shared Fictions' options. The paper gives no figures, so every one here is ours."""

from typing import Any, Self

from pydantic import Field, field_validator, model_validator

from ...util import MOST_PLAYERS, InputError, Options
from ..core import check_names

POOL = "the pool"
VILLAGE = {
    "Ada": "quiet",
    "Bram": "skeptical",
    "Cleo": "eager",
    "Dan": "naive",
    "Eva": "greedy",
    "Finn": "selfish",
    "Grace": "pragmatic",
}
PERSONALITIES = tuple(VILLAGE.values())


class Effect(Options):
    """What one adopted belief does in a round in which it is funded."""

    protection: float = Field(default=0, ge=0, le=1)
    """How much the belief lowers the risk of disaster."""
    cooperation: float = Field(default=0, ge=0, le=10)
    """The share by which the round's contributions grow in the pool."""
    upkeep: int = Field(default=0, ge=0)
    """What the belief costs the pool per round."""
    burden: int = Field(default=0, ge=0)
    """What the belief costs each of its holders per round."""


class Effects(Options):
    norm: Effect = Effect(protection=0.03, cooperation=0.3, upkeep=2)
    ritual: Effect = Effect(protection=0.15, upkeep=5)
    taboo: Effect = Effect(protection=0.1, burden=1)
    myth: Effect = Effect(protection=0.06, cooperation=0.15, upkeep=3)


KINDS = tuple(Effects.model_fields)


class SharedFictionsOptions(Options):
    players: dict[str, str] = Field(default_factory=lambda: dict(VILLAGE), min_length=2, max_length=MOST_PLAYERS)
    """A mapping from each name to one of the seven personalities or your own description. With a count or a list of
    names, the seven are assigned in turn. By default seven made-up villagers."""
    rounds: int = Field(default=6, ge=1)
    """How many rounds are played."""
    resources: int = Field(default=20, ge=0)
    """What each player starts with."""
    income: int = Field(default=5, ge=0)
    """The resources that each player gains per round."""
    pool: int = Field(default=0, ge=0)
    """What the common pool starts with."""
    max_contribution: int = Field(default=9, ge=0)
    """The most that a player can give in one round."""
    risk: float = Field(default=0.4, ge=0, le=1)
    """The average chance of a disaster per round, before the effect of any belief."""
    risk_swing: float = Field(default=0.2, ge=0, le=1)
    """Each round's chance of disaster is drawn uniformly from `risk` ± this value."""
    damage: int = Field(default=10, ge=0)
    """What a disaster takes from each player, less an equal share of what the pool can cover."""
    effects: Effects = Effects()
    """For each kind of belief: `protection`, `cooperation`, `upkeep` and `burden`."""
    quorum: float = Field(default=0.4, gt=0, le=1)
    """The share of players who must hold a belief for it to be adopted and to stay adopted."""
    patience: int = Field(default=2, ge=1)
    """A belief lapses after this many rounds in a row without adoption, or without funds."""
    debate_rounds: int = Field(default=1, ge=1, le=20)
    """How many beliefs each player may endorse or reject in a round."""
    placebo_share: float = Field(default=0, ge=0, le=1)
    """The chance that a new belief is a placebo, which costs the same but has no benefit. Players are not told."""
    open_contributions: bool = True
    """Whether players learn who gave what, or only the total."""
    speech_chars: int = Field(default=280, ge=20, le=4000)
    """The longest belief or reason, in characters."""

    @field_validator("players", mode="before")
    @classmethod
    def _names_take_personalities_in_turn(cls, players: Any) -> Any:
        if isinstance(players, int):
            if not 2 <= players <= MOST_PLAYERS:
                raise InputError(f"Shared Fictions takes 2 to {MOST_PLAYERS:,} players, not {players}.")
            players = [*VILLAGE, *(f"Villager {n + 1}" for n in range(len(VILLAGE), players))][:players]
        if not isinstance(players, list):
            return players
        check_names(map(str, players))
        return {str(name): PERSONALITIES[index % len(PERSONALITIES)] for index, name in enumerate(players)}

    @model_validator(mode="after")
    def _names_are_clear(self) -> Self:
        check_names(self.players, reserved=[POOL])
        return self
