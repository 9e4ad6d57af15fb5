"""Embeddings of WordNet's synsets and a corpus's words, which are computed once and kept on disk."""

from collections.abc import Sequence
from hashlib import sha256
from itertools import chain
from typing import Any

import numpy as np

from ..agents.models import Embedder
from ..util import Progress
from ..util.arrays import kept_array
from ..util.text import counted

LEMMAS_A_BLOCK = 10_000


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def synset_centroids(wordnet: Any, embed: Embedder, progress: Progress) -> np.ndarray:
    """One row a synset: the mean embedding of its lemmas. Synsets with the same lemmas share a row."""
    key = sha256(f"{embed.name} {wordnet.get_version()}".encode()).hexdigest()[:16]
    # Half precision from the start, so that a cold run and a warm one give the same words.
    centroids = kept_array(f"synsets-{key}", "centroids", lambda: _centroids(wordnet, embed, progress))
    return centroids.astype(np.float32)


def word_vectors(words: Sequence[str], embed: Embedder, progress: Progress) -> np.ndarray:
    def compute() -> np.ndarray:
        progress(f"Embedding {counted(len(words), 'word')}.")
        return embed(words)

    key = sha256(" ".join([embed.name, *words]).encode()).hexdigest()[:16]
    return kept_array(f"words-{key}", "vectors", compute)


def _centroids(wordnet: Any, embed: Embedder, progress: Progress) -> np.ndarray:
    progress("Embedding WordNet. This takes minutes, once.")
    spelt = ({name.replace("_", " ").lower() for name in synset.lemma_names()} for synset in wordnet.all_synsets())
    synsets = sorted({tuple(sorted(lemmas)) for lemmas in spelt})
    places = {lemma: place for place, lemma in enumerate(sorted(set(chain.from_iterable(synsets)), key=_by_length))}
    lemmas, blocks = list(places), []
    for start in range(0, len(lemmas), LEMMAS_A_BLOCK):
        blocks.append(embed(lemmas[start : start + LEMMAS_A_BLOCK]).astype(np.float16))
        progress(f"Embedded {min(len(lemmas), start + LEMMAS_A_BLOCK):,} of {counted(len(lemmas), 'lemma')}.")
    vectors = np.concatenate(blocks)
    centroids = np.empty((len(synsets), vectors.shape[1]), np.float16)
    for row, synset in enumerate(synsets):
        centroids[row] = unit(vectors[[places[lemma] for lemma in synset]].mean(0, dtype=np.float32))
    return centroids


def _by_length(lemma: str) -> tuple[int, str]:
    return len(lemma), lemma  # a batch of like lengths needs little padding
