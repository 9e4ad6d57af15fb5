"""Scripted play: the floor that models are rated against."""

from copy import deepcopy
from typing import Any

from ..envs import Baseline, Game, InputError
from ..envs.core import Beliefs
from ..envs.core.translation import locale_of
from ..envs.registry import GAMES, game_class
from .agent import Agent, Info, situation


class ScriptedAgent(Agent):
    """Plays any seat by the game's `Baseline`, from that seat's own observations alone."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed
        self.start()

    def start(self) -> None:
        self.policy: Baseline | None = None

    def act(self, obs: Any, info: Info) -> str:
        ask = situation(obs, info)[1]
        return self._informed(info, ask.player).answer(ask)

    def beliefs(self, info: Info, priors: Beliefs) -> Beliefs:
        return deepcopy(self)._informed(info, self.seat).beliefs(priors)

    def _informed(self, info: Info, player: str) -> Baseline:
        if info.get("first_turn") or (self.policy is None and "game" not in info):
            game = _game_in(info)
            self.policy = game.Baseline and game.Baseline(player, self.rng)
            if self.policy:
                self.policy.join(game, info.get("locale") or locale_of(game))
        if self.policy is None:
            raise InputError("scripted agents play only games that have a Baseline, from the first turn on.")
        for message in info["messages"]:
            self.policy.hear(message)
        return self.policy


def _game_in(info: Info) -> type[Game]:
    """If a driver has passed on nothing but the messages, by the name that the rules give."""
    name = next((message.data["game"] for message in info.get("messages", ()) if "game" in message.data), "")
    return info.get("game") or (game_class(name) if name in GAMES else Game)
