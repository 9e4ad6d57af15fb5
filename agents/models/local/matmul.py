"""The matrix products of linear layers on a CPU, by the fastest way at hand.

In float32 torch uses MKL. For the few rows of a decoding step it takes up to three times as long as oneDNN on AMD
processors, and on Intel's it falls behind from about four rows. In bfloat16 it lays the weights out anew in each call.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from torch.nn import Linear, Module

from .int8 import HAS_INT8, Forward, decoding_in_bytes, in_bytes

USUAL_ROWS = 16
_ONEDNN: Any = getattr(torch.ops.mkldnn, "_linear_pointwise", None)
_REORDER: Any = getattr(torch.ops.mkldnn, "_reorder_linear_weight", None)
_PROCESSOR = torch.cpu.get_capabilities()
_FEWEST_ROWS = next((rows for maker, rows in (("AMD", 1), ("Intel", 4)) if maker in str(_PROCESSOR.get("cpu_name"))), 0)
HAS_BFLOAT16 = bool(_PROCESSOR.get("avx512_bf16") or _PROCESSOR.get("amx_bf16"))


def _suits_onednn(weight: torch.Tensor, *dtypes: torch.dtype) -> bool:
    return bool(_FEWEST_ROWS and _ONEDNN) and weight.is_cpu and weight.dtype in dtypes and weight.numel() > 0


def linear(hidden: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None) -> torch.Tensor:
    if _suits_onednn(weight, torch.float32) and hidden.numel() >= _FEWEST_ROWS * hidden.shape[-1]:
        return _ONEDNN(hidden, weight, bias, "none", [], "")
    return torch.nn.functional.linear(hidden, weight, bias)


def lasting(weight: torch.Tensor, bias: torch.Tensor | None) -> Forward:
    """A product that will be used often. It keeps a copy of the weights in oneDNN's own layout, where that gains."""
    if _REORDER and _suits_onednn(weight, torch.float32, *[torch.bfloat16] * HAS_BFLOAT16):
        reordered = _REORDER(weight.detach(), USUAL_ROWS)
        return lambda hidden: _ONEDNN(hidden, reordered, bias, "none", [], "")
    return partial(linear, weight=weight, bias=bias)


def faster_layers(network: Any, ours: bool, int8: bool) -> dict[Module, Forward]:
    """What to run in place of each linear layer.

    A network that is `ours` gives up the weights of its body for the faster copies, so it can no longer be saved.
    """
    faster, head = {}, network.get_output_embeddings()
    for layer in (each for each in network.modules() if type(each) is Linear and each.weight.is_cpu):
        weight, bias = layer.weight.detach(), layer.bias
        if int8 and HAS_INT8:
            faster[layer] = in_bytes(weight, bias)
        else:
            plain = lasting(weight, bias) if ours else partial(linear, weight=weight, bias=bias)
            faster[layer] = decoding_in_bytes(weight, bias, plain) if int8 else plain
        if ours and layer is not head:
            del layer.weight
            vars(layer)["forward"] = faster.pop(layer)
    return faster


@contextmanager
def sped_up(layers: Mapping[Module, Forward]) -> Iterator[None]:
    """For one pass only, because the network may be the user's own. A layer that is hooked is left alone."""
    plain = [layer for layer in layers if "forward" not in vars(layer)]
    for layer in plain:
        vars(layer)["forward"] = layers[layer]
    try:
        yield
    finally:
        for layer in plain:
            del vars(layer)["forward"]
