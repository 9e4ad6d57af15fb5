"""The measures of a game that only the whole study can settle: who is paid what, and the shares of a text fact."""

from collections import defaultdict
from statistics import fmean

from ..runners import Study
from ..runners.studies.rows import RunRecord
from ..util import Row, listing

MOST_VALUES = 8
"""A fact with more values than this, or a game with more players, does not get a measure for each."""


class DerivedMeasures:
    """Reads the study once, and then gives each of its runs the same measures."""

    def __init__(self, study: Study) -> None:
        self._texts: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
        """By the game and the name of the fact."""
        self._unfit: set[str] = set()
        self._earners: set[str] = set()
        self._pays = self._rivals = False
        for _, record in study.records():
            self._take_in(record)

    def _take_in(self, record: RunRecord) -> None:
        for name, value in record.get("facts", {}).items():
            values = self._texts[record["game"], name]
            if isinstance(value, str) and name not in self._unfit:
                values.add(value)
            if not isinstance(value, str) or len(values) > MOST_VALUES:
                self._unfit.add(name)
        players = record.get("players", ())
        if len(self._earners) <= MOST_VALUES:
            self._earners.update(map(_earner, players))
        self._pays = self._pays or any(player["reward"] for player in players)
        self._rivals = self._rivals or len({player["contestant"] for player in players}) > 1

    def of(self, record: RunRecord) -> dict[str, float]:
        return self._shares(record) | self._rewards(record)

    def _shares(self, record: RunRecord) -> dict[str, float]:
        """A game that leaves a fact out, as a draw may its winner, has none of the values."""
        if "facts" not in record:  # an earlier release kept none
            return {}
        return {
            f"{name}.{value}": record["facts"].get(name) == value
            for (game, name), values in self._texts.items()
            if game == record["game"] and name not in self._unfit
            for value in sorted(values)
        }

    def _rewards(self, record: RunRecord) -> dict[str, float]:
        """Where contestants meet in a game, the ratings give the reward of each instead."""
        if self._rivals or not self._pays:
            return {}
        rewards = defaultdict(list)
        for player in record["players"]:
            name = f"reward.{_earner(player)}" if len(self._earners) <= MOST_VALUES else "reward"
            rewards[name].append(player["reward"])
        return {name: fmean(rewards[name]) for name in sorted(rewards)}

    def notes(self) -> list[str]:
        if not self._unfit:
            return []
        return [
            f"Only results.csv has {listing(sorted(self._unfit))}. A fact is summed up if it is a number, or a text "
            f"with at most {MOST_VALUES} different values."
        ]


def _earner(player: Row) -> str:
    return player["team"] or player["role"] or player["player"]
