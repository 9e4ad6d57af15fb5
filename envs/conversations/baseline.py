"""Scripted talk, for tests and as a floor: a speaker goes through its persona, and a host ends after two comments."""

import re
from itertools import cycle
from random import Random

from .. import Ask, Message
from ..core import Baseline

COMMENTS = 2


class TalkBaseline(Baseline):
    def __init__(self, name: str, rng: Random) -> None:
        super().__init__(name, rng)
        self.lines = cycle([f"I am {name}."])
        self.last_speaker: str | None = None
        self.comments = 0

    def hear(self, message: Message) -> None:
        if message.sender not in (None, self.name):
            self.last_speaker = message.sender
        if own := [line for line in message.data.get("lines", ()) if re.match(r"(I|My)\b", line)]:
            self.lines = cycle(own)

    def answer(self, ask: Ask) -> str:
        if ask.name == "is_over":
            return "yes" if self.comments >= COMMENTS else "no"
        self.comments += ask.name == "comment"
        greeting = f"Thank you, {self.last_speaker}." if self.last_speaker else "Hello."
        return (greeting if ask.name == "comment" else f"{greeting} {next(self.lines)}")[: ask.form.longest()]
