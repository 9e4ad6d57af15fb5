import gc
import subprocess
import sys
import tracemalloc
from itertools import pairwise
from pathlib import Path
from statistics import median

import pytest

from folkmoot.agents import CannedModel
from folkmoot.analysis import rate, summarise
from folkmoot.envs import Choice, Game, InputError, register
from folkmoot.runners import Stopped, load_run, study

TABLES = ("results.csv", "players.csv", "summary.csv", "ratings.csv")
FRAIL = """
import os, signal
from pathlib import Path
from folkmoot.agents import ScriptedAgent

class Frail(ScriptedAgent):
    def act(self, obs, info):
        bane = Path(__file__).with_name("bane")
        if self.seed == 3 and info["ask"].name == "vote" and bane.exists():
            if bane.read_text() == "once":
                bane.unlink()
            os.kill(os.getpid(), signal.SIGKILL)
        return super().act(obs, info)
"""


@pytest.fixture
def ladder():
    Path("frail.py").write_text(FRAIL)
    Path("ladder.yaml").write_text(
        "game: werewolf\ncontestants: {random: random, scripted: 'frail.py:Frail'}\nseeds: 6"
    )
    return "ladder.yaml"


def tables(folder):
    summarise(folder), rate(folder)
    return [(Path(folder) / name).read_text() for name in TABLES]


def test_the_tables_are_the_same_alone_with_two_workers_and_after_one_is_killed(ladder):
    alone = tables(study(ladder, out="alone").path)
    assert alone[0].count("\n") == 25
    assert tables(study(ladder, out="two", workers=2).path) == alone
    Path("bane").write_text("once")
    killed = study(ladder, out="killed", workers=2)
    assert not Path("bane").exists() and sum(len(run.of("resume")) for _, run in killed.runs()) == 1
    assert tables(killed.path) == alone


def test_the_tables_are_the_same_on_a_ray_cluster_that_loses_a_worker(ladder, ray_address):
    alone = tables(study(ladder, out="alone").path)
    Path("bane").write_text("once")
    command = [sys.executable, "-m", "folkmoot.app", "study", ladder, "--ray", ray_address, "--out", "ray"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    assert not Path("bane").exists() and tables("ray") == alone
    assert load_run("ray/village=scripted,wolves=random/seed-3").finished


def test_a_run_that_kills_every_worker_fails_alone(ladder):
    Path("bane").write_text("always")
    done = study("werewolf", agents="frail.py:Frail", seed=2, seeds=4, workers=2)
    assert list(done.failures) == ["all/seed-3"] and "workers died" in done.failures["all/seed-3"]
    assert len(list(done.runs())) == 3


class Coin(Game):
    players = ("Ann", "Bo")

    def play(self):
        calls = yield from self.ask_each(self.players, "Call it.", Choice(["heads", "tails"]))
        self.conclude("Done.", agreed=calls["Ann"] == calls["Bo"])


def test_workers_get_registered_games_and_their_part_of_the_budget(monkeypatch):
    monkeypatch.setattr("folkmoot.envs.registry.GAMES.added", {})
    game = register(type("Flip", (Game,), {"players": Coin.players, "play": _portable(Coin.play)}))
    settings = {"model": CannedModel(), "seeds": 40, "workers": 2, "batch": 2, "out": "s"}
    with pytest.raises(Stopped, match="budget"):
        study(game.name, budget_tokens=600, **settings)
    spent = sum(load_run(file).usage.tokens for file in Path("s").glob("*/*/events.jsonl"))
    assert 300 <= spent < 900
    assert sum(row["calls"] for row in study(game.name, **settings).rows()) == 80


def _portable(function):
    """A copy that is pickled by value, since a worker cannot import a test."""
    return type(function)(function.__code__, {"Choice": Choice})


def test_games_share_a_models_batches():
    class Counting(CannedModel):
        sizes = []

        def fill(self, requests):
            self.sizes.append(len(requests))
            return super().fill(requests)

    study(Coin, model=Counting(), seeds=12, batch=5)
    assert Counting.sizes == [10, 10, 4]


def test_memory_does_not_grow_with_the_number_of_games():
    held = {}

    def note(standing):
        if standing.done and standing.done % 50 == 0:
            gc.collect()
            held[standing.done] = tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        study(Coin, agents="random", seeds=350, progress=note)
    finally:
        tracemalloc.stop()
    # A leak shows in every stretch. Python's own tables, such as that of interned strings, grow in rare leaps.
    growth = [later - earlier for earlier, later in pairwise(held.values())]
    assert len(growth) == 6 and median(growth) < 50 * 200  # a row alone would take over 1,000 bytes a game


def test_a_growing_experience_file_is_refused_on_a_cluster():
    reflect = {"experience": "pool.jsonl"}
    with pytest.raises(InputError, match=r"reflect\.learn"):
        study("werewolf", agents="random", reflect=reflect, ray="127.0.0.1:1")


def test_a_budget_that_is_enough_for_one_process_is_enough_for_workers():
    settings = {"model": CannedModel(), "seeds": 1, "max_days": 1}
    ((_, run),) = study("werewolf_quick", **settings).runs()
    assert len(list(study("werewolf_quick", workers=4, budget_tokens=run.usage.tokens + 1, **settings).runs())) == 1
