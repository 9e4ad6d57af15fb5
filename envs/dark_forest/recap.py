"""The moderator's figures for one epoch, or for all."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from .declaration import ATTACK, CONCEALMENT, STRATEGIES


def strategy_mix(strategies: Iterable[str]) -> dict[str, Any]:
    """The tally, the leading strategies with their share, and whether hiding and striking outnumber the rest."""
    counts = Counter(strategies)
    most, total = max(counts.values()), counts.total()
    dark = counts[CONCEALMENT] + counts[ATTACK]
    return {
        "tally": {strategy: counts[strategy] for strategy in STRATEGIES},
        "dominant": [strategy for strategy in STRATEGIES if counts[strategy] == most],
        "share": most / total,
        "assessment": "competitive" if 2 * dark > total else "cooperative" if 2 * dark < total else "mixed",
    }


def spread(amounts: Collection[int]) -> dict[str, float]:
    return {"avg": round(sum(amounts) / len(amounts), 1), "min": min(amounts), "max": max(amounts)}


def scores_of(standing: Mapping[str, Any], survival_weight: float) -> dict[str, float]:
    return {
        name: amount + survival_weight * standing["survival"][name] for name, amount in standing["resources"].items()
    }
