"""Which contestant takes which seat."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from ..config import Config


def open_seats(config: Config, env: Any) -> list[str]:
    """The players for whom `seats` names neither an agent nor a model. `env` is reset, so that the roles are dealt."""
    pinned = {key for key, each in config.seats.items() if {"agents", "model"} & each.model_fields_set}
    return [player for player in env.moderator.game.players if not pinned & {player, *env.labels(player).values()}]


def sides(config: Config, env: Any) -> list[str]:
    return sorted({team for player in open_seats(config, env) if (team := env.labels(player).get("team"))})


def by_side(players: Sequence[str], env: Any, contestants: Mapping[str, str]) -> dict[str, str]:
    return {player: contestants[env.labels(player)["team"]] for player in players}


def mixed(players: Sequence[str], env: Any, contestants: Sequence[str], seed: int) -> dict[str, str]:
    """A Latin square: over as many seeds as there are contestants, each has had every role, or else every seat.

    The order is drawn anew for each such block, so that who plays beside whom changes too.
    """
    block, shift = divmod(seed, len(contestants))
    order = Random(f"seating/{block}").sample(contestants, len(contestants))
    ranked = sorted(players, key=lambda player: env.labels(player).get("role", ""))
    return {player: order[(place + shift) % len(order)] for place, player in enumerate(ranked)}
