from itertools import pairwise

import pytest

from folkmoot.agents import CannedModel, Completion, LLMAgent
from folkmoot.agents.tidying import tidy
from folkmoot.envs import InputError, Record, Say, make
from folkmoot.envs.social.platform_game import PostText
from folkmoot.runners import play
from support import play_out

DEAL = {"Ada": "seer", "Bram": "werewolf", "Cleo": "villager", "Dan": "villager", "Eva": "villager"}


def adas_requests(context=None, days=3, **settings):
    """Ada checks Bram every night and speaks every day, while everyone else passes."""

    def reply(request):
        return "Mine alone." if isinstance(request.form, Say) else "Bram" if "check" in str(request.form) else "pass"

    model = CannedModel(reply, context=context)
    ada, env = LLMAgent(model, **settings), make("werewolf", roles=DEAL, max_days=days)
    env.reset(seed=0)
    play_out(env, lambda player, obs, info: ada.act(obs, info) if player == "Ada" else "pass")
    return model.requests


def text_of(request):
    return "\n".join(message["content"] for message in request.messages)


def test_prompts_only_grow_at_the_end():
    for earlier, later in pairwise(adas_requests()):
        assert later.messages[: len(earlier.messages)] == earlier.messages


def test_only_a_players_own_words_stand_in_its_assistant_turns():
    last = adas_requests()[-1]
    assert {m["content"] for m in last.messages if m["role"] == "assistant"} == {"Bram", "Mine alone.", "pass"}
    assert "Cleo: pass" in text_of(last)
    assert "Ada: Mine alone." not in text_of(last)


def test_option_order_is_shuffled_by_seed():
    def orders():
        return [request.form.options for request in adas_requests() if not isinstance(request.form, Say)]

    assert orders() == orders()
    assert len(set(orders())) > 2


@pytest.mark.parametrize("limit", [{"context": 480}, {"window": 3}])
def test_forgetting_keeps_the_rules_the_role_and_the_findings(limit):
    last = adas_requests(days=6, **limit)[-1]
    assert "Night 1 falls" not in text_of(last)
    assert all(part in text_of(last) for part in ("This is the game", "Ada, the seer", "Bram is a werewolf"))


def test_a_context_too_small_for_the_rules_is_named():
    with pytest.raises(InputError, match="cannot hold the rules"):
        adas_requests(context=64)


def test_a_monologue_is_private_recorded_and_not_kept():
    model = CannedModel(lambda request: "A secret plan." if request.purpose == "thought" else "pass")
    run = play("werewolf", model=model, think=True, max_days=1)
    assert all(reply["thoughts"] == ["A secret plan."] for reply in run.of("reply"))
    assert not any("secret plan" in message["text"] for message in run.of("message"))
    for request in model.requests:
        assert text_of(request).count("A secret plan.") == (request.purpose == "answer")


def test_an_agent_forgets_the_last_game_in_a_bare_loop():
    model, env = CannedModel(), make("werewolf", roles=DEAL)
    ada = LLMAgent(model)
    for _ in range(2):
        env.reset(seed=0)
        ada.act(env.observe("Ada"), env.infos["Ada"])
    assert [len(request.messages) for request in model.requests] == [2, 2]


def test_a_led_model_states_verbs_and_numbers_as_sentences_and_the_game_gets_plain_moves():
    model = CannedModel()
    run = play("shared_fictions", model=model, lead=True, rounds=1, seed=1)
    said = {call["text"][:6] for call in run.of("call")}
    assert run.rejected == 0 and {"I give", "I endo", "I reje"} <= said
    assert not any(text.startswith("I ") for _, text in run.actions)


@pytest.mark.parametrize(
    ("form", "written", "finish", "handed_in"),
    [
        (Say(), '{"answer": "Hello."}', "stop", "Hello."),
        (Say(), "**Ada:** Hello.", "stop", "Hello."),
        (Say(), '"Hello, Bram.', "stop", "Hello, Bram."),
        (Say(), "Bram lied. And then he", "length", "Bram lied."),
        (Say(20), "Bram lied. He did it twice over.", "stop", "Bram lied."),
        (Record({"why": Say(20)}), '{"why": "Bram lied. He did it twice over."}', "stop", "why: Bram lied."),
        (Record({"why": Say(20)}), '{"why": "Bra', "length", '{"why": "Bra'),
        (PostText(40), "[13, to Bram] So it is.", "stop", "So it is."),
    ],
)
def test_what_a_model_wrote_is_handed_in_as_whole_sentences(form, written, finish, handed_in):
    assert tidy(Completion(text=written, finish=finish), form, "Ada") == handed_in
