"""A network that the user has handed in, and may be training between games."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from transformers import PreTrainedModel

from ....envs import InputError

SAMPLED = 64
"""How many of each tensor's values go into a fingerprint."""


def unwrapped(network: Any) -> PreTrainedModel:
    """The transformers model inside a compiled one or a `PeftModel`. An adapter's layers lie inside that."""
    network = getattr(network, "_orig_mod", network)
    if not isinstance(network, PreTrainedModel) and hasattr(network, "peft_config"):
        if network.active_peft_config.is_prompt_learning:
            raise InputError(
                "an adapter that learns a prompt cannot be played. Use one that changes layers, such as LoRA."
            )
        return unwrapped(network.get_base_model())
    if not isinstance(network, PreTrainedModel):
        raise InputError(f"a model is a spec, a Model or a transformers model, not {type(network).__name__}.")
    return network


@contextmanager
def evaluating(network: torch.nn.Module) -> Iterator[None]:
    """Without dropout for one pass. Each module then has the mode that it had."""
    in_training = [module for module in network.modules() if module.training]
    for module in in_training:
        module.training = False
    try:
        yield
    finally:
        for module in in_training:
            module.training = True


@torch.no_grad()
def fingerprint(network: torch.nn.Module) -> object:
    """It changes with the weights, and with the adapters that are switched on.

    torch counts a tensor's changes, except those made through `.data`, which some of its values are compared for.
    """
    weights = [weight for weight in network.parameters() if not weight.is_meta]
    changes = [(weight.data_ptr(), 0 if weight.is_inference() else weight._version) for weight in weights]
    samples = [weight.flatten()[:: max(1, weight.numel() // SAMPLED)].float().cpu() for weight in weights]
    adapted = (module for module in network.modules() if "_disable_adapters" in vars(module))
    switches = [
        repr([vars(module).get(name) for name in ("_disable_adapters", "_active_adapter", "scaling")])
        for module in adapted
    ]
    return changes, torch.cat(samples).numpy().tobytes(), switches
