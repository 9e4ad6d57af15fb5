"""Any PettingZoo AEC environment with text, made to look like one of ours to the arena."""

from collections.abc import Mapping
from typing import Any

from pettingzoo.utils import BaseWrapper

from ...agents.agent import situation
from ...envs.core import Event


class ForeignEnv(BaseWrapper[Any, Any, Any]):
    """Adds `pending` and `events`. Seats play one at a time, and every reply counts as accepted."""

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        super().reset(seed, options)
        self.events: list[Event] = []
        self.totals = dict.fromkeys(self.possible_agents, 0.0)
        self.truncated = False
        self._decisions = 0
        self._collect()

    @property
    def pending(self) -> tuple[str, ...]:
        return (self.agent_selection,) if self.agents else ()

    def labels(self, player: str) -> Mapping[str, str]:
        return {}

    def step(self, action: Any) -> None:
        player, text = self.agent_selection, str(action)
        question = situation(self.observe(player), {})[1].question
        message = {"kind": "event", "sender": None, "to": [player], "text": question, "pinned": False, "data": {}}
        reply = {"player": player, "ask": None, "question": "", "text": text, "attempt": 0, "status": "accepted"}
        self.events.append({"type": "message", **message})
        self.events.append({"type": "reply", **reply, "decision": self._decisions, "value": text, "played": text})
        self._decisions += 1
        super().step(action)
        self._collect()

    def _collect(self) -> None:
        """Count rewards and retire finished agents, up to the next one who has to act."""
        while self.agents:
            _, reward, terminated, truncated, _ = self.env.last(observe=False)
            self.totals[self.agent_selection] = self.totals.get(self.agent_selection, 0.0) + float(reward)
            if not (terminated or truncated):
                return
            self.truncated |= bool(truncated)
            self.env.step(None)
        ending = {"outcome": {"summary": "The episode is over."}, "truncated": self.truncated}
        self.events.append({"type": "outcome", **ending, "rewards": self.totals, "labels": {}})
