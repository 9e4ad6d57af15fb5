"""What a trainer gets: one seat as an environment, rollouts, rows, and a model whose weights change."""

import json
import re
import runpy
from copy import deepcopy
from functools import partial
from pathlib import Path
from random import Random

import gymnasium
import pytest
import torch
from datasets import Dataset
from gymnasium.utils.env_checker import check_env
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer, LlamaConfig
from trl import SFTConfig, SFTTrainer

from folkmoot.agents import CannedModel, Request, ScriptedAgent, load_model
from folkmoot.analysis import export
from folkmoot.envs import Choice, InputError, make
from folkmoot.runners import load_run, play, rollouts, seat_env
from support import ROOT
from support.models import SMOL, filled, user_says


def rows(source, to, **options):
    export(source, to, "rows.jsonl", **options)
    return [json.loads(line) for line in Path("rows.jsonl").read_text(encoding="utf-8").splitlines()]


# One seat


@pytest.mark.filterwarnings("ignore:.*spec")
@pytest.mark.parametrize(("game", "seat"), [("werewolf", "seer"), ("werewolf_9", "Ada"), ("dark_forest", "Swarm")])
def test_a_seat_passes_gymnasiums_checker(game, seat):
    check_env(seat_env(game, seat, agents="scripted", render_mode="ansi"))


@pytest.mark.parametrize(
    "vector", [gymnasium.vector.SyncVectorEnv, partial(gymnasium.vector.AsyncVectorEnv, context="fork")]
)
def test_seats_work_in_vector_environments(vector):
    envs, ended = vector([partial(seat_env, "werewolf_quick", "seer", agents="scripted")] * 2), 0
    observations, infos = envs.reset(seed=0)
    assert all("the seer" in text for text in observations["text"])
    for _ in range(20):
        actions = tuple(ask.form.sample(Random(0)) if ask else "" for ask in infos["ask"])
        _, rewards, terminated, _, infos = envs.step(actions)
        assert all((reward != 0) == over for reward, over in zip(rewards, terminated, strict=True))
        ended += terminated.sum()
    envs.close()
    assert ended > 2


@pytest.mark.parametrize(("game", "seat"), [("werewolf", "seer"), ("werewolf", "villager"), ("dark_forest", "Legion")])
@pytest.mark.parametrize("seed", range(4))
def test_a_seat_plays_the_game_that_play_does_and_is_paid_as_it_goes(game, seat, seed):
    env, agent, rewards, over = seat_env(game, seat, agents="scripted"), ScriptedAgent(), [], False
    observation, info = env.reset(seed=seed)
    agent.join(env.player, seed)
    while not over:
        observation, reward, over, _, info = env.step(agent.act(observation, info) if info["ask"] else "")
        rewards.append(reward)
    assert sum(rewards) == play(game, agents="scripted", seed=seed).rewards[env.player]
    assert game == "werewolf" or sum(map(bool, rewards)) > 3


def test_a_rejected_reply_brings_the_question_again_and_a_mistake_is_named():
    env = seat_env("werewolf", "wolves", agents="scripted")
    question = env.reset(seed=0)[1]["ask"].question
    observation, reward, *_, info = env.step("Hm.")
    assert observation["text"].startswith("Not accepted.") and info["ask"].question == question and reward == 0
    with pytest.raises(InputError, match="Did you mean 'seer'"):
        seat_env("werewolf", "sear", agents="scripted")


# Rollouts


def test_rollouts_write_nothing_and_a_group_shares_its_deal_but_not_its_draws():
    played = rollouts("werewolf", 2, group=2, model=CannedModel(), seats={"wolves": "scripted"})
    assert [rollout.seed for rollout in played] == [0, 0, 1, 1] and not list(Path().iterdir())
    first, second = ([step.text for step in rollout.steps] for rollout in played[:2])
    assert first != second and played[0].events[0] == played[1].events[0]
    step = played[0].steps[0]
    assert (step.phase, step.role, step.ask.name) == ("Night 1", "guard", "protect") and step.messages
    assert "werewolf" not in {step.role for step in played[0].steps}


def test_a_reward_goes_to_the_step_after_which_it_was_paid_in_rollouts_and_in_the_log():
    (rollout,) = rollouts("dark_forest", agents="scripted", seat="Swarm", epochs=3)
    results = [
        event["data"]
        for event in rollout.events
        if event.get("to") == ("Swarm",) and event["data"].get("event") == "result"
    ]
    assert [step.reward for step in rollout.steps] == [data["resources"] + data["survival"] for data in results]
    run = play("dark_forest", agents="scripted", seed=0, sample_seed=rollout.sample_seed, epochs=3)
    assert [row["paid"] for row in rows(run, "trajectories") if row["player"] == "Swarm"] == [
        step.reward for step in rollout.steps
    ]
    assert {row["paid"] for row in rows(ROOT / "tests/stored/runs/dark_forest", "trajectories")} == {None}


def test_a_group_goes_on_from_one_position_with_its_memory_and_leaves_it_as_it_was():
    env = make("werewolf")
    env.reset(seed=1)
    while env.infos[env.agent_selection]["ask"].name != "vote":
        env.step(env.action_space(env.agent_selection).sample())
    before = list(env.events)
    played = rollouts("werewolf", group=3, start=env, model=CannedModel())
    assert env.events == before and all(rollout.events[: len(before)] == before for rollout in played)
    assert all(rollout.steps[0].ask.name == "vote" and len(rollout.steps[0].messages) > 2 for rollout in played)
    assert len({str(rollout.events) for rollout in played}) == 3


@pytest.fixture
def tiny():
    """A real architecture and tokenizer with random weights and much dropout, in a folder of its own."""
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(SMOL)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = LlamaConfig(vocab_size=len(tokenizer), initializer_range=0.3, attention_dropout=0.5, **sizes)
    AutoModelForCausalLM.from_config(config).save_pretrained(folder := Path("base").resolve())
    tokenizer.save_pretrained(folder)
    return AutoModelForCausalLM.from_pretrained(folder), tokenizer


def test_a_steps_tokens_and_raw_log_probabilities_are_what_transformers_gives(loaded, smol):
    network, tokenizer = loaded
    (rollout,) = rollouts(
        "werewolf_quick",
        model=smol,
        agents="scripted",
        seats={"seer": "llm"},
        lead=False,
        max_days=1,
        max_tokens=8,
        seed=2,
    )
    assert len(rollout.steps) > 1
    for step in rollout.steps[:2]:
        said = tokenizer.decode(step.drawn_ids).strip()
        whole = tokenizer.apply_chat_template([*step.messages, {"role": "assistant", "content": said}])["input_ids"]
        assert [*step.prompt_ids, *step.completion_ids] == whole[:-1]  # the template ends with a line break
        with torch.no_grad():
            logits = network(torch.tensor([whole])).logits[0, len(step.prompt_ids) - 1 :].log_softmax(-1)
        assert step.raw_logprobs == pytest.approx(
            [logits[place, token].item() for place, token in enumerate(step.completion_ids)], abs=0.01
        )
        assert len(step.logprobs) == len(step.drawn_ids)


# Rows


def test_a_scripted_players_rows_have_the_prompts_that_a_model_would_have_had():
    scripted = play("werewolf", agents="scripted", seed=1)
    answers = {player: iter([text for name, text in scripted.actions if name == player]) for player in scripted.rewards}
    seats = {player: {"model": CannedModel(list(own))} for player, own in answers.items()}
    for seat in seats.values():
        seat["model"].constrains = True
    imitated = play("werewolf", seats=seats, seed=1)
    made = rows(scripted, "completions")
    assert made == rows(imitated, "completions") and len(made) == scripted.decisions
    assert [row["completion"] for row in made] == [
        [{"role": "assistant", "content": text}] for _, text in scripted.actions
    ]
    assert 0 < len(rows(scripted, "completions", winners_only=True)) < len(made)


def test_rows_that_a_trainer_would_cut_are_warned_of_and_can_be_made_to_fit(caplog):
    tokenizer, run = AutoTokenizer.from_pretrained(SMOL), play("werewolf_9", agents="scripted", seed=1)

    def longest(**options):
        chats = [[*row["prompt"], *row["completion"]] for row in rows(run, "completions", **options)]
        return max(len(tokenizer.apply_chat_template(chat)["input_ids"]) for chat in chats)

    assert longest(context=1024) <= 1024 and not caplog.text
    assert longest() > 1024 and "where TRL cuts their answers off" in caplog.text


def test_a_run_of_the_last_release_exports_its_scripted_players():
    run = load_run(ROOT / "tests/stored/runs/wordy")
    assert len(rows(run, "completions")) == run.decisions - run.fallbacks


# Models in training


def weights_of(model):
    request = Request(messages=user_says("Who is it?"), form=Choice(["Ada", "Bram", "Cleo"]), weigh=True, thread=1)
    return filled(model, [request])[0]


def test_a_model_that_is_handed_in_keeps_its_mode_and_plays_without_dropout(tiny):
    network, tokenizer = tiny
    expected = weights_of(load_model((deepcopy(network), tokenizer))).weights
    network.train().lm_head.eval()
    assert weights_of(load_model(tiny)).weights == expected
    assert network.training and network.model.layers[0].training and not network.lm_head.training


@pytest.mark.parametrize("how", ["an optimiser", "data"])
def test_the_cache_is_reused_until_the_weights_change_and_never_after(tiny, how):
    network, tokenizer = tiny
    model = load_model(tiny)
    before, again = weights_of(model), weights_of(model)
    assert again.usage.cached_tokens > 0 == before.usage.cached_tokens
    if how == "data":
        network.model.layers[0].self_attn.v_proj.weight.data.mul_(2)
    else:
        network(torch.tensor([[5, 6, 7]]), labels=torch.tensor([[5, 6, 7]])).loss.backward()
        torch.optim.SGD(network.parameters(), 0.5).step()
    after = weights_of(model)
    assert before.weights != after.weights == weights_of(load_model((deepcopy(network), tokenizer))).weights


def test_an_adapter_plays_when_handed_in_compiled_or_from_its_folder_and_can_be_switched_off(tiny):
    network, tokenizer = tiny
    plain = weights_of(load_model((deepcopy(network), tokenizer))).weights
    adapted = get_peft_model(
        network, LoraConfig(target_modules="all-linear", init_lora_weights=False, lora_dropout=0.5)
    )
    model = load_model((adapted.train(), tokenizer))
    changed = weights_of(model).weights
    with adapted.disable_adapter():
        assert weights_of(model).weights == pytest.approx(plain, abs=1e-4) != changed
    adapted.save_pretrained("adapter")
    for source in ("local:adapter", (torch.compile(adapted), tokenizer)):
        assert weights_of(load_model(source, dtype="float32")).weights == pytest.approx(changed, abs=1e-3)
    assert play("werewolf_quick", model="local:adapter", max_days=1, max_tokens=2).fallbacks == 0


# With TRL


def test_a_real_model_is_trained_on_an_export_for_two_steps_and_then_plays():
    run = play("werewolf_quick", agents="scripted", seed=1)
    data = Dataset.from_list(rows(run, "completions")[:2])
    plain = {"bf16": False, "activation_checkpointing": False, "dataloader_pin_memory": False}
    config = SFTConfig("checkpoints", max_steps=2, per_device_train_batch_size=1, learning_rate=1e-3, **plain)
    lora = LoraConfig(target_modules=["v_proj"], layers_to_transform=[28, 29])
    trainer = SFTTrainer(SMOL, config, train_dataset=data, peft_config=lora)
    labels = trainer.train_dataset[0]["labels"]
    assert trainer.processing_class.decode([token for token in labels if token >= 0]).startswith(
        run.of("reply")[0]["played"]
    )
    trainer.train()
    trainer.save_model("adapter")
    assert weights_of(load_model("local:adapter")).weights != weights_of(load_model(f"local:{SMOL}")).weights
    seats = {"seer": {"agents": "llm", "model": "local:adapter"}}
    played = play("werewolf_quick", agents="scripted", seats=seats, max_days=1, max_tokens=2, seed=1)
    assert played.usage.calls and played.fallbacks == 0


def test_the_grpo_example_pays_the_right_vote_and_runs(tiny):
    example = runpy.run_path(ROOT / "examples/grpo.py")
    wolf = re.search(r"(\w+) is a werewolf", example["row"](3)["prompt"][0]["content"])[1]
    replies = [[{"content": text}] for text in (wolf, "pass", "Well, who knows")]
    assert example["paid"](replies, [3] * 3) == [1, 0, 0]
    assert len(example["main"](0, 1, tiny[0].name_or_path)) == 1
