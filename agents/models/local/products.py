"""The matrix products of linear layers, by the fastest library at hand.

In float32 torch uses MKL. For the few rows of a decoding step it takes up to three times as long as oneDNN on AMD
processors, and on Intel's it falls behind from about four rows.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch

_ONEDNN: Any = getattr(torch.ops.mkldnn, "_linear_pointwise", None)
_REORDER: Any = getattr(torch.ops.mkldnn, "_reorder_linear_weight", None)
USUAL_ROWS = 16
_PROCESSOR = str(torch.cpu.get_capabilities().get("cpu_name"))
_FEWEST_ROWS = 1 if "AMD" in _PROCESSOR else 4 if "Intel" in _PROCESSOR else 0


def _gains(weight: torch.Tensor) -> bool:
    return bool(_FEWEST_ROWS and _ONEDNN) and weight.is_cpu and weight.dtype == torch.float32 and weight.numel() > 0


def linear(hidden: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None) -> torch.Tensor:
    if _gains(weight) and hidden.numel() >= _FEWEST_ROWS * hidden.shape[-1]:
        return _ONEDNN(hidden, weight, bias, "none", [], "")
    return torch.nn.functional.linear(hidden, weight, bias)


def slow_layers(network: Any) -> list[torch.nn.Linear]:
    return [layer for layer in network.modules() if type(layer) is torch.nn.Linear and _gains(layer.weight)]


class _Reordered(torch.nn.Module):
    def __init__(self, layer: torch.nn.Linear) -> None:
        super().__init__()
        self.reordered, self.bias = _REORDER(layer.weight.detach(), USUAL_ROWS), layer.bias

    def forward(self, hidden: torch.Tensor) -> torch.Tensor:
        return _ONEDNN(hidden, self.reordered, self.bias, "none", [], "")


def reorder(body: torch.nn.Module) -> None:
    """Put the weights into oneDNN's own layout, which saves another quarter. It cannot be undone, and they cannot be
    saved or trained afterwards, so it is only for a network that we loaded."""
    for parent in [module for module in body.modules() if any(module.children())] if _REORDER else ():
        for name in [name for name, child in parent.named_children() if slow_layers(child) == [child]]:
            setattr(parent, name, _Reordered(getattr(parent, name)))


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
