"""Gymnasium spaces for text in any script."""

from collections.abc import Callable
from random import Random
from typing import Any

from gymnasium import spaces

from ...util import MOST_REPLY_CHARS
from .forms import PASS


class AnyText(spaces.Text):
    """Any `str`. Gymnasium's own `Text` knows only letters and digits."""

    def __init__(self) -> None:
        super().__init__(MOST_REPLY_CHARS, min_length=0)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


class Answers(AnyText):
    """A player's action space. Any text may be sent, and `sample` gives a legal answer to the open ask."""

    def __init__(self, draw: Callable[[Random | None], str | None]) -> None:
        super().__init__()
        self._draw = draw
        self.rng: Random | None = None
        """Set by `seed`. Until then, samples follow from the episode's seed."""

    def seed(self, seed: int | None = None) -> int:
        seed = int(super().seed(seed))  # pyright: ignore[reportArgumentType]
        self.rng = Random(seed)
        return seed

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        return self._draw(self.rng) or PASS
