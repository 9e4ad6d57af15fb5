"""From a spec such as `local:NAME` to a model. Heavy libraries are imported here, and only when needed."""

import os
import re
from collections.abc import Mapping
from functools import lru_cache
from hashlib import pbkdf2_hmac
from typing import Any, Literal

from pydantic import Field, StrictStr, field_validator

from ...envs import InputError, Options
from ...envs.core.errors import needing, unknown
from ...envs.core.options import validated
from .model import Model

KNOWN_LOCAL = tuple(f"HuggingFaceTB/SmolLM2-{size}-Instruct" for size in ("1.7B", "360M", "135M"))
DEFAULT_MODEL = f"local:{KNOWN_LOCAL[0]}"
DEFAULT_VISION_MODEL = "local:HuggingFaceTB/SmolVLM-256M-Instruct"
OPENAI_URL, USUAL_KEY = "https://api.openai.com/v1", "OPENAI_API_KEY"
KINDS = {
    "local": ("context", "device", "dtype", "int8", "threads", "cache_gb"),
    "openai": (
        "context",
        "base_url",
        "dialect",
        "api_key_env",
        "concurrency",
        "timeout",
        "attempts",
        "extra_body",
    ),
}
"""Each kind of model, and the settings that it heeds."""


class ModelSettings(Options):
    """How to run a model. A setting for one kind of model has no effect on the other."""

    context: int | None = Field(None, ge=64)
    """The most tokens in a prompt and its reply. By default, what the model or its server reports."""
    device: str | None = None
    """Local: `cpu`, `cuda`, `cuda:1` or `mps`. By default the fastest at hand."""
    dtype: Literal["float32", "bfloat16", "float16"] | None = None
    """Local: by default half precision where the device has instructions for it."""
    int8: bool = False
    """Local, on a CPU: write with 8-bit weights. A single game is faster, and a few of its draws change."""
    threads: int | None = Field(None, ge=1)
    """Local: the CPU threads that torch may use."""
    cache_gb: float = Field(4, ge=0)
    """Local: the cap on the key-value cache."""
    base_url: str | None = None
    """Served: the server's address. By default `OPENAI_BASE_URL`, or OpenAI."""
    dialect: Literal["openai", "openai-reasoning", "llama.cpp", "ollama", "vllm", "plain"] | None = None
    """Served: what the server understands. By default it is recognised."""
    api_key_env: StrictStr | None = None
    """Served: the environment variable that holds the key. By default `OPENAI_API_KEY`; empty for no key."""
    concurrency: int = Field(8, ge=1, le=1024)
    """Served: the most requests in flight."""
    timeout: float = Field(120, gt=0)
    """Served: seconds to wait for one reply."""
    attempts: int = Field(10, ge=1)
    """Served: how often to send a request before the run stops."""
    extra_body: dict[str, Any] = Field(default_factory=dict)
    """Served: more fields for each request, such as `reasoning_effort`. A null removes one of ours."""

    @field_validator("base_url")
    @classmethod
    def _is_an_address(cls, url: str | None) -> str | None:
        if url is not None and not re.fullmatch(r"https?://[^\s/@?]+(/[^\s?]*)?", url):
            raise InputError("expected an address such as http://127.0.0.1:8080/v1, with no key or query in it.")
        return url

    @field_validator("api_key_env")
    @classmethod
    def _is_a_variable(cls, name: str | None) -> str | None:
        if name and not is_variable(name):
            raise InputError("expected the name of an environment variable, not the key itself.")
        return name

    @field_validator("dialect", mode="before")
    @classmethod
    def _other_spellings(cls, name: Any) -> Any:
        return "llama.cpp" if name in ("llamacpp", "llama-cpp", "llama_cpp") else name


def default_url() -> str:
    return (os.environ.get("OPENAI_BASE_URL") or OPENAI_URL).rstrip("/")


def is_variable(name: Any) -> bool:
    return isinstance(name, str) and bool(re.fullmatch(r"[A-Za-z_]\w*", name))


def url_variable(key_variable: str) -> str:
    """Where users say which server a key is for: `GROQ_BASE_URL` for `GROQ_API_KEY`, as with OpenAI's own pair."""
    return f"{key_variable.removesuffix('_API_KEY')}_BASE_URL"


def tied_url(key_variable: str) -> str:
    """The only server that may have this key, or nothing if it is tied to none."""
    return "" if key_variable in ("", USUAL_KEY) else os.environ.get(url_variable(key_variable), "").strip().rstrip("/")


def key_mark(url: str, variable: str) -> str | None:
    """Proof that this server has had the key in this variable, from which the key cannot be got back."""
    return _marked(url, key) if (key := os.environ.get(variable, "").strip()) else None


@lru_cache(maxsize=16)
def _marked(url: str, key: str) -> str:
    return pbkdf2_hmac("sha256", key.encode(errors="replace"), url.encode(errors="replace"), 100_000, 6).hex()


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


def relevant_settings(model: Any, settings: Mapping[str, Any]) -> dict[str, Any]:
    """Those of the settings that this model heeds, so that seats which differ in the others can share it."""
    return {name: settings[name] for name in KINDS[split_spec(model)[0] if isinstance(model, str) else "local"]}


def load_model(model: Any = None, /, **settings: Any) -> Model:
    """A model from a spec, or from a loaded transformers model, alone or paired with its tokenizer.

    The keyword arguments are those of `ModelSettings`. Local weights are fetched and read when they are first needed.
    """
    if isinstance(model, Model):
        return model
    chosen = validated(ModelSettings, settings, "setting")
    if model is None or isinstance(model, str):
        kind, model = split_spec(model or DEFAULT_MODEL)
        if kind == "openai":
            from .served import ServedModel

            return ServedModel(model, chosen)
    with needing("local", "a local model"):
        from .local import local_model
    return local_model(model, chosen)
