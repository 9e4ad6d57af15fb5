"""The matrix products of linear layers, by the fastest library at hand.

In float32 torch uses MKL, which on AMD processors takes up to three times as long as oneDNN for the few rows of a
decoding step.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch

_ONEDNN: Any = getattr(torch.ops.mkldnn, "_linear_pointwise", None)
_ON_AMD = "AMD" in str(torch.cpu.get_capabilities().get("cpu_name"))


def _gains(weight: torch.Tensor) -> bool:
    return _ON_AMD and _ONEDNN is not None and weight.is_cpu and weight.dtype == torch.float32 and weight.numel() > 0


def linear(hidden: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None) -> torch.Tensor:
    if _gains(weight):
        return _ONEDNN(hidden, weight, bias, "none", [], "")
    return torch.nn.functional.linear(hidden, weight, bias)


def slow_layers(network: Any) -> list[torch.nn.Linear]:
    return [layer for layer in network.modules() if type(layer) is torch.nn.Linear and _gains(layer.weight)]


@contextmanager
def sped_up(layers: Sequence[torch.nn.Linear]) -> Iterator[None]:
    """For one pass only, because the network may be the user's own. A layer that is hooked is left alone."""
    plain = [layer for layer in layers if "forward" not in vars(layer)]
    for layer in plain:
        vars(layer)["forward"] = partial(linear, weight=layer.weight, bias=layer.bias)
    try:
        yield
    finally:
        for layer in plain:
            del vars(layer)["forward"]
