"""A game as a PettingZoo parallel environment.

PettingZoo's own converters do not fit: one needs every agent to act in every cycle, and the other tells all
agents whose turn it is, which at night gives a hidden role away.
"""

from collections.abc import Mapping
from typing import Any

from gymnasium import spaces
from pettingzoo import ParallelEnv

from .aec import GameEnv, Info, Observation, see_off
from .events import Event


class ParallelGameEnv(ParallelEnv[str, Observation, str | None]):
    """A step answers all who are `pending`. Actions for the others are ignored; a missing one is rejected."""

    def __init__(self, aec: GameEnv) -> None:
        self.aec = aec
        self.metadata, self.render_mode = aec.metadata, aec.render_mode
        self.possible_agents = aec.possible_agents
        self.agents = []

    @property
    def pending(self) -> tuple[str, ...]:
        return self.aec.pending

    @property
    def events(self) -> list[Event]:
        return self.aec.events

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Info]]:
        self.aec.reset(seed, options)
        if self.aec.pending:
            see_off(self.aec)
        self.agents = list(self.aec.agents)
        self._reported: dict[str, float] = {}
        return self._observations(), self.aec.infos.copy()

    def step(
        self, actions: Mapping[str, str | None]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]:
        aec = self.aec
        if not self.agents:
            raise RuntimeError("no episode is running; call reset() to start one")
        for player in aec.pending:
            aec.step(actions.get(player))
        self.agents = list(aec.agents)
        totals = {player: aec.moderator.totals[player] for player in self.agents}
        rewards = {player: total - self._reported.get(player, 0.0) for player, total in totals.items()}
        self._reported = totals
        result = (self._observations(), rewards, dict(aec.terminations), dict(aec.truncations), aec.infos.copy())
        see_off(aec)
        self.agents = list(aec.agents)
        return result

    def _observations(self) -> dict[str, Observation]:
        return {player: self.aec.observe(player) for player in self.agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.aec.observation_space(agent)

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.aec.action_space(agent)

    def render(self) -> str | None:
        return self.aec.render()

    def close(self) -> None:
        self.aec.close()
