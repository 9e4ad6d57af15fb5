"""The same prompts and reply lengths through a plain Outlines generator, one call a decision."""

from collections.abc import Sequence

import outlines
import torch
from outlines.inputs import Chat
from outlines.types import Regex
from transformers import AutoModelForCausalLM, AutoTokenizer

from folkmoot.agents.models.local.checkpoint import choose_device, choose_dtype

from .games import MODEL, Call
from .measuring import timed

DEVICE = choose_device(None)
DTYPE = choose_dtype(None, DEVICE)


def plainly(calls: Sequence[Call]) -> float:
    """Seconds, with its faster backend. Loading, compiling the pattern and a first call are left out."""
    network = AutoModelForCausalLM.from_pretrained(MODEL, dtype=DTYPE).to(DEVICE)
    model = outlines.from_transformers(network, AutoTokenizer.from_pretrained(MODEL))
    generate = outlines.Generator(model, Regex(r"[^\n]{1,2000}"), backend="llguidance")

    def answer(call: Call) -> None:
        length = max(1, call["usage"]["completion_tokens"])
        generate(Chat(call["messages"]), do_sample=True, min_new_tokens=length, max_new_tokens=length)

    with torch.inference_mode():
        answer(calls[0])
        return sum(timed(answer, call) for call in calls)
