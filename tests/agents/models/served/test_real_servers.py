"""On SmolLM2-135M behind a real llama-server and a real Ollama."""

import pytest

from folkmoot.agents import Request, load_model
from folkmoot.agents.tidying import tidy
from folkmoot.envs import Choice, IllegalReply, InputError, Number, OneOf, Record, Say, Several, Werewolf
from folkmoot.envs.core.translation import locale_of
from folkmoot.runners import play
from support.models import filled, user_says

FORMS = [
    Choice(["张三", 'Say "hi"', "back\\slash", "Player 10"]),
    Number(-3, 12),
    Number(0, 1, decimals=2),
    Say(5000),
    Say(80, openers=["I suspect Zoë (the elder) because", "I trust 张三 because"]),
    Record({"why": Say(40), "move": Choice(["hide", "grow"]), "gift": Number(0, 5)}),
    OneOf({"reply": {"to": Number(1, 20), "text": Say(30)}, "like": {"to": Choice(["1", "12"])}, "wait": {}}),
    Several(["Ada", "Bram", "Player 1", "Player 10"], 3),
    Record(
        {"role": Choice(["seer", "pass"]), "go": OneOf({"yes": {"team": Several(["1号", "2号", "11号"], 2)}})}
    ).localised(locale_of(Werewolf, "zh")),
]


@pytest.fixture(params=["llama_server", "ollama"])
def url(request):
    return request.getfixturevalue(request.param)


def test_llama_server_plays_a_whole_game_with_no_fallback(llama_server):
    run = play("werewolf_quick", model="openai:smol", base_url=llama_server, seed=1, max_days=2)
    assert run.finished and run.fallbacks == 0
    assert run.header["models"][0].items() >= {"dialect": "llama.cpp", "constraint": "grammar"}.items()
    assert run.usage.cached_tokens > 0
    assert all(call["token_ids"] and call["logprobs"] for call in run.of("call"))


def test_ollama_plays_with_no_fallback_and_no_prompt_beyond_its_context(ollama):
    run = play("werewolf_quick", model="openai:smol", base_url=ollama, seed=1, max_days=2)
    assert run.finished and run.fallbacks == 0
    assert run.header["models"][0].items() >= {"dialect": "ollama", "context": 1024}.items()
    assert max(call["usage"]["prompt_tokens"] for call in run.of("call")) < 1024


def test_the_server_enforces_every_kind_of_form(url):
    model, chat = load_model("openai:smol", base_url=url), user_says("Write one line about the moon.")
    requests = [Request(messages=chat, form=form, max_tokens=30, lead=True) for form in FORMS]
    for form, completion in zip(FORMS, filled(model, requests), strict=True):
        try:
            form.parse(tidy(completion, form))
        except IllegalReply as error:  # a JSON schema cannot forbid a repeat, which the moderator then refuses
            assert model.identity()["constraint"] == "json_schema" and "different options" in str(error)
        assert not completion.faults


def test_an_unknown_model_fails_at_once(url):
    with pytest.raises(InputError, match=r"unknown model 'smoll'\. Did you mean 'smol"):
        play("werewolf", model="openai:smoll", base_url=url)


def test_our_count_of_tokens_errs_on_the_high_side(llama_server):
    model = load_model("openai:smol", base_url=llama_server)
    for text in ("Ada and Bram voted for Cleo.\n" * 20, "我投张三。" * 40, "1 2 3 4 5 6 " * 20):
        (completion,) = filled(model, [Request(messages=user_says(text), form=Choice(["a", "b"]))])
        assert completion.usage.prompt_tokens <= model.count(user_says(text))
