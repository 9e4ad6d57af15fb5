"""Settings come in layers: a preset, a file or an earlier run, a study's factors, the user's flags, and one seat."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from ...envs import InputError

OWN_OPTIONS = ("agent_options", "provider_options")


def merge(lower: Mapping[str, Any], upper: Mapping[str, Any], by_key: Collection[str] | None) -> dict[str, Any]:
    """`upper` over `lower`. Only the mappings that `by_key` names are merged, or with None all, at any depth."""
    merged = {**lower, **upper}
    for name in upper if by_key is None else by_key:
        if isinstance(lower.get(name), Mapping) and isinstance(upper.get(name), Mapping):
            merged[name] = merge(lower[name], upper[name], None) if by_key is None else {**lower[name], **upper[name]}
    if "base_url" in upper and lower.get("base_url") not in (None, upper["base_url"]):
        merged["api_key_env"] = upper.get("api_key_env")  # a key that was named for one server is not for another
    return merged


def with_value(base: Any, path: Sequence[str], value: Any) -> Any:
    """`base` with `value` at the end of a path of keys and positions."""
    if not path:
        return value
    key, *rest = path
    if isinstance(base, list | tuple):
        if not key.isdecimal() or int(key) >= len(base):
            raise InputError(f"{key!r} must be a position from 0 to {len(base) - 1}.")
        return [with_value(each, rest, value) if index == int(key) else each for index, each in enumerate(base)]
    base = base if isinstance(base, Mapping) else {}
    return {**base, key: with_value(base.get(key), rest, value)}
