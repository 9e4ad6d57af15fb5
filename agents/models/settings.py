"""How models are run."""

import re
from typing import Any, Literal

from pydantic import Field, StrictStr, field_validator

from ...envs import InputError, Options
from ...util.documents import parse_yaml
from .keys import is_variable

KNOWN_LOCAL = tuple(f"HuggingFaceTB/SmolLM2-{size}-Instruct" for size in ("1.7B", "360M", "135M"))
DEFAULT_MODEL = f"local:{KNOWN_LOCAL[0]}"
DEFAULT_VISION_MODEL = "local:HuggingFaceTB/SmolVLM-256M-Instruct"


THINKING_TOKENS = {"none": 0, "minimal": 64, "low": 256, "medium": 1024, "high": 4096, "xhigh": 16384, "max": 16384}
"""By reasoning effort, the cap where Folkmoot can set one."""


class _Shared(Options):
    context: int | None = Field(None, ge=64)
    """The token limit for a prompt plus its reply. By default, what the model or its server reports."""
    reasoning_effort: Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"] | None = None
    """How much a reasoning model thinks. By default reasoning is off, if the model allows that."""


class LocalOptions(_Shared):
    device: str | None = None
    """Local: `cpu`, `cuda`, `cuda:1` or `mps`. By default the fastest available."""
    dtype: Literal["float32", "bfloat16", "float16"] | None = None
    """Local: the precision. By default half precision if the device supports it natively."""
    int8: bool = False
    """Local, on a CPU: compute with 8-bit integers. It is faster without bfloat16, but changes some tokens."""
    threads: int | None = Field(None, ge=1)
    """Local: the CPU threads that torch may use."""
    cache_gb: float = Field(4, ge=0)
    """Local: the size limit of the key-value cache, in GB."""


class ServedOptions(_Shared):
    base_url: str | None = None
    """Served: the server's address. By default `OPENAI_BASE_URL`, or OpenAI."""
    dialect: Literal["openai", "openai-reasoning", "llama.cpp", "ollama", "vllm", "sglang", "plain"] | None = None
    """Served: the API variant that the server speaks. By default it is detected."""
    api_key_env: StrictStr | None = None
    """Served: the environment variable that holds the key. By default `OPENAI_API_KEY`; empty for no key."""
    concurrency: int = Field(8, ge=1, le=1024)
    """Served: the maximum number of concurrent requests."""
    timeout: float = Field(120, gt=0)
    """Served: seconds to wait for one reply."""
    attempts: int = Field(10, ge=1)
    """Served: how many times to try a request before the run stops."""
    extra_body: dict[str, Any] = Field(default_factory=dict)
    """Served: extra fields for each request, such as `top_p`. A null removes a field that Folkmoot would send."""

    @field_validator("base_url")
    @classmethod
    def _is_an_address(cls, url: str | None) -> str | None:
        if url is not None and not re.fullmatch(r"https?://[^\s/@?]+(/[^\s?]*)?(\?api-version=[\w.-]+)?", url):
            raise InputError(
                "expected an address such as http://127.0.0.1:8080/v1, with no key in it, and no query but api-version."
            )
        return url

    @field_validator("api_key_env")
    @classmethod
    def _is_a_variable(cls, name: str | None) -> str | None:
        if name and not is_variable(name):
            raise InputError("expected the name of an environment variable, not the key itself.")
        return name

    @field_validator("extra_body", mode="before")
    @classmethod
    def _as_a_flag_gives_it(cls, body: Any) -> Any:
        return parse_yaml(body) if isinstance(body, str) else body

    @field_validator("dialect", mode="before")
    @classmethod
    def _other_spellings(cls, name: Any) -> Any:
        return "llama.cpp" if name in ("llamacpp", "llama-cpp", "llama_cpp") else name


class ModelSettings(ServedOptions, LocalOptions):
    """A provider gets those of these that its `Options` name, so a setting for one has no effect on another."""

    provider_options: dict[str, Any] = Field(default_factory=dict)
    """Options for a model provider that comes from a plugin."""
