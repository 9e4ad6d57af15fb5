"""What each civilisation hears of the others: late by distance, and lost or garbled by its own noise."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from .declaration import ATTACK, STRATEGIES
from .options import DarkForestOptions

Fate = Literal["clear", "lost", "garbled"]


@dataclass(frozen=True, kw_only=True)
class SensorReport:
    """One civilisation's epoch, on its way to one other."""

    source: str
    epoch: int
    strategy: str
    target: str | None
    rationale: str
    offers: bool
    """Whether it holds an offer of alliance to the listener."""
    extinct: bool


class Sensors:
    def __init__(self, options: DarkForestOptions, stream: Callable[[str], Random]) -> None:
        self._options, self._stream = options, stream
        self._civilisations = {each.name: each for each in options.civilisations}
        self._on_the_way: defaultdict[tuple[str, int], list[SensorReport]] = defaultdict(list)

    def delay(self, first: str, second: str) -> int:
        """The whole epochs that news takes between two civilisations."""
        distance = math.dist(self._civilisations[first].position, self._civilisations[second].position)
        speed = self._options.signal_speed
        return int(min(distance / speed, self._options.epochs)) if speed else 0  # any later, and the game is over

    def send(self, report: SensorReport, listener: str) -> None:
        self._on_the_way[listener, report.epoch + self.delay(report.source, listener)].append(report)

    def receive(self, listener: str, epoch: int) -> list[tuple[Fate, SensorReport]]:
        """The reports that are due, as the listener gets them. Half of what noise touches is lost."""
        noise = self._civilisations[listener].noise if self._options.noise is None else self._options.noise
        received: list[tuple[Fate, SensorReport]] = []
        for report in self._on_the_way.pop((listener, epoch), ()):
            # A generator a report, so that runs on one seed meet the same noise whatever is played.
            rng = self._stream(f"noise/{report.epoch}/{report.source}/{listener}")
            if rng.random() >= noise:
                received.append(("clear", report))
            elif rng.random() < 0.5:
                received.append(("lost", report))
            else:
                received.append(("garbled", self._garbled(report, listener, rng)))
        return received

    def _garbled(self, report: SensorReport, listener: str, rng: Random) -> SensorReport:
        """Another strategy, and none of the words that would give the true one away."""
        # A false strike is never on the listener, who knows its own state.
        has_bystanders = len(self._civilisations) > 2
        strategy = rng.choice([s for s in STRATEGIES if s != report.strategy and (has_bystanders or s != ATTACK)])
        target = None
        if strategy == ATTACK:
            target = rng.choice([name for name in self._civilisations if name not in (report.source, listener)])
        return replace(report, strategy=strategy, target=target, rationale="", offers=False, extinct=False)
