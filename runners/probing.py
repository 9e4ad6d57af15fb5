"""Asking players for their beliefs between phases, apart from the game."""

from collections.abc import Generator, Mapping
from typing import Any

from ..envs.core.game import Beliefs
from .ledger import Call, Ledger
from .seats import Seat
from .turn import Turn


def probe(env: Any, seat: Seat, ledger: Ledger, number: int, after: str) -> Generator[list[Call], None, None]:
    """Log what the seat believes after the `number`th phase. What it knows for certain is not up to its agent."""
    priors: Beliefs = env.priors(seat.name)
    doubted = {player: prior for player, prior in priors.items() if max(prior.values()) < 1}
    if not doubted or not hasattr(seat.agent, "beliefs"):
        return
    turn = Turn(seat, ledger, number=-number)
    answer: Any = seat.agent.beliefs(seat.observe(env)[1], doubted)
    held: Beliefs = dict(answer) if isinstance(answer, Mapping) else (yield from turn.converse(answer))
    beliefs = {player: prior for player, prior in priors.items() if player not in doubted}
    for player, belief in held.items():
        possible = {role: belief.get(role, 0) * (chance > 0) for role, chance in priors[player].items()}
        if total := sum(possible.values()):
            beliefs[player] = {role: weight / total for role, weight in possible.items()}
    purposes = {call.request.purpose for call in turn.calls}
    how = "stated" if "stated belief" in purposes else "weighed" if "belief" in purposes else "computed"
    event = {"type": "belief", "player": seat.name, "phase": number, "after": after, "how": how}
    ledger.log.append([event | {"beliefs": _rounded(beliefs), "priors": _rounded(priors)}])


def _rounded(beliefs: Beliefs) -> Beliefs:
    return {player: {role: round(chance, 6) for role, chance in each.items()} for player, each in beliefs.items()}
