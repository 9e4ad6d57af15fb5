"""Tiny random networks of each kind, on whatever device is at hand."""

import pytest
import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from folkmoot.agents import Request, load_model
from folkmoot.agents.models.local.cache import BLOCK
from folkmoot.agents.models.local.checkpoint import choose_device
from folkmoot.agents.models.local.engines import PACKABLE, PackedEngine, PlainEngine, Row
from folkmoot.envs import Choice, Record, Say
from folkmoot.runners import play
from support.models import SMOL, filled, user_says

SIZES = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2, "initializer_range": 0.3}
ATTENTION = {"num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 8}
OTHERS = {
    "mistral": ATTENTION | {"sliding_window": 8},
    "gemma2": ATTENTION | {"sliding_window": 8},
    "gpt2": {"num_attention_heads": 4},
    "mamba": {"state_size": 4},
}


@pytest.fixture(scope="module")
def tokenizer():
    return AutoTokenizer.from_pretrained(SMOL)


def tiny(kind, tokenizer, **settings):
    torch.manual_seed(0)
    tokens = {"vocab_size": len(tokenizer), "pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}
    network = AutoModelForCausalLM.from_config(AutoConfig.for_model(kind, **SIZES, **tokens, **settings))
    return network.to(choose_device(None)).eval()


@pytest.mark.parametrize(
    ("kind", "settings", "engine"),
    [(kind, ATTENTION | {"sliding_window": None}, PackedEngine) for kind in PACKABLE]
    + [(kind, settings, PlainEngine) for kind, settings in OTHERS.items()],
)
def test_an_engine_gives_the_logits_of_one_uncached_pass(kind, settings, engine, tokenizer):
    model = load_model((tiny(kind, tokenizer, **settings), tokenizer))
    assert isinstance(model.engine, engine)
    prompts = [range(10, 40), [*range(10, 30), 7, 8], range(10, 45)]
    with torch.inference_mode():
        for batch in ([0, 1], [2, 1]) if engine is PackedEngine else ([0], [1]):
            rows = [Row(list(prompts[index]), [], 8, index % 2) for index in batch]
            assert all(model.engine.admit(row, []) for row in rows)
            for more in ([], [5], [6, 7, 9]):
                for row in rows:
                    row.written += more
                for row, logits in zip(rows, model.engine.logits(rows), strict=True):
                    whole = model.network(torch.tensor([row.tokens_from(0)], device=model.device))
                    torch.testing.assert_close(logits, whole.logits[0, -1], atol=1e-3, rtol=1e-3)
            for row in rows:
                model.engine.release(row)


def test_a_recurrent_model_fills_a_form(tokenizer):
    form = Record({"say": Say(12), "pick": Choice(["left", "right"])})
    model = load_model((tiny("mamba", tokenizer, **OTHERS["mamba"]), tokenizer))
    assert form.parse(filled(model, [Request(messages=user_says("Go."), form=form)])[0].text)["pick"] in (
        "left",
        "right",
    )


@pytest.mark.parametrize("dtype", [None, "bfloat16"])
def test_a_model_in_a_folder_plays_in_the_chosen_precision(dtype, tokenizer, tmp_path):
    tiny("llama", tokenizer, **ATTENTION).save_pretrained(tmp_path / "mine")
    tokenizer.save_pretrained(tmp_path / "mine")
    run = play("werewolf", model="local:mine", dtype=dtype, players=5, max_days=1, max_tokens=4, seed=0)
    assert run.finished and run.rejected == 0
    assert run.header["models"][0]["device"] == choose_device(None).type
    assert dtype in (None, run.header["models"][0]["dtype"])


def test_chats_that_outnumber_the_cache_do_not_evict_each_other_in_turn(tokenizer):
    model = load_model((tiny("llama", tokenizer, **ATTENTION), tokenizer))
    model.engine.cache.max_tokens = 3 * 2 * BLOCK
    requests = [Request(messages=user_says(f"{n} " * 50), form=Choice(["a", "b"]), thread=n) for n in range(4)]
    filled(model, requests)
    assert sum(each.usage.cached_tokens > 100 for each in filled(model, requests)) == 3
