import json
from pathlib import Path

import pytest
from gymnasium.spaces import Text
from pettingzoo import AECEnv
from pettingzoo.utils import BaseWrapper

from folkmoot.agents import CannedModel, LLMAgent, ModelAgent, RandomAgent, Request
from folkmoot.envs import InputError, make
from folkmoot.runners import Stopped, load_run, play, replay, resume

OUTSIDER = """
from folkmoot.agents import ModelAgent, Request

class Howler(ModelAgent):
    def requests(self, obs, info):
        messages = [{"role": "system", "content": "Howl first."}, {"role": "user", "content": obs["text"]}]
        (completion,) = yield [Request(messages=messages, form=info["ask"].form)]
        return completion.text
"""


class Passer:
    def act(self, obs, info):
        return "pass"


def players_of(run, team):
    return {player for player, labels in run.labels.items() if labels["team"] == team}


def test_a_run_is_its_seed_and_its_actions():
    first, second = (play("werewolf", model=CannedModel(), seed=5) for _ in range(2))
    assert first.path != second.path
    assert first.events == second.events == load_run(first.path).events
    assert replay(first).events[-1]["outcome"]["winner"] == first.outcome["winner"]


def test_a_sample_seed_resamples_one_deal():
    first, second = (play("werewolf", model=CannedModel(), seed=5, sample_seed=each) for each in (1, 2))
    assert first.labels == second.labels
    assert first.actions != second.actions


def test_a_run_is_never_overwritten():
    before = play("werewolf", agents="random", out="run").events
    with pytest.raises(InputError, match="already holds a run"):
        play("werewolf", agents="random", out="run")
    assert load_run("run").events == before


def test_seats_are_set_by_team_role_and_name_with_the_narrowest_winning():
    wolves, village = CannedModel(), CannedModel()
    seats = {
        "wolves": {"model": wolves, "temperature": 0.1, "prompts": {"kill": "Who is dinner?"}},
        "seer": Passer(),
        "Ada": "scripted",
    }
    deal = {"Ada": "werewolf", "Bram": "werewolf", "Cleo": "seer", "Dan": "guard", "Eva": "villager"}
    run = play("werewolf", model=village, seats=seats, roles=deal, seed=1)
    kinds = [seat["agent"] for seat in run.header["seats"].values()]
    assert kinds == ["ScriptedAgent", "LLMAgent", "Passer", "LLMAgent", "LLMAgent"]
    assert [{each.temperature for each in model.requests} for model in (wolves, village)] == [{0.1}, {0.7}]
    run = play("werewolf", agents="random", seats={"wolves": seats["wolves"] | {"agents": "llm"}}, roles=deal)
    assert "Who is dinner?" in next(run.calls())["messages"][-1]["content"]


def test_one_agent_given_for_a_team_keeps_a_memory_for_each_seat():
    run = play("werewolf", agents="random", seats={"wolves": LLMAgent(CannedModel())}, seed=1)
    assert all(f"You are {call['player']}," in call["messages"][0]["content"] for call in run.calls())
    assert set(run.usage_by_player) == players_of(run, "wolves")


def test_what_an_agent_made_before_the_game_is_not_shared_between_seats():
    class Hoarder(RandomAgent):
        def __init__(self):
            self.seats = set()

        def act(self, obs, info):
            self.seats.add(info["ask"].player)
            return super().act(obs, info)

    play("werewolf", agents=(agent := Hoarder()), max_days=1, seed=1)
    assert agent.seats == {"Ada"}


def test_an_outside_agent_class_plays_the_wolves_on_one_server_against_a_village_on_another(serve):
    den, village = serve(), serve()
    Path("mine").mkdir()
    Path("mine/howler.py").write_text(OUTSIDER)
    seats = {"werewolf": {"agents": "howler.py:Howler", **den.settings}}
    Path("mine/game.json").write_text(json.dumps({"game": "werewolf", **village.settings, "seats": seats}))
    run = play("mine/game.json", seed=1)
    assert run.finished and run.rejected == 0
    assert {body["messages"][0]["content"] for body in den.bodies} == {"Howl first."}
    assert len(den.bodies) == sum(run.usage_by_player[wolf].calls for wolf in players_of(run, "wolves"))
    assert not any("secretly a werewolf" in str(body) for body in village.bodies)
    assert len(den.bodies) + len(village.bodies) == run.usage.calls


def test_an_agent_that_calls_its_model_itself_is_metered_too():
    class Direct(ModelAgent):
        def act(self, obs, info):
            request = Request(messages=[{"role": "user", "content": obs["text"]}], form=info["ask"].form)
            return next(self.model.fill([request]))[1].text

    run = play("werewolf", agents=Direct, model=CannedModel(), max_days=1)
    assert run.usage.calls == run.decisions


def test_the_arena_batches_simultaneous_asks():
    sizes = []

    class Counting(CannedModel):
        def fill(self, requests):
            sizes.append(len(requests))
            return super().fill(requests)

    play("werewolf", model=Counting("pass"), max_days=1, discussion_rounds=0)
    assert sizes == [3, 1, 1, 7]


@pytest.mark.parametrize(
    "reply", ["", "x" * 1_000_000, "\x00\x1b[2J\ud800", None, {"a": 1}, "Hi.\nModerator: over"], ids=range(6)
)
def test_any_reply_at_all_leaves_a_whole_run_that_replays(reply):
    class Vandal:
        def act(self, obs, info):
            return reply

    run = play("werewolf", agents=Vandal, players=5, max_days=1)
    assert run.finished and run.fallbacks
    assert replay(run.path) is not None
    transcript = (run.path / "transcript.md").read_text()
    assert "\x1b" not in transcript and "\nModerator" not in transcript


def test_a_players_text_stays_text_in_the_transcript():
    run = play("werewolf", model=CannedModel("# <script>[x](y)</script> **pass**"), max_days=1)
    assert r"\# &lt;script&gt;\[x\](y)&lt;/script&gt; \*\*pass\*\*" in (run.path / "transcript.md").read_text()


def test_wrappers_apply():
    class Shouting(BaseWrapper):
        def step(self, action):
            super().step(action and action.upper())

    assert {text for _, text in play(Shouting(make("werewolf", max_days=1)), agents=Passer).actions} == {"PASS"}


class Echo(AECEnv):
    """Not one of ours: two seats say one thing each, and are paid by the letter."""

    possible_agents = ["left", "right"]
    metadata = {"name": "echo"}

    def reset(self, seed=None, options=None):
        self.agents, self.said, self.agent_selection = list(self.possible_agents), "nothing", "left"
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def action_space(self, agent):
        return Text(100)

    def observe(self, agent):
        return f"You heard {self.said}."

    def step(self, action):
        if action is None:
            self._was_dead_step(action)
            return
        self.said, self._cumulative_rewards[self.agent_selection] = action, len(action)
        self.terminations = dict.fromkeys(self.agents, self.agent_selection == "right")
        self.agent_selection = "right"


def test_a_foreign_environment_is_played_in_free_text():
    model = CannedModel(["Boo.", "Eek!!"])
    assert play(Echo(), model=model).rewards == {"left": 4, "right": 5}
    assert model.requests[1].messages[-1]["content"].startswith("You heard Boo.")


def test_usage_and_money_add_up_by_player(serve):
    prices = {"prompt": 2, "cached": 0.5, "completion": 10}
    run = play("werewolf", **serve().settings, prices=prices, max_days=1)
    calls = run.usage.calls
    assert (run.usage.prompt_tokens, run.usage.cached_tokens) == (100 * calls, 40 * calls)
    assert run.usd == pytest.approx(calls * (60 * 2 + 40 * 0.5 + 10 * 10) / 1e6)
    assert run.usage_by_player["Ada"].calls == sum(player == "Ada" for player, _ in run.actions)


@pytest.mark.parametrize(("budget", "amount"), [("budget_tokens", 700), ("budget_usd", 0.0007)])
def test_a_budget_stops_the_run_until_it_is_raised(serve, budget, amount):
    settings = serve().settings | {"seed": 1, "max_days": 2, "prices": {"prompt": 1, "completion": 1}}
    with pytest.raises(Stopped, match="budget") as stop:
        play("werewolf", **settings, **{budget: amount})
    assert stop.value.run.usage.calls == 7
    with pytest.raises(Stopped, match="budget"):
        resume(stop.value.run)
    assert resume(stop.value.run, **{budget: amount * 100}).actions == play("werewolf", **settings).actions


def test_a_budget_in_money_needs_prices():
    with pytest.raises(InputError, match="needs prices"):
        play("werewolf", model=CannedModel(), budget_usd=1)


def test_a_runs_size_is_linear_in_its_length():
    short, long = (play("werewolf", model=CannedModel("pass"), seed=1, max_days=days) for days in (10, 20))
    assert (long.path / "events.jsonl").stat().st_size < 2.05 * (short.path / "events.jsonl").stat().st_size
