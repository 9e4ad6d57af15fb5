"""Results that could be wrong without a word."""

import csv
import json
import re
import time
from pathlib import Path
from timeit import timeit

import gymnasium
import pytest
from gymnasium import spaces
from typer.testing import CliRunner

from folkmoot.agents import CannedModel
from folkmoot.agents.reflective.experience import read_pool
from folkmoot.app.cli import app
from folkmoot.app.web import report
from folkmoot.ecolang import Language
from folkmoot.envs import InputError, make
from folkmoot.runners import Stopped, fork, load_run, play, resume, study
from folkmoot.runners.config import configure
from folkmoot.util import parse_yaml
from support import play_out


def test_a_player_is_not_shown_who_else_got_a_message():
    human = ["play", "dark_forest", "--agents", "scripted", "--human", "Swarm", "--out", "run"]
    for line in (human, ["replay", "run", "--as", "Swarm"]):
        shown = CliRunner().invoke(app, line, input="strategy: survival\n" * 6).stdout
        assert "Sensors:" in shown and set(re.findall(r"secret, to ([^]]*)", shown)) == {"Swarm"}
    assert " and Swarm" in CliRunner().invoke(app, ["replay", "run"]).stdout


def learning(pool, **settings):
    reflect = {"experience": pool, "chosen": 0, "invented": 0}
    return {"agents": "reflective", "reflect": reflect, "players": 5, "max_days": 1, "model": CannedModel(), **settings}


def test_a_pool_that_could_not_be_written_is_written_when_the_run_goes_on():
    Path("pools").write_text("a file where the folder should be")
    with pytest.raises(Stopped, match="experience pool"):
        play("werewolf", **learning("pools/pool.jsonl", seed=1, out="run"))
    assert not load_run("run").finished
    Path("pools").unlink()
    run = resume("run", model=(model := CannedModel()))
    assert run.finished and not model.requests and len(read_pool(Path("pools/pool.jsonl"))) == run.decisions


def test_a_game_appends_to_the_pool_and_the_same_game_adds_nothing():
    first = play("werewolf", **learning("pool.jsonl", seed=1))
    pool = Path("pool.jsonl")
    pool.write_bytes(before := pool.read_bytes().rstrip())
    with pool.open("rb") as same_file:
        second = play("werewolf", **learning("pool.jsonl", seed=2))
        assert same_file.read() == pool.read_bytes() != before
    assert len(read_pool(pool)) == first.decisions + second.decisions
    for _ in range(2):
        play("werewolf", **learning("again.jsonl", seed=1))
    assert {entry.source for entry in read_pool(Path("again.jsonl"))} == {f"{name}/1" for name, _ in first.actions}


def test_a_fork_keeps_the_beliefs_of_the_past_and_pays_for_none_of_them():
    run = play("werewolf", model=CannedModel(), beliefs=True, players=5, seed=3)
    at = run.decisions - 1
    forked = fork(run, at, model=(model := CannedModel()), seed=9)
    assert run.beliefs and forked.beliefs[: len(run.beliefs)] == run.beliefs
    assert forked.decisions > at and len(model.requests) < 3 * (forked.decisions - at) + len(forked.beliefs) - len(
        run.beliefs
    )
    prompts = {(call["player"], call["turn"], call["call"]): call["messages"] for call in run.calls()}
    inherited = [call for call in forked.calls() if call.get("inherited")]
    assert all(call["messages"] == prompts[call["player"], call["turn"], call["call"]] for call in inherited)
    assert not fork(run, 0, model=CannedModel(), beliefs=False).beliefs


def test_an_epoch_of_the_dark_forest_costs_no_more_than_its_reports():
    def seconds(count):
        env = make("dark_forest", civilisations=[{"name": f"C{n}"} for n in range(count)], epochs=1)

        def epoch():
            env.reset(seed=1)
            play_out(env, lambda *_: "rationale: Hm.\nstrategy: survival\ntreaty: none")

        return timeit(epoch, timer=time.process_time, number=1)  # which holds off the garbage collector

    assert seconds(150) / min(seconds(50) for _ in range(2)) < 20  # each hears of each, so 9 is the least


@pytest.mark.parametrize("factor", ["team", "role", "reward", "contestant"])
def test_a_factor_keeps_its_column_beside_a_players_of_the_same_name(factor):
    done = study("werewolf", agents="scripted", seeds=1, vary={factor: {"long": {}, "short": {"options.max_days": 1}}})
    rows = list(csv.DictReader((done.path / "players.csv").read_text().splitlines()))
    assert {row[f"{factor}_"] for row in rows} == {"long", "short"}
    assert not {row[factor] for row in rows} & {"long", "short", ""}


def test_numbers_in_yaml_are_decimal():
    assert parse_yaml("[010, 09, -07, 1_000, 0x1f, 12:30, 1:30.5, 0.5, 1.0e-3]") == [
        10,
        9,
        -7,
        1000,
        31,
        "12:30",
        "1:30.5",
        0.5,
        0.001,
    ]
    Path("config.yaml").write_text("game: werewolf\nseed: 010")
    assert configure("config.yaml", {}).seed == 10


@pytest.mark.parametrize(
    ("game", "assignment", "value"),
    [
        ("movement_feed", "topic=the #MeToo movement", "the #MeToo movement"),
        ("rumor_thread", "source=Breaking: bridge down", "Breaking: bridge down"),
        ("rumor_thread", "source=[Update] 3 dead", "[Update] 3 dead"),
        ("rumor_thread", "source=1984", "1984"),
        ("rumor_thread", 'source="Quoted: yes"', "Quoted: yes"),
        ("rumor_thread", 'source="Safe" is what they said', '"Safe" is what they said'),
        ("rumor_thread", "source=null", None),
        ("werewolf", "personalities.Ada=@home: shy #1", {"Ada": "@home: shy #1"}),
        ("conversation", "host.persona=* Be brief: always", {"persona": "* Be brief: always"}),
        ("werewolf", "players=[Ann, Bo]", ["Ann", "Bo"]),
        ("werewolf", "last_words=false", False),
    ],
)
def test_a_text_option_takes_its_text_as_typed(game, assignment, value):
    assert list(configure(game, {}, [assignment]).options.values()) == [value]


def test_news_that_is_too_slow_never_arrives():
    run = play("dark_forest", agents="scripted", signal_speed=1e-320, seed=1)
    assert run.finished and not any(fact["fates"] for fact in run.facts("sensing")["sensing"])


@pytest.mark.parametrize("options", [{"survival_weight": 1e308}, {"treaty": {"bonus": 10**400}}])
def test_a_number_that_would_overflow_is_refused(options):
    with pytest.raises(InputError, match="can be at most"):
        make("dark_forest", **options)


@pytest.mark.parametrize("made", ["by hand", "{curve: 3}", "{curve: [1]}", "{curve: [{best_rule: 5}]}"])
def test_a_language_may_say_anything_of_how_it_was_made(made):
    Path("mine.yaml").write_text(f"rule: Be brief.\nmade: {{evolution: {made}}}")
    with pytest.raises(InputError, match="no generation 1"):
        Language.load("mine.yaml@1")
    assert "Be brief." in report("mine.yaml").read_text()


def in_any_script():
    env = make("werewolf", players=["Zoë", "张三", "Иван", "Dan 🐺", "Eva"])
    env.reset(seed=1)
    return env


class OneSeat(gymnasium.Env):
    def __init__(self):
        self.env = in_any_script()
        self.observation_space = self.env.observation_space("Eva")
        self.action_space = spaces.Discrete(1)

    def reset(self, seed=None, options=None):
        return self.env.observe("Eva"), {}


def test_observations_flatten_and_pass_between_processes():
    env = in_any_script()
    space, observation = env.observation_space("Eva"), env.observe("Eva")
    flat = spaces.flatten(space, observation)
    assert flat in spaces.flatten_space(space) and spaces.unflatten(space, flat) == observation
    assert space.sample() in space
    vector = gymnasium.vector.AsyncVectorEnv([OneSeat, OneSeat])
    try:
        assert list(vector.reset()[0]["text"]) == [observation["text"]] * 2
    finally:
        vector.close()


def test_infos_are_a_dict_to_json_too():
    env = in_any_script()
    assert list(json.loads(json.dumps(env.infos, default=str))) == list(env.infos | {}) == env.agents
