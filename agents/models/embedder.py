"""Texts as vectors."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from ...envs import InputError
from ...util import needing

DEFAULT_EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"


MOST_VECTORS = 50_000


class Embedder:
    """A sentence-transformers model, by hub name or folder."""

    def __init__(self, name: str = DEFAULT_EMBEDDER) -> None:
        self.name = name
        self._vectors: dict[str, np.ndarray] = {}

    @cached_property
    def model(self) -> Any:
        with needing("ecolang", "embedding"):
            from sentence_transformers import SentenceTransformer
        try:
            return SentenceTransformer(self.name)
        except (OSError, ValueError) as error:
            raise InputError(f"cannot load the embedder {self.name}: {str(error).strip().splitlines()[0]}") from error

    def connect(self) -> None:
        self.model  # noqa: B018

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        """One row of unit length a text."""
        return self.model.encode(list(texts), batch_size=64, normalize_embeddings=True, show_progress_bar=False)

    def cached(self, texts: Sequence[str]) -> np.ndarray:
        """The same, for texts that come again and again."""
        if len(self._vectors) > MOST_VECTORS + len(texts):
            self._vectors = {}
        vectors = self._vectors
        if new := [text for text in dict.fromkeys(texts) if text not in vectors]:
            vectors |= zip(new, self(new), strict=True)
        return np.array([vectors[text] for text in texts])
