"""Weighing a choice by the likeliest tokens that a server lists beside those of its reply."""

import json
import math
from collections.abc import Mapping, Sequence
from typing import Any

MOST_LISTED = 20
"""As many as OpenAI, Ollama and vLLM will list for a token."""
LISTED = {"llama.cpp": 1000}
"""Where more can be had. They are listed before the constraint, so an option's token may lie far down."""


def weights_from(tokens: Sequence[Mapping[str, Any]], options: Sequence[str]) -> dict[str, float] | None:
    """None unless the reply is an option, bare or in JSON, with the rivals of its tokens.

    The reply shows one path through the options. Where a token leaves that path, its probability is shared equally
    by the options that it could begin, and an option whose token is not listed gets 0.
    """
    if not (texts := _replies("".join(str(token.get("token")) for token in tokens), options)):
        return None
    weights, said, left = dict.fromkeys(options, 0.0), "", 1.0
    for token in tokens:
        staying = _fitting(texts, said + token["token"])
        if 0 < len(staying) < len(texts):
            if not token.get("top_logprobs"):
                return None
            rivals = {each["token"]: math.exp(each["logprob"]) for each in (*token["top_logprobs"], token)}
            ways = [(_fitting(texts, said + rival), chance) for rival, chance in rivals.items()]
            ways = [(way, chance) for way, chance in ways if 0 < len(way) < len(texts)]
            if not (total := sum(chance for _, chance in ways)):
                return None
            shares = {option: sum(c / len(way) for way, c in ways if option in way) / total for option in texts}
            weights |= {option: left * share for option, share in shares.items()}
            left, texts = sum(weights[option] for option in staying), staying
        said += token["token"]
    return weights | dict.fromkeys(texts, left / len(texts))


def _replies(reply: str, options: Sequence[str]) -> dict[str, str]:
    """The reply as it would start for each option."""
    if (
        reply.strip() in options
        or (start := reply.find('"', reply.find(":"))) < 0
        or not reply.lstrip().startswith("{")
    ):
        start, texts = len(reply) - len(reply.lstrip()), {option: option for option in options}
    else:
        texts = {option: json.dumps(option, ensure_ascii=False) for option in options}
    is_option = any(reply.startswith(text, start) for text in texts.values())
    return {option: reply[:start] + text for option, text in texts.items()} if is_option else {}


def _fitting(texts: Mapping[str, str], start: str) -> dict[str, str]:
    """The options that `start` can still become, or else the longest one that it has gone past."""
    passed = sorted((option for option in texts if start.startswith(texts[option])), key=len)[-1:]
    return {option: texts[option] for option in [each for each in texts if texts[each].startswith(start)] or passed}
