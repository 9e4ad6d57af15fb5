"""A run's counts, which are kept up as its events come, so that none of them needs the events again."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import get_args

from ...agents import Usage
from ...envs.core import Event
from ...envs.core.events import Status
from ...envs.core.game import Measures, Share


@dataclass
class Tally:
    replies: Counter[str] = field(default_factory=Counter)
    """By status."""
    replies_by_player: Counter[tuple[str, str]] = field(default_factory=Counter)
    usage: defaultdict[str, Usage] = field(default_factory=lambda: defaultdict(Usage))
    usd: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    faults: Counter[str] = field(default_factory=Counter)
    adaptations: dict[str, None] = field(default_factory=dict)
    limited: Counter[str] = field(default_factory=Counter)
    """Of the speeches under a vocabulary: their `words`, those `outside` it, and how many were `unenforced`."""
    led: Counter[str] = field(default_factory=Counter)
    """By player, the decisions in which the lead supplied words."""
    probes: set[tuple[str, int]] = field(default_factory=set)
    """Who has given its beliefs, and after which phase."""

    def add(self, event: Event) -> None:
        if event["type"] == "reply":
            self.replies[event["status"]] += 1
            self.replies_by_player[event["player"], event["status"]] += 1
            self.led[event["player"]] += "led" in event
            if "outside" in (speech := event.get("speech", ())):
                self.limited.update(words=speech["words"], outside=speech["outside"], unenforced=not speech["enforced"])
        elif event["type"] == "belief":
            self.probes.add((event["player"], event["phase"]))
        elif event["type"] == "call" and not event.get("inherited"):
            self.usage[event["player"]] += Usage(**event["usage"])
            self.faults += Counter(event.get("faults", {}))
            self.adaptations |= dict.fromkeys(event.get("adaptations", ()))
            if "usd" in event:
                self.usd[event["player"]] += event["usd"]

    def of_player(self, player: str) -> Measures:
        """What can be measured of a player in any game. A fallback's last reply was rejected too."""
        accepted, rejected, fallbacks = (self.replies_by_player[player, status] for status in get_args(Status))
        decisions = accepted + fallbacks
        return {
            "rejected": Share((rejected + fallbacks) / (rejected + decisions)) if decisions else None,
            "fallbacks": Share(fallbacks / decisions) if decisions else None,
            **({"led": Share(self.led[player] / decisions)} if self.led[player] else {}),
            "tokens": self.usage[player].tokens if player in self.usage else 0,
            "usd": self.usd.get(player),
        }
