"""Finding a model's files, and choosing where and in what precision it runs."""

from difflib import get_close_matches
from pathlib import Path
from typing import Any

import torch
from transformers import MODEL_FOR_CAUSAL_LM_MAPPING, AutoConfig, AutoModelForCausalLM, AutoTokenizer

from ....envs import InputError
from ....util.documents import read_document
from ....util.errors import needing
from ..folders import ADAPTER, check_folder, nearest_folder
from ..settings import KNOWN_LOCAL
from .matmul import HAS_BFLOAT16
from .training import unwrapped


def read_description(name: str) -> tuple[Any, Any]:
    """A model's config and tokenizer. They are small, so a wrong name fails before any weights are fetched."""
    base = base_of(name)
    has_tokenizer = Path(name, "tokenizer_config.json").is_file()
    return _read(AutoConfig, base), _read(AutoTokenizer, name if has_tokenizer else base)


def base_of(name: str) -> str:
    """The model that a PEFT adapter's folder builds on. Any other name stands for itself."""
    if not (file := Path(name, ADAPTER)).is_file():
        return name
    if not isinstance(base := read_document(file).get("base_model_name_or_path"), str) or not base:
        raise InputError(f"{file} does not name the model that the adapter builds on, as base_model_name_or_path.")
    return base


def needs_pictures(name: str) -> bool:
    """Whether it is a vision model that cannot be run on text alone."""
    config = _read(AutoConfig, base_of(name))
    return hasattr(config, "vision_config") and type(config) not in MODEL_FOR_CAUSAL_LM_MAPPING


def _read(kind: Any, name: str) -> Any:
    check_folder(name)
    try:
        return kind.from_pretrained(name)
    except (OSError, ValueError) as error:
        raise InputError(_unreadable(name, cause=str(error).strip().splitlines()[0])) from error


def _unreadable(name: str, cause: str) -> str:
    if Path(name).is_dir():
        return f"cannot read the model in {name}: {cause}"
    if guess := nearest_folder(name):
        return f"the model folder {name} does not exist.{guess}"
    known = [] if name in KNOWN_LOCAL else get_close_matches(name, KNOWN_LOCAL, n=1, cutoff=0.5)
    guess = f" Did you mean 'local:{known[0]}'?" if known else ""
    return f"{name} is not a folder here, and cannot be read from the hub.{guess} The cause: {cause}"


def read_weights(name: str, device: torch.device, dtype: torch.dtype) -> Any:
    try:
        network: Any = AutoModelForCausalLM.from_pretrained(base := base_of(name), dtype=dtype)
        if base != name:
            with needing("train", "an adapter"):
                from peft import PeftModel
            adapted: Any = PeftModel.from_pretrained(network, name, torch_device="cpu")
            unwrapped(adapted)  # refuses a kind that cannot be played
            network = adapted.merge_and_unload()
    except InputError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(f"cannot load {name} as a causal language model: {error}") from error
    return network.to(device)


def count_parameters(config: Any) -> int:
    with torch.device("meta"):
        try:
            return AutoModelForCausalLM.from_config(config).num_parameters()
        except ValueError as error:
            raise InputError(f"{config.name_or_path} is not a causal language model.") from error


def choose_device(wanted: str | None) -> torch.device:
    if wanted is None:
        return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    try:
        return torch.empty(0, device=wanted).device
    except (RuntimeError, AssertionError) as error:
        raise InputError(f"device {wanted!r} cannot be used here: {str(error).splitlines()[0]}") from error


def choose_dtype(wanted: str | None, device: torch.device) -> torch.dtype:
    if wanted is not None:
        return getattr(torch, wanted)
    if device.type == "cpu":
        # Without these instructions bfloat16 is emulated, and reads a prompt several times more slowly.
        return torch.bfloat16 if HAS_BFLOAT16 else torch.float32
    native = device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.bfloat16 if native else torch.float16
