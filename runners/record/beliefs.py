"""A run's beliefs, scored against the truth."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ...envs.core import Event, mean


class Belief(NamedTuple):
    """What one player thought of another's role after a phase."""

    phase: int
    after: str
    player: str
    about: str
    how: str
    chances: Mapping[str, float]
    prior: Mapping[str, float]
    truth: str | None
    """None while the run is unfinished."""

    @property
    def known(self) -> bool:
        return max(self.prior.values()) == 1


def beliefs_in(events: Iterable[Event], labels: Mapping[str, Mapping[str, str]]) -> Iterator[Belief]:
    for event in events:
        for about, chances in event["beliefs"].items():
            when, truth = (event["phase"], event["after"]), labels.get(about, {}).get("role")
            yield Belief(*when, event["player"], about, event["how"], chances, event["priors"][about], truth)


def brier(chances: Mapping[str, float], truth: str | None) -> float:
    """0 for certainty of the truth, and 2 for certainty of another role."""
    return sum((chance - (role == truth)) ** 2 for role, chance in chances.items())


def scores(beliefs: Iterable[Belief]) -> dict[str, float | None]:
    """The mean Brier score beside the priors', over the roles that were in doubt. Empty if none was."""
    if not (scored := [each for each in beliefs if each.truth and not each.known]):
        return {}
    return {
        "brier": mean(brier(each.chances, each.truth) for each in scored),
        "prior_brier": mean(brier(each.prior, each.truth) for each in scored),
    }
