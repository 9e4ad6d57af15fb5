"""Games by name."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from ..util import InputError, Registry, load_class, load_function, names_class
from .core import Game, GameEnv, ParallelGameEnv
from .foreign import foreign_game, names_foreign

G = TypeVar("G", bound=type[Game])

BUILT_IN = {
    "werewolf": ".werewolf.rules:Werewolf",
    "dark_forest": ".dark_forest.rules:DarkForest",
    "shared_fictions": ".shared_fictions.rules:SharedFictions",
    "persona_chat": ".conversations.persona_chat:PersonaChat",
    "conversation": ".conversations.conversation:Conversation",
    "briefing": ".briefing.rules:Briefing",
    "rumor_thread": ".social.rumor_thread.rules:RumorThread",
    "movement_feed": ".social.movement_feed.rules:MovementFeed",
    "microblog": ".social.microblog.rules:Microblog",
}
GAMES = Registry[type[Game]]("game", Game, __package__, BUILT_IN)


def register(game: G) -> G:
    """Make a game available to `make` and `play` under its `name`. Works as a class decorator."""
    return GAMES.add(game)


def names() -> list[str]:
    """The name of every game that `make` knows."""
    return GAMES.names()


def game_class(game: str | type[Game] | Callable[..., Any]) -> type[Game]:
    """By its name, as `FILE.py:CLASS`, `textarena:ID` or `gymnasium:ID`, from a function that makes an environment
    of those libraries or of PettingZoo (also as `FILE.py:FUNCTION`), or as it is."""
    found: Any = game
    if names_foreign(game) or _makes_environments(game):
        return foreign_game(game)
    if isinstance(game, str):
        found = _from_file(game) if names_class(game) else GAMES[game.removesuffix("_v0")]
        if _makes_environments(found) and not (isinstance(found, type) and issubclass(found, Game)):
            return foreign_game(found)
    if not (isinstance(found, type) and issubclass(found, Game)):
        raise InputError(f"game: {game!r:.80} is not a game's name, a Game, or a function that makes an environment.")
    return found


def _from_file(spec: str) -> Any:
    """A class or a function. If the name is neither, the error lists the file's classes."""
    try:
        return load_class(spec)
    except InputError as no_class:
        if no_class.__cause__ is not None:  # the file cannot be read or run
            raise
        with suppress(InputError):
            return load_function(spec)
        raise InputError(f"{no_class} FILE.py:FUNCTION names a function that makes an environment.") from None


def _makes_environments(game: Any) -> bool:
    """An environment's class is such a function too."""
    if isinstance(game, type):
        return hasattr(game, "reset") and hasattr(game, "step")
    return inspect.isroutine(game) or isinstance(game, partial)


def is_registered(game: type[Game]) -> bool:
    """Whether its name stands for this very class."""
    return game.name in GAMES and GAMES[game.name] is game


def make(game: str | type[Game], /, **options: Any) -> GameEnv:
    """A PettingZoo AEC environment for a game, given by name or as a class."""
    return GameEnv(game_class(game), **options)


def make_parallel(game: str | type[Game], /, **options: Any) -> ParallelGameEnv:
    """A PettingZoo parallel environment for a game, given by name or as a class."""
    return ParallelGameEnv(make(game, **options))
