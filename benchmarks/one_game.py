"""One game of Werewolf on a local model, beside plain Outlines."""

from collections.abc import Iterator

from .games import played
from .measuring import in_turns, ratio
from .plain import DTYPE, plainly


def pair() -> tuple[float, float]:
    game = played(1)
    return plainly(game.calls), game.seconds


def measure(repeats: int) -> Iterator[str]:
    (pairs,) = in_turns(repeats, pair)
    yield ratio(f"One game, times as fast as Outlines in {DTYPE}", *zip(*pairs, strict=True), "s")
