"""A user's own game or agent gets all that a built-in one has, and is never taken for another."""

import json
import pickle
import re
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from folkmoot.agents import CannedModel, LLMAgent, RandomAgent
from folkmoot.analysis import pictures
from folkmoot.app.cli import app
from folkmoot.envs import Ask, Choice, Game, InputError, Microblog, Options, Werewolf, make
from folkmoot.runners import Stopped, fork, load_run, play, replay, study
from support import ROOT, play_out

GAME = """
from folkmoot.envs import Choice, Game

class {name}(Game):
    players = ("Ada",)
    version = {version}

    def play(self):
        side = yield from self.ask("Ada", "Which?", Choice(["heads", "tails"]))
        self.conclude("Done.", letters=len(side))
"""
BOT = "class Bot:\n    def act(self, obs, info):\n        return {!r}\n"


def saved(name="MyGame", version=0):
    Path("my.py").write_text(GAME.format(name=name, version=version))
    return f"my.py:{name}"


def test_a_subclass_inherits_baseline_measures_and_pictures():
    class Village(Werewolf):
        pass

    own, usual = (play(game, agents="scripted", beliefs=True, seed=1) for game in (Village, "werewolf"))
    assert own.game == "village" and own.actions == usual.actions
    assert own.measures == load_run(own.path).measures == usual.measures
    assert list(pictures(own.path)) == list(pictures(usual)) == ["table", "votes", "beliefs", "suspicion"]


def test_a_subclass_of_the_microblog_keeps_its_fetcher():
    class Town(Microblog):
        pass

    Path("feed.xml").write_text('<rss version="2.0"><channel><item><title>Bridge opens</title></item></channel></rss>')
    feeds = [{"name": "Post", "feed_url": Path("feed.xml").resolve().as_uri()}]
    Path("feeds.json").write_text(json.dumps(feeds))
    run = play(Town, model=CannedModel(), feeds="feeds.json", seed=1, assign=["simulation.days=1"])
    assert [article["title"] for article in run.facts("article")["article"]] == ["Bridge opens"]
    assert not any(call["player"] == "Fetcher" for call in run.calls())


def test_a_class_named_like_a_built_in_game_is_not_recorded_as_it():
    from_file = play(saved("Werewolf"), agents="random")
    for run in (from_file, play(from_file.game_class, agents="random")):
        stored = load_run(run.path)
        assert stored.game == "custom_werewolf" and stored.config["game"] != "werewolf"
        assert stored.measures == {"letters": 5} and replay(stored) is None and not pictures(stored)


def test_a_game_in_a_file_has_measures_and_replays_when_its_file_is_given():
    run = play(saved(), agents="random", out="run")
    assert run.measures == load_run("run").measures == {"letters": 5}
    assert replay("run") is None and replay("run", "my.py:MyGame").events[-1]["outcome"]["letters"] == 5
    assert "unchecked" not in CliRunner().invoke(app, ["replay", "run", "--game", "my.py:MyGame"]).stderr
    with pytest.raises(InputError, match="other rules than version 1"):
        replay("run", saved(version=1))


def test_a_subclass_adds_to_wording_and_measures_in_any_numbers_and_names():
    class Counted(Werewolf):
        templates = {"vote": "Who goes, {name}?"}

        @classmethod
        def measures(cls, events):
            own = super().measures(events)
            return own | {"calls": np.sum([event["type"] == "reply" for event in events]), "long": np.bool_(True)}

    (row,) = study(Counted, agents="scripted", seeds=1).rows()
    assert (row["calls"], row["calls_"], row["long"]) == (0, row["decisions"], True) and row["long"] is True


def test_measures_that_fail_do_not_cost_the_game(caplog):
    class Faulty(Werewolf):
        @classmethod
        def measures(cls, events):
            raise KeyError("typo")

    stored = load_run(play(Faulty, agents="scripted").path)
    assert stored.finished and "typo" in caplog.text
    assert stored.measures == {} and "need its rules" in caplog.text


def test_a_study_does_not_go_on_with_other_rules_another_agent_or_another_model():
    Path("bot.py").write_text(BOT.format("heads"))
    study(saved(), agents="bot.py:Bot", seeds=1, out="bots")
    Path("bot.py").write_text("# A remark.\n" + BOT.format("heads"))
    study(saved(), agents="bot.py:Bot", seeds=2, out="bots")
    with pytest.raises(InputError, match="a different version of the rules"):
        study(saved(version=1), agents="bot.py:Bot", seeds=3, out="bots")
    Path("bot.py").write_text(BOT.format("tails"))
    with pytest.raises(InputError, match="a different code for Bot"):
        study(saved(), agents="bot.py:Bot", seeds=3, out="bots")

    study(saved(), model=CannedModel(), seeds=1, out="models")
    other = CannedModel()
    other.name = "larger"
    with pytest.raises(InputError, match="a different model"):
        study(saved(), model=other, seeds=2, out="models")


def test_a_study_notices_other_replies_and_an_agent_with_other_settings():
    class Fixed:
        def __init__(self, side):
            self.side = side

        def act(self, obs, info):
            return self.side

    for setting, kind in (("model", CannedModel), ("agents", Fixed)):
        for seeds in (1, 2):
            study(saved(), seeds=seeds, out=setting, **{setting: kind("heads")})
        with pytest.raises(InputError, match=r"a different (model|agent's side)"):
            study(saved(), seeds=3, out=setting, **{setting: kind("tails")})


def test_a_run_of_a_game_in_a_file_replays_at_once_and_can_go_to_another_process():
    run = play(saved(), agents="random")
    assert replay(run) and b"MyGame\x94\x93" not in pickle.dumps(run)
    assert pickle.loads(pickle.dumps(run)).measures == run.measures


def test_a_study_stops_if_its_agent_is_edited_meanwhile_and_retries_after_a_fix():
    Path("bot.py").write_text(BOT.format("heads").replace("return", "raise"))
    assert study(saved(), agents="bot.py:Bot", seeds=1, out="study").failures
    Path("bot.py").write_text(BOT.format("heads"))
    assert not study(saved(), agents="bot.py:Bot", seeds=1, out="study").failures

    def edit(standing):
        Path("bot.py").write_text(BOT.format("tails"))

    with pytest.raises(Stopped, match="was edited"):
        study(saved(), agents="bot.py:Bot", seeds=2, out="study", progress=edit)


class Windows(Game):
    class Options(Options):
        window: int = 1
        seeds: int = 1

    players = ("Ada",)
    templates = {"which": "Which of {count}?"}
    audience = "Ada"

    def play(self):
        self.tell("Hello.", to=self.audience)
        ask = Ask("Ada", self.word("which", count=2), Choice(["a", "b"]), data={"hint": "a"})
        yield from self.ask_together([ask])
        self.conclude("Done.", window=self.options.window)


def test_an_option_that_is_named_like_a_setting_is_not_lost():
    with pytest.raises(InputError, match="window is both a setting and an option"):
        play(Windows, agents="random", window=3)
    with pytest.raises(InputError, match="seeds is both"):
        study(Windows, agents="random", seeds=3)
    run = play(Windows, agents="random", window=3, assign=["window=7"])
    assert (run.outcome["window"], run.config["window"]) == (7, 3)


def test_a_message_to_nobody_is_an_error():
    with pytest.raises(ValueError, match=r"unknown player 'Adda'\. Did you mean 'Ada'"):
        make(type("Typo", (Windows,), {"audience": ["Ada", "Adda"]})).reset()


def test_an_ask_keeps_its_own_data_beside_that_of_its_template():
    env = make(Windows)
    env.reset()
    assert env.infos["Ada"]["ask"].data == {"event": "which", "count": 2, "hint": "a"}


def test_an_agent_in_a_bare_loop_forgets_its_last_game():
    model = CannedModel()
    agents = {name: LLMAgent(model) for name in make("werewolf", players=7).possible_agents}
    for players in (7, 5):
        model.requests.clear()
        env = make("werewolf", players=players)
        env.reset(seed=players)
        play_out(env, lambda player, obs, info: agents[player].act(obs, info))
    assert not any("Grace" in str(request.messages) for request in model.requests)


@pytest.mark.parametrize(
    "method",
    [
        lambda self: 1 / 0,
        lambda self, query, most, since: 1 / 0,
        lambda self, query, most=3, least=0: 1 / 0,
        ["a list"],
    ],
)
def test_an_agents_own_recall_is_not_taken_for_the_hook(method):
    agent = type("Recaller", (RandomAgent,), dict.fromkeys(("recall", "preview", "beliefs"), method))
    run = play("werewolf", agents=agent, beliefs=True, seed=1)
    assert fork(run, 5, agents=agent).actions == run.actions


def test_no_file_outside_the_games_folders_keeps_a_table_of_them():
    names = re.compile(
        "werewol|dark.?forest|shared.?fiction|persona.?chat|rumor.?thread|movement.?feed|microblog", re.I
    )
    folders = ("util", "envs/core", "agents", "ecolang", "runners", "analysis", "app")
    naming = [file for folder in folders for file in ROOT.glob(f"{folder}/**/*.py") if names.search(file.read_text())]
    assert {file.name for file in naming} == {"evolving.py", "ysocial.py", "commands.py", "ecolang_commands.py"}
