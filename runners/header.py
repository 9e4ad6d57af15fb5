"""What a run records of its own set-up."""

from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

from ..agents.models.loading import default_url
from ..envs import GameEnv, names
from ..envs.core.game import Event
from .config import Config, named
from .events import FORMAT
from .seats import Seat


def header(config: Config, env: Any, seats: Mapping[str, Seat]) -> Event:
    game = getattr(env, "game_class", None)
    return {
        "type": "header",
        "format": FORMAT,
        "folkmoot": version("folkmoot"),
        "game": game.name if game else type(env.unwrapped).__name__,
        "rules_version": game.version if game else None,
        "seed": config.seed,
        "files": getattr(env, "files", {}),
        **line_up(config, env, seats),
    }


def line_up(config: Config, env: Any, seats: Mapping[str, Seat]) -> Event:
    """The resolved config, who sits where, and what each model is."""
    recorded = config.recorded()
    if isinstance(ours := env.unwrapped, GameEnv):
        recorded["options"] = {**ours.options.model_dump(), "retries": ours.retries}
        recorded["options"] |= {name: named(value) for name, value in ours.options if callable(value)}
        recorded["prompts"] = ours.prompts | recorded["prompts"]
        if env is ours and ours.game_class.name in names() and not isinstance(config.game, str):
            recorded["game"] = ours.game_class.name
    models = [model.identity() for model in dict.fromkeys(seat.model for seat in seats.values() if seat.model)]
    if config.base_url is None and any(model.get("base_url") == default_url() for model in models):
        recorded["base_url"] = default_url()  # so that a resume in another shell goes to the same server
    spoken = {id(seat.language): seat.language for seat in seats.values() if seat.language}
    languages = {"languages": [language.identity() for language in spoken.values()]} if spoken else {}
    described = {name: _described(seat) for name, seat in seats.items()}
    return {"config": recorded, "seats": described, "models": models, **languages}


def _described(seat: Seat) -> dict[str, str]:
    parts = {"model": seat.model, "language": seat.language}
    return {"agent": type(seat.agent).__name__} | {key: each.name for key, each in parts.items() if each}
