"""A game of Dark Forest in numbers."""

from collections.abc import Iterable, Iterator, Sequence

from ..core import Event, Measures, Share, mean
from .declaration import CONCEALMENT
from .recap import scores_of


def measures(stream: Iterable[Event]) -> Measures:
    events = list(stream)
    outcome = next(event["outcome"] for event in events if event["type"] == "outcome")
    tally, resources = outcome["tally"], list(outcome["resources"].values())
    treaties = [event["data"] for event in events if event.get("name") == "treaty"]
    lifetimes = list(_lifetimes(treaties, outcome["epochs"]))
    rival = max(count for strategy, count in tally.items() if strategy != CONCEALMENT)
    moves = sum(tally.values())
    return {
        **{f"share.{strategy.split()[0]}": Share(count / moves) for strategy, count in tally.items()},
        "concealment_leads": tally[CONCEALMENT] > rival,
        "resources": mean(resources),
        "resources_range": max(resources) - min(resources),
        "resources_gini": _gini(resources),
        "survivors": len(outcome["survivors"]),
        "alliances": len(lifetimes),
        "alliance_lifetime": mean(lifetimes),
        "betrayals": sum(treaty["change"] == "betrayed" for treaty in treaties),
    }


def scores(stream: Iterable[Event]) -> dict[str, float]:
    """A reward is only the change in the score."""
    events = list(stream)
    goal = next(event["data"] for event in events if event.get("data", {}).get("event") == "rules_goal")
    return scores_of(next(event["outcome"] for event in events if event["type"] == "outcome"), goal["weight"])


def _lifetimes(treaties: Sequence[Event], epochs: int) -> Iterator[int]:
    """For how many epochs each alliance paid its bonus. One that outlasts the game counts up to the end."""
    since: dict[frozenset[str], int] = {}
    for treaty in treaties:
        pair = frozenset((treaty["by"], treaty["other"]))
        if treaty["change"] == "formed":
            since[pair] = treaty["epoch"]
        elif pair in since:  # an ally dies out after the epoch's pay, and breaks or betrays before it
            yield treaty["epoch"] + (treaty["change"] == "dissolved") - since.pop(pair)
    yield from (epochs + 1 - start for start in since.values())


def _gini(amounts: Sequence[int]) -> float | None:
    gaps = sum(abs(one - other) for one in amounts for other in amounts)
    return Share(gaps / (2 * len(amounts) * sum(amounts))) if sum(amounts) else None
