"""Texts as vectors."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from ...envs import InputError
from ...envs.core.errors import needing

DEFAULT_EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"


class Embedder:
    """A sentence-transformers model, by hub name or folder."""

    def __init__(self, name: str = DEFAULT_EMBEDDER) -> None:
        self.name = name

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
        return self.model.encode(list(texts), batch_size=256, normalize_embeddings=True, show_progress_bar=False)
