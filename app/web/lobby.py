"""What a server offers, its games, and who holds which token."""

import secrets
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, Field

from ...agents import Model
from ...agents.models import KNOWN_LOCAL
from ...agents.registry import AGENTS
from ...envs import InputError, Options, names
from ...runners.arena import environment
from ...runners.config import configure, find_game, presets, stands_in
from ...runners.record import DEFAULT_FOLDER
from ...util import unknown
from . import stored
from .fields import assignments, fields
from .links import digest, new_token
from .live import LiveGame

MOST_SEATS = 40
"""Of a larger game, a person can take one of the first so many."""
FOR_CONTINUING = ("budget_tokens", "budget_usd", "api_key_env")
"""Those of the server's settings that replace a stopped game's own."""


class Order(Options):
    """What the host's page asks for. It can name no file to run and no server."""

    model_config = ConfigDict(defer_build=False)  # FastAPI needs it built

    game: str
    options: list[str] = Field(default_factory=list)
    """As `--set` takes them."""
    typed: dict[str, str] = Field(default_factory=dict)
    """More options, as they stand in the form's fields."""
    agents: str | None = None
    model: str | None = None
    seed: int | None = None
    beliefs: bool | None = None
    people: list[str] = Field(default_factory=list)


class Lobby:
    """`game` is offered first, beside the built-in ones. `settings` are what `play` takes."""

    def __init__(self, game: Any, assign: Sequence[str], settings: Mapping[str, Any]) -> None:
        self.host_token, self.port = new_token(), 0
        self.folder = Path(settings.get("out") or DEFAULT_FOLDER)
        self.games: list[LiveGame] = []
        """Those that were started or opened here. The others in the folder are only listed."""
        self._settings, self._models = dict(settings), dict[str, Model]()
        self._opening = threading.Lock()
        first = names()[0] if game is None else game
        self._own, self._assign = Path(first).name if isinstance(first, str | Path) else first.name, assign
        self._offers = {self._own: first} | {name: name for name in (*names(), *presets()) if name != self._own}
        self.seats(Order(game=self._own))

    def menu(self) -> dict[str, Any]:
        return {
            "games": list(self._offers),
            "agents": AGENTS.names(),
            "models": [f"local:{name}" for name in KNOWN_LOCAL],
        }

    def seats(self, order: Order) -> dict[str, Any]:
        """Who could be played by a person, the game's options, and what plays the rest unless the order says."""
        config = configure(self._source(order), self._settings, self._assignments(order))
        game = environment(config).moderator.game
        usual = {name: value if isinstance(value := getattr(config, name), str) else "" for name in ("agents", "model")}
        about = (type(game).__doc__ or "").strip().partition("\n")[0]
        return {"players": list(game.players)[:MOST_SEATS], "about": about, "fields": fields(game.options), **usual}

    def start(self, order: Order) -> int:
        if order.agents not in (None, *AGENTS.names()):
            raise unknown("agent", order.agents, AGENTS.names())
        settings = self._settings | order.model_dump(include={"agents", "model", "seed", "beliefs"}, exclude_none=True)
        if settings.pop("out", None):
            settings["out"] = self.folder / f"game-{secrets.token_hex(4)}"
        models = dict(self._models)
        game = LiveGame.started(
            self._source(order), settings, self._assignments(order), order.people, models, self.port
        )
        self._share(models)
        self.games.append(game)
        return self.games.index(game)

    def open(self, name: str) -> int:
        """The number of the game whose run has this name in the folder."""
        folders = {folder.name: folder for folder in stored.run_folders(self.folder)}
        if name not in folders:
            raise unknown("run", name, folders)
        with self._opening:
            if name not in self._opened():
                self.games.append(LiveGame.stored(folders[name], self.port))
            return self._opened()[name]

    def go_on(self, game: LiveGame) -> None:
        """What its run had from Python is taken from the server's own game and settings."""
        recorded = game.run.config if game.run else {}
        own = self._settings | {"game": self._offers[self._own]}
        settings = {name: own[name] for name in own if name in FOR_CONTINUING or stands_in(recorded.get(name))}
        if "game" in settings and game.run and game.run.game.removeprefix("custom_") != self._own:
            raise InputError(f"{game.run.game} was given from Python, so only a server that has it can continue it.")
        models = dict(self._models)
        game.go_on(settings, models)
        self._share(models)

    def listed(self) -> list[dict[str, Any]]:
        return [
            {
                **game.all_seeing.state(),
                "run": game.run and str(game.run.path),
                "seats": [(name, game.links.tokens.get(name)) for name in game.seats],
            }
            for game in self.games
        ]

    def earlier(self) -> list[dict[str, Any]]:
        opened = self._opened()
        folders = [folder for folder in stored.run_folders(self.folder) if folder.name not in opened]
        return [stored.described(folder) for folder in folders[: stored.MOST_LISTED]]

    def is_host(self, token: str) -> bool:
        return digest(token) == digest(self.host_token)

    def seat_of(self, token: str) -> tuple[LiveGame, str] | None:
        """A link to a seat in one of the folder's runs opens that run."""
        for game in self.games:
            if player := game.links.holder(token):
                return game, player
        for folder, links in stored.with_links(self.folder).items():
            if player := links.holder(token):
                game = self.games[self.open(folder.name)]
                return (game, player) if player in game.seats and game.links.holder(token) else None
        return None

    def close(self) -> None:
        for patience in (0, 5):
            for game in self.games:
                game.stop(patience)

    def _opened(self) -> dict[str, int]:
        return {game.run.path.name: number for number, game in enumerate(self.games) if game.run}

    def _share(self, models: Mapping[str, Model]) -> None:
        """Weights are shared. A server's connection is not, so that one game's stop cancels no other's calls."""
        self._models |= {key: model for key, model in models.items() if not model.remote}

    def _source(self, order: Order) -> Any:
        if order.game not in self._offers:
            raise InputError(
                f"{unknown('game', order.game, self._offers)} To offer a game from a file, name the file when you "
                "start the server."
            )
        return self._offers[order.game]

    def _assignments(self, order: Order) -> list[str]:
        given = [*(self._assign if order.game == self._own else ()), *filter(str.strip, order.options)]
        rules = find_game(configure(self._source(order), self._settings, given).game) if order.typed else None
        return [*given, *assignments(rules.Options, order.typed)] if rules else given
