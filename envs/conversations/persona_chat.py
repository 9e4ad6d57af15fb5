"""Two people with personas get to know each other."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from pydantic import Field, model_validator

from ...util import DataPath, InputError, Options, lazy
from ..core import Game, Rules, Say
from .dialogues import MADE_UP, RecordedChat, load_dialogues

TEMPLATES = {
    "rules": "{players} meet for the first time, and chat to get to know each other.",
    "persona": "You are {name}. This is how you describe yourself: {persona}",
    "speak": "What do you say to {other}?",
    "silent": "{player} says nothing.",
    "end": "The chat is over.",
}


class PersonaChatOptions(Options):
    data: DataPath | None = None
    """A Synthetic-Persona-Chat CSV file. By default a made-up pair plays."""
    row: int = Field(0, ge=0)
    """Which row of `data` to play. The first below the header is 0."""
    rounds: int = Field(5, ge=1)
    """How many times each of the two players speaks."""
    speech_chars: int = Field(600, ge=1, le=10_000)
    """The longest speech, in characters."""

    @cached_property
    def dialogue(self) -> RecordedChat:
        if self.data is None:
            if self.row:
                raise InputError("row: this option picks a row of `data`, which is not set.")
            return MADE_UP
        found = load_dialogues(self.data)
        if self.row in found.skipped:
            raise InputError(f"row {self.row} of {self.data} cannot be played: {found.skipped[self.row]}.")
        if self.row not in found.rows:
            count = len(found.rows) + len(found.skipped)
            raise InputError(f"row: {self.data} has {count} rows, counted from 0, so there is no row {self.row}.")
        return found.rows[self.row]

    @classmethod
    def scenarios_in(cls, given: Mapping[str, Any]) -> list[dict[str, Any]] | None:
        if not given.get("data") or "row" in given:
            return None
        return [{"row": row} for row in load_dialogues(Path(given["data"]).expanduser()).rows]

    @model_validator(mode="after")
    def _read_before_any_reset(self) -> Self:
        self.dialogue  # noqa: B018
        return self


class PersonaChat(Game):
    """Two people with personas get to know each other."""

    Options = PersonaChatOptions
    options: PersonaChatOptions
    templates = TEMPLATES
    Baseline = lazy(".baseline:TalkBaseline")

    @cached_property
    def players(self) -> Sequence[str]:
        return list(self.options.dialogue.personas)

    def play(self) -> Rules[None]:
        dialogue, form = self.options.dialogue, Say(self.options.speech_chars)
        self.record("reference", turns=dialogue.reference)
        self.tell(self.word("rules", game=self.name, players=self.players), kind="rules")
        for name, lines in dialogue.personas.items():
            self.tell(self.word("persona", name=name, persona=" ".join(lines), lines=lines), to=name, kind="persona")
        self.phase("The chat")
        for _ in range(self.options.rounds):
            for name, other in (self.players, reversed(self.players)):
                words = yield from self.ask(name, self.word("speak", name=name, other=other), form)
                self.tell(words or self.word("silent", player=name), sender=name if words else None)
        self.conclude(self.word("end"), rounds=self.options.rounds)
