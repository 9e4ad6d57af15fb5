"""Which of a user's past posts come to mind, by BM25."""

import re
from collections import Counter
from collections.abc import Sequence
from math import log

from ....util import fold

K1, B = 1.5, 0.75


def _terms(text: str) -> list[str]:
    return re.findall(r"\w{3,}", fold(text))


class Recall:
    def __init__(self, history: Sequence[str]) -> None:
        self._left = {text: Counter(_terms(text)) for text in history}
        holding, count = Counter(term for terms in self._left.values() for term in terms), len(self._left)
        self._rarity = {term: log(1 + (count - held + 0.5) / (held + 0.5)) for term, held in holding.items()}
        self._usual_length = sum(terms.total() for terms in self._left.values()) / max(1, count) or 1
        self._begun = False

    @property
    def has_more(self) -> bool:
        return bool(self._left)

    def take(self, cue: str, most: int) -> list[str]:
        """The best matches that were not recalled before. The first time, posts that do not match will do too."""
        wanted = dict.fromkeys(_terms(cue))
        scores = {text: self._score(terms, list(wanted)) for text, terms in self._left.items()}
        best = sorted((text for text in scores if scores[text] or not self._begun), key=lambda text: -scores[text])
        self._begun = True
        for text in best[:most]:
            del self._left[text]
        return best[:most]

    def _score(self, terms: Counter[str], wanted: Sequence[str]) -> float:
        damping = K1 * (1 - B + B * terms.total() / self._usual_length)
        return sum(
            self._rarity[term] * terms[term] * (K1 + 1) / (terms[term] + damping) for term in wanted if terms[term]
        )
