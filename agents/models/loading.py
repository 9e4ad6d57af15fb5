"""From a spec such as `local:NAME` to a model. Heavy libraries are imported here, and only when needed."""

from typing import Any, Literal

from pydantic import Field

from ...envs import InputError, Options
from ...envs.core.errors import unknown
from ...envs.core.options import validated
from .model import Model

KNOWN_LOCAL = tuple(f"HuggingFaceTB/SmolLM2-{size}-Instruct" for size in ("1.7B", "360M", "135M"))
DEFAULT_MODEL = f"local:{KNOWN_LOCAL[0]}"
KINDS = ("local",)


class ModelSettings(Options):
    """How to run a model. A setting for one kind of model has no effect on the other."""

    context: int | None = Field(None, ge=64)
    """The most tokens in a prompt and its reply. By default, what the model or its server reports."""
    device: str | None = None
    """Local: `cpu`, `cuda`, `cuda:1` or `mps`. By default the fastest at hand."""
    dtype: Literal["float32", "bfloat16", "float16"] | None = None
    """Local: by default half precision where the device has instructions for it."""
    threads: int | None = Field(None, ge=1)
    """Local: the CPU threads that torch may use."""
    cache_gb: float = Field(4, ge=0)
    """Local: the cap on the key-value cache."""


def split_spec(spec: str) -> tuple[str, str]:
    kind, colon, name = spec.partition(":")
    if not colon:
        guess = f"local:{spec}" if "/" in spec else f"openai:{spec}"
        raise InputError(f"unknown model {spec!r}: a model is local:NAME or openai:NAME. Did you mean {guess!r}?")
    if kind not in KINDS:
        raise unknown("kind of model", kind, KINDS)
    if not name:
        raise InputError(f"the model {spec!r} needs a name after the colon.")
    return kind, name


def load_model(model: Any = None, /, **settings: Any) -> Model:
    """A model from a spec, or from a loaded transformers model, alone or paired with its tokenizer.

    The keyword arguments are those of `ModelSettings`. Local weights are fetched and read at the first request.
    """
    if isinstance(model, Model):
        return model
    chosen = validated(ModelSettings, settings, "setting")
    if model is None or isinstance(model, str):
        _, model = split_spec(model or DEFAULT_MODEL)
    try:
        from .local import LocalModel
    except ModuleNotFoundError as error:
        raise InputError(
            f"a local model needs {error.name}. In a clone of Folkmoot, run: pip install '.[local]'"
        ) from error
    return LocalModel(model, chosen)
