"""The all-seeing record of a game: the types of its events, and what reads them."""

import json
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, Literal, NotRequired, TypedDict

from .messages import Kind

Event = Mapping[str, Any]
"""An event of any type, a game's or the arena's. It is JSON-like data, and its `type` says which fields it has."""
Status = Literal["accepted", "rejected", "fallback"]


class PhaseEvent(TypedDict):
    type: Literal["phase"]
    title: str


class MessageEvent(TypedDict):
    type: Literal["message"]
    kind: Kind
    sender: str | None
    to: list[str] | tuple[str, ...] | None
    text: str
    pinned: NotRequired[bool]
    data: Mapping[str, Any]
    again: NotRequired[bool]


class ReplyEvent(TypedDict):
    """Unless it was accepted it has a `reason`. Unless it was rejected it has the `decision` and what was played."""

    type: Literal["reply"]
    player: str
    ask: NotRequired[str | None]
    question: NotRequired[str]
    text: str | None
    attempt: NotRequired[int]
    status: Status
    reason: NotRequired[str]
    decision: NotRequired[int]
    value: NotRequired[Any]
    played: NotRequired[str]
    thoughts: NotRequired[list[str]]
    turn: NotRequired[int]
    """The arena adds this, and its other notes, such as the rewards that were `paid` upon it."""


class FactEvent(TypedDict):
    type: Literal["fact"]
    name: str
    data: Mapping[str, Any]


class OutcomeEvent(TypedDict):
    type: Literal["outcome"]
    outcome: Mapping[str, Any]
    truncated: bool
    rewards: Mapping[str, float]
    labels: Mapping[str, Mapping[str, str]]
    measures: NotRequired[Mapping[str, float | None]]
    """The arena adds these for a game that is not built in, whose class a reader may not have."""


GameEvent = PhaseEvent | MessageEvent | ReplyEvent | FactEvent | OutcomeEvent


class History(ABC):
    """The events of a game, finished or not, as passed to the code that draws its pictures. A `Run` is a `History`."""

    @abstractmethod
    def stream(self, *types: str) -> Iterator[Event]:
        """The events so far, or those of these types, one at a time."""

    def of(self, *types: str) -> list[Event]:
        """The events of these types, in order."""
        return list(self.stream(*types))

    def facts(self, *names: str) -> defaultdict[str, list[Any]]:
        """The data of the facts with these names, or of all, in order by name."""
        facts = defaultdict(list)
        for fact in self.stream("fact"):
            if not names or fact["name"] in names:
                facts[fact["name"]].append(fact["data"])
        return facts


def as_logged(value: Any) -> Any:
    """The value as a reader of the log gets it."""
    return json.loads(json.dumps(value, default=str))
