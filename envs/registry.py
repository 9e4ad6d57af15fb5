"""Games by name. Built-in ones are imported only when they are asked for."""

from importlib import import_module
from typing import Any, TypeVar

from .core.aec import GameEnv
from .core.errors import InputError, unknown
from .core.game import Game
from .core.parallel import ParallelGameEnv

G = TypeVar("G", bound=type[Game])
BUILT_IN = {
    "werewolf": ".werewolf.rules:Werewolf",
    "dark_forest": ".dark_forest.rules:DarkForest",
    "shared_fictions": ".shared_fictions.rules:SharedFictions",
    "persona_chat": ".conversations.persona_chat:PersonaChat",
    "conversation": ".conversations.conversation:Conversation",
    "rumor_thread": ".social.rumor_thread:RumorThread",
    "movement_feed": ".social.movement_feed:MovementFeed",
    "microblog": ".social.microblog.rules:Microblog",
}
_registered: dict[str, type[Game]] = {}


def register(game: G) -> G:
    """Make a game available to `make` and `play` under its `name`. Works as a class decorator."""
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise TypeError(f"register takes a subclass of Game, not {game!r}")
    if game.name in BUILT_IN:
        raise InputError(f"{game.name!r} is a built-in game; give {game.__name__} another `name`.")
    _registered[game.name] = game
    return game


def names() -> list[str]:
    """The name of every game that `make` knows."""
    return [*BUILT_IN, *_registered]


def game_class(game: str | type[Game]) -> type[Game]:
    if not isinstance(game, str):
        return game
    name = game.removesuffix("_v0")
    if name in BUILT_IN:
        module, attribute = BUILT_IN[name].split(":")
        return getattr(import_module(module, __package__), attribute)
    if name not in _registered:
        raise unknown("game", game, names())
    return _registered[name]


def make(game: str | type[Game], /, **options: Any) -> GameEnv:
    """A PettingZoo AEC environment for a game, given by name or as a class."""
    return GameEnv(game_class(game), **options)


def make_parallel(game: str | type[Game], /, **options: Any) -> ParallelGameEnv:
    """The same game behind PettingZoo's parallel interface."""
    return ParallelGameEnv(make(game, **options))
