"""The shape of one game's scripted play."""

from random import Random

from .ask import Ask
from .game import Beliefs, Game
from .locale import Locale
from .messages import Message


class Baseline:
    """A game's scripted strategy for one seat in one episode. It reads the `data` of messages, not their wording."""

    def __init__(self, name: str, rng: Random) -> None:
        self.name, self.rng = name, rng

    def join(self, game: type[Game], locale: Locale) -> None:
        """Called once, before the first message."""
        self.game, self.locale = game, locale

    def hear(self, message: Message) -> None:
        """Called with each message that the seat gets, in order."""

    def answer(self, ask: Ask) -> str:
        raise NotImplementedError(f"{type(self).__name__} must define `answer`")

    def beliefs(self, priors: Beliefs) -> Beliefs:
        return priors
