"""Playing exact moves."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from ...util import unknown
from ..core import see_off

E = TypeVar("E")


def script(env: E, replies: Mapping[str, Iterable[str]]) -> E:
    """Give each player's replies in order, until all are used, and return the environment.

    A new environment is reset with seed 0; one in mid-game goes on from where it is. Raises `AssertionError` if
    a reply is rejected, so that a test cannot pass by a fallback, and if some replies can never be played.
    """
    if isinstance(env, type):
        raise TypeError(f"script takes an environment, as in script(make({env.__name__}), replies)")
    table: Any = env
    if table.unwrapped.seed is None:
        table.reset(seed=0)
    left = {player: deque([each] if isinstance(each, str) else each) for player, each in replies.items()}
    for player in left:
        if player not in table.possible_agents:
            raise unknown("player", player, table.possible_agents)
    while unplayed := {player: list(each) for player, each in left.items() if each}:
        if not table.pending:
            raise AssertionError(f"the game ended with replies unplayed: {unplayed}")
        see_off(table)
        player = table.agent_selection
        ask = table.infos[player]["ask"]
        if player not in unplayed:
            raise AssertionError(f"{player} has no reply for {str(ask)!r}, so these are unplayed: {unplayed}")
        reply, position = left[player].popleft(), len(table.events)
        table.step(reply)
        if (event := table.events[position])["status"] != "accepted":
            raise AssertionError(f"{player}'s reply {reply!r} to {str(ask)!r} was rejected: {event['reason']}")
    return env
