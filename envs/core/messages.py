"""What players are told, and the mail that delivers it by audience."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NoReturn, get_args

import numpy as np

Kind = Literal["rules", "persona", "event", "rejection"]
KINDS = get_args(Kind)
_PLAIN = frozenset((str, int, float, bool, type(None)))


class Frozen(dict[str, Any]):
    """A dict that cannot change, so that one value can be handed to every player."""

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("this data is shared between players and cannot be changed; copy it with dict()")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = _refuse
    setdefault = update = _refuse  # pyright: ignore[reportAssignmentType]

    def __hash__(self) -> int:  # pyright: ignore[reportIncompatibleVariableOverride]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return Frozen, (dict(self),)


NO_DATA = Frozen()


def freeze(value: Any) -> Any:
    """A deep, unchangeable copy of JSON-like data."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, dict):
        if _PLAIN.issuperset(map(type, value.values())):
            return Frozen(value)
        return Frozen({key: item if type(item) in _PLAIN else freeze(item) for key, item in value.items()})
    if isinstance(value, list | tuple):
        return tuple(value if _PLAIN.issuperset(map(type, value)) else map(freeze, value))
    return freeze(value.tolist()) if isinstance(value, np.generic | np.ndarray) else value


@dataclass(frozen=True, slots=True, kw_only=True)
class Message:
    """A message as one player receives it. It does not reveal who else received it."""

    text: str
    kind: Kind = "event"
    sender: str | None = None
    """The player who said it, or None for the game."""
    pinned: bool = False
    """Whether an agent that runs out of room must keep it."""
    data: Mapping[str, Any] = NO_DATA
    """The same facts, for scripts. `data["event"]` names the template that worded them."""

    def __str__(self) -> str:
        return self.text if self.sender is None else f"{self.sender}: {self.text}"


class Mail:
    """Holds each player's unread messages. Telling everyone costs the same for any number of players."""

    def __init__(self) -> None:
        self._public: list[Message] = []
        self._read: dict[str, int] = {}
        # A private message is kept with the number of public ones that came before it.
        self._private: defaultdict[str, list[tuple[int, Message]]] = defaultdict(list)

    def send(self, message: Message, audience: Iterable[str] | None) -> None:
        if audience is None:
            self._public.append(message)
        else:
            for player in audience:
                self._private[player].append((len(self._public), message))

    def unread(self, player: str) -> tuple[Message, ...]:
        start = self._read.get(player, 0)
        if player not in self._private:
            return tuple(self._public[start:])
        news: list[Message] = []
        for position, message in self._private[player]:
            news += self._public[start:position]
            news.append(message)
            start = position
        return (*news, *self._public[start:])

    def has_read(self, player: str) -> bool:
        return player in self._read

    def mark_read(self, player: str) -> None:
        self._read[player] = len(self._public)
        self._private.pop(player, None)
