"""OpenSkill ratings of a study's contestants, by side and by role, with their wins and their beliefs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from statistics import fmean
from typing import Any

from openskill.models import PlackettLuce

from ..runners import Study, load_study
from ..runners.studies.folder import RATINGS
from ..util import Row, write_csv
from ..util.intervals import Sample
from .summary import Floors, rounded

# A side's strength is the sum of its ratings, so with a start at 0 a larger side is not thought stronger.
# Contestants do not change in the course of a study, so no doubt is added between games.
MODEL = PlackettLuce(mu=0.0, tau=0.0)
LEVELS = {"side": "team", "role": "role"}
NO_SIDE = "any"
FIGURES = ("wins", "reward", "brier", "prior_brier", "brier_gain")
Key = tuple[str, str, str]
"""`side` or `role`, which one, and the contestant."""


@dataclass
class _Entry:
    rating: Any = field(default_factory=MODEL.rating)
    games: int = 0
    samples: dict[str, Sample] = field(default_factory=dict)
    """One value a seed, because games on the same deal are not independent."""


def rate(study: Study | str | Path) -> list[Row]:
    """Write `ratings.csv`, and return its rows. There are none unless several contestants played."""
    study = study if isinstance(study, Study) else load_study(study)
    if rows := rating_rows(study):
        write_csv(study.path / RATINGS, rows, list(dict.fromkeys(name for row in rows for name in row)))
    return rows


def rating_rows(study: Study) -> list[Row]:
    entries: defaultdict[Key, _Entry] = defaultdict(_Entry)
    floors = Floors()
    floors.signed.add("brier_gain")
    for _, runs in groupby(study.records(), lambda each: each[0].seed):
        seen: defaultdict[tuple[Key, str], list[float]] = defaultdict(list)
        for players in (record["players"] for _, record in runs if record.get("players")):
            for level in LEVELS:
                _update(entries, level, players)
            for key, name, value in _figures(players):
                seen[key, name].append(value)
                floors.see({name: value})
        for (key, name), values in seen.items():
            sample = entries[key].samples.setdefault(name, Sample(is_share=name == "wins"))
            sample.add(values[0] if len(set(values)) == 1 else fmean(values))
    if len({contestant for _, _, contestant in entries}) < 2:
        return []
    ranked = sorted(entries.items(), key=lambda each: (each[0][0] != "side", each[0][1], -each[1].rating.mu))
    return [_row(key, entry, floors) for key, entry in ranked]


def _key(level: str, player: Row) -> Key | None:
    """In a game without sides, everyone is on the side `any`."""
    name = player[LEVELS[level]] or (NO_SIDE if level == "side" else None)
    return (level, name, player["contestant"]) if name else None


def _update(entries: dict[Key, _Entry], level: str, players: Sequence[Row]) -> None:
    """Teams are ranked by their mean reward. A contestant counts once in a team, however many seats it has there."""
    teams: defaultdict[Any, dict[Key, list[float]]] = defaultdict(lambda: defaultdict(list))
    for player in players:
        if key := _key(level, player):
            teams[player["team"] or key][key].append(player["reward"])
    members = [[entries[key] for key in team] for team in teams.values()]
    for entry in (entry for team in members for entry in team):
        entry.games += 1
    if len(teams) > 1:
        rewards = [fmean(reward for own in team.values() for reward in own) for team in teams.values()]
        rated = MODEL.rate([[entry.rating for entry in team] for team in members], scores=rewards)
        for team, ratings in zip(members, rated, strict=True):
            for entry, rating in zip(team, ratings, strict=True):
                entry.rating = rating


def winners(players: Sequence[Row]) -> set[str]:
    """A winner has the top reward, which not all share."""
    rewards = {player["reward"] for player in players}
    top = max(rewards) if len(rewards) > 1 else None
    return {player["player"] for player in players if player["reward"] == top}


def pays_amounts(study: Study) -> bool:
    """Whether the rewards say more than the wins. They do not if a winner always gets 1, and the rest 0 or -1."""
    for _, record in study.records():
        players = record.get("players", ())
        won = winners(players)
        if any(player["reward"] not in ((1,) if player["player"] in won else (0, -1)) for player in players):
            return True
    return False


def _figures(players: Sequence[Row]) -> Iterator[tuple[Key, str, float]]:
    won = winners(players)
    for player in players:
        figures = {"wins": player["player"] in won, "reward": player["reward"]}
        if "brier" in player:
            figures |= {name: player[name] for name in ("brier", "prior_brier")}
            figures["brier_gain"] = player["prior_brier"] - player["brier"]
        for key in filter(None, (_key(level, player) for level in LEVELS)):
            yield from ((key, name, value) for name, value in figures.items())


def _row(key: Key, entry: _Entry, floors: Floors) -> Row:
    row: Row = dict(zip(("by", "as", "contestant"), key, strict=True)) | {"games": entry.games}
    row |= {"rating": round(entry.rating.mu, 3), "sigma": round(entry.rating.sigma, 3)}
    for name in (name for name in FIGURES if name in entry.samples):
        row |= rounded(entry.samples[name].interval(floors.of(name)), name, f"{name}_low", f"{name}_high")
    return row
