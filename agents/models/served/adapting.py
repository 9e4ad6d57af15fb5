"""Learning from a refusal: what a server names in its error is renamed, folded or left out."""

import re
from collections.abc import Collection

from ..model import without_system_role
from .dialects import Body

RENAMED, FOLDED = "the other name for max_tokens", "no system role"
UNCONSTRAINED = "no constraint"
_LIMITS = ("max_tokens", "max_completion_tokens")
_CONSTRAINTS = ("response_format", "grammar", "structured_outputs", "regex")
_ESSENTIAL = ("model", "messages")
_CONSTRAINT_WORDS = re.compile(r"response.format|schema|structured.output|grammar|regex|json.mode", re.I)
_SYSTEM_WORDS = re.compile(r"\bsystem\b|developer instruction|roles must alternate", re.I)


def adapted(body: Body, adaptations: Collection[str]) -> Body:
    body = {name: value for name, value in body.items() if value is not None}
    if RENAMED in adaptations:
        other: dict[str, str] = dict(zip(_LIMITS, reversed(_LIMITS), strict=True))
        body = {other.get(name, name): value for name, value in body.items()}
    if FOLDED in adaptations:
        body["messages"] = without_system_role(body["messages"])
    dropped = {adaptation.removeprefix("no ") for adaptation in adaptations}
    dropped |= {"top_logprobs"} if "logprobs" in dropped else set()
    dropped |= set(_CONSTRAINTS) if UNCONSTRAINED in adaptations else set()
    return {name: value for name, value in body.items() if name not in dropped}


def remedy(error: str, body: Body, tried: Collection[str], users_own: Collection[str]) -> str | None:
    """The adaptation that an error asks for, if any. A field that the user put into `extra_body` is never touched."""
    fields = [name for name in body if name not in (*_ESSENTIAL, *users_own)]
    if set(fields) & set(_CONSTRAINTS) and _CONSTRAINT_WORDS.search(error):
        return UNCONSTRAINED
    for name in fields:
        spelled = name.replace("_", "[_ ]?").replace("logprobs", "log.?prob(?:s|abilities)")
        if re.search(rf"(?<![a-z_]){spelled}\b", error, re.I):
            return RENAMED if name in _LIMITS and RENAMED not in tried else f"no {name}"
    if body["messages"][0]["role"] == "system" and FOLDED not in tried and _SYSTEM_WORDS.search(error):
        return FOLDED
    return None
