"""Which contestant takes which seat."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from ...util.sheets import Row
from ...util.text import listing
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


def problems(tables: Iterable[Sequence[Row]], contestants: Collection[str] = ()) -> Iterator[str]:
    """Why wins cannot tell contestants apart. A table is one game's players, each with its `contestant` and `team`."""
    line_ups: defaultdict[str | None, set[frozenset[str]]] = defaultdict(set)
    for players in tables:
        for team in {player["team"] for player in players}:
            line_ups[team].add(frozenset(player["contestant"] for player in players if player["team"] == team))
    seated = {name for teams in line_ups.values() for team in teams for name in team}
    if absent := [name for name in contestants if name not in seated]:
        yield f"There is no seat for {listing(absent)}. Play more seeds, or leave more seats open."
    for side in sorted(filter(None, line_ups)):
        together: defaultdict[frozenset[frozenset[str]], list[str]] = defaultdict(list)
        for name in sorted(seated):
            together[frozenset(team for team in line_ups[side] if name in team)].append(name)
        for names in (names for teams, names in together.items() if teams and len(names) > 1):
            yield (
                f"{listing(names)} share the side {side} in every game in which they play it, so its wins and ratings "
                "cannot tell them apart. Read their measures by player, or use `seating: sides`."
            )
