"""A user's interests follow what it writes, answers and reacts to."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Sequence

from ....util import fold


def named_in(text: str, topics: Iterable[str]) -> list[str]:
    return [topic for topic in topics if re.search(rf"(?<!\w){re.escape(fold(topic))}(?!\w)", fold(text))]


class Interests:
    """The topics that came up most often within the last `window` rounds, and the latest among equals."""

    def __init__(self, first: Sequence[str], step: int, window: int) -> None:
        self.first, self.window = first, window
        self._history: deque[tuple[int, str]] = deque()
        self._counts = Counter[str]()
        self.attend(first, step)

    def attend(self, topics: Iterable[str], step: int) -> None:
        self._current: list[str] = []
        for topic in topics:
            self._history.append((step, topic))
            self._counts[topic] = self._counts.pop(topic, 0) + 1

    def at(self, step: int) -> list[str]:
        """As many as it began with. Its first ones fill the places that are left, so that an idle user has some."""
        while self._history and step - self._history[0][0] > self.window:
            topic, self._current = self._history.popleft()[1], []
            self._counts[topic] -= 1
            if not self._counts[topic]:
                del self._counts[topic]
        if not self._current:
            ranked = sorted(self._counts, key=self._counts.__getitem__)[::-1]
            self._current = list(dict.fromkeys([*ranked, *self.first]))[: max(1, len(self.first))]
        return self._current
