import csv
import json
from pathlib import Path

import pytest

from folkmoot.agents import CannedModel
from folkmoot.analysis import export
from folkmoot.envs import InputError, Say
from folkmoot.runners import play

DEAL = {"Ada": "werewolf", "Bram": "villager", "Cleo": "villager", "Dan": "villager", "Eva": "villager"}
FORMULA = '=HYPERLINK("x"), 张三'


def reply(request):
    """Eva never answers. The others say a formula, and vote the wolf out."""
    if "You are Eva" in request.messages[0]["content"]:
        return ""
    return FORMULA if isinstance(request.form, Say) else "Ada" if "Ada" in request.form.options else "pass"


@pytest.fixture
def model():
    return CannedModel(reply)


@pytest.fixture
def run(model):
    return play("werewolf", model=model, roles=DEAL, seed=0)


def rows(run, to, **settings):
    export(run.path, to, "out", **settings)
    return [json.loads(line) for line in Path("out").read_text().splitlines()]


def test_a_players_text_never_becomes_a_formula(run):
    export(run, "csv", "out.csv")
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        table = list(csv.DictReader(file))
    assert len(table) == len(run.of("message", "reply"))
    assert f"'{FORMULA}" in [row["text"] for row in table]
    assert not any(cell.startswith("=") for row in table for cell in row.values())


def test_chatarena_history_keeps_audiences(run):
    export(run, "chatarena", "out.json")
    history = json.loads(Path("out.json").read_text())
    assert set(history[0]) == {"agent_name", "content", "turn", "timestamp", "visible_to", "msg_type"}
    assert next(row for row in history if "secretly a werewolf" in row["content"])["visible_to"] == ["Ada"]
    assert next(row for row in history if row["content"] == FORMULA)["agent_name"] == "Ada"


def test_trajectories_hold_exactly_what_the_model_was_sent(run, model):
    decisions = rows(run, "trajectories")
    sent = [call["messages"] for row in decisions for call in (*row["earlier"], row)]
    assert sorted(map(json.dumps, sent)) == sorted(json.dumps(request.messages) for request in model.requests)
    assert [row["decision"] for row in decisions] == list(range(run.decisions))
    assert all(row["fallback"] == (row["player"] == "Eva") for row in decisions)
    assert all(row["reward"] == (-1 if row["player"] == "Ada" else 1) for row in decisions)


def test_trajectories_carry_a_real_models_tokens(smol):
    run = play("werewolf", agents="random", seats={"Ada": {"agents": "llm", "model": smol}}, roles=DEAL, max_days=1)
    first = rows(run, "trajectories")[0]
    assert smol.tokenizer.decode(first["token_ids"]) == first["completion"]
    assert len(first["logprobs"]) == len(first["token_ids"]) and sum(first["logprobs"]) < 0


def test_sft_leaves_out_fallbacks_and_on_request_losers(run):
    def speakers(**settings):
        chats = [row["messages"] for row in rows(run, "sft", **settings)]
        assert all(chat[-1]["role"] == "assistant" for chat in chats)
        return {player for player in DEAL for chat in chats if f"You are {player}," in chat[0]["content"]}

    assert speakers() == {"Ada", "Bram", "Cleo", "Dan"}
    assert speakers(winners_only=True) == {"Bram", "Cleo", "Dan"}


def test_an_export_cannot_overwrite_its_run(run):
    with pytest.raises(InputError, match="part of a run"):
        export(run, "csv", run.path / "events.jsonl")
