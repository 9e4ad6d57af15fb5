"""The folder that `train` writes: where a shipped one lies, and the settings that its model was trained for."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from ...envs import Game, InputError, Options
from ...envs.registry import game_class
from ...util import check_format, read_document, validated

MANIFEST = "training.json"
FORMAT = 1
SHIPPED = "folkmoot/"


class TrainedFor(Options):
    """Only what shapes a prompt or a draw, since a folder may come from anywhere."""

    lead: bool = False
    temperature: float = Field(default=0.7, ge=0, le=10)
    window: int | None = Field(default=None, ge=0)
    prompts: dict[str, str] = Field(default_factory=dict)


def source_of(name: str) -> str:
    """`folkmoot/GAME` stands for the folder of that game's trained player, and any other name for itself."""
    if not name.startswith(SHIPPED) or Path(name).is_dir():
        return name
    game = game_class(name.removeprefix(SHIPPED))
    if game.trained_player is None:
        raise InputError(f"{game.name} comes with no trained player. Make one with `folkmoot train {game.name}`.")
    return str(game.trained_player)


class Manifest(BaseModel):
    """What a folder's `training.json` asks of the games that its model plays."""

    game: str = ""
    settings: TrainedFor = TrainedFor()
    options: dict[str, Any] = Field(default_factory=dict)
    """Those of its game that were fitted with it."""
    learnt_from: list[dict[str, Any]] = Field(default_factory=list)
    """The real data that it has seen, as its game names them."""

    def options_for(self, game: type[Game]) -> dict[str, Any]:
        allowed = game.Demonstrations.carried if game.Demonstrations and self.is_for(game) else ()
        return {name: value for name, value in self.options.items() if name in allowed}

    def is_for(self, game: type[Game]) -> bool:
        return any(getattr(base, "name", None) == self.game for base in game.__mro__)


_NONE = Manifest()


def manifest_of(spec: Any) -> Manifest:
    """Given a model's spec. That of a model which `train` did not write is empty."""
    if isinstance(spec, str) and spec.startswith("local:"):
        file = Path(source_of(spec.removeprefix("local:")), MANIFEST).expanduser()
        if file.is_file():
            return _read(file.resolve(), file.stat().st_mtime_ns)
    return _NONE


@lru_cache(maxsize=16)
def _read(file: Path, modified: int) -> Manifest:
    """Each seat of each game asks for it."""
    document = read_document(file)
    check_format(file, document.get("format"), FORMAT)
    try:
        return validated(Manifest, document, "setting")
    except InputError as error:
        raise InputError(f"{file}: {error}") from None


def check_unseen(spec: Any, game: type[Game], options: Any) -> None:
    """A model may not play a game whose real moves it has learnt."""
    manifest = manifest_of(spec)
    if manifest.learnt_from and game.Demonstrations:
        try:
            game.Demonstrations.check_unseen(options, manifest.learnt_from)
        except InputError as error:
            raise InputError(f"model {spec}: {error}") from None
