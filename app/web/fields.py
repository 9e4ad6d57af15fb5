"""A game's options as the fields of the lobby's form, and what was typed there as their values."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from types import NoneType
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from ...envs import InputError, Options
from ...util import one_line
from ...util.options import types_at

LONGEST_HINT = 200


def fields(options: Options, prefix: str = "") -> list[dict[str, Any]]:
    """`usual` is what an empty field stands for. Inherited options come last, and a section gives a field for each."""
    declared, found = type(options), []
    for name in sorted(declared.model_fields, key=lambda name: name not in declared.__annotations__):
        value, meaning = getattr(options, name), declared.model_fields[name].description or ""
        if isinstance(value, Options) and all(field.description for field in type(value).model_fields.values()):
            found += fields(value, f"{prefix}{name}.")
        else:
            usual = _written(to_jsonable_python(value, fallback=str))[:LONGEST_HINT]
            about = {"name": prefix + name, "meaning": one_line(meaning).replace("`", ""), "usual": usual}
            found.append(about | _control(declared, name))
    return found


def _control(declared: type[Options], name: str) -> dict[str, Any]:
    types = types_at(declared, [name]) - {NoneType}
    if choices := _choices(declared.model_fields[name].annotation):
        return {"kind": "choice", "choices": choices}
    if types and types <= {int, float}:
        return {"kind": "number"}
    if _is_table(types):
        return {"kind": "lines", "hint": "Write name: value on each line, or JSON."}
    if types & {list, tuple}:
        return {"kind": "lines", "hint": "Write one on each line, or JSON."}
    return {"kind": "text"}


def _choices(annotation: Any) -> list[str]:
    """Empty unless its values can be listed."""
    if annotation is bool:
        return ["yes", "no"]
    if get_origin(annotation) is Literal:
        return list(map(_written, get_args(annotation)))
    members = [_choices(member) for member in get_args(annotation) if member is not NoneType]
    is_union = get_origin(annotation) not in (list, tuple, dict)
    return [choice for member in members for choice in member] if is_union and all(members) else []


def _is_table(types: set[Any]) -> bool:
    return any(isinstance(kind, type) and issubclass(kind, Mapping | BaseModel) for kind in types)


def _written(value: Any, nested: bool = False) -> str:
    if isinstance(value, list | dict) and nested:
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, dict):
        return "\n".join(f"{name}: {_written(inner, nested=True)}" for name, inner in value.items())
    if isinstance(value, list):
        return "\n".join(_written(item, nested=True) for item in value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


def assignments(declared: type[Options], typed: Mapping[str, str]) -> list[str]:
    """As `--set` takes them. JSON quotes all text, so none of it is taken for a comment."""
    values = {name: _value(text.strip(), declared, name.split(".")) for name, text in typed.items() if text.strip()}
    return [f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in values.items()]


def _value(text: str, declared: type[Options], path: list[str]) -> Any:
    if not text:
        return None
    types = types_at(declared, path) - {NoneType}
    if types and types <= {str, Path}:
        return text
    if text.startswith(("[", "{")):
        try:
            return json.loads(text)
        except ValueError as error:
            raise InputError(f"{'.'.join(path)}: that is not valid JSON. {error}") from None
    if bool in types and text in ("yes", "no"):
        return text == "yes"
    if types & {int, float} or not types:
        with suppress(ValueError):
            return json.loads(text)
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if _is_table(types) and lines and all(":" in line for line in lines):
        pairs = (line.split(":", 1) for line in lines)
        return {key.strip(): _value(value.strip(), declared, [*path, key.strip()]) for key, value in pairs}
    if types & {list, tuple} and (len(lines) > 1 or not types & {str, Path}):
        return [_value(line, declared, [*path, "0"]) for line in lines]
    return text
