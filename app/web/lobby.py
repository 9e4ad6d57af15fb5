"""What a server offers, its games, and who holds which token."""

import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, Field

from ...agents import Model
from ...agents.models import KNOWN_LOCAL
from ...agents.registry import AGENTS
from ...envs import InputError, Options, names
from ...runners.arena import environment
from ...runners.config import configure, presets
from ...util import unknown
from .live import BrowserAgent, LiveGame

MOST_SEATS = 40
"""Of a larger game, a person can take one of the first so many."""


class Order(Options):
    """What the host's page asks for. It can name no file to run and no server."""

    model_config = ConfigDict(defer_build=False)  # FastAPI needs it built

    game: str
    options: list[str] = Field(default_factory=list)
    """As `--set` takes them."""
    agents: str | None = None
    model: str | None = None
    seed: int | None = None
    beliefs: bool | None = None
    people: list[str] = Field(default_factory=list)


class Lobby:
    """`game` is offered first, beside the built-in ones. `settings` are what `play` takes."""

    def __init__(self, game: Any, assign: Sequence[str], settings: Mapping[str, Any]) -> None:
        self.host_token = secrets.token_urlsafe(24)
        self.games: list[LiveGame] = []
        self._settings, self._models = dict(settings), dict[str, Model]()
        first = names()[0] if game is None else game
        self._own, self._assign = Path(first).name if isinstance(first, str | Path) else first.name, assign
        self._offers = {self._own: first} | {name: name for name in (*names(), *presets()) if name != self._own}
        self.seats(Order(game=self._own))

    def menu(self) -> dict[str, Any]:
        return {
            "games": list(self._offers),
            "agents": AGENTS.names(),
            "models": [f"local:{each}" for each in KNOWN_LOCAL],
        }

    def seats(self, order: Order) -> dict[str, Any]:
        """Who could be played by a person, and what plays the rest unless the order says otherwise."""
        config = configure(self._source(order), self._settings, self._assignments(order))
        players = list(environment(config).moderator.game.players)
        usual = {name: each if isinstance(each := getattr(config, name), str) else "" for name in ("agents", "model")}
        return {"players": players[:MOST_SEATS], **usual}

    def start(self, order: Order) -> int:
        if order.agents not in (None, *AGENTS.names()):
            raise unknown("agent", order.agents, AGENTS.names())
        settings = self._settings | order.model_dump(include={"agents", "model", "seed", "beliefs"}, exclude_none=True)
        if out := settings.pop("out", None):
            settings["out"] = Path(out) / f"game-{secrets.token_hex(4)}"
        models = dict(self._models)
        game = LiveGame(self._source(order), settings, self._assignments(order), order.people, models)
        # Weights are shared. A server's connection is not, so that one game's stop cancels no other's calls.
        self._models |= {key: model for key, model in models.items() if not model.remote}
        self.games.append(game)
        game.start()
        return self.games.index(game)

    def listed(self) -> list[dict[str, Any]]:
        return [
            {
                **game.all_seeing.state,
                "run": game.run and str(game.run.path),
                "seats": [(name, each.token) for name, each in game.people.items()],
            }
            for game in self.games
        ]

    def is_host(self, token: str) -> bool:
        return _same(token, self.host_token)

    def seat_of(self, token: str) -> BrowserAgent | None:
        return next((each for game in self.games for each in game.people.values() if _same(token, each.token)), None)

    def close(self) -> None:
        for patience in (0, 5):
            for game in self.games:
                game.stop(patience)

    def _source(self, order: Order) -> Any:
        if order.game not in self._offers:
            raise InputError(f"{unknown('game', order.game, self._offers)} A file is named when the server starts.")
        return self._offers[order.game]

    def _assignments(self, order: Order) -> list[str]:
        return [*(self._assign if order.game == self._own else ()), *filter(str.strip, order.options)]


def _same(given: str, token: str) -> bool:
    return secrets.compare_digest(given.encode(), token.encode())
