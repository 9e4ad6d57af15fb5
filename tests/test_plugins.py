"""A package that is installed beside Folkmoot brings a game, an agent, a provider and a format."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = """
[project]
name = "coins"
version = "1"
[project.entry-points."folkmoot.plugins"]
coins = "coins"
broken = "no_such_module"
"""
SOURCE = '''
from folkmoot.agents import Agent, CannedModel, Provider, register_agent, register_provider
from folkmoot.analysis import Export, register_export
from folkmoot.envs import Baseline, Choice, Game, Options, Picture, register


class Tails(Baseline):
    def answer(self, ask):
        return "tails"


@register
class CoinCall(Game):
    """Call the coin."""

    players = ("Ada",)
    Baseline = Tails

    def play(self):
        call = yield from self.ask("Ada", "Heads or tails?", Choice(["heads", "tails"]))
        self.record("call", side=call)
        self.conclude(f"Ada called {call}.", heads=call == "heads")

    @classmethod
    def draw_pictures(cls, run):
        side = run.facts("call")["call"][0]["side"]
        yield Picture("coin", "The coin", f"It shows {side}.", 2, {0: lambda figure: figure.text(0, 0, side)})


class Side(Options):
    side: str = "tails"


@register_agent
class Loyal(Agent):
    Options = Side

    def act(self, obs, info):
        return self.options.side


@register_provider
class Parrot(Provider):
    Options = Side

    def load(self, model, options):
        return CannedModel(options.side)


@register_export
class Calls(Export):
    table = True

    class Options(Options):
        loud: bool = False

    def rows(self, run):
        for call in run.facts("call")["call"]:
            yield {"side": call["side"].upper() if self.options.loud else call["side"]}
'''


@pytest.fixture(scope="module")
def folkmoot(tmp_path_factory):
    source, site = tmp_path_factory.mktemp("coins"), tmp_path_factory.mktemp("site")
    (source / "pyproject.toml").write_text(PROJECT)
    (source / "coins.py").write_text(SOURCE)
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--target", site, source]
    subprocess.run(pip, check=True, capture_output=True)

    def run(line, code=0):
        command = [sys.executable, "-m", "folkmoot.app", *line.split()]
        done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHONPATH": str(site)})
        assert done.returncode == code, done.stderr
        return done

    return run


def test_its_game_has_a_baseline_a_picture_and_an_export(folkmoot):
    played = folkmoot("play coin_call --agents scripted --out run --json")
    assert json.loads(played.stdout)["outcome"]["summary"] == "Ada called tails."
    assert "The plugin broken cannot be loaded" in played.stderr
    assert "unchecked" not in folkmoot("replay run").stderr
    folkmoot("report run --figures figures")
    assert "It shows tails." in Path("run/report.html").read_text() and Path("figures/coin.png").exists()
    folkmoot("export run --to calls --set loud=true --out calls.csv")
    assert Path("calls.csv").read_text().split() == ["side", "TAILS"]
    assert "Did you mean 'loud'" in folkmoot("export run --to calls --set lod=true --out calls.csv", 2).stderr


def test_its_agent_has_a_setting_that_a_study_varies(folkmoot):
    assert "Ada called heads." in folkmoot("play coin_call --agents loyal --set agent_options.side=heads").stdout
    assert "Did you mean 'side'" in folkmoot("play coin_call --agents loyal --set agent_options.sid=x", 2).stderr
    folkmoot("study coin_call --agents loyal --vary agent_options.side=[heads,tails] --seeds 1 --workers 2 --out study")
    rows = csv.DictReader(Path("study/results.csv").read_text().splitlines())
    assert {row["agent_options.side"]: row["heads"] for row in rows} == {"heads": "True", "tails": "False"}


def test_its_provider_loads_a_model_and_all_are_listed(folkmoot):
    assert "Ada called heads." in folkmoot("play coin_call --model parrot:any --set provider_options.side=heads").stdout
    listed = folkmoot("list").stdout
    assert all(name in listed for name in ("Call the coin.", "loyal", "parrot", "calls"))
