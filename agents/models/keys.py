"""Servers' addresses, and the variables that hold their keys."""

import os
import re
from functools import lru_cache
from hashlib import pbkdf2_hmac
from typing import Any

OPENAI_URL, USUAL_KEY = "https://api.openai.com/v1", "OPENAI_API_KEY"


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
