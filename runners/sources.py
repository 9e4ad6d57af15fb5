"""From what a user names (a game, a preset, a file or an environment) and overrides, to one config."""

from collections.abc import Collection, Mapping, Sequence
from importlib import resources
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from ..agents.models.loading import default_url
from ..ecolang.language import BUILT_IN
from ..envs import Game, InputError, names
from ..envs.core.documents import parse_yaml, read_document
from ..envs.core.errors import unknown
from ..envs.core.options import validated
from ..envs.registry import game_class
from .chatarena import from_chatarena, is_chatarena
from .classes import load_class, names_class
from .config import Config
from .events import SETTINGS
from .hisim import from_hisim, is_hisim
from .keys import guard_file
from .ysocial import from_ysocial, is_ysocial, with_servers

OVERRIDE_SEATS = ("agents", "model", "base_url")
"""Given as a flag or an argument, these also replace what a file or an earlier run says for single seats."""


def presets(kind: str = "") -> dict[str, Path]:
    """Those of games, or with `studies` those of studies."""
    folder = Path(str(resources.files("folkmoot.configs"))) / kind
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def configure(
    source: Any,
    overrides: Mapping[str, Any],
    assignments: Sequence[str] = (),
    beside: Collection[str] = (),
    game: Any = None,
) -> Config:
    """`assignments` are `--set` arguments. `beside` names the keys of a file that the caller reads itself.

    `game` stands in for the one that the source names.
    """
    path = file_of(source)
    data = {name: each for name, each in _from_file(path).items() if name not in beside} if path else {"game": source}
    data |= {} if game is None else {"game": game}
    ysocial = is_ysocial(data)
    try:
        given = [name for name, value in overrides.items() if value is not None]
        if path and is_hisim(data):
            data = from_hisim(data, path.parent, given)
        elif ysocial:
            data = from_ysocial(data)
        elif is_chatarena(data):
            data = from_chatarena(data, given)
        if isinstance(data.get("game"), str) and data["game"] in presets():
            data = _over_preset(data)
        if path:
            _check_placing(data)
            validated(Config, data, "setting")  # alone first, so that only its own mistakes are laid on the file
        game = find_game(data["game"])
    except InputError as error:
        raise InputError(f"{path}: {error}" if path else str(error)) from None
    own = {"retries", *game.Options.model_fields} - set(Config.model_fields) if game else set()
    options = dict(data.get("options", {}))
    for name in game.Options.naming_files() if game else ():
        if path and isinstance(options.get(name), str):
            options[name] = path.parent / Path(options[name]).expanduser()
    options |= overrides.get("options", {})
    options |= {name: value for name, value in overrides.items() if name in own}
    for assignment in assignments if game else ():
        options = _assigned(options, assignment, game.Options.defaults(options))  # pyright: ignore
    settings = {name: value for name, value in overrides.items() if name not in own}
    if ysocial:
        options, models = with_servers(options, overrides)
        data |= models
    return overridden(located(data, Path.cwd()), settings | {"options": options})


def overridden(data: Mapping[str, Any], overrides: Mapping[str, Any]) -> Config:
    """A file's or a run's settings under those of the command line or the call."""
    overrides = located({name: value for name, value in overrides.items() if value is not None}, Path.cwd())
    replaced = {name for name in OVERRIDE_SEATS if name in overrides}

    def kept(settings: Any) -> Any:
        if not isinstance(settings, Mapping):
            settings = {"agents": settings}
        # A key that was named for one host is not for another.
        hosts = {urlsplit(str(each.get("base_url") or default_url())).hostname for each in (settings, overrides)}
        keeps_key = "base_url" not in replaced or (settings.get("api_key_env") and len(hosts) == 1)
        dropped = replaced if keeps_key else replaced | {"api_key_env"}
        return {name: value for name, value in settings.items() if name not in dropped}

    settings = {**kept(data), **overrides}
    if isinstance(seats := overrides.get("seats", {}), Mapping):
        settings["seats"] = {key: kept(each) for key, each in data.get("seats", {}).items()} | dict(seats)
    return validated(Config, settings, "setting")


def find_game(game: Any) -> type[Game] | None:
    """The class of a game, or None for an environment that is made already."""
    found = load_class(game) if names_class(game) else game_class(game) if isinstance(game, str) else game
    if isinstance(found, type) and issubclass(found, Game):
        return found
    if not hasattr(found, "agent_iter") or isinstance(found, type):
        raise InputError(f"game: {game!r:.80} is not a game's name, a Game or a PettingZoo AEC environment.")
    return None


def file_of(source: Any, also_valid: Collection[str] = ()) -> Path | None:
    if not isinstance(source, str | Path) or names_class(source) or str(source).removesuffix("_v0") in names():
        return None
    if source in (ready := presets()):
        return ready[str(source)]
    if Path(source).suffix or Path(source).is_file():
        return Path(source)
    if (Path(source) / SETTINGS).exists():
        raise InputError(f"{source} holds results. To go on, give the command that began it with --out {source}")
    raise unknown("game", str(source), [*names(), *ready, *also_valid])


def _from_file(path: Path) -> dict[str, Any]:
    data = {name: value for name, value in read_document(path).items() if value is not None}  # a bare `options:`
    return as_written(data, path.parent)


def as_written(settings: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """Settings as they count when a file in `folder` holds them."""
    guard_file(data := located(settings, folder))
    return data


def _over_preset(data: dict[str, Any]) -> dict[str, Any]:
    preset, own = _from_file(presets()[data["game"]]), data.get("options", {})
    options = preset["options"] | own if isinstance(own, dict) else own
    return preset | data | {"game": preset["game"], "options": options}


def _check_placing(data: Mapping[str, Any]) -> None:
    game = find_game(data["game"]) if isinstance(data.get("game"), str) else None
    for name in game.Options.model_fields if game else ():
        if name in data and name not in Config.model_fields:
            raise InputError(f"{name} is an option of the game, so it belongs under `options`.")


def located(settings: Any, folder: Path) -> Any:
    """The settings with the paths in them taken as relative to `folder`."""
    if names_class(settings):
        return str(folder.resolve() / settings)
    if not isinstance(settings, Mapping):
        return settings
    found = dict(settings)
    for name in ("game", "agents"):
        if names_class(found.get(name)):
            found[name] = located(found[name], folder)
    if isinstance(found.get("out"), str) and folder != Path.cwd():
        found["out"] = folder / found["out"]
    if isinstance(model := found.get("model"), str) and model.startswith("local:"):
        place = folder / Path(model.removeprefix("local:")).expanduser()
        if model != "local:" and (place.is_dir() or model.startswith("local:.")):
            found["model"] = f"local:{place.resolve()}"
    if isinstance(language := found.get("language"), str | Path) and language not in BUILT_IN:
        place = folder / Path(language).expanduser()
        found["language"] = str(place.resolve() if place.suffix or place.is_file() else language)
    if isinstance(reflect := found.get("reflect"), Mapping) and isinstance(
        pool := reflect.get("experience"), str | Path
    ):
        found["reflect"] = {**reflect, "experience": str((folder / Path(pool).expanduser()).resolve())}
    if isinstance(seats := found.get("seats"), Mapping):
        found["seats"] = {key: located(each, folder) for key, each in seats.items()}
    return found


def _assigned(options: dict[str, Any], assignment: str, defaults: Mapping[str, Any]) -> dict[str, Any]:
    path, equals, text = assignment.partition("=")
    if not equals or not path:
        raise InputError(f"--set {assignment}: write KEY=VALUE, as in --set players=9.")
    first, *rest = path.strip().split(".")
    if first in Config.model_fields and first not in defaults:
        raise InputError(f"--set {path}: that is no option of the game. Give it as a flag or in a config.")
    try:
        value = parse_yaml(text)
        if isinstance(defaults.get(first), str) and not rest and isinstance(value, dict):
            value = text  # a sentence with a colon in it
        value = merged(options.get(first, defaults.get(first)), rest, value)
    except InputError as error:
        raise InputError(f"--set {path}: {error}") from None
    return options | {first: value}


def merged(base: Any, path: Sequence[str], value: Any) -> Any:
    if not path:
        return value
    key, *rest = path
    if isinstance(base, list | tuple):
        if not key.isdecimal() or int(key) >= len(base):
            raise InputError(f"{key!r} must be a position from 0 to {len(base) - 1}.")
        return [merged(each, rest, value) if index == int(key) else each for index, each in enumerate(base)]
    base = base if isinstance(base, Mapping) else {}
    return {**base, key: merged(base.get(key), rest, value)}
