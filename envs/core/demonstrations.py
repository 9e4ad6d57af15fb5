"""What real people did in a game, for a model to learn from."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple


class Move(NamedTuple):
    text: str
    taught: bool = True
    """If not, it is played only so that the game goes on as it did."""


class Demonstration(NamedTuple):
    """One game as people played it."""

    options: Mapping[str, Any]
    """Those that set the game up so that it asks for these moves."""
    moves: Mapping[str, Sequence[Move]]
    """Each player's, in order."""
    source: Mapping[str, Any]
    """Where it comes from, as JSON. A trained model keeps it."""


class Demonstrations:
    """A game's reader of its real data. `given` are the options of the training, which name the data."""

    carried: ClassVar[Collection[str]] = ()
    """The options that a trained model may bring to this game."""

    games: Sequence[Demonstration]
    fitted: Mapping[str, Any]
    """The values of those options, as JSON."""

    def __init__(self, given: Mapping[str, Any], most: int | None) -> None:
        raise NotImplementedError

    @classmethod
    def are_in(cls, given: Mapping[str, Any]) -> bool:
        raise NotImplementedError

    @classmethod
    def check_unseen(cls, options: Any, sources: Sequence[Mapping[str, Any]]) -> None:
        """Raise an `InputError` if a game with these options would be scored against what a model has learnt."""
        raise NotImplementedError
