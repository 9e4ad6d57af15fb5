"""A person at the terminal."""

from typing import Any

from ..util import Stopped, one_line
from .agent import Agent, Info, situation


class HumanAgent(Agent):
    """Prints a seat's messages and reads a person's answer. Turn `news` off if the messages are already shown."""

    def __init__(self, news: bool = True) -> None:
        self.news = news

    def act(self, obs: Any, info: Info) -> str:
        self.recall(obs, info, "")
        ask = situation(obs, info)[1]
        print("\n".join(map(one_line, str(ask).splitlines())))
        try:
            return input(f"{ask.player}> ")
        except EOFError:
            raise Stopped("input", "standard input ended while it was your turn.") from None

    def recall(self, obs: Any, info: Info, action: str) -> None:
        """Go over a turn that is already decided, as when a run is resumed."""
        for message in situation(obs, info)[0] if self.news else ():
            print("\n".join(map(one_line, str(message).splitlines())))
