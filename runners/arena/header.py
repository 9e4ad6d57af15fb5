"""What a run records of its own set-up."""

from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

from ...agents.models import default_url
from ...envs import Game, GameEnv
from ...envs.core import game_of
from ...envs.registry import BUILT_IN, GAMES, is_registered
from ...util import source_digest
from ..config import Config, named
from ..record import FORMAT
from .seats import Seat


def header(config: Config, env: Any, seats: Mapping[str, Seat]) -> dict[str, Any]:
    game = game_of(env)
    return {
        "type": "header",
        "format": FORMAT,
        "folkmoot": version("folkmoot"),
        **(_identity(game) if game else {"game": type(env.unwrapped).__name__, "rules_version": None}),
        "seed": config.seed,
        "files": env.files if game else {},
        **line_up(config, env, seats),
    }


def _identity(game: type[Game]) -> dict[str, Any]:
    """A class of the user's own is never recorded under the name of another game."""
    if game.name in BUILT_IN and is_registered(game):
        return {"game": game.name, "rules_version": game.version}
    name = f"custom_{game.name}" if game.name in GAMES and not is_registered(game) else game.name
    lineage = [
        base.name for base in game.__mro__ if issubclass(base, Game) and base is not Game and is_registered(base)
    ]
    return {"game": name, "rules_version": game.version, "lineage": lineage}


def line_up(config: Config, env: Any, seats: Mapping[str, Seat]) -> dict[str, Any]:
    """The resolved config, who sits where, and what each model is."""
    recorded = config.recorded()
    if isinstance(ours := env.unwrapped, GameEnv):
        recorded["options"] = {**ours.options.model_dump(), "retries": ours.retries}
        recorded["options"] |= {name: named(value) for name, value in ours.options if callable(value)}
        recorded["prompts"] = ours.prompts | recorded["prompts"]
        if env is ours and is_registered(ours.game_class) and not isinstance(config.game, str):
            recorded["game"] = ours.game_class.name
    models = [model.identity() for model in dict.fromkeys(seat.model for seat in seats.values() if seat.model)]
    if config.base_url is None and any(model.get("base_url") == default_url() for model in models):
        recorded["base_url"] = default_url()  # so that a resume in another shell goes to the same server
    spoken = {id(seat.language): seat.language for seat in seats.values() if seat.language}
    languages = {"languages": [language.identity() for language in spoken.values()]} if spoken else {}
    described = {name: _described(seat) for name, seat in seats.items()}
    classes = dict.fromkeys(
        [game_of(env) or Game, *(type(part) for seat in seats.values() for part in (seat.agent, seat.model))]
    )
    code = {cls.__name__: digest for cls in classes if (digest := source_digest(cls))}
    return {"config": recorded, "seats": described, "models": models, **languages, **({"code": code} if code else {})}


def _described(seat: Seat) -> dict[str, str]:
    parts = {"model": seat.model, "language": seat.language}
    return {"agent": type(seat.agent).__name__} | {key: each.name for key, each in parts.items() if each}
