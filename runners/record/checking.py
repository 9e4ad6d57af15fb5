"""Whether a game that is stepped again does what its log says. Decisions, audiences and facts count, and no wording."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from ...envs import InputError
from ...envs.core import MISMATCH, Event, Worded, as_logged

CHECKED = ("type", "kind", "sender", "to", "player", "ask", "status", "decision", "value", "name")
CHECKED_AT_THE_END = ("truncated", "rewards", "labels")


def check_same(replayed: Sequence[Event], logged: Sequence[Event], verbatim: bool = False) -> None:
    """`verbatim` is for another library's environment, of which there is nothing but the text."""
    for now, then in zip(replayed, logged, strict=False):
        names = (*CHECKED, *CHECKED_AT_THE_END, *["text"] * verbatim)
        facts, logged_facts = _facts(now), _facts(then)
        shared = [name for name in facts if name in logged_facts and name != "summary"]
        pairs = [(now.get(name), then.get(name)) for name in names]
        pairs += [(facts[name], logged_facts[name]) for name in shared]
        if not all(_same(*pair) for pair in pairs):
            raise InputError(f"{MISMATCH} Logged: {then!r:.200}. Replayed: {as_logged(now)!r:.200}.")


def _facts(event: Event) -> Mapping[str, Any]:
    """A sentence that is reworded may take other facts, so only those are compared that both sides have."""
    return event.get("data") or event.get("outcome") or {}


def _same(now: Any, then: Any) -> bool:
    if now == then or (isinstance(now, Worded) and isinstance(then, str)):
        return True
    if isinstance(now, list | tuple) and isinstance(then, list):
        return len(now) == len(then) and all(map(_same, now, then))
    if isinstance(now, Mapping) and isinstance(then, dict) and now.keys() == then.keys():
        return all(_same(value, then[name]) for name, value in now.items())
    return json.dumps(as_logged(now)) == json.dumps(then)
