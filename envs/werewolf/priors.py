"""The chance of each role, if every deal that fits a player's certain knowledge is as likely as any other."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from ..core import Beliefs


def priors(
    players: Sequence[str],
    cast: Mapping[str, int],
    wolf_roles: Collection[str],
    known: Mapping[str, str],
    findings: Mapping[str, bool],
) -> Beliefs:
    """`known` are roles by player, and `findings` say of a player only whether it is a wolf."""
    left = Counter(cast) - Counter(known.values())
    wolves = sum(left[role] for role in wolf_roles)
    unplaced = wolves - sum(is_wolf for name, is_wolf in findings.items() if name not in known)
    unchecked = [name for name in players if name not in known and name not in findings]

    def chance(player: str, role: str) -> float:
        if player in known:
            return float(role == known[player])
        wolf = unplaced / len(unchecked) if player in unchecked else float(findings[player])
        if role in wolf_roles:
            return wolf * (left[role] / max(1, wolves))
        return (1 - wolf) * left[role] / max(1, left.total() - wolves)

    return {player: {role: chance(player, role) for role in cast} for player in players}
