"""A game whose rules are another library's."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import Any, ClassVar
from zlib import crc32

import gymnasium
from pydantic import Field

from ...util import MOST_REPLY_CHARS, InputError, Options, needing, unknown
from ..core import Game, Rules
from .tables import News, Table, table_of

LIBRARIES = ("textarena", "gymnasium")


class ForeignOptions(Options):
    players: int | None = Field(None, ge=1, le=100)
    """The number of players in a TextArena game. By default two, or else the fewest that the game allows."""
    arguments: dict[str, Any] = Field(default_factory=dict)
    """Keyword arguments for the library's `make`, or for your own function that creates the environment."""
    reply_chars: int = Field(1000, ge=1, le=MOST_REPLY_CHARS)
    """The longest reply, in characters. The player is told this limit."""
    max_turns: int = Field(1000, ge=1)
    """The game is truncated after this many replies."""


class ForeignGame(Game):
    Options = ForeignOptions
    options: ForeignOptions
    templates = {"act": "It is your turn, {name}.", "end": "The game is over. {reasons}"}
    make_env: ClassVar[Callable[..., Any]]

    @cached_property
    def table(self) -> Table:
        return table_of(partial(type(self).make_env, **self.options.arguments), self._seed, self.options.players)

    @cached_property
    def players(self) -> Sequence[str]:
        return self.table.players

    def labels(self, player: str) -> Mapping[str, str]:
        return self.table.labels(player)

    def play(self) -> Rules[None]:
        table, told, turns = self.table, set[str](), 0
        while (turn := table.turn()) and turns < self.options.max_turns:
            player, news = turn
            for item in news:
                self._pass_on(item, player, again=item.sender is not None or item.text in told)
                told.add(item.text)
            self._collect()
            form = table.form(player, self.options.reply_chars)
            answer = yield from self.ask(player, self.word("act", name=player), form)
            table.step(form.write(answer))
            turns += 1
        self._collect()
        summary = self.word("end", reasons=" ".join(dict.fromkeys(table.facts().values()))).strip()
        self.conclude(summary, truncated=bool(turn or table.truncated), turns=turns)

    def _pass_on(self, news: News, player: str, again: bool) -> None:
        """By the checksum a replay notices that the environment no longer says the same."""
        if news.text:
            checksum = {"checksum": crc32(news.text.encode(errors="replace"))}
            kind = "rules" if news.is_rules else "event"
            self.tell(news.text, to=player, sender=news.sender, kind=kind, data=checksum, again=again)

    def _collect(self) -> None:
        for player, reward in self.table.paid:
            if reward:
                self.reward(player, reward)
        self.table.paid.clear()


def names_foreign(game: object) -> bool:
    return isinstance(game, str) and game.partition(":")[0] in LIBRARIES and ":" in game


@cache
def foreign_game(source: str | Callable[..., Any]) -> type[Game]:
    """For `textarena:ID`, `gymnasium:ID`, or a function that makes an environment."""
    if isinstance(source, str):
        library, _, key = source.partition(":")
        name, make = f"{library}_{key}", partial(_textarena if library == "textarena" else _gymnasium, key)
    else:
        name, make = getattr(source, "__name__", "").strip("<>") or "environment", source
    members = {"name": re.sub(r"[^\w.-]", "_", name), "make_env": staticmethod(make), "__module__": __name__}
    return type("ForeignGame", (ForeignGame,), members)


def _textarena(key: str, /, **arguments: Any) -> Any:
    with needing("textarena", "a TextArena game"):
        import textarena
        from textarena.envs.registration import ENV_REGISTRY
    if key not in ENV_REGISTRY:
        raise unknown("TextArena game", key, (name for name in ENV_REGISTRY if name.endswith("-v0")))
    return _made(textarena.make, key, arguments)


def _gymnasium(key: str, /, **arguments: Any) -> Any:
    return _made(partial(gymnasium.make, disable_env_checker=True), key, arguments)


def _made(make: Callable[..., Any], key: str, arguments: Mapping[str, Any]) -> Any:
    try:
        return make(key, **arguments)
    except (gymnasium.error.Error, ImportError, TypeError, ValueError) as error:
        raise InputError(f"{key} cannot be made: {error}") from error
