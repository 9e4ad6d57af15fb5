"""The folder that `train` writes: where a shipped one lies, and the settings that its model was trained for."""

from pathlib import Path
from typing import Any

from pydantic import Field

from ...envs import InputError, Options
from ...envs.registry import game_class
from ...util import check_format, read_document, validated

MANIFEST = "training.json"
FORMAT = 1
SHIPPED = "folkmoot/"


class TrainedFor(Options):
    """Only what shapes a prompt or a draw, since a folder may come from anywhere."""

    lead: bool = False
    temperature: float = Field(0.7, ge=0, le=10)
    window: int | None = Field(None, ge=0)
    prompts: dict[str, str] = Field(default_factory=dict)


def source_of(name: str) -> str:
    """`folkmoot/GAME` stands for the folder of that game's trained player, and any other name for itself."""
    if not name.startswith(SHIPPED) or Path(name).is_dir():
        return name
    game = game_class(name.removeprefix(SHIPPED))
    if game.trained_player is None:
        raise InputError(f"{game.name} comes with no trained player. Make one with `folkmoot train {game.name}`.")
    return str(game.trained_player)


def trained_for(spec: Any) -> dict[str, Any]:
    """The settings that come with a model, given its spec. Most have none."""
    if not (isinstance(spec, str) and spec.startswith("local:")):
        return {}
    file = Path(source_of(spec.removeprefix("local:")), MANIFEST).expanduser()
    if not file.is_file():
        return {}
    manifest = read_document(file)
    check_format(file, manifest.get("format"), FORMAT)
    try:
        return validated(TrainedFor, manifest.get("settings"), "setting").model_dump(exclude_unset=True)
    except InputError as error:
        raise InputError(f"{file}: {error}") from None
