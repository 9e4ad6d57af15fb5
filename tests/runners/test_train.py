"""`train`: its lessons, its loss, its folder, and playing what it wrote."""

import json
import re
import shutil
from pathlib import Path
from random import Random

import pytest
import torch
from safetensors.torch import load_file
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer
from typer.testing import CliRunner

from folkmoot.agents import CannedModel, LLMAgent, load_model
from folkmoot.app.cli.commands import app
from folkmoot.envs import InputError
from folkmoot.envs.social.rumor_thread.demonstrations import RealReplies
from folkmoot.runners import Stopped, play, replay, resume, study, train
from folkmoot.runners.config import configure
from folkmoot.runners.lessons import PromptReader, Recipe, demonstrated, packing, taught
from support.models import SMOL
from support.threads import write_event, write_thread

SIZES = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 3, "num_attention_heads": 4}
SMALL = {"positions": 2, "games": 0, "step_tokens": 1, "exam": False}


def saved(kind, folder):
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(SMOL)
    tokens = {"vocab_size": len(tokenizer), "pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}
    own = {"num_key_value_heads": 2, "initializer_range": 0.3} if kind == "llama" else {}
    AutoModelForCausalLM.from_config(AutoConfig.for_model(kind, **SIZES, **tokens, **own)).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return f"local:{folder}"


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return saved("llama", tmp_path_factory.mktemp("tiny"))


def lessons_of(game="werewolf", positions=0, games=0, learn_as=(), openings=0, **teacher):
    config = configure(game, teacher or {"agents": "scripted"})
    recipe = Recipe(positions=positions, games=games, learn_as=learn_as, openings=openings)
    return taught(config, {"model": PromptReader()}, recipe, Path(), lambda standing: None)


def weights(folder):
    return torch.cat(
        [tensor.flatten() for _, tensor in sorted(load_file(f"{folder}/adapter_model.safetensors").items())]
    )


def test_a_choice_with_a_reason_is_taught_as_certain_and_one_at_random_as_random():
    confession, own_finding = lessons_of(positions=2)
    assert list(confession[-1].answers.values()) == [1]
    assert "check tonight" in own_finding[0].prompt[-1]["content"] and len(own_finding[0].answers) > 2
    assert sum(own_finding[0].answers.values()) == pytest.approx(1)


def test_a_lessons_prompts_are_those_that_a_model_gets_in_play():
    model = CannedModel()
    lessons = lessons_of("werewolf_quick", games=1, model=model)
    prompts = [example.prompt for lesson in lessons for example in lesson]
    assert sorted(map(json.dumps, prompts)) == sorted(json.dumps(request.messages) for request in model.requests)


def test_the_seats_to_learn_take_turns():
    lessons = lessons_of(games=3, learn_as=["seer", "wolves"])
    personas = [lesson[0].prompt[0]["content"] for lesson in lessons]
    assert [", the seer." in persona for persona in personas] == [True, False, True]
    assert "secretly a werewolf" in personas[1]


def test_a_wrong_seat_to_learn_is_named_as_that_setting():
    with pytest.raises(InputError, match=r"^learn_as: .*Did you mean 'seer'"):
        lessons_of(games=1, learn_as=["sear"])


def test_a_training_of_one_step_prints_its_loss(tiny):
    line = f"train werewolf --model {tiny} --positions 1 --games 0 --no-exam --out player"
    printed = CliRunner().invoke(app, line.split(), catch_exceptions=False).stdout
    (point,) = json.loads(Path("player/training.json").read_text())["curve"]
    assert f"in 1 step. Its loss was {point['loss']:.3f}." in printed


def test_a_mistyped_folder_is_not_blamed_on_the_hub(tiny):
    shutil.copytree(tiny.removeprefix("local:"), "player")
    with pytest.raises(InputError, match=r"folder \./playr does not exist\. Did you mean 'local:player'"):
        load_model("local:./playr")


def test_an_opening_ends_with_the_seats_third_decision():
    (seer,) = lessons_of(openings=1, learn_as=["seer"])
    assert len(seer) == 3 and "exile" in seer[-1].prompt[-1]["content"].splitlines()[-1]


def test_one_seat_also_learns_each_speech_that_it_has_heard_and_no_other_words(tiny):
    model, ((*_, last),) = load_model(tiny), lessons_of(games=1, learn_as=["wolves"])
    told = "\n".join(message["content"] for message in last.prompt if message["role"] == "user")
    speeches = re.findall(r"^(?:Ada|Bram|Cleo|Dan|Eva|Finn|Grace):( .+)$", told, re.MULTILINE)
    pack = packing.Pack()
    pack.add(last._replace(answers={}), model.template)
    prompt = model.template.encode(last.prompt)
    assert len(speeches) > 4 and all(prompt[place + 1] == token for place, token, _ in pack.targets)
    assert model.tokenizer.decode([token for _, token, _ in sorted(pack.targets)]) == "".join(speeches)


def test_a_tree_gives_each_answer_the_probability_that_it_has_in_a_row_of_its_own(tiny):
    model, lessons = load_model(tiny), lessons_of("werewolf_quick", positions=3, games=1)
    (pack,) = packing.packs_of(lessons, model.template, 10**6, Random(0))
    network, expected, read = model.network.float(), [], 0
    with torch.no_grad():
        for prompt, answers, *_ in (example for lesson in lessons for example in lesson):
            for answer in map(model.template.answer_tokens, answers):
                ids = torch.tensor([[*model.template.encode(prompt), *answer[:-1]]])
                logprobs = network(ids, logits_to_keep=len(answer)).logits[0].log_softmax(1)
                expected += logprobs[range(len(answer)), answer].tolist()
                read += ids.numel()
        network.config._attn_implementation, given = packing.ATTENTION, pack.tensors()
        inputs = {name: given[name] for name in ("input_ids", "position_ids", "blocks")}
        logprobs = network(**inputs, logits_to_keep=given["places"]).logits[0].log_softmax(1)
    assert sorted(logprobs[range(len(expected)), given["targets"]].tolist()) == pytest.approx(
        sorted(expected), abs=1e-3
    )
    assert len(pack.nodes) < read / 5


def test_a_stopped_training_goes_on_to_the_same_weights(tiny):
    def stop(stage, standing):
        if (stage, standing.done) == ("steps", 7):
            raise KeyboardInterrupt

    settings, steps = {**SMALL, "model": tiny, "positions": 4, "epochs": 2}, []
    train("werewolf", out="whole", **settings)
    with pytest.raises(Stopped):
        train("werewolf", out="stopped", progress=stop, **settings)
    train("werewolf", out="stopped", progress=lambda stage, standing: steps.append((stage, standing.done)), **settings)
    assert steps == [("steps", 6), ("steps", 7), ("steps", 8)] and weights("whole").equal(weights("stopped"))
    with pytest.raises(InputError, match="started with a different rank"):
        train("werewolf", out="stopped", rank=2, **settings)


def test_a_paid_teacher_stops_at_its_budget_and_is_not_asked_again(tiny):
    teacher, settings = CannedModel(), {**SMALL, "model": tiny, "games": 1, "step_tokens": 10**6, "out": "player"}
    with pytest.raises(Stopped, match="budget"):
        train("werewolf_quick", teacher=teacher, budget_tokens=2000, **settings)
    asked = len(teacher.requests)
    assert (
        2 < asked < train("werewolf_quick", teacher=teacher, **settings).manifest["decisions"] == len(teacher.requests)
    )


def test_the_folder_carries_its_settings_through_a_resume_unless_others_are_given(tiny):
    def answers(run):
        assert not any("led" in reply for reply in run.of("reply"))
        assert all(call["messages"][0]["content"].startswith("Play well.") for call in run.calls())
        return [call["text"] for call in run.calls()]

    prompts = {"instructions": "Play well."}
    player = train("werewolf", model=tiny, temperature=0, prompts=prompts, out="player", **SMALL).model
    game = {"model": player, "max_tokens": 2, "max_days": 1, "seed": 1}
    with pytest.raises(Stopped):
        play("werewolf_quick", budget_tokens=1, out="run", **game)
    cold, warm = (answers(play("werewolf_quick", temperature=temperature, **game)) for temperature in (0, 0.7))
    assert answers(resume("run", budget_tokens=10**6)) == cold != warm
    assert LLMAgent(tiny).lead and not LLMAgent(player).lead


def test_a_folder_cannot_bring_a_server_or_code_with_it(tiny):
    done = train("werewolf", model=tiny, out="player", **SMALL)
    Path("player/training.json").write_text(json.dumps(done.manifest | {"settings": {"agents": "mine.py:Agent"}}))
    with pytest.raises(InputError, match=r"training\.json.*agents"):
        play("werewolf", model=done.model)


def test_an_adapter_is_trained_further(tiny):
    first = train("werewolf", model=tiny, out="first", temperature=0.1, **SMALL)
    second = train("werewolf", model=first.model, out="second", learning_rate=1e-4, seed=1, **SMALL)
    assert 0 < (weights("first") - weights("second")).abs().max() < 1e-3
    assert second.manifest["settings"]["temperature"] == 0.1


def test_a_model_whose_attention_cannot_follow_a_tree_learns_row_by_row(tmp_path):
    done = train("werewolf", model=saved("gpt2", tmp_path / "gpt2"), **SMALL | {"positions": 1})
    assert done.manifest["steps"] == done.manifest["decisions"] == 2


def test_the_command_learns_from_runs_and_ends_with_the_exam(tiny):
    runs = [play("dark_forest", agents="scripted", seed=seed, out=f"runs/{seed}") for seed in (1, 2)]
    result = CliRunner().invoke(app, ["train", "runs", "--model", tiny, "--out", "player", "--json", "--no-exam"])
    assert json.loads(result.stdout)["decisions"] == sum(run.decisions for run in runs)
    done = train(play("werewolf_quick", agents="scripted"), model=tiny, exam=2, winners_only=True)
    assert done.exam.contestants == ["before", "after"] and len(done.exam.positions) == 2


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"model": "openai:gpt-5.4"}, "only a `local:` model"),
        ({"lead": True}, "in the teacher's settings"),
        ({"winners_only": True}, "no meaning when learning from a teacher"),
        ({"teacher": "scriptd"}, "scripted"),
        ({"positions": 0}, "no accepted decision"),
        ({"epochs": 0}, "epochs"),
        ({"games": 1, "learn_as": ["sear"]}, "unknown player, role or team 'sear'"),
    ],
)
def test_a_mistake_is_named(tiny, settings, complaint):
    with pytest.raises(InputError, match=complaint):
        train("werewolf", **{"model": tiny, **SMALL, **settings})


@pytest.fixture
def voice(tiny):
    write_event("set/flood", threads=2, replies=3, year=2020)
    write_thread("set/fire/1")
    return train("rumor_thread", data="set", hold_out=["Fire"], model=tiny, out="voice")


def test_a_voice_learns_each_real_reply_after_the_prompt_that_its_author_gets_in_play():
    config = configure("rumor_thread", {"data": write_thread("set/fire/1")})
    games = RealReplies(config.options, None).games
    examples = [
        example for lesson in demonstrated(config, games, {"model": PromptReader()}, print) for example in lesson
    ]
    said = ["Who says so? & when?", "Nonsense, I can see it from here.", "Then I am relieved."]
    assert [example.answers for example in examples] == [{text: 1} for text in said]
    model = CannedModel(said)
    play("rumor_thread", data="set/fire/1", habits="real", model=model, lead=False)
    assert [example.prompt for example in examples] == [request.messages for request in model.requests]


def test_a_voice_brings_its_habits_and_its_run_replays_without_it(voice):
    assert voice.manifest["decisions"] == 6 and voice.manifest["options"]["habits"]["first_to_source"] == 0.6667
    run = play("rumor_thread", data="set/fire/1", model=voice.model, max_tokens=3)
    assert {reply["ask"] for reply in run.of("reply")} == {"answer"}
    free = play("rumor_thread", data="set/fire/1", model=voice.model, max_tokens=3, options={"habits": None})
    assert {reply["ask"] for reply in free.of("reply")} == {"act"}
    shutil.rmtree("voice")
    assert replay(run.path)


def test_a_voice_never_plays_an_event_that_it_has_learnt(voice):
    write_thread("elsewhere/test/9", source=9, year=2020)
    further = train("werewolf", model=voice.model, out="further", **SMALL)
    for attempt in (
        lambda: play("rumor_thread", data="set/flood/100", model=voice.model),
        lambda: play("rumor_thread", data="set/flood/100", model=further.model),
        lambda: play("rumor_thread", data="elsewhere/test/9", agents="scripted", seats={"ann": {"model": voice.model}}),
        lambda: study("rumor_thread", data="set", seeds=1, model=voice.model, out="study"),
    ):
        with pytest.raises(InputError, match="learnt from real replies in flood"):
            attempt()
    assert not list(Path().rglob("events.jsonl"))


def test_an_event_to_hold_out_must_be_in_the_data(tiny):
    write_thread("set/fire/1")
    shown = CliRunner().invoke(app, ["train", "rumor_thread", "--data", "set", "--hold-out", "fier", "--model", tiny])
    assert shown.exit_code == 2 and "unknown event 'fier'" in shown.stderr
