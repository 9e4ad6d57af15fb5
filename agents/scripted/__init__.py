"""Scripted play: the baseline that models are rated against."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from ...envs import InputError, Message
from ...envs.core.game import Beliefs
from ..agent import Agent, Info, opens_game, situation
from .dark_forest import DarkForestPolicy
from .feeds import FeedPolicy
from .microblog import MicroblogPolicy
from .policy import Policy
from .shared_fictions import SharedFictionsPolicy
from .talk import TalkPolicy
from .werewolf import WerewolfPolicy

POLICIES: dict[str, type[Policy]] = {
    "werewolf": WerewolfPolicy,
    "dark_forest": DarkForestPolicy,
    "shared_fictions": SharedFictionsPolicy,
    "persona_chat": TalkPolicy,
    "conversation": TalkPolicy,
    "rumor_thread": FeedPolicy,
    "movement_feed": FeedPolicy,
    "microblog": MicroblogPolicy,
}


class ScriptedAgent(Agent):
    """Plays any seat of a built-in game sensibly, from that seat's own observations alone."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed
        self.start()

    def start(self) -> None:
        self.policy: Policy | None = None

    def act(self, obs: Any, info: Info) -> str:
        messages, ask = situation(obs, info)
        return self._informed(messages, ask.player).answer(ask)

    def beliefs(self, info: Info, priors: Beliefs) -> Beliefs:
        return deepcopy(self)._informed(info["messages"], self.seat).beliefs(priors)

    def _informed(self, messages: Sequence[Message], player: str) -> Policy:
        game = next((m.data["game"] for m in messages if "game" in m.data), None) if opens_game(messages) else None
        if game in POLICIES:
            self.policy = POLICIES[game](player, self.rng)
        if self.policy is None:
            raise InputError(f"scripted agents play only {', '.join(POLICIES)}, from the first turn on.")
        for message in messages:
            self.policy.hear(message)
        return self.policy
