"""Whether a game that is stepped again does what its log says. Decisions, audiences and facts count, and no wording."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from ...envs import InputError
from ...envs.core import MISMATCH, Event, Worded, as_logged

CHECKED = ("type", "kind", "sender", "to", "player", "ask", "status", "decision", "value", "name")
UNCHECKED = ("summary", "game")
"""Among facts: the sentence for the transcript, and the name of the class, which a subclass changes."""
CHECKED_AT_THE_END = ("truncated", "rewards", "labels")


def check_same(replayed: Sequence[Event], logged: Sequence[Event], verbatim: bool = False) -> None:
    """`verbatim` is for another library's environment, of which there is nothing but the text."""
    for now, then in zip(replayed, logged, strict=False):
        is_speech = now.get("sender") is not None and not now.get("data")
        pairs = {name: (now.get(name), then.get(name)) for name in (*CHECKED, *CHECKED_AT_THE_END)}
        if verbatim or is_speech:
            pairs["text"] = now.get("text"), then.get("text")
        facts, logged_facts = _facts(now), _facts(then)
        for name in facts:
            if name in logged_facts and name not in UNCHECKED:
                pairs[f"fact {name}"] = facts[name], logged_facts[name]
        for name, (new, old) in pairs.items():
            if not _same(new, old):
                difference = f"Its {name} was {old!r:.120}, and is now {new!r:.120}"
                raise InputError(f"{MISMATCH} {difference}, in the event {then!r:.160}.")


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
    return str(now) == then or json.dumps(as_logged(now)) == json.dumps(then)  # a log may hold a NumPy number as text
