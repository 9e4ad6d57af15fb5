"""One seat of a game as a Gymnasium environment. Agents play the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, cast

import gymnasium
from gymnasium import spaces

from ..agents import Model
from ..envs import Ask, GameEnv, InputError
from ..envs.core import AnyText
from ..envs.core.moderator import view
from ..envs.core.spaces import Answers
from ..util import unknown
from .arena import Budget, Episode, Played, Setup, Turn, complete, environment
from .config import Config, configure, find_game
from .studies.plan import with_own_agents

Observation = dict[str, str]


def seat_env(game: Any, seat: str, /, *, render_mode: str | None = None, **settings: Any) -> "SeatEnv":
    """A Gymnasium environment in which each action is one reply of `seat`: a player's name, a role or a team.

    `settings` are those of `play`, and say who the opponents are. An episode's deal follows from the seed of `reset`.
    """
    return SeatEnv(in_memory(game, settings), seat, render_mode)


def in_memory(game: Any, settings: dict[str, Any], assign: Sequence[str] = ()) -> Config:
    """The config of games that are played with no folder."""
    config = configure(game, settings, assign)
    if find_game(config.game) is None:
        raise InputError(
            "game: each episode needs an environment of its own, so give a game's name, or a function that makes one."
        )
    for name in ("out", "human", "beliefs"):
        if getattr(config, name):
            raise InputError(f"{name}: these games are played in memory, so it cannot be set.")
    return config


def players_called(env: GameEnv, key: str, setting: str = "seat") -> list[str]:
    """By name, role or team, in an environment that has been reset. An error names the `setting` that gave `key`."""
    keys = {player: (player, *env.labels(player).values()) for player in env.possible_agents}
    if not (players := [player for player, own in keys.items() if key in own]):
        valid = dict.fromkeys(name for own in keys.values() for name in own)
        raise InputError(f"{setting}: {unknown('player, role or team', key, valid)}")
    return players


@dataclass
class _OpenAsk:
    """What the action space draws from. A vector environment copies and pickles that, so it holds nothing else."""

    ask: Ask | None = None
    seed: int = 0

    def __call__(self, rng: Random | None) -> str | None:
        self.seed += 1
        return self.ask.form.sample(rng or Random(self.seed)) if self.ask else None


class SeatEnv(gymnasium.Env[Observation, str]):
    """Observations and infos are those of the PettingZoo interface, and `player` is the seat's name in this episode.

    A step's reward is all that the seat was paid up to its next ask. After a rejected reply the question comes again.
    If the game ends before the seat is ever asked, `info["ask"]` is None, and any action ends the episode.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(self, config: Config, seat: str, render_mode: str | None = None) -> None:
        if render_mode not in (None, "ansi"):
            raise unknown("render_mode", render_mode, ["ansi"])
        self.config, self.seat, self.render_mode = config, seat, render_mode
        self._models: dict[str, Model] = {}
        self._budget = Budget.of(config.budget_tokens, config.budget_usd, "environment")
        self._open, self._episode, self._over = _OpenAsk(), self._set_up(0), True
        self.player = players_called(self._episode.env, seat)[0]
        self.observation_space = cast(Any, spaces.Dict(text=AnyText()))
        self.action_space = Answers(self._open)
        self._next_seed = config.seed

    def _set_up(self, seed: int) -> Episode:
        sample_seed = seed if self.config.sample_seed is None else self.config.sample_seed
        config = with_own_agents(self.config).model_copy(update={"seed": seed, "sample_seed": sample_seed})
        return Episode(Setup(config, environment(config), None, self._models, self._budget))

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Observation, dict[str, Any]]:
        seed, self._next_seed = self._next_seed if seed is None else seed, None
        super().reset(seed=seed)
        seed = int(self.np_random.integers(2**31)) if seed is None else seed
        self._episode, self._over, self._open.seed = self._set_up(seed), False, seed
        self.player = Random(f"{seed}/seat").choice(players_called(self._episode.env, self.seat))
        self._unpaid = self._episode.env.unwrapped.paid.get(self.player, 0.0)
        return self._go_on([])

    def step(self, action: str) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._over:
            raise gymnasium.error.ResetNeeded("the episode has not begun or has ended; call reset() to start one")
        episode, played = self._episode, []
        if episode.env.pending:
            turn = Turn(episode.seats[self.player], episode.ledger)
            turn.action = action
            played.append(episode.step(turn))
        observation, info = self._go_on(played)
        reward, self._unpaid, self._over = self._unpaid, 0.0, not episode.env.pending
        if self._over:
            episode.finish()
        truncated = self._over and episode.env.events[-1]["truncated"]
        return observation, reward, self._over and not truncated, truncated, info

    def _go_on(self, played: list[Played]) -> tuple[Observation, dict[str, Any]]:
        episode = self._episode
        played += complete(episode.play(until=self.player))
        self._unpaid += sum(move.paid.get(self.player, 0.0) for move in played)
        if self.player in episode.env.agents:
            observation, info = episode.seats[self.player].observe(episode.env)
        else:  # it has left the game, or never came
            observation, info = view((), None)
        self._open.ask = info["ask"]
        return observation, {**info, "player": self.player}

    def render(self) -> Any:
        """The all-seeing story so far."""
        return self._episode.env.render() if self.render_mode else None
