"""One player tells another some facts, and both are paid for each that the other then picks rightly."""

import re
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from pydantic import Field

from ...util import MOST_REPLY_CHARS, Options
from ..core import Ask, Baseline, Choice, Game, Message, Rules, Say

TELLER, LISTENER = "Teller", "Listener"


class Subject(NamedTuple):
    fact: str
    question: str
    values: tuple[str, ...]


SUBJECTS: Mapping[str, Subject] = {
    "place": Subject(
        "We meet at the {value}.", "Where do you meet?", ("bridge", "market", "station", "church", "harbour", "library")
    ),
    "day": Subject(
        "We meet on {value}.", "On which day?", ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Sunday")
    ),
    "bring": Subject("Bring a {value}.", "What do you bring?", ("ladder", "rope", "map", "blanket", "lamp", "hammer")),
    "guide": Subject(
        "Our guide is a {value}.", "Who is the guide?", ("farmer", "nurse", "sailor", "teacher", "baker", "soldier")
    ),
    "colour": Subject(
        "Wear something {value}.", "Which colour do you wear?", ("red", "green", "blue", "yellow", "black", "white")
    ),
    "travel": Subject(
        "We travel by {value}.", "How do you travel?", ("boat", "train", "bicycle", "bus", "horse", "plane")
    ),
    "danger": Subject(
        "Watch out for {value}.", "What is the danger?", ("snakes", "thieves", "ice", "dogs", "fog", "wasps")
    ),
    "food": Subject(
        "We will eat {value}.", "What will you eat?", ("soup", "fish", "rice", "apples", "cheese", "beans")
    ),
}


class BriefingOptions(Options):
    facts: int = Field(5, ge=1, le=len(SUBJECTS))
    """How many facts there are to tell."""
    choices: int = Field(4, ge=2, le=6)
    """How many answers the listener chooses from. Chance accuracy is 1 / `choices`."""
    speech_chars: int = Field(600, ge=1, le=MOST_REPLY_CHARS)
    """The longest message, in characters."""


class BriefingBaseline(Baseline):
    """It tells the bare words, and picks the one that it has heard."""

    def __init__(self, name: str, rng: Random) -> None:
        super().__init__(name, rng)
        self.known: list[str] = []

    def hear(self, message: Message) -> None:
        if "value" in message.data or message.sender == TELLER:
            self.known.append(message.data.get("value", message.text))

    def answer(self, ask: Ask) -> str:
        if not isinstance(ask.form, Choice):
            return ", ".join(self.known)[: ask.form.longest()]
        heard = re.findall(r"\w+", " ".join(self.known).lower())
        return self.rng.choice([option for option in ask.form.options if option.lower() in heard] or ask.form.options)


class Briefing(Game):
    """One player tells another some facts, and both score if they arrive. It tests a language with no judge."""

    Options = BriefingOptions
    options: BriefingOptions
    Baseline = BriefingBaseline
    players = (TELLER, LISTENER)  # pyright: ignore[reportAssignmentType]
    templates = {
        "rules": "The Teller knows a plan, and sends the Listener one message. The Listener is then asked about each "
        "part of the plan. Both get a point for every right answer.",
        "role": "You are the {name}.",
        "tell": "What is your message? It must give the Listener all of the plan.",
        "end": "The Listener got {right} of {facts} facts right.",
        **{f"fact_{name}": subject.fact for name, subject in SUBJECTS.items()},
        **{f"ask_{name}": subject.question for name, subject in SUBJECTS.items()},
    }

    def labels(self, player: str) -> Mapping[str, str]:
        return {"role": player.lower()}

    def play(self) -> Rules[None]:
        subjects = self.rng.sample(list(SUBJECTS), self.options.facts)
        choices = {name: self.rng.sample(SUBJECTS[name].values, self.options.choices) for name in subjects}
        plan = {name: self.rng.choice(choices[name]) for name in subjects}
        self.tell(self.word("rules"), kind="rules")
        for player in self.players:
            self.tell(self.word("role", name=player), to=player, kind="persona")
        for name, value in plan.items():
            self.tell(self.word(f"fact_{name}", value=value), to=TELLER)
        message = yield from self.ask(TELLER, self.word("tell"), Say(self.options.speech_chars))
        self.tell(message, sender=TELLER, to=LISTENER)
        right = 0
        for name in self.rng.sample(subjects, len(subjects)):
            right += plan[name] == (yield from self.ask(LISTENER, self.word(f"ask_{name}"), Choice(choices[name])))
        for player in self.players:
            self.reward(player, right / len(plan))
        self.conclude(self.word("end", right=right, facts=len(plan)), right=right, facts=len(plan))
