"""Asking players for their beliefs between phases, apart from the game."""

from collections.abc import Mapping
from typing import Any

from ...envs.core import Beliefs
from ..record import Log
from .ledger import Ledger
from .scheduler import Work
from .seats import Seat
from .turn import Turn


def probe(env: Any, seat: Seat, ledger: Ledger, log: Log, number: int, after: str) -> Work[None]:
    """Log what the seat believes after the `number`th phase. What it knows for certain is not up to its agent."""
    priors: Beliefs = env.priors(seat.name)
    doubted = {player: prior for player, prior in priors.items() if max(prior.values()) < 1}
    believe = seat.hooks["beliefs"]
    if not (doubted and believe):
        return
    turn = Turn(seat, ledger, number=-number)
    info = seat.observe(env)[1] | {"game": env.game_class, "first_turn": not seat.turns}  # as with an ask
    answer: Any = believe(info, doubted)
    held: Beliefs = dict(answer) if isinstance(answer, Mapping) else (yield from turn.converse(answer))
    beliefs = {player: prior for player, prior in priors.items() if player not in doubted}
    for player, belief in held.items():
        possible = {role: belief.get(role, 0) * (chance > 0) for role, chance in priors[player].items()}
        if total := sum(possible.values()):
            beliefs[player] = {role: weight / total for role, weight in possible.items()}
    purposes = {call.request.purpose for call in turn.calls}
    how = "stated" if "stated belief" in purposes else "weighed" if "belief" in purposes else "computed"
    event = {"type": "belief", "player": seat.name, "phase": number, "after": after, "how": how}
    log.append([event | {"beliefs": _rounded(beliefs), "priors": _rounded(priors)}])


def _rounded(beliefs: Beliefs) -> Beliefs:
    return {player: {role: round(chance, 6) for role, chance in each.items()} for player, each in beliefs.items()}
