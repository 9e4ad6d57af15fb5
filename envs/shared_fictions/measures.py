"""A game of Shared Fictions in numbers."""

from collections.abc import Iterable, Iterator, Sequence

from ..core import Event, Measures, Share, mean, share
from .options import KINDS


def measures(stream: Iterable[Event]) -> Measures:
    events = list(stream)
    end = next(event for event in events if event["type"] == "outcome")
    changes = [event["data"] for event in events if event.get("name") == "belief"]
    proposed, adopted = ([each for each in changes if each["status"] == status] for status in ("proposed", "adopted"))
    gifts: dict[str, list[int]] = {}
    for event in (event for event in events if event["type"] == "fact" and event["name"] == "round"):
        for player, gift in event["data"]["contributions"].items():
            gifts.setdefault(end["labels"][player]["role"], []).append(gift)
    return {
        "proposals": len(proposed),
        "adoption": Share(len(adopted) / len(proposed)) if proposed else None,
        "belief_lifetime": mean(_lifetimes(changes, end["outcome"]["rounds"])),
        **{f"share.{kind}": share(each["kind"] == kind for each in adopted) for kind in KINDS},
        **{f"contribution.{personality}": mean(each) for personality, each in gifts.items()},
        "disasters": end["outcome"]["disasters"],
    }


def _lifetimes(changes: Sequence[Event], rounds: int) -> Iterator[int]:
    """For how many rounds each belief stood adopted. One that outlasts the game counts up to the end."""
    since: dict[str, int] = {}
    for change in changes:
        if change["status"] == "adopted":
            since[change["id"]] = change["round"]
        elif change["id"] in since:  # it lapses at the end of a round, and is abandoned before the funding
            yield change["round"] + (change["status"] == "lapsed") - since.pop(change["id"])
    yield from (rounds + 1 - start for start in since.values())
