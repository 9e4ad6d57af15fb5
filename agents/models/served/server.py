"""Finding out which server is at an address, and what it says of the model."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ....envs import InputError
from ....util import unknown
from .connection import Connection, Refused
from .dialects import DIALECTS, Dialect, openai_dialect

PROBE_ATTEMPTS = 6
OLLAMA_SMALLEST_DEFAULT_CONTEXT = 2048
_BY_OWNER = {"llamacpp": "llama.cpp", "vllm": "vllm"}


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
    name = wanted or next(iter(owners), None) or ("ollama" if "version" in _ollama(connection, "version") else "plain")
    entry = listed.get(model) or listed.get(f"{model}:latest") or {}
    # llama.cpp would answer to any name with whatever it has loaded. A proxy's list may be incomplete.
    if name != "plain" and listed and not entry:
        raise InputError(f"{connection.url}: {unknown('model', model, listed)}")
    if name == "ollama":
        return _ollama_server(connection, model)
    meta = entry.get("meta") or {}
    context = meta.get("n_ctx") or entry.get("max_model_len") or entry.get("context_length")
    return Server(DIALECTS[name], context, meta.get("n_params"), meta.get("n_vocab") if name == "llama.cpp" else None)


def list_models(connection: Connection) -> dict[str, dict[str, Any]]:
    try:
        listed = connection.send("/models", attempts=PROBE_ATTEMPTS).get("data") or []
    except Refused as refusal:
        if refusal.status == 401:
            raise
        return {}
    return {str(each["id"]): each for each in listed if isinstance(each, dict) and "id" in each}


def _ollama(connection: Connection, path: str, body: dict[str, Any] | None = None) -> dict[str, Any]:
    with suppress(Refused):
        return connection.send(f"{connection.url.removesuffix('/v1')}/api/{path}", body, attempts=PROBE_ATTEMPTS)
    return {}


def _ollama_server(connection: Connection, model: str) -> Server:
    """Ollama cuts a long prompt without a word, and tells its context only once the model is loaded."""
    _ollama(connection, "generate", {"model": model, "stream": False})  # no prompt: it only loads
    loaded = {each.get("name"): each for each in _ollama(connection, "ps").get("models") or []}
    context = (loaded.get(model) or loaded.get(f"{model}:latest") or {}).get("context_length")
    parameters = _ollama(connection, "show", {"model": model}).get("model_info", {}).get("general.parameter_count")
    return Server(DIALECTS["ollama"], context or OLLAMA_SMALLEST_DEFAULT_CONTEXT, parameters)
