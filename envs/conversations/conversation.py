"""A conversation among any roles, with an optional host who comments and may end it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Literal, Self

from pydantic import Field, model_validator

from ...util import MOST_PLAYERS, InputError, Options, lazy, unknown
from ..core import YES_OR_NO, Ask, Game, Rules, Say, check_names

TEMPLATES = {
    "rules": "This is a conversation between {players}.",
    "rules_parallel": "In each round all speak at once.",
    "setting": "{setting}",
    "persona": "You are {name}. {persona}",
    "speak": "{name}, it is your turn to speak.",
    "silent": "{player} says nothing.",
    "comment": "{name}, say your part as the host.",
    "is_over": "{condition}",
    "ended": "The host ends the conversation.",
    "out_of_rounds": "The last round is over.",
}


class Role(Options):
    name: str
    persona: str = ""


class Host(Role):
    name: str = "Host"
    persona: str = "You host this conversation. Sum up briefly, and keep it on course."
    ends_when: str | None = None
    """A question for the host after each comment. A yes ends the game."""
    period: Literal["turn", "round"] = "round"
    visible_to: list[str] | None = None


VILLAGE_MEETING = "A village has the money to repair its bridge or its school this year, but not both."
VILLAGERS = (
    Role(name="Ada", persona="You are the teacher. Rain comes through the school's roof, and you want it repaired."),
    Role(name="Bram", persona="You are a farmer. You cannot get to market without the bridge, and want it repaired."),
    Role(name="Cleo", persona="You are the mayor. You look for a compromise that both can accept."),
)


class ConversationOptions(Options):
    players: list[Role] = Field(default_factory=lambda: list(VILLAGERS), min_length=1, max_length=MOST_PLAYERS)
    """The players, each with a `name` and a private `persona`. By default three made-up villagers."""
    setting: str | None = None
    """The scene that every player is told first. The default players come with their own."""
    rounds: int = Field(5, ge=1)
    """How many times each player speaks, unless the host ends the conversation sooner."""
    parallel: bool = False
    """Whether all players speak at once instead of in turn."""
    host: Host | None = None
    """An optional host who comments but does not play. It has a `name`, a `persona`, a yes/no question `ends_when` that
    ends the game, a `period` (`round` or `turn`), and the players it is `visible_to`. `{}` gives a host named Host who
    sums up for everyone after each round and never ends the game."""
    speech_chars: int = Field(600, ge=1, le=10_000)
    """The longest speech, in characters."""

    @model_validator(mode="after")
    def _names_are_clear(self) -> Self:
        names = [each.name for each in self.players]
        check_names([*names, self.host.name] if self.host else names)
        for name in (self.host and self.host.visible_to) or ():
            if name not in names:
                raise InputError(f"host.visible_to: {unknown('player', name, names)}")
        return self


class Conversation(Game):
    """Any roles talk in turn or at once, with an optional host who comments and ends the game."""

    Options = ConversationOptions
    options: ConversationOptions
    templates = TEMPLATES
    Baseline = lazy(".baseline:TalkBaseline")
    config_format = lazy(".chatarena:CHATARENA")

    @cached_property
    def players(self) -> Sequence[str]:
        return [role.name for role in self.options.players]

    @cached_property
    def services(self) -> Sequence[str]:
        return [self.options.host.name] if self.options.host else []

    def labels(self, player: str) -> Mapping[str, str]:
        return {"role": "host" if player in self.services else "speaker"}

    def play(self) -> Rules[None]:
        options, host = self.options, self.options.host
        self.introduce()
        turns = [self.players] if options.parallel else [[player] for player in self.players]
        for number in range(1, options.rounds + 1):
            self.phase(f"Round {number}")
            for speakers in turns:
                yield from self.speak(speakers, "speak")
                if host and (host.period == "turn" or speakers is turns[-1]) and (yield from self.moderate(host)):
                    self.conclude(self.word("ended"), rounds=number)
                    return
        self.conclude(self.word("out_of_rounds"), truncated=bool(host and host.ends_when), rounds=options.rounds)

    def introduce(self) -> None:
        options = self.options
        setting = options.setting
        if setting is None and tuple(options.players) == VILLAGERS:
            setting = VILLAGE_MEETING
        self.tell(self.word("rules", game=self.name, players=self.players), kind="rules")
        if options.parallel:
            self.tell(self.word("rules_parallel"), kind="rules")
        if setting:
            self.tell(self.word("setting", setting=setting), kind="rules")
        for role in filter(None, [*options.players, options.host]):
            self.tell(self.word("persona", name=role.name, persona=role.persona), to=role.name, kind="persona")

    def speak(self, speakers: Sequence[str], question: str, to: Sequence[str] | None = None) -> Rules[None]:
        asks = [Ask(name, self.word(question, name=name), Say(self.options.speech_chars)) for name in speakers]
        for name, words in (yield from self.ask_together(asks)).items():
            self.tell(words or self.word("silent", player=name), sender=name if words else None, to=to)

    def moderate(self, host: Host) -> Rules[bool]:
        """Returns whether the host ends the game."""
        yield from self.speak(
            [host.name], "comment", None if host.visible_to is None else [host.name, *host.visible_to]
        )
        if not host.ends_when:
            return False
        question = self.word("is_over", condition=host.ends_when)
        return (yield from self.ask(host.name, question, YES_OR_NO, default="no")) == "yes"
