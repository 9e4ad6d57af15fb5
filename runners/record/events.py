"""The format of `events.jsonl`, and its reader."""

import gzip
import json
import zlib
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from io import BufferedIOBase
from pathlib import Path
from types import UnionType
from typing import Any, Literal, NotRequired, TypedDict, get_args, get_origin, get_type_hints

from ...envs import InputError
from ...envs.core import Beliefs, Event, GameEvent
from ...util import MOST_TEXT_BYTES, check_format

FORMAT = 1
EVENTS, TRANSCRIPT = "events.jsonl", "transcript.md"
COMPRESSED = "events.jsonl.gz"
"""With `compress`, it holds all events but the header and the outcome."""
RUN_FILES = (EVENTS, COMPRESSED, TRANSCRIPT)
SETTINGS = "settings.json"
"""Marks a folder of many runs."""
GAME_EVENTS = ("phase", "message", "reply", "fact", "outcome")
"""The types that the game writes. The others are the arena's."""


class LineUp(TypedDict):
    config: dict[str, Any]
    seats: dict[str, dict[str, str]]
    models: list[dict[str, Any]]
    languages: NotRequired[list[dict[str, Any]]]
    code: NotRequired[dict[str, str]]
    """A digest of each game or agent of the user's own, by the name of its class."""


class HeaderEvent(LineUp):
    type: Literal["header"]
    game: str
    seed: int
    rules_version: NotRequired[int | None]
    lineage: NotRequired[list[str]]
    """For a game that is not built in: the registered games that it is or derives from, the nearest first."""


class ResumeEvent(LineUp):
    type: Literal["resume"]


class CallEvent(TypedDict):
    type: Literal["call"]
    player: str
    turn: int
    call: int
    prompt: dict[str, Any]
    text: str
    usage: dict[str, int]


class MoveEvent(TypedDict):
    """A person's answer, from the moment it is given. Its `reply` follows when all who were asked have answered."""

    type: Literal["move"]
    player: str
    turn: int
    text: str


class BeliefEvent(TypedDict):
    type: Literal["belief"]
    player: str
    phase: int
    after: str
    how: str
    beliefs: Beliefs
    priors: Beliefs


class StopEvent(TypedDict):
    type: Literal["stop"]
    cause: str
    message: str


def _classes(hint: Any) -> tuple[type, ...]:
    """What `isinstance` takes for a type."""
    origin = get_origin(hint)
    if origin is UnionType:
        return tuple(kind for member in get_args(hint) for kind in _classes(member))
    return (str if origin is Literal else object if hint is Any else dict if origin is Mapping else origin or hint,)


def _fields(schema: Any) -> dict[str, tuple[tuple[type, ...], bool]]:
    """Each field's classes, and whether it must be there."""
    return {name: (_classes(hint), name in schema.__required_keys__) for name, hint in get_type_hints(schema).items()}


_SCHEMAS = (*get_args(GameEvent), HeaderEvent, ResumeEvent, CallEvent, MoveEvent, BeliefEvent, StopEvent)
_FIELDS = {get_args(schema.__annotations__["type"])[0]: _fields(schema) for schema in _SCHEMAS}
_REPLY_NEEDS = {
    "accepted": ("turn", "decision", "played"),
    "rejected": ("turn", "reason"),
    "fallback": ("turn", "reason", "decision", "played"),
}


def read_events(file: Path) -> Generator[Event, None, None]:
    with file.open("rb") as lines:
        events = _events(file, lines, has_header=True)
        if not (header := next(events, None)):
            return
        yield header
        if is_compressed(header):
            events = list(events)  # first, so that an outcome which is written meanwhile comes after no gap
            yield from _compressed_events(file.with_name(COMPRESSED), finished=bool(events))
        yield from events


def is_compressed(header: Event) -> bool:
    return bool(header["config"].get("compress"))


def _compressed_events(file: Path, finished: bool) -> Iterator[Event]:
    try:
        with gzip.open(file) as lines:
            yield from _events(file, lines, has_header=False)
    except EOFError:  # a stop may have cut the last write short
        if finished:
            raise InputError(f"{file} is cut short. The file is damaged.") from None
    except (OSError, zlib.error) as error:
        raise InputError(f"cannot read {file}, which holds the run's events: {error}") from None


def _events(file: Path, lines: BufferedIOBase, has_header: bool) -> Iterator[Event]:
    first = has_header
    for number, line in enumerate(iter(partial(lines.readline, MOST_TEXT_BYTES + 1), b""), 1):
        if len(line) > MOST_TEXT_BYTES:
            raise InputError(f"{file}, line {number}: it is over {MOST_TEXT_BYTES // 10**6} MB, which is the limit.")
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
    for name, (classes, required) in _FIELDS[kind].items():
        if not isinstance(event[name], classes) if name in event else required:
            return f"the {kind} event has no valid {name!r}."
    for name in _REPLY_NEEDS.get(event["status"], ["known status"]) if kind == "reply" else ():
        if name not in event:
            return f"the reply event has no valid {name!r}."
    return None


def with_prompts(calls: Iterable[Event]) -> Iterator[Event]:
    """Each model call with its whole prompt under `messages`. A log holds only what each prompt adds."""
    latest: dict[str, list[dict[str, str]]] = {}
    for call in calls:
        player, prompt = call["player"], call["prompt"]
        latest[player] = latest.get(player, [])[: prompt["keep"]] + prompt["add"]
        yield {**call, "messages": latest[player]}


def without_prompts(calls: Iterable[Event]) -> Iterator[Event]:
    """The reverse, for some of a run's calls, whose prompts may have built on the others."""
    latest: dict[str, Sequence[Any]] = {}
    for call in calls:
        logged = {name: value for name, value in call.items() if name != "messages"}
        yield logged | {"prompt": addition(latest.get(call["player"], ()), call["messages"])}
        latest[call["player"]] = call["messages"]


def addition(before: Sequence[Any], now: Sequence[Any]) -> dict[str, Any]:
    """How many messages a prompt keeps of the one before it, and what it adds."""
    pairs = enumerate(zip(before, now, strict=False))
    keep = next((index for index, (old, new) in pairs if old != new), min(len(before), len(now)))
    return {"keep": keep, "add": now[keep:]}


@contextmanager
def reporting_damage(source: object) -> Iterator[None]:
    """Around work on stored events. The reader checks their fields, but cannot know what each game keeps in them."""
    try:
        yield
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError) as error:
        raise InputError(f"{source} is damaged: it holds something unexpected ({error!r:.200}).") from error
