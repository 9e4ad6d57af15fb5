import math

import pytest
import torch

from folkmoot.agents import Request, load_model
from folkmoot.agents.models.served.weighing import weights_from
from folkmoot.envs import Choice
from support.models import filled, user_says

CHAT = user_says("Name a colour that grass can have: green, brown or blue.")
OPTIONS = ["It is green", "It is brown", "It is brown and dry", "Perhaps blue"]


def weights(model, options=OPTIONS):
    return filled(model, [Request(messages=CHAT, form=Choice(options), weigh=True)])[0].weights


def test_local_weights_are_those_of_a_plain_forward_pass(smol, loaded):
    network, tokenizer = loaded

    def following(text):
        ids = [
            *smol.template.encode(Request(messages=CHAT, form=Choice(OPTIONS)).messages),
            *tokenizer.encode(text, add_special_tokens=False),
        ]
        with torch.inference_mode():
            chances = network(torch.tensor([ids])).logits[0, -1].softmax(0)
        return lambda word: float(chances[tokenizer.encode(word, add_special_tokens=False)[0]])

    first, colour, more = following(""), following("It is"), following("It is brown")(" and")
    it, brown = first("It") / (first("It") + first("Perhaps")), colour(" brown") / (colour(" brown") + colour(" green"))
    expected = [it * (1 - brown), it * brown * (1 - more), it * brown * more, 1 - it]
    assert weights(smol) == pytest.approx(dict(zip(OPTIONS, expected, strict=True)), abs=1e-3)


@pytest.mark.parametrize("server", ["llama_server", "ollama"])
def test_a_real_server_gives_weights(server, request, smol):
    options = [f"The grass is {colour}" for colour in ("green", "brown", "blue")]
    served = weights(load_model("openai:smol", base_url=request.getfixturevalue(server)), options)
    assert sum(served.values()) == pytest.approx(1, abs=1e-4) and 1 > served[options[0]] > served[options[2]]
    if server == "llama_server":  # Ollama's reply is JSON, which changes what the model expects
        assert served == pytest.approx(weights(smol, options), abs=0.1)


def token(text, **rivals):
    listed = [{"token": rival.replace("_", " "), "logprob": math.log(chance)} for rival, chance in rivals.items()]
    return {"token": text, "logprob": math.log(rivals.get(text.replace(" ", "_"), 1)), "top_logprobs": listed}


def test_weights_follow_the_reply_through_json_and_share_out_the_other_ways():
    reply = [token('{"answer": "'), token("w", w=0.4, s=0.1, the=0.5), token("itch", itch=0.6, olf=0.2), token('"}')]
    expected = {"wolf": 0.2, "witch": 0.6, "seer": 0.1, "sage": 0.1, "guard": 0}
    assert weights_from(reply, list(expected)) == pytest.approx(expected)
    assert weights_from([token("2", **{"2": 0.3, "10": 0.1})], ["1", "2", "10"]) == pytest.approx(
        {"1": 0, "2": 0.75, "10": 0.25}
    )
    assert weights_from([token("wolf")], ["wolf", "seer"]) is None
    assert weights_from([token("Well", Well=1)], ["wolf", "seer"]) is None
