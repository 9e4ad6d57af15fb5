import copy
import pickle
from pathlib import Path

import pytest
from pettingzoo.test import api_test, parallel_api_test

from folkmoot.agents import CannedModel
from folkmoot.ecolang import Language, with_language
from folkmoot.envs import InputError, Say, make, make_parallel
from folkmoot.envs.core import parts
from folkmoot.envs.registry import BUILT_IN
from folkmoot.runners import Stopped, play, replay, resume
from support.plain_env import Debate

TERSE = Language(name="terse", rule="Be terse.", words="i trust you")


def told_the_rule(env):
    return [player for player in env.agents if TERSE.rule in env.observe(player)["text"]]


@pytest.mark.parametrize("game", BUILT_IN)
def test_every_game_stays_a_pettingzoo_environment_and_tells_the_rule_once(game):
    env, told = with_language(make(game), TERSE), []
    api_test(env)
    parallel_api_test(with_language(make_parallel(game), TERSE))
    env.reset(seed=1)
    for player in env.agent_iter():
        obs, _, terminated, truncated, info = env.last()
        assert info["vocabulary"].words == TERSE.words and player in info["vocabulary"]
        assert (TERSE.rule in obs["text"]) == any(message.text == TERSE.rule for message in info["messages"])
        told += [player] * obs["text"].count(TERSE.rule)
        env.step(None if terminated or truncated else env.action_space(player).sample())
    assert sorted(told) == sorted(env.possible_agents)


def test_some_seats_can_speak_it_and_a_copy_knows_who_was_told():
    env = with_language(with_language(make("werewolf"), "kqml"), TERSE, seats=["wolves", "seer"])
    env.reset(seed=1)
    assert told_the_rule(env) == ["Eva", "Finn", "Grace"]
    assert "KQML" in env.observe("Ada")["text"] and "KQML" not in env.observe("Eva")["text"]
    env.step("pass")
    assert told_the_rule(copy.deepcopy(env)) == told_the_rule(pickle.loads(pickle.dumps(env))) == ["Finn", "Grace"]
    with pytest.raises(InputError, match="Did you mean 'seer'"):
        with_language(make("werewolf"), TERSE, seats="sear").reset()


@pytest.mark.parametrize("game", ["werewolf", Debate(), with_language(Debate(), "kqml")], ids=range(3))
def test_the_rule_is_in_the_stable_prefix_however_little_is_remembered(game):
    run = play(game, model=CannedModel(), language=TERSE, window=0, seed=1)
    prompts = [call["messages"] for call in run.calls()]
    assert all(chat[0]["content"].endswith(TERSE.rule) and str(chat).count(TERSE.rule) == 1 for chat in prompts)
    assert "KQML" not in str(prompts)


@pytest.mark.parametrize("game", ["werewolf", "dark_forest", "briefing", "rumor_thread", Debate()], ids=range(5))
def test_a_repeated_rule_ends_each_question_that_takes_free_text_and_no_other(game):
    run = play(game, model=(model := CannedModel()), language="brief", lead=False, seed=1)
    ends = {
        (any(isinstance(part, Say) for part in parts(request.form)), request.messages[-1]["content"].count("Be brief."))
        for request in model.requests
    }
    assert (True, 1) in ends <= {(True, 1), (False, 0)}
    is_last = any(request.messages[-1]["content"].endswith("\nBe brief.") for request in model.requests)
    assert is_last or isinstance(game, Debate)  # there it ends the observation, to which the agent adds a format
    assert not any("Be brief." in request.messages[0]["content"] for request in model.requests)
    assert run.header["languages"][0]["sha256"] != Language(rule="Be brief.").identity()["sha256"]


def test_a_repeated_rule_is_in_the_observation_of_a_bare_loop():
    env = with_language(make("briefing"), "brief")
    api_test(env)
    env.reset(seed=1)
    obs, *_, info = env.last()
    assert obs["text"].endswith("characters.\nBe brief.") and obs["text"].endswith(str(info["ask"]))


def test_a_foreign_environment_gets_the_rule_before_its_first_text():
    env = with_language(Debate(), TERSE)
    env.reset()
    assert env.last()[0].startswith("Be terse.\nArgue as pro") and env.observation_space("pro").contains(env.last()[0])
    env.step("Yes.")
    assert env.observe("pro").startswith("Argue") and env.observe("con").startswith("Be terse.")


def test_a_config_gives_some_seats_a_language_file_that_must_not_change():
    TERSE.save("study/terse.yaml")
    Path("study/game.yaml").write_text("game: werewolf\nseed: 1\nseats: {wolves: {language: terse.yaml}}")
    with pytest.raises(Stopped) as stop:
        play("study/game.yaml", model=CannedModel(), budget_tokens=3000)
    TERSE.model_copy(update={"rule": "Ramble."}).save("study/terse.yaml")
    with pytest.raises(InputError, match="terse has changed"):
        resume(stop.value.run, model=CannedModel(), budget_tokens=10**9)
    TERSE.save("study/terse.yaml")
    run = resume(stop.value.run, model=CannedModel(), budget_tokens=10**9)
    assert {call["player"] for call in run.calls() if TERSE.rule in call["messages"][0]["content"]} == {"Eva", "Grace"}
    assert replay(run) is not None


def test_a_server_that_cannot_enforce_it_is_named_once_and_its_words_are_measured(serve, caplog):
    server = serve(text=lambda body: "I trust Mira's bees.")
    run = play("persona_chat", **server.settings, language=TERSE)
    assert caplog.text.count("cannot enforce") == 1
    assert run.summary()["vocabulary"] == {"enforced": False, "outside_share": 0.25}
    assert not any("logit_bias" in body for body in server.bodies)
