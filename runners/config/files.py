"""Finding and reading config files. The paths in one are relative to it."""

from collections.abc import Collection, Mapping
from importlib import resources
from pathlib import Path
from typing import Any

from ...ecolang.language import BUILT_IN
from ...envs import InputError, names
from ...envs.foreign import names_foreign
from ...envs.registry import GAMES
from ...util import names_class, read_document, unknown
from ..record import SETTINGS
from .keys import guard_file


def presets(kind: str = "") -> dict[str, Path]:
    """Those of games, or with `studies` those of studies."""
    folder = Path(str(resources.files("folkmoot.configs"))) / kind
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def file_of(source: Any, also_valid: Collection[str] = ()) -> Path | None:
    if not isinstance(source, str | Path) or names_class(source) or names_foreign(source):
        return None
    if str(source).removesuffix("_v0") in GAMES:
        return None
    if source in (ready := presets()):
        return ready[str(source)]
    if Path(source).suffix or Path(source).is_file():
        return Path(source)
    if (Path(source) / SETTINGS).exists():
        raise InputError(f"{source} holds results. To resume, repeat the original command with --out {source}")
    raise unknown("game", str(source), [*names(), *ready, *also_valid])


def read_config(path: Path) -> dict[str, Any]:
    data = {name: value for name, value in read_document(path).items() if value is not None}  # a bare `options:`
    return as_written(data, path.parent)


def as_written(settings: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """Settings as they count when a file in `folder` holds them."""
    guard_file(data := located(settings, folder))
    return data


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
