"""Which of a player's memories a prompt shows: the recent, the important and the similar."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Self

import numpy as np

from ..memory import Memory
from ..models import Embedder


def selected(memory: Memory, weights: Mapping[str, int], recent: int, important: int) -> tuple[Memory, list[str]]:
    """A copy with the pinned, the `recent` and the `important` notes in their order, and the texts of the last."""
    view, notes = memory.copy(), memory.notes
    cut = memory.start_of_latest(recent)
    older = [place for place in range(cut) if weights.get(notes[place].text) and not notes[place].pinned]
    kept = sorted(sorted(older, key=lambda place: (-weights[notes[place].text], -place))[:important])
    view.notes = [note for place, note in enumerate(notes) if place >= cut or note.pinned or place in kept]
    return view, [notes[place].text for place in kept]


class Index:
    """Finds similar texts. All players share one, since most of what they hear is the same."""

    def __init__(self, embedder: str) -> None:
        self._embed = Embedder(embedder)
        self._embed.connect()

    def similar(self, queries: Sequence[str], texts: Sequence[str], most: int, least: float) -> list[list[int]]:
        """For each query, the places in `texts` of the `most` that are nearest, with a cosine above `least`."""
        if not (queries and texts and most):
            return [[] for _ in queries]
        asked, known = self._embed.cached(queries), self._embed.cached(texts)
        return [
            sorted(int(place) for place in np.argsort(-cosines, kind="stable")[:most] if cosines[place] > least)
            for cosines in asked @ known.T
        ]

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


shared_index = cache(Index)
