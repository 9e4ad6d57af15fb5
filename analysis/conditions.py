"""A study's conditions in words that tell them apart. Their names are those of folders, and may not."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import inf
from typing import Any

from ..runners import Study


def condition_labels(study: Study, room: float = inf) -> dict[str, str]:
    """If one would be longer than `room`, all leave out the names of the factors."""
    levels = {factor: level_labels(levels_of(study, factor)) for factor in study.factors}
    named, bare = {}, {}
    for name, values in study.conditions.items():
        nested = {
            factor.rpartition(".")[2]: levels[factor][values[factor]]
            for factor in study.factors
            if _nested(values[factor]) is not None
        }
        parts = [part.rpartition("=")[::2] for part in name.split(",")]
        parts = [(factor, nested.get(factor, level)) for factor, level in parts]
        named[name] = ", ".join(f"{factor}: {level}" if factor else level for factor, level in parts)
        bare[name] = ", ".join(level for _, level in parts)
    labels = named if max(map(len, named.values())) <= room else bare
    return labels if len(set(labels.values())) == len(labels) else {name: name for name in labels}


def levels_of(study: Study, factor: str) -> list[Any]:
    return list(dict.fromkeys(values[factor] for values in study.conditions.values()))


def level_labels(levels: Sequence[Any]) -> dict[Any, str]:
    """A list or a mapping is told by those of its values that not all levels share."""
    leaves = {level: list(_leaves(nested)) for level in levels if (nested := _nested(level)) is not None}
    filled = [own for own in leaves.values() if own]
    labels = {level: str(level) for level in levels}
    for level, own in leaves.items():
        telling = [leaf for leaf in own if not all(leaf in other for other in filled)] or own
        labels[level] = ", ".join(
            f"{path[-1]} {value}" if isinstance(path[-1], str) else value for path, value in telling
        )
    return {level: label or "none" for level, label in labels.items()}


def _nested(level: Any) -> Any:
    """The list or mapping that a table holds as JSON, or None."""
    with suppress(ValueError):
        if isinstance(level, str) and level.startswith(("[", "{")):
            return json.loads(level)
    return None


def _leaves(value: Any, path: tuple[Any, ...] = ()) -> Iterator[tuple[tuple[Any, ...], str]]:
    if isinstance(value, list | dict):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(inner, (*path, key))
    else:
        yield path, str(value)
