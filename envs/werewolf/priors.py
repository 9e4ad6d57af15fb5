"""The chance of each role, if every deal that fits a player's certain knowledge is as likely as any other."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ..core import Beliefs
from .options import WEREWOLF


def priors(
    players: Sequence[str], cast: Mapping[str, int], known: Mapping[str, str], findings: Mapping[str, bool]
) -> Beliefs:
    """`known` are roles by player, and `findings` say of a player only whether it is a werewolf."""
    known = {**known, **{name: WEREWOLF for name, is_wolf in findings.items() if is_wolf}}
    left = Counter(cast) - Counter(known.values())
    wolves = left.pop(WEREWOLF, 0)
    unchecked = [name for name in players if name not in known and name not in findings]

    def of(player: str) -> dict[str, float]:
        if player in known:
            return {role: float(role == known[player]) for role in cast}
        wolf = wolves / len(unchecked) if player in unchecked else 0.0
        return {role: wolf if role == WEREWOLF else (1 - wolf) * left[role] / max(1, left.total()) for role in cast}

    return {player: of(player) for player in players}
