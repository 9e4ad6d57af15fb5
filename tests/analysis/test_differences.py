"""Which of two contestants is better."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

from folkmoot.analysis import compare_contestants
from folkmoot.analysis.differences import verdicts
from folkmoot.app.cli.commands import app
from folkmoot.app.web import report
from folkmoot.runners import study
from folkmoot.util.intervals import Pairs

RIVALS = {"careless": "random", "careful": "scripted"}


def test_the_difference_on_a_side_is_that_of_the_win_rates_against_the_same_opponents():
    done = study("werewolf", contestants=RIVALS, seeds=12)
    games = pd.read_csv(done.path / "results.csv")
    village, wolves = games.groupby("village")["village_wins"].mean(), games.groupby("wolves")["wolves_win"].mean()
    gaps = [rates["careful"] - rates["careless"] for rates in (village, wolves)]
    rows = compare_contestants(done)
    assert [(row["as"], row["contestant"], row["n"]) for row in rows] == [
        (side, "careful", 12) for side in ("village", "wolves", "all sides")
    ]
    assert [row["estimate"] for row in rows] == pytest.approx([*gaps, sum(gaps) / 2], abs=1e-6)
    assert pd.read_csv(done.path / "differences.csv")["low"].tolist() == [row["low"] for row in rows]
    verdict = "careful wins more often than careless as village"
    assert verdict in CliRunner().invoke(app, ["measure", str(done.path)]).stdout
    assert verdict in report(done).read_text(encoding="utf-8")


def test_equal_contestants_cannot_be_told_apart():
    rows = compare_contestants(study("werewolf_quick", contestants={"a": "random", "b": "random"}, seeds=3))
    assert all(row["low"] < row["estimate"] == 0 < row["high"] for row in rows)
    assert next(verdicts(rows)) == "a and b cannot be told apart as village, as wolves and overall."


def test_a_failed_run_takes_its_partner_out():
    done = study("werewolf_quick", contestants=RIVALS, seeds=1)
    for job, record in list(done.records()):
        village, wolves = done.conditions[job.condition].values()
        for player in record["players"]:  # the village wins if the wolves are careless
            player["reward"] = 1 if (player["team"] == "village") == (wolves == "careless") else -1
        failed = village == wolves == "careful"
        (done.path / job.folder / "row.json").write_text(json.dumps({"error": "lost"} if failed else record))
    assert {row["as"]: row["estimate"] for row in compare_contestants(done)} == {
        "village": 0,
        "wolves": 1,
        "all sides": 0.5,
    }


def test_without_sides_rewards_are_compared_and_teammates_never_are():
    done = study("dark_forest", contestants=RIVALS, seeds=2)
    rewards = pd.read_csv(done.path / "players.csv").groupby(["contestant", "seed"])["reward"].mean()
    (row,) = compare_contestants(done)
    assert row["measure"] == "reward"
    assert row["estimate"] == pytest.approx((rewards[row["contestant"]] - rewards[row["against"]]).mean())
    assert not compare_contestants(study("werewolf_quick", contestants=RIVALS, seating="mixed", seeds=2, out="mixed"))
    assert not Path("mixed/differences.csv").exists()


BIDS = """
from folkmoot.envs import Choice, Game

class Bids(Game):
    players = ("Ann", "Bo")

    def play(self):
        bids, luck = (yield from self.ask_each(self.players, "Bid.", Choice(["1", "0"]))), self.rng.random()
        for player, bid in bids.items():
            self.reward(player, luck + int(bid) / 10)

class Crew(Bids):
    def labels(self, player):
        return {"team": "crew"}

class High:
    def act(self, obs, info):
        return "1"

class Low:
    def act(self, obs, info):
        return "0"
"""


@pytest.mark.parametrize("game", ["Bids", "Crew"])
@pytest.mark.parametrize(("seeds", "low"), [(2, None), (6, 0.1)])
def test_a_steady_lead_in_reward_needs_six_seeds_also_where_all_are_one_team(game, seeds, low):
    Path("bids.py").write_text(BIDS)
    done = study(f"bids.py:{game}", contestants={"high": "bids.py:High", "low": "bids.py:Low"}, seeds=seeds)
    (row,) = compare_contestants(done)
    assert (row["contestant"], row["measure"], row["estimate"], row["low"]) == ("high", "reward", 0.1, low)


@pytest.mark.parametrize("chances", [(0.5, 0.5, 0.5, 0.5), (0.5, 0.6, 0.3, 0.4), (0.95, 1, 0.1, 0.4)])
@pytest.mark.parametrize("seeds", [5, 20])
def test_the_interval_of_a_difference_in_wins_covers_it(chances, seeds):
    """The chances are those of each contestant against two opponents. The games on a deal share some luck."""
    rng, size, covered = np.random.default_rng(0), (4000, seeds, 4), []
    won = np.where(rng.random(size) < 0.5, rng.random((*size[:2], 1)), rng.random(size)) < chances
    for trial in won.reshape(*size[:2], 2, 2).mean(axis=-1).tolist():
        pairs = Pairs(is_share=True)
        for first, second in trial:
            pairs.add(first, second)
        _, low, high = pairs.interval()
        covered.append(low <= np.mean(chances[:2]) - np.mean(chances[2:]) <= high)
    assert np.mean(covered) > 0.93
