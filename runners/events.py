"""The format of `events.jsonl`, and its reader."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from ..envs import InputError
from ..envs.core.documents import check_format
from ..envs.core.game import Event
from ..envs.core.limits import MOST_TEXT_BYTES

FORMAT = 1
EVENTS, TRANSCRIPT = "events.jsonl", "transcript.md"
SETTINGS = "settings.json"
"""Marks a folder of many runs."""
GAME_EVENTS = ("phase", "message", "reply", "fact", "outcome")
"""The types that the game writes. The others are the arena's."""
_FIELDS: dict[str, dict[str, Any]] = {
    "header": {"game": str, "seed": int, "config": dict, "seats": dict, "models": list},
    "phase": {"title": str},
    "message": {"kind": str, "sender": str | None, "to": list | None, "text": str, "data": dict},
    "reply": {"player": str, "text": str | None, "status": str, "turn": int},
    "fact": {"name": str, "data": dict},
    "outcome": {"outcome": dict, "truncated": bool, "rewards": dict, "labels": dict},
    "call": {"player": str, "turn": int, "call": int, "prompt": dict, "text": str, "usage": dict},
    "belief": {"player": str, "phase": int, "after": str, "how": str, "beliefs": dict, "priors": dict},
    "stop": {"cause": str, "message": str},
    "resume": {"config": dict, "seats": dict, "models": list},
}


def read_events(file: Path) -> Iterator[Event]:
    first = True
    with file.open("rb") as lines:
        for number, line in enumerate(iter(partial(lines.readline, MOST_TEXT_BYTES + 1), b""), 1):
            if len(line) > MOST_TEXT_BYTES:
                raise InputError(
                    f"{file}, line {number}: it is over {MOST_TEXT_BYTES // 10**6} MB, which is the limit."
                )
            try:
                event = json.loads(line)
            except (ValueError, RecursionError):
                if not line.endswith(b"\n") or not line.strip():
                    continue
                raise InputError(f"{file}, line {number}: not valid JSON. The file is damaged.") from None
            if first and isinstance(event, dict) and event.get("type") == "header":
                check_format(file, event.get("format"), FORMAT)
            if problem := _problem(event, first):
                raise InputError(f"{file}, line {number}: {problem}")
            first = False
            yield event


def _problem(event: Any, first: bool) -> str | None:
    kind = event.get("type") if isinstance(event, dict) else None
    if not isinstance(kind, str) or kind not in _FIELDS or (kind == "header") != first:
        return "expected a run's header." if first else "this is not an event of a run."
    fields = _FIELDS[kind]
    if kind == "reply":
        status = event.get("status")
        fields = fields | ({} if status == "accepted" else {"reason": str})
        fields = fields | ({} if status == "rejected" else {"decision": int, "played": str})
    for name, expected in fields.items():
        if name not in event or not isinstance(event[name], expected):
            return f"the {kind} event has no valid {name!r}."
    return None


@contextmanager
def minding_damage(source: object) -> Iterator[None]:
    """Around work on stored events. The reader checks their fields, but cannot know what each game keeps in them."""
    try:
        yield
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError) as error:
        raise InputError(f"{source} is damaged: it holds something unexpected ({error!r:.200}).") from error
