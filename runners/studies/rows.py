"""What a study keeps of a run: one row for the game, and one for each player."""

import json
from collections.abc import Mapping, Sequence
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import Any

from ...envs.core import Game, Share
from ...envs.core.events import Event
from ...util import Row, read_document, replace_text
from ...util.sheets import beside
from ..record import Run, scores

RECORD = "row.json"
RunRecord = dict[str, Any]
"""`measures` and `players`, the names of the `shares` and `player_shares` among their numbers, the `game` and its
`facts` that are no numbers, and perhaps `seconds` and the `labeller`. For a failed run, its `error`, and
perhaps the `line` of the user's code."""
WHO = ("player", "contestant", "team", "role")
"""The columns of a player's row that hold no measure."""
RATED = ("reward", "brier", "prior_brier")
"""Those that the ratings give."""
TALLIED = ("rejected", "fallbacks", "led")
"""The shares of a player's replies and decisions that are counted in any game."""


def record_of(run: Run, contestants: Mapping[str, str], variant: str, *labels: Event) -> RunRecord:
    usage, beliefs = run.usage, run.beliefs
    of_the_game, by_player = run.measured(*labels)
    counts = scores(beliefs) | {
        "decisions": run.decisions,
        "fallbacks": run.fallbacks,
        "calls": usage.calls,
        "prompt_tokens": usage.prompt_tokens,
        "completion_tokens": usage.completion_tokens,
        "speech_tokens": sum(speech.get("tokens", 0) for speech in run.speeches if speech["player"] in run.rewards),
    }
    counts |= {"reasoning_tokens": usage.reasoning_tokens} if usage.reasoning_tokens else {}
    counts |= {"led_decisions": led} if (led := sum("led" in reply for reply in run.stream("reply"))) else {}
    taken = (*counts, "usd")
    measures = {f"{name}_" if name in taken else name: value for name, value in of_the_game.items()} | counts
    players = [
        beside(
            _player(run, player, contestants.get(player), variant)
            | scores(belief for belief in beliefs if belief.player == player),
            {name: value for name, value in by_player[player].items() if value is not None},
        )
        for player in run.rewards
    ]
    measures |= {} if any(each["team"] for each in players) else _rewards(players, contestants)
    return {
        "measures": measures | ({} if run.usd is None else {"usd": run.usd}),
        "shares": shares_in(measures),
        "players": players,
        "player_shares": shares_in(*players),
        "game": run.game_class.name,
        "facts": _facts(run),
    }


def _facts(run: Run) -> Row:
    """What was given to `conclude` beside numbers, unless the game chooses its measures itself."""
    if getattr(run.game_class.measures, "__func__", None) is not Game.measures.__func__:
        return {}
    facts = {name: value for name, value in (run.outcome or {}).items() if name != "summary"}
    return {name: value for name, value in facts.items() if not isinstance(value, int | float | None)}


def shares_in(*rows: Row) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name, value in row.items() if isinstance(value, Share)))


def _rewards(players: Sequence[Row], contestants: Mapping[str, str]) -> dict[str, float]:
    """At a table without sides: each contestant's mean reward, and its lead over each other."""
    names = sorted(set(contestants.values()))
    means = {name: fmean(each["reward"] for each in players if each["contestant"] == name) for name in names}
    return {f"reward.{name}": reward for name, reward in means.items()} | reward_leads(means)


def reward_leads(rewards: Mapping[str, float]) -> dict[str, float]:
    pairs = combinations(sorted(rewards), 2)
    return {f"reward.{name}-{other}": rewards[name] - rewards[other] for other, name in pairs}


def contestant_rewards(record: RunRecord) -> dict[str, float]:
    """The mean reward of each of the study's `contestants` at a table without sides."""
    names = dict.fromkeys(player["contestant"] for player in record.get("players", ()))
    return {name: record["measures"][f"reward.{name}"] for name in names if f"reward.{name}" in record["measures"]}


def _player(run: Run, player: str, contestant: str | None, variant: str) -> Row:
    """Without a name of its own, a contestant is known by its agent, model, language and `variant`."""
    labels, seat = run.labels.get(player, {}), run.line_up["seats"][player]
    agent = seat["agent"].removesuffix("Agent").lower() or seat["agent"]
    own = (agent, seat.get("model"), seat.get("language"), variant if "model" in seat else None)
    return {
        "player": player,
        "contestant": contestant or " ".join(filter(None, own)),
        "team": labels.get("team"),
        "role": labels.get("role"),
        "reward": run.rewards[player],
    }


def read_record(folder: Path) -> RunRecord | None:
    return read_document(folder / RECORD) if (folder / RECORD).exists() else None


def write_record(folder: Path, record: RunRecord) -> None:
    replace_text(folder / RECORD, json.dumps(record, default=float) + "\n")
