"""Gymnasium spaces for text in any script."""

import sys
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, cast

import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import read_from_shared_memory

from ...util import MOST_REPLY_CHARS
from .forms import PASS

CODE_POINTS = sys.maxunicode + 1
MOST_OBSERVED_CHARS = 100_000
"""Of an observation that is flattened, or shared with another process."""


class _Unicode(Sequence[str]):
    """Every character, without a table of a million of them."""

    def __len__(self) -> int:
        return CODE_POINTS

    def __getitem__(self, index: Any) -> Any:
        if not 0 <= index < CODE_POINTS:
            raise IndexError(index)
        return chr(index)

    def __contains__(self, value: object) -> bool:
        return isinstance(value, str) and len(value) == 1

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Unicode)


class AnyText(spaces.Text):
    """Any `str`, which flattens to its code points. Gymnasium's own `Text` knows only letters and digits."""

    character_set = character_list = _Unicode()  # pyright: ignore[reportIncompatibleMethodOverride, reportAssignmentType]

    def __init__(self, max_length: int = MOST_OBSERVED_CHARS) -> None:
        super().__init__(max_length, min_length=0)

    def character_index(self, char: str) -> np.int32:
        return np.int32(ord(char))

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        return "".join(self.np_random.choice(list(self.characters), size=self.np_random.integers(80)))


class _SharedTexts(Sequence[str]):
    """Gymnasium decodes shared text only once, before any is written. This decodes it whenever it is looked at."""

    def __init__(self, space: AnyText, memory: Any, n: int = 1) -> None:
        self._space, self._rows = space, np.frombuffer(memory.get_obj(), dtype=np.int32).reshape(n, -1)

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: Any) -> Any:
        return "".join(map(chr, self._rows[index][self._rows[index] < CODE_POINTS]))

    def __deepcopy__(self, memo: dict[int, Any]) -> tuple[str, ...]:
        return tuple(self)


read_from_shared_memory.register(AnyText, cast(Any, _SharedTexts))


class Answers(AnyText):
    """A player's action space. Any text may be sent, and `sample` gives a legal answer to the open ask."""

    def __init__(self, draw: Callable[[Random | None], str | None]) -> None:
        super().__init__(MOST_REPLY_CHARS)
        self._draw = draw
        self.rng: Random | None = None
        """Set by `seed`. Until then, samples follow from the episode's seed."""

    def seed(self, seed: int | None = None) -> int:
        seed = int(super().seed(seed))  # pyright: ignore[reportArgumentType]
        self.rng = Random(seed)
        return seed

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        return self._draw(self.rng) or PASS
