"""JSON objects in a reply."""

import json
import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from ....util.text import fold
from .errors import Refusal

MOST_OBJECTS = 40
_OPENING = re.compile(r"""\{\s{0,40}(?:\{\s{0,40})?(?:["'“][^"'”\n]{1,60}["'”]\s{0,9}:|"[^"\n]{0,60}\Z)""")


class Found(NamedTuple):
    start: int
    end: int
    fields: dict[str, Any] | None
    """By folded key. None if it looks like an object and is none."""

    def checked(self) -> dict[str, Any]:
        if self.fields is None:
            raise Refusal("broken_json")
        return self.fields


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if fields.setdefault(fold(key[:80]), value) != value:
            raise Refusal("key_twice")
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_fields, strict=False)


def objects_in(text: str) -> list[Found]:
    """The outermost ones, in order. What lies inside a broken one is not looked at."""
    found: list[Found] = []
    while opening := _OPENING.search(text, found[-1].end if found else 0):
        start = opening.start()
        if text.count("{", start) > 10 * MOST_OBJECTS:
            return [*found, Found(start, len(text), None)]
        try:
            fields, end = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError):
            fields, end = None, _closing(text, start)
        if text.count("{", start, end) > MOST_OBJECTS:
            fields = None
        found.append(Found(start, end, fields) if len(found) < MOST_OBJECTS else Found(start, len(text), None))
    return found


def _closing(text: str, start: int) -> int:
    depth = 0
    for brace in re.compile("[{}]").finditer(text, start):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return brace.end()
    return len(text)


def json_object(reply: str) -> dict[str, Any] | None:
    """The object that the whole reply is, or that it begins as and fails to be."""
    found = objects_in(reply)[:1] if reply.startswith("{") else []
    return found[0].checked() if found and found[0].start == 0 and found[0].end == len(reply) else None


def json_answer(fields: Mapping[str, Any], keys: Collection[str]) -> Any:
    """The value under the first of the keys that the object has."""
    for key in keys:
        if key in fields:
            return fields[key]
    raise Refusal("unclear_field")
