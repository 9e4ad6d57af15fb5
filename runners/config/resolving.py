"""From what a user names (a game, a preset, a file or an environment) and overrides, to one config."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from types import NoneType
from typing import Any, Protocol, cast, runtime_checkable
from urllib.parse import urlsplit

from pydantic import PydanticUserError, TypeAdapter, ValidationError

from ...agents.models import default_url
from ...envs import Game, InputError, Options, names
from ...envs.core import ConfigFormat
from ...envs.registry import GAMES, game_class
from ...util import parse_yaml, validated
from ...util.options import types_at
from .files import file_of, located, presets, read_config
from .layers import OWN_OPTIONS, merge, with_value
from .settings import Config, as_seat

OVERRIDE_SEATS = ("agents", "model", "base_url")
"""Given as a flag or an argument, these also replace what a file or an earlier run says for single seats."""


@runtime_checkable
class Environment(Protocol):
    """By this a PettingZoo AEC environment is known."""

    def agent_iter(self) -> Iterable[Any]: ...


def configure(
    source: Any,
    overrides: Mapping[str, Any],
    assignments: Sequence[str] = (),
    claimed: Mapping[str, Any] | None = None,
    game: Any = None,
) -> Config:
    """
    Args:
        overrides: Settings, and the game's options by their own names.
        assignments: As `--set` takes them.
        claimed: The caller's own settings, with the values that it was given. A file may hold them too.
        game: Stands in for the one that the source names.
    """
    path, claimed = file_of(source), claimed or {}
    data = read_config(path) if path else {"game": source}
    data = {name: value for name, value in data.items() if name not in claimed}
    if game is not None:
        data["game"] = game
    try:
        data, foreign = _native(data, path, [name for name, value in overrides.items() if value is not None])
        rules = find_game(data["game"]) if "game" in data else None
        if path:
            _check_file(data, rules)
    except InputError as error:
        raise InputError(f"{path}: {error}" if path else str(error)) from None

    own = {"retries", *rules.Options.model_fields} - set(Config.model_fields) if rules else set()
    settings = {name: value for name, value in overrides.items() if name not in own}
    written = rules.Options.located(data.get("options", {}), path.parent) if rules and path else data.get("options", {})
    options = written | (overrides.get("options") or {})
    settings["options"] = options | {name: value for name, value in overrides.items() if name in own}
    for assignment in assignments:
        settings = _assigned(settings, assignment, rules or Game)
    if rules:
        _check_clear({**overrides, **claimed}, settings["options"], rules)
    if foreign:
        settings["options"], implied = foreign.finish(settings["options"], overrides)
        data |= implied
    return overridden(located(data, Path.cwd()), settings)


def overridden(data: Mapping[str, Any], overrides: Mapping[str, Any]) -> Config:
    """A file's or a run's settings under those of the command line or the call."""
    overrides = located({name: value for name, value in overrides.items() if value is not None}, Path.cwd())
    replaced = {name for name in OVERRIDE_SEATS if name in overrides}

    def kept(settings: Mapping[str, Any]) -> dict[str, Any]:
        hosts = {urlsplit(str(side.get("base_url") or default_url())).hostname for side in (settings, overrides)}
        keeps_key = "base_url" not in replaced or (settings.get("api_key_env") and len(hosts) == 1)
        dropped = replaced if keeps_key else replaced | {"api_key_env"}
        return {name: value for name, value in settings.items() if name not in dropped}

    lower = kept(data) | {"seats": {key: kept(as_seat(seat)) for key, seat in data.get("seats", {}).items()}}
    return validated(Config, merge(lower, overrides, ("seats", *OWN_OPTIONS)), "setting")


def find_game(game: Any) -> type[Game] | None:
    """The class of a game, or None for an environment that is made already."""
    is_made = isinstance(game, Environment) and not isinstance(game, type)
    return None if is_made else game_class(cast(Any, game))


def _native(
    data: dict[str, Any], path: Path | None, given: Collection[str]
) -> tuple[dict[str, Any], ConfigFormat | None]:
    """The settings in our own layout, over any preset that they name, and the other tool's format that they had."""
    # The latest game comes first, so that a plugin's format can refine a built-in one.
    formats = (GAMES[name].config_format for name in reversed(names())) if "game" not in data else ()
    foreign = next((known for known in formats if known and known.recognises(data)), None)
    if foreign and path:
        return foreign.convert(data, path.parent, given), foreign
    if isinstance(data.get("game"), str) and data["game"] in presets():
        preset = read_config(presets()[data["game"]])
        return merge(preset, data, ["options"]) | {"game": preset["game"]}, None
    return data, None


def _check_file(data: Mapping[str, Any], game: type[Game] | None) -> None:
    """Alone first, so that only its own mistakes are laid on the file."""
    for name in game.Options.model_fields if game else ():
        if name in data and name not in Config.model_fields:
            raise InputError(f"{name} is an option of the game, so it belongs under `options`.")
    validated(Config, data, "setting")


def _check_clear(given: Mapping[str, Any], options: Mapping[str, Any], game: type[Game]) -> None:
    """Refuse a value that may be meant for the game's option, and would go to the setting of the same name."""
    for name, option in game.Options.model_fields.items():
        if given.get(name) is None or name in options:
            continue
        with suppress(ValidationError, PydanticUserError):
            TypeAdapter(option.annotation or Any).validate_python(given[name])
            raise InputError(
                f"{name} is both a setting and an option of {game.name}. Give the option as options={{{name!r}: ...}} "
                f"or --set {name}=..., and a plain {name} is then the setting."
            )


def _assigned(settings: dict[str, Any], assignment: str, game: type[Game]) -> dict[str, Any]:
    first = assignment.partition("=")[0].strip().split(".")[0]
    if first in OWN_OPTIONS:
        return assigned(settings, assignment, Options)
    if first in Config.model_fields and first not in game.Options.model_fields:
        raise InputError(f"--set {first}: that is not an option of the game. Give it as a flag or in a config.")
    return settings | {"options": assigned(settings["options"], assignment, game.Options)}


def assigned(options: dict[str, Any], assignment: str, declared: type[Options]) -> dict[str, Any]:
    path, equals, text = assignment.partition("=")
    if not equals or not path:
        raise InputError(f"--set {assignment}: write KEY=VALUE, as in --set players=9.")
    first, *rest = keys = path.strip().split(".")
    try:
        value = _typed(text.strip(), types_at(declared, keys))
        return options | {first: with_value(options.get(first, declared.defaults(options).get(first)), rest, value)}
    except InputError as error:
        raise InputError(f"--set {path}: {error}") from None


def _typed(text: str, types: set[Any]) -> Any:
    """A value in YAML, except that text is taken as it was typed, whatever colons and hashes it has."""
    if re.fullmatch(r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*\'""", text):
        return parse_yaml(text)
    if types - {NoneType} and types <= {str, Path, NoneType}:
        return None if NoneType in types and text in ("", "null", "~") else text
    value = parse_yaml(text)
    is_sentence = isinstance(value, dict) and not types and not text.startswith("{")
    return text if isinstance(value, str) or is_sentence else value
