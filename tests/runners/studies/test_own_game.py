"""What a study tells the author of a game, and how it takes their contestants."""

from pathlib import Path

import pandas as pd
import pytest
from typer.testing import CliRunner

from folkmoot.agents import CannedModel
from folkmoot.analysis import break_down, summarise
from folkmoot.app.cli.commands import app
from folkmoot.app.web import report
from folkmoot.envs import InputError
from folkmoot.runners import study
from folkmoot.runners.studies.plan import Plan

GAME = """
from folkmoot.envs import Choice, Game

class Race(Game):
    players = ("Ann", "Bo")

    def play(self):
        yield from self.ask("Ann", "Ready?", Choice(["yes"]))
        self.finish(self.rng.randrange(3), self.rng.random())

    def finish(self, lane, luck):
        self.reward("Ann", 10 * lane)
        self.reward("Bo", -1)
        winner = {"winner": ["Ann", "Bo"][lane]} if lane < 2 else {}
        self.conclude("Over.", lane=lane, falls=100 * (luck < 0.2), motto=str(luck), order=["Ann", "Bo"], **winner)

class Stroll(Race):
    def finish(self, lane, luck):
        self.conclude("Over.", lane=lane)

class Broken(Race):
    def finish(self, lane, luck):
        self.conclude(oops)
"""


@pytest.fixture(autouse=True)
def game():
    Path("race.py").write_text(GAME)


def cli(line):
    return CliRunner().invoke(app, line.split(), catch_exceptions=False, env={"COLUMNS": "80"})


def test_each_player_gets_a_mean_reward_and_each_value_of_a_text_its_share():
    shown = cli("study race.py:Race --agents random --seeds 12 --out s").stdout
    games, means = pd.read_csv("s/results.csv"), pd.read_csv("s/summary.csv").set_index("measure")["estimate"]
    assert set(games["lane"]) == {0, 1, 2} and games["order"][0] == '["Ann", "Bo"]'
    assert means[["reward.Ann", "reward.Bo", "winner.Ann", "winner.Bo"]].tolist() == pytest.approx(
        [10 * games["lane"].mean(), -1, (games["lane"] == 0).mean(), (games["lane"] == 1).mean()], abs=1e-6
    )
    assert "reward.Ann" in shown and "Only results.csv has motto and order." in shown


def test_a_game_gets_no_shares_of_another_games_fact():
    done = study("race.py:Race", vary={"game": ["race.py:Race", "race.py:Stroll"]}, agents="random", seeds=4)
    (condition,) = {row["condition"] for row in summarise(done) if row["measure"].startswith("winner.")}
    assert "Race" in condition


def test_contestants_get_their_rewards_beside_their_ratings():
    Path("s.yaml").write_text("game: race.py:Race\nseats: {Ann: random}\nagents: bot.py:Bot\nseeds: 2")
    Path("bot.py").write_text("class Bot:\n    def act(self, obs, info):\n        return 'yes'")
    lines = [line.split() for line in cli("study s.yaml").stdout.splitlines()]
    assert any(line[0] == "side:" and line[-1] == "reward" for line in lines)
    assert any(line[0] == "bot" and line[-3:] == ["-1.00", "(-1.00,", "-1.00)"] for line in lines)


def test_a_count_has_no_negative_bound_and_a_difference_may():
    rows = {row["measure"]: row for row in summarise(study("race.py:Race", agents="random", seeds=6))}
    assert rows["falls"]["low"] == 0 < rows["falls"]["estimate"] < 40
    rows = summarise(study("dark_forest", contestants=["random", "scripted"], seeds=2))
    (lead,) = [row for row in rows if row["measure"] == "reward.scripted-random"]
    assert lead["estimate"] == pytest.approx((lead["low"] + lead["high"]) / 2, abs=1e-5)


def test_fallbacks_that_never_happened_look_the_same_per_game_and_per_player():
    Path("s.yaml").write_text("game: werewolf_quick\ncontestants: [random, scripted]\nseeds: 2")
    lines = [line.split() for line in cli("study s.yaml --out s").stdout.splitlines()]
    assert {cell for line in lines if line[0] == "fallbacks" for cell in line[1:]} == {"0.00"}
    assert {row["high"] for row in break_down("s") if row["measure"] == "fallbacks"} == {0}


def test_an_error_is_shown_once_with_its_line_and_its_traceback():
    result = cli("study race.py:Broken --agents random --seeds 3 --out s")
    assert result.exit_code == 3 and not result.stdout and result.stderr.count("NameError") == 1
    assert "all/seed-0 and 2 other runs: NameError" in result.stderr and "s/all/seed-0/error.txt" in result.stderr
    assert "race.py, line 23: self.conclude(oops)" in result.stderr
    assert "line 23" in report("s").read_text(encoding="utf-8")
    assert "1 run failed" in cli("study race.py:Broken --agents random --seeds 1").stderr


def test_a_dry_run_keeps_the_names_of_conditions_whole():
    Path("s.yaml").write_text(f"game: werewolf_quick\ncontestants: {{a_{'long' * 5}_name: random, b: scripted}}")
    shown = cli("study s.yaml --dry-run").stdout.split()
    assert all(name in shown for name in Plan("s.yaml").conditions)


def test_a_contestant_may_be_just_a_model():
    model = CannedModel()
    plan = Plan("werewolf", contestants={"a": "openai:mini", "b": model, "c": "random"})
    seats = [(seat.agents, seat.model) for seat in plan.contestants.values()]
    assert seats[:2] == [("llm", "openai:mini"), ("llm", model)] and seats[2][0] == "random"
    with pytest.raises(InputError, match=r"contestants: a: unknown agent 'gpt-5'.* write openai:NAME"):
        Plan("werewolf", contestants={"a": "gpt-5"})
