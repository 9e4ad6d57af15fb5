"""Reading a server's reply. A 200 proves nothing."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ....envs import IllegalReply
from ....envs.core import json_object, unwrap
from ....envs.core.reading.private import split_reasoning
from ..model import Usage


@dataclass(frozen=True)
class Reply:
    text: str
    usage: Usage
    flaw: str | None
    """`refusal`, `filtered`, `empty` or `cut_off`."""
    hit_limit: bool
    """Whether our own token limit ended it, so that the same request would end the same way."""
    token_ids: list[int] | None
    logprobs: list[float] | None
    tokens: list[dict[str, Any]]
    """As the server lists them, each with any `top_logprobs`."""
    reasoning: str = ""

    @property
    def shows_thinking(self) -> bool:
        """A model whose reasoning is hidden gives itself away by using up its limit with nothing to show."""
        return bool(self.reasoning or self.usage.reasoning_tokens or (self.hit_limit and not self.text))


FILTERED = Reply("", Usage(), "filtered", False, None, None, [])


def read_reply(body: dict[str, Any], limit: int) -> Reply:
    choice = body["choices"][0]
    message, finish = choice["message"], choice.get("finish_reason")
    reasoning, text = _parts(message)
    usage = _usage(body.get("usage") or {}, reasoning, text)
    if message.get("refusal") or finish == "content_filter":
        text, flaw = "", "refusal"
    elif not unwrap(text):
        flaw = "empty"
    else:
        flaw = "cut_off" if finish == "length" or _broken_json(text) else None
    tokens = (choice.get("logprobs") or {}).get("content") or []
    ids = choice.get("token_ids") or [token["id"] for token in tokens if "id" in token]
    logprobs = [token.get("logprob") for token in tokens]
    hit_limit = finish == "length" and (bool(reasoning) or (usage.completion_tokens or len(text)) >= limit)
    return Reply(text, usage, flaw, hit_limit, ids or None, logprobs or None, tokens, reasoning)


def _parts(message: dict[str, Any]) -> tuple[str, str]:
    """The reasoning and the text. Reasoning comes in a field, as parts of the content, or inside its text."""
    content = message.get("content") or ""
    thoughts = [message.get("reasoning_content") or message.get("reasoning") or ""]
    if isinstance(content, list):
        parts = [part for part in content if isinstance(part, dict)]
        thoughts += [_joined(part.get("thinking")) for part in parts]
        content = _joined([part for part in parts if part.get("type", "text") == "text"])
    # Within an object, what looks like a marker is part of a string.
    inline, text = ([], content) if str(content).startswith("{") else split_reasoning(str(content).strip())
    return "\n".join(filter(None, (str(thought).strip() for thought in (*thoughts, *inline)))), str(text).strip()


def _joined(parts: Any) -> str:
    return "".join(part.get("text") or "" for part in parts) if isinstance(parts, list) else parts or ""


def _usage(counts: dict[str, Any], reasoning: str, text: str) -> Usage:
    """Where the server does not count reasoning apart, it gets its share by length."""
    prompt = counts.get("prompt_tokens") or 0
    written = max(counts.get("completion_tokens") or 0, (counts.get("total_tokens") or 0) - prompt)
    hidden = written - (counts.get("completion_tokens") or written)  # some count thinking only in the total
    share = round(written * len(reasoning) / (len(reasoning) + len(text))) if reasoning else 0
    thought = (counts.get("completion_tokens_details") or {}).get("reasoning_tokens") or hidden or share
    cached = (counts.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
    return Usage(1, prompt, cached, written, min(thought, written))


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
