"""The shape of one game's scripted play."""

from random import Random

from ...envs import Ask, Message
from ...envs.core.game import Beliefs


class Policy:
    """One seat's knowledge and play in one episode. It reads the `data` of messages, not their wording."""

    def __init__(self, name: str, rng: Random) -> None:
        self.name, self.rng = name, rng

    def hear(self, message: Message) -> None:
        raise NotImplementedError

    def answer(self, ask: Ask) -> str:
        raise NotImplementedError

    def beliefs(self, priors: Beliefs) -> Beliefs:
        return priors
