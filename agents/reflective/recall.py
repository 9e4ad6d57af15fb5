"""Which of a player's memories a prompt shows: the recent, the important and the similar."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Self

import numpy as np

from ...envs import Message
from ...envs.werewolf.measures import claimed_roles
from ..memory import Memory
from ..models.embedder import Embedder

WEIGHTS = {
    **dict.fromkeys(("dawn", "exiled", "struck", "report_extinct", "disaster"), 3),
    **dict.fromkeys(("allied", "alliance_over", "report_attack", "adopted", "abandoned", "lapsed"), 2),
    **dict.fromkeys(("votes", "count", "report_offer", "proposal", "gifts"), 1),
}
"""By the name of a message's template. Findings and spent potions are pinned, so they need none."""
ROLE_CLAIM = 2
MOST_VECTORS = 20_000


def importance(message: Message) -> int:
    """A game of your own can state it, with `tell(..., data={"importance": 2})`."""
    claim = ROLE_CLAIM if message.sender and claimed_roles(message.text) else 0
    return message.data.get("importance") or WEIGHTS.get(message.data.get("event", ""), claim)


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
        self._vectors: dict[str, np.ndarray] = {}

    def similar(self, queries: Sequence[str], texts: Sequence[str], most: int, least: float) -> list[list[int]]:
        """For each query, the places in `texts` of the `most` that are nearest, with a cosine above `least`."""
        if not (queries and texts and most):
            return [[] for _ in queries]
        if len(self._vectors) > MOST_VECTORS + len(texts):
            self._vectors.clear()
        if new := [text for text in dict.fromkeys([*queries, *texts]) if text not in self._vectors]:
            self._vectors |= zip(new, self._embed(new), strict=True)
        asked, known = (np.array([self._vectors[text] for text in each]) for each in (queries, texts))
        return [
            sorted(int(place) for place in np.argsort(-cosines, kind="stable")[:most] if cosines[place] > least)
            for cosines in asked @ known.T
        ]

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


shared_index = cache(Index)
