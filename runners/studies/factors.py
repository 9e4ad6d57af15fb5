"""What a study varies: factors, their levels, and how a level changes a config."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ...agents.reflective import Reflection
from ...ecolang import Language
from ...envs import InputError
from ...util import unknown, validated
from ..config import OWN_OPTIONS, as_written, find_game, located, merge, with_value
from ..config.settings import OBJECT, Config, Prices, SeatSettings, as_seat, named

SETTINGS = ("game", *SeatSettings.model_fields, "beliefs")
NESTED = ("options", "seats", "reflect", "prompts", *OWN_OPTIONS)
SELF_EXPLAINING = ("game", "model", "language")
RESERVED = ("condition", "seed", "error", "measure", "against", "n", "estimate", "low", "high", "player")
"""Columns of a study's tables."""


class Change(NamedTuple):
    key: str
    value: Any
    folder: Path | None
    """Where the file is that asked for it."""

    @property
    def settings(self) -> dict[str, Any]:
        """As a config would hold it, with its paths resolved."""
        settings = with_value({}, self.key.split("."), self.value)
        if isinstance(seats := settings.get("seats"), Mapping):
            settings["seats"] = {key: as_seat(each) for key, each in seats.items()}
        return as_written(settings, self.folder) if self.folder else located(settings, Path.cwd())


class Level(NamedTuple):
    factor: str
    label: str
    """Its part of a folder's name."""
    value: Any
    """What the tables show."""
    changes: Sequence[Change]


def levels(factor: str, values: Sequence[Any] | Mapping[Any, Any], folder: Path | None) -> list[Level]:
    """`values` are a list, or are named. Under a factor that is no setting, each is a mapping of several settings."""
    bundles = isinstance(values, Mapping) and not _is_setting(factor) and "." not in factor
    if not values:
        raise InputError(f"vary: {factor} needs at least one value.")
    if factor in RESERVED:
        raise InputError(f"vary: {factor!r} is a column of the results. Choose another name, or set `seeds`.")
    found: dict[str, Level] = {}
    entries = values.items() if isinstance(values, Mapping) else [(None, each) for each in values]
    for number, (name, value) in enumerate(entries, 1):
        if bundles and not isinstance(value, Mapping | None):
            raise InputError(
                f"vary: {_no_setting(factor)} Under a name of your own, each value is a mapping of settings."
            )
        changes = list(_changes((value or {}) if bundles else {factor: value}, folder))
        shown, label = _shown(factor, changes[0], value, number) if name is None else (name, str(name))
        label = label if factor in SELF_EXPLAINING else f"{factor.rpartition('.')[2]}={label}"
        label = "".join(char if char.isalnum() or char in "-_=.@" else "_" for char in label).strip(".")[:60] or factor
        label = f"{label}-{number}" if label.lower() in found else label
        found[label.lower()] = Level(factor, label, shown, changes)
    return list(found.values())


def _is_setting(key: str) -> bool:
    return key in SETTINGS or key.partition(".")[0] in NESTED


def _no_setting(key: str) -> InputError:
    problem = unknown("setting", key, [*(f"{each}.NAME" for each in NESTED), *SETTINGS])
    return InputError(f"{problem} An option of the game is options.{key}.")


def _changes(settings: Mapping[str, Any], folder: Path | None) -> Iterator[Change]:
    for key, value in settings.items():
        if not _is_setting(str(key)):
            raise InputError(f"vary: {_no_setting(key)}")
        if key != "options":
            yield Change(key, value, folder)
        elif isinstance(value, Mapping) and value:
            yield from (Change(f"options.{name}", each, folder) for name, each in value.items())
        else:
            raise InputError(f"vary: expected options by name, not {value!r:.60}.")


def _shown(factor: str, change: Change, value: Any, number: int) -> tuple[Any, str]:
    """An unnamed value for a table, and for a folder's name."""
    if factor == "language":
        name = "none" if value is None else Language.load(change.settings["language"]).name
        return name, name
    if isinstance(value, list | Mapping):
        return json.dumps(value, default=named), str(number if value else value)
    if not isinstance(value, str | int | float | None):
        value = str(value) if isinstance(value, Path) else getattr(value, "name", None) or named(value)[OBJECT]
    return value, str(value).rpartition("/")[2]


def changed(config: Config, changes: Sequence[Change]) -> Config:
    """A change for all seats leaves what `seats` says of single ones, and a mapping is merged into the old one."""
    data, game = _given(config), find_game(config.game)
    for change in sorted(changes, key=lambda change: change.key.endswith("api_key_env")):  # after their servers
        first, *path = change.key.split(".")
        if first == "options" and game:
            options, name, value = data.get("options", {}), path[0], change.value
            if change.folder and isinstance(value, str) and name in game.Options.naming_files() and not path[1:]:
                value = change.folder / Path(value).expanduser()
            old = options.get(name, game.Options.defaults(options).get(name))
            data["options"] = options | {name: with_value(old, path[1:], value)}
        elif first != "game":
            data = merge(data, change.settings, None)
    return validated(Config, data, "setting")


def _given(settings: Any) -> Any:
    """What was set, as nested mappings."""
    if isinstance(settings, SeatSettings | Reflection | Prices):
        return {name: _given(getattr(settings, name)) for name in settings.model_fields_set}
    return {key: _given(each) for key, each in settings.items()} if isinstance(settings, dict) else settings
