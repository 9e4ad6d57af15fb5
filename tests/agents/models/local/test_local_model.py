"""On SmolLM2-135M."""

import re
from dataclasses import replace

import pytest
import torch

from folkmoot.agents import LLMAgent, Request, load_model
from folkmoot.agents.models.local.cache import BLOCK, PrefixCache
from folkmoot.agents.models.local.engines import PlainEngine, Row
from folkmoot.agents.models.local.int8 import HAS_INT8
from folkmoot.envs import Choice, InputError, Number, OneOf, Record, Say, Several, Werewolf
from folkmoot.envs.core.translation import locale_of
from folkmoot.runners import play
from support.models import SMOL, filled, user_says

FORMS = [
    Choice(["张三", "Player 1", "Player 10", "C++"]),
    Number(-3, 12),
    Number(0, 1, decimals=2),
    Say(40),
    Record({"why": Say(40), "move": Choice(["hide", "grow"]), "gift": Number(0, 5)}),
    OneOf({"reply": {"to": Number(1, 20), "text": Say(30)}, "like": {"to": Choice(["1", "12"])}, "wait": {}}),
    Several(["Ada", "Bram", "Player 1", "Player 10"], 3),
    Record(
        {"role": Choice(["seer", "pass"]), "go": OneOf({"yes": {"team": Several(["1号", "2号", "11号"], 2)}})}
    ).localised(locale_of(Werewolf, "zh")),
]


@pytest.fixture(scope="module")
def run(loaded, tmp_path_factory):
    return play("werewolf", model=loaded, seed=1, out=tmp_path_factory.mktemp("run"), max_days=4, max_tokens=12)


def test_a_seven_player_game_has_no_illegal_reply_and_reads_three_quarters_from_the_cache(run):
    assert run.finished
    assert run.rejected == 0
    assert run.usage.cached_tokens >= 0.75 * run.usage.prompt_tokens


def test_led_speeches_name_a_player_and_end_their_sentence(run):
    speeches = [reply["text"] for reply in run.of("reply") if reply["ask"] == "speak"]
    assert len(set(speeches)) == len(speeches) >= 6
    assert all(re.match(rf"I .*({'|'.join(run.rewards)}).*[.!?…][\"”’)]?$", speech) for speech in speeches)


def test_cached_and_batched_decoding_plays_the_same_game_as_plain_decoding(loaded, tmp_path):
    plain = load_model(loaded)
    plain.engine = PlainEngine(plain.network)
    settings = {"seed": 2, "players": 5, "max_days": 1, "max_tokens": 8}
    fast, slow = play("werewolf", model=loaded, **settings), play("werewolf", model=plain, **settings)
    assert fast.actions == slow.actions
    assert slow.usage.cached_tokens == 0 < fast.usage.cached_tokens


def test_a_model_that_we_load_and_reorder_writes_what_the_users_own_does_and_theirs_is_left_alone(smol):
    requests = [Request(messages=user_says("Describe a fox."), form=Say(), max_tokens=8, seed=n) for n in range(4)]
    ours = filled(load_model(f"local:{SMOL}", dtype="float32"), requests)
    assert [each.token_ids for each in ours] == [each.token_ids for each in filled(smol, requests)]
    assert type(smol.network.model.layers[0].mlp.up_proj) is torch.nn.Linear


def test_greedy_speech_is_what_transformers_itself_generates(smol):
    chat = user_says("Name the colours of the rainbow.")
    (ours,) = filled(smol, [Request(messages=chat, form=Say(), temperature=0, max_tokens=10)])
    prompt = smol.tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_tensors="pt")
    theirs = smol.network.generate(**prompt.to(smol.device), do_sample=False, max_new_tokens=10)
    assert ours.token_ids == theirs[0, prompt["input_ids"].shape[1] :].tolist()
    assert ours.usage.prompt_tokens == prompt["input_ids"].shape[1]


def test_an_illegal_answer_cannot_be_generated_even_at_a_wild_temperature(smol):
    chat = user_says("Write a poem.")
    requests = [Request(messages=chat, form=form, temperature=3, seed=seed) for form in FORMS for seed in range(3)]
    for request, completion in zip(requests, filled(smol, requests), strict=True):
        assert re.fullmatch(request.form.regex(), completion.text)
        request.form.parse(completion.text)
        assert len(completion.token_ids) == len(completion.logprobs) == completion.usage.completion_tokens


def test_an_option_that_starts_another_can_be_chosen_and_so_can_the_longer(smol):
    request = Request(messages=user_says("Pick a number."), form=Choice(["1", "10"]), temperature=2)
    assert {each.text for each in filled(smol, [replace(request, seed=seed) for seed in range(40)])} == {"1", "10"}


def test_a_cap_on_the_cache_holds_and_changes_no_answer(loaded, smol):
    capped = load_model(loaded, cache_gb=0.03)
    requests = [Request(messages=user_says(f"Count to {n}."), form=Say(20), seed=n, thread=n) for n in range(6)]
    assert [each.text for each in filled(capped, requests)] == [each.text for each in filled(smol, requests)]
    assert 0 < capped.engine.cache.held_tokens <= capped.engine.cache.max_tokens < 6 * 256


@pytest.mark.parametrize(("chats", "warnings"), [(2, 0), (3, 1), (100, 0)], ids=["fit", "come back", "are over"])
def test_a_full_cache_warns_once_if_evicted_chats_come_back(chats, warnings, caplog):
    cache = PrefixCache((1, 1, 1), torch.empty(0), max_bytes=2 * BLOCK * 8)
    for number in range(100):
        cache.release(cache.claim(number % chats, [number], 1, may_wait=False))
    assert caplog.text.count("Raise cache_gb") == warnings


def test_a_game_longer_than_the_context_finishes(loaded):
    model = load_model(loaded, context=420)
    seats = {"werewolf": LLMAgent(model, max_tokens=8)}
    run = play("werewolf", agents="random", seats=seats, seed=3, players=5, max_days=2, discussion_rounds=4)
    calls = list(run.calls())
    assert run.finished and run.rejected == 0
    assert max(call["usage"]["prompt_tokens"] + call["usage"]["completion_tokens"] for call in calls) <= 420
    assert len(calls[-1]["messages"]) < 2 * len(calls)
    assert all("secretly a werewolf" in call["messages"][0]["content"] for call in calls)


def test_a_users_own_network_still_generates_afterwards(smol):
    filled(smol, [Request(messages=user_says("Hi"), form=Say(10))])
    assert smol.network.generate(torch.tensor([[1, 2]], device=smol.device), max_new_tokens=1).shape == (1, 3)


def test_a_missing_folder_or_device_is_named():
    with pytest.raises(InputError, match="does not exist"):
        load_model("local:./nowhere")
    with pytest.raises(InputError, match="device 'gpu'"):
        load_model(f"local:{SMOL}", device="gpu")


@pytest.mark.parametrize("multiplies_bytes", {False, HAS_INT8})
def test_int8_changes_the_logits_only_a_little(loaded, monkeypatch, multiplies_bytes):
    monkeypatch.setattr("folkmoot.agents.models.local.matmul.HAS_INT8", multiplies_bytes)
    logits = []
    for int8 in (False, True):
        engine, row = load_model(loaded, int8=int8).engine, Row(list(range(100, 120)), [], 4, None)
        with torch.inference_mode():
            engine.admit(row, [])
            engine.logits([row])
            row.written.append(200)
            logits.append(engine.logits([row])[0])
    plain, rounded = (each.log_softmax(0) for each in logits)
    assert 0 < (plain.exp() * (plain - rounded)).sum() < 0.05
