"""Finding out which server is at an address, and what it says of the model."""

import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from ....envs import InputError
from ....util import unknown
from .connection import Connection
from .dialects import DIALECTS, UNKNOWN, Dialect, openai_dialect, unconstrained

OLLAMA_SMALLEST_DEFAULT_CONTEXT = 2048
_BY_OWNER = {"llamacpp": "llama.cpp", "vllm": "vllm", "sglang": "sglang"}


@dataclass(frozen=True)
class Server:
    dialect: Dialect
    context: int | None = None
    parameters: float | None = None
    tokens: int | None = None
    """The size of the model's vocabulary, where the server can ban tokens."""


def recognise(connection: Connection, model: str, wanted: str | None) -> Server:
    """`wanted` is the dialect that the user named, if any."""
    if wanted is None and connection.is_openai:
        wanted = "openai"
    if wanted in ("openai", "openai-reasoning", "plain"):
        return Server(openai_dialect(model) if wanted == "openai" else DIALECTS[wanted])
    listed = list_models(connection)
    owners = [_BY_OWNER[owner] for each in listed.values() if (owner := str(each.get("owned_by"))) in _BY_OWNER]
    name = wanted or next(iter(owners), None) or ("ollama" if "version" in _ollama(connection, "version") else None)
    entry = listed.get(model) or listed.get(f"{model}:latest") or {}
    # llama.cpp would answer to any name with whatever it has loaded. A proxy's list may be incomplete.
    if name and listed and not entry:
        raise InputError(f"{connection.url}: {unknown('model', model, listed)}")
    if name == "ollama":
        return _ollama_server(connection, model)
    if name is None:
        return Server(UNKNOWN, _whole(entry.get("context_length") or entry.get("max_model_len")))
    base = listed.get(str(entry.get("parent")), entry)  # an adapter's entry leaves it to its base model's
    meta = entry.get("meta") or {}
    context = meta.get("n_ctx") or entry.get("max_model_len") or base.get("max_model_len")
    parameters = meta.get("n_params") or _size_in(f"{model} {base.get('id')} {base.get('root')}")
    return Server(DIALECTS[name], _whole(context), parameters, meta.get("n_vocab") if name == "llama.cpp" else None)


def _whole(value: Any) -> int | None:
    return value if isinstance(value, int) and value > 0 else None


def _size_in(name: str) -> float | None:
    """As in `Qwen3-1.7B`. vLLM and SGLang report no count of parameters."""
    size = re.search(r"(?<![\w.])(\d+(?:\.\d+)?)([bm])\b", name, re.I)
    return size and float(size[1]) * (1e9 if size[2].lower() == "b" else 1e6)


def list_models(connection: Connection) -> dict[str, dict[str, Any]]:
    listed = connection.probe("/models").get("data")
    entries = listed if isinstance(listed, list) else []
    return {str(entry["id"]): entry for entry in entries if isinstance(entry, dict) and "id" in entry}


def _ollama(connection: Connection, path: str, body: dict[str, Any] | None = None) -> dict[str, Any]:
    return connection.probe(f"{connection.root.removesuffix('/v1')}/api/{path}", body)


def _ollama_server(connection: Connection, model: str) -> Server:
    """Ollama cuts a long prompt without a word, and tells its context only once the model is loaded."""
    shown = _ollama(connection, "show", {"model": model})
    facts = shown.get("model_info") or {}
    parameters = facts.get("general.parameter_count")
    if shown.get("remote_host") or model.endswith("cloud") or urlsplit(connection.root).hostname == "ollama.com":
        full = next((value for key, value in facts.items() if key.endswith(".context_length")), None)
        return Server(unconstrained(DIALECTS["ollama"]), _whole(full), parameters)
    _ollama(connection, "generate", {"model": model, "stream": False})  # no prompt: it only loads
    loaded = {entry.get("name"): entry for entry in _ollama(connection, "ps").get("models") or []}
    context = (loaded.get(model) or loaded.get(f"{model}:latest") or {}).get("context_length")
    return Server(DIALECTS["ollama"], context or OLLAMA_SMALLEST_DEFAULT_CONTEXT, parameters)
