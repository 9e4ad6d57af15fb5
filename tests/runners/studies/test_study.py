import json
from collections import Counter
from pathlib import Path

import pandas as pd
import pytest
from typer.testing import CliRunner

from folkmoot.agents import CannedModel, RandomAgent
from folkmoot.analysis import export
from folkmoot.app.cli.commands import app
from folkmoot.envs import InputError
from folkmoot.runners import Stopped, estimate, load_run, load_study, study
from folkmoot.runners.config.files import presets
from folkmoot.runners.studies.plan import Job, Plan

CROSSED = """
agents: scripted
seats: {seer: random}
seeds: 2
vary:
  game: [werewolf_quick, werewolf_xu]
  options.max_days: [1, 3]
  pack:
    wise: {}
    wild: {seats.wolves: random, options: {last_words: false}}
"""


def cli(line):
    return CliRunner().invoke(app, line.split(), catch_exceptions=False)


def test_a_file_crosses_games_options_and_agents_on_shared_seeds():
    Path("s.yaml").write_text(CROSSED)
    assert cli("study s.yaml --out s").exit_code == 0
    table = pd.read_csv("s/results.csv")
    assert len(table) == 16 and table["error"].isna().all() and table["village_wins"].dtype == bool
    assert table.groupby(["game", "options.max_days", "pack"])["seed"].apply(list).tolist() == [[0, 1]] * 8
    wise, wild = (load_run(f"s/werewolf_quick,max_days=3,pack={pack}/seed-1") for pack in ("wise", "wild"))
    assert wise.labels == wild.labels and not wild.config["options"]["last_words"]
    agents = {wild.labels[name]["role"]: seat["agent"] for name, seat in wild.header["seats"].items()}
    assert agents["seer"] == agents["werewolf"] == "RandomAgent" and agents["guard"] == "ScriptedAgent"
    assert export("s", "csv", "all.csv") == len(every := pd.read_csv("all.csv"))
    assert every.groupby(["condition", "seed"]).ngroups == 16


def test_models_and_languages_vary_and_leave_named_seats_alone():
    first, second = CannedModel(), CannedModel()
    vary = {"model": {"a": first, "b": second}, "language": ["base", "rule"], "agents": ["llm"]}
    done = study("werewolf_quick", vary=vary, seats={"wolves": "scripted"}, seeds=1, max_days=1)
    assert [(row["model"], row["language"]) for row in done.rows()] == [
        (m, la) for m in "ab" for la in vary["language"]
    ]
    assert len(first.requests) == len(second.requests) > 0
    assert all("ScriptedAgent" in str(run.header["seats"]) for _, run in done.runs())


def test_a_flag_fixes_what_the_file_varies():
    plan = Plan("dark_forest_sweep", assign=["noise=0.1"])
    assert list(plan.conditions) == ["payoffs=usual", "payoffs=harsh"]
    assert plan.conditions["payoffs=harsh"].config.options["payoffs"]["struck"]["survival"] == -60


def test_at_a_mixed_table_every_contestant_gets_every_role_equally_often():
    contestants = dict.fromkeys("abc", "random")
    done = study("werewolf", contestants=contestants, seating="mixed", seats={"witch": "scripted"}, seeds=6)
    counts = Counter(pd.read_csv(done.path / "players.csv")[["contestant", "role"]].itertuples(index=False, name=None))
    each = {"werewolf": 4, "villager": 4, "seer": 2, "guard": 2}
    assert counts == {(name, role): n for name in "abc" for role, n in each.items()} | {("scripted", "witch"): 6}


def test_a_server_named_in_a_varied_setting_does_not_get_the_usual_key():
    Path("s.yaml").write_text(
        "game: werewolf\nvary: {base_url: ['http://127.0.0.1:1/v1']}\n"
        "contestants: {a: {model: 'openai:a', base_url: 'http://127.0.0.1:2/v1'}}"
    )
    plan = Plan("s.yaml")
    config, _ = plan.seated(Job(next(iter(plan.conditions)), 0))
    assert config.api_key_env == config.seats["Ada"].api_key_env == ""


def test_a_stopped_study_goes_on_without_paying_twice_and_can_grow():
    settings = {"seeds": 4, "max_days": 1, "batch": 2}
    whole, model = study("werewolf_quick", model=CannedModel(), **settings), CannedModel()
    with pytest.raises(Stopped, match="budget") as stop:
        study("werewolf_quick", model=model, budget_tokens=9000, out="s", **settings)
    assert stop.value.folder == Path("s") and 0 < len(pd.read_csv("s/results.csv")) < 4
    assert list(study("werewolf_quick", model=model, out="s", **settings).rows()) == list(whole.rows())
    assert len(model.requests) == sum(row["calls"] for row in whole.rows())
    assert len(list(study("werewolf_quick", model=model, out="s", **settings | {"seeds": 5}).rows())) == 5
    with pytest.raises(InputError, match="started with a different temperature"):
        study("werewolf_quick", model=model, out="s", temperature=0, **settings)
    assert len(load_study("s").seeds) == 5


@pytest.mark.parametrize("holder", ["seats", "contestants"])
def test_a_study_does_not_go_on_after_a_seats_language_was_edited(holder):
    settings = {"model": CannedModel(), "out": "s", holder: {"wolves": {"language": "mine.yaml"}}}
    Path("mine.yaml").write_text("rule: Be brief.")
    study("werewolf_quick", seeds=1, **settings)
    assert len(list(study("werewolf_quick", seeds=2, **settings).rows())) == 2
    Path("mine.yaml").write_text("rule: Be wordy.")
    with pytest.raises(InputError, match="started with a different language"):
        study("werewolf_quick", seeds=3, **settings)


class Moody(RandomAgent):
    grudge = True

    def act(self, obs, info):
        if self.seed == 1 and Moody.grudge:
            raise KeyError("not today")
        return super().act(obs, info)


def test_a_failed_run_is_listed_and_tried_again(monkeypatch):
    done = study("werewolf", agents=Moody(), seeds=3, out="s")
    assert done.failures == {"all/seed-1": "KeyError: 'not today'"}
    assert pd.read_csv("s/results.csv")["error"].notna().tolist() == [False, True, False]
    assert "not today" in Path("s/all/seed-1/error.txt").read_text()
    monkeypatch.setattr(Moody, "grudge", False)
    assert not study("werewolf", agents=Moody(), seeds=3, out="s").failures
    assert not Path("s/all/seed-1/error.txt").exists()


def test_a_request_that_breaks_a_shared_batch_fails_only_its_own_run():
    def reply(request):
        if "poison pill" in request.messages[0]["content"]:
            raise RuntimeError("choked")
        return "pass"

    vary = {"options.setting": ["poison pill", "A quiet village."]}
    done = study("werewolf_quick", model=CannedModel(reply), vary=vary, seeds=2, max_days=1)
    assert [row["error"] for row in done.rows()] == ["RuntimeError: choked", None] * 2


def test_the_command_exits_with_3_and_names_the_failed_runs():
    Path("bad.py").write_text("class Bad:\n    def act(self, obs, info):\n        return 1 / 0")
    result = cli("study werewolf --agents bad.py:Bad --seeds 1 --out s --json")
    assert result.exit_code == 3 and "all/seed-0: ZeroDivisionError" in result.stderr
    assert json.loads(result.stdout)["summary"] == []


def test_a_dry_run_brackets_the_cost_and_calls_nobody(serve):
    server, prices = serve(), {"prompt": 1, "completion": 2}
    settings = {"model": "openai:fake", "base_url": server.url, "prices": prices, "seeds": 30, "rounds": 2}
    (guess,) = estimate("persona_chat", **settings).values()
    assert not server.bodies and not list(Path().iterdir())
    assert guess.runs == 30 and guess.calls == (120, 120) and guess.prompt_tokens[0] < guess.prompt_tokens[1]
    assert guess.usd[1] == pytest.approx((guess.prompt_tokens[1] + 2 * guess.completion_tokens[1]) / 1e6)
    assert "no prices" in cli(f"study persona_chat --dry-run --model openai:fake --base-url {server.url}").stdout


@pytest.mark.parametrize("name", [name for name in presets("studies") if not name.startswith("paper_")])
def test_the_shipped_studies_can_be_set_up(name, serve):
    Plan(name, model="openai:fake", base_url=serve().url).check(models := {})
    assert bool(models) == (name not in ("dark_forest_sweep", "fact_check", "werewolf_baselines"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("vary: {temprature: [0, 1]}", "Did you mean 'temperature'"),
        ("vary: {temperature: 0}", "needs a list of values"),
        ("vary: {temperature: []}", "at least one value"),
        ("vary: {temperature: [-1]}", "temperature: Input should be"),
        ("vary: {options.player: [5]}", "Did you mean 'players'"),
        ("vary: {seed: [1, 2]}", "set `seeds`"),
        ("vary: {mood: {calm: 1}}", "mapping of settings"),
        ("contestants: {a: {modle: x}}", "contestants: a: unknown setting 'modle'"),
        ("contestants: [randm]", "Did you mean 'random'"),
        ("seeds: 0", "seeds: Input should be"),
    ],
)
def test_a_mistake_is_named_before_anything_is_played(text, message):
    Path("s.yaml").write_text(f"game: werewolf\nagents: random\n{text}")
    with pytest.raises(InputError, match=message):
        study("s.yaml", out="s")
    assert not Path("s").exists()


def test_a_study_that_was_grown_keeps_its_seeds():
    study("werewolf_quick", agents="random", seeds=12, out="s")
    assert len(list(study("werewolf_quick", agents="random", out="s").rows())) == 12


def test_a_key_does_not_follow_a_varied_server_and_stays_with_its_own(monkeypatch):
    first, second = (f"http://127.0.0.1:{port}/v1" for port in (1, 2))
    monkeypatch.setenv("MINE_BASE_URL", first)
    Path("s.yaml").write_text(f"game: werewolf\nbase_url: {first}\napi_key_env: MINE")
    varied = Plan("s.yaml", vary={"base_url": [first, second]}).conditions.values()
    assert [each.config.api_key_env for each in varied] == ["MINE", None]
    Path("s.yaml").write_text(f"game: werewolf\nvary: {{host: {{b: {{api_key_env: ITS, base_url: '{second}'}}}}}}")
    assert Plan("s.yaml").conditions["host=b"].config.api_key_env == ""
    monkeypatch.setenv("ITS_BASE_URL", second)
    assert Plan("s.yaml").conditions["host=b"].config.api_key_env == "ITS"


def test_seats_that_differ_in_a_varied_setting_are_rated_apart():
    done = study("werewolf_quick", model=CannedModel(), vary={"think": [False, True]}, seeds=1, max_days=1)
    assert set(pd.read_csv(done.path / "players.csv")["contestant"]) == {f"llm canned think={b}" for b in (False, True)}


def test_later_games_learn_from_earlier_ones():
    model, reflect = CannedModel(), {"experience": "pool.jsonl", "similarity": -1, "chosen": 0, "invented": 0}
    study("werewolf_quick", agents="reflective", model=model, reflect=reflect, seeds=4)
    assert any(request.purpose == "advice" for request in model.requests)
