"""Reading a server's reply. A 200 proves nothing."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ....envs import IllegalReply
from ....envs.core import json_object, unwrap
from ..model import Usage


@dataclass(frozen=True)
class Reply:
    text: str
    usage: Usage
    flaw: str | None
    """`refusal`, `empty` or `cut_off`."""
    hit_limit: bool
    """Whether our own token limit ended it, so that the same request would end the same way."""
    token_ids: list[int] | None
    logprobs: list[float] | None
    tokens: list[dict[str, Any]]
    """As the server lists them, each with any `top_logprobs`."""


def read_reply(body: dict[str, Any], limit: int) -> Reply:
    choice = body["choices"][0]
    message, finish = choice["message"], choice.get("finish_reason")
    text = message.get("content") or ""
    if isinstance(text, list):
        text = "".join(part.get("text") or "" for part in text if isinstance(part, dict))
    counts = body.get("usage") or {}
    cached = (counts.get("prompt_tokens_details") or {}).get("cached_tokens")
    usage = Usage(1, counts.get("prompt_tokens") or 0, cached or 0, counts.get("completion_tokens") or 0)
    if message.get("refusal") or finish == "content_filter":
        text, flaw = "", "refusal"
    elif not unwrap(text := str(text)):
        flaw = "empty"
    else:
        flaw = "cut_off" if finish == "length" or _broken_json(text) else None
    tokens = (choice.get("logprobs") or {}).get("content") or []
    ids = choice.get("token_ids") or [token["id"] for token in tokens if "id" in token]
    logprobs = [token.get("logprob") for token in tokens]
    hit_limit = finish == "length" and (usage.completion_tokens or len(text)) >= limit
    return Reply(text, usage, flaw, hit_limit, ids or None, logprobs or None, tokens)


def _broken_json(text: str) -> bool:
    try:
        json_object(unwrap(text))
    except IllegalReply:
        return True
    return text.strip() == "{"


def salvaged(text: str) -> str:
    """The words of a speech that was cut off, without the JSON that may have been opened around them."""
    if not text.lstrip().startswith(("{", "`")):
        return text
    if opened := re.search(r'"answer"\s*:\s*("(?:[^"\\]|\\u\w{4}|\\[^u])*)', text):
        with suppress(ValueError):
            return json.loads(opened[1] + '"', strict=False)
    return ""
