"""The output layer under a vocabulary: only the rows of the kept tokens are computed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

import torch

from ..vocabulary import Vocabulary, language_tokens, spelling_tokens
from .matmul import Forward, lasting, linear


@dataclass(frozen=True, eq=False)
class Kept:
    """The tokens that one request's free text may use."""

    words: tuple[str, ...]
    extra: frozenset[int]
    """Those that only the names need."""
    ids: torch.Tensor

    def masked(self, logits: torch.Tensor) -> torch.Tensor:
        return torch.full_like(logits, -torch.inf).index_copy_(0, self.ids, logits[self.ids])


class Head:
    def __init__(self, network: Any, tokenizer: Any) -> None:
        self._layer, self._tokenizer = network.get_output_embeddings(), tokenizer
        self._size = network.config.get_text_config().vocab_size
        ends = getattr(network.generation_config, "eos_token_id", None) or []
        added = (token for token, each in tokenizer.added_tokens_decoder.items() if each.special)
        self._special = {*added, *tokenizer.all_special_ids, *([ends] if isinstance(ends, int) else ends)}
        self.kept = lru_cache(maxsize=256)(self._kept)
        self._tokens = lru_cache(maxsize=8)(self._tokens_of)
        self._rows = lru_cache(maxsize=2)(lambda words: self._gathered(self._tokens(words), often=True))

    def _encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False, verbose=False)

    def _tokens_of(self, words: tuple[str, ...]) -> frozenset[int]:
        return frozenset(token for token in language_tokens(words, self._encode) | self._special if token < self._size)

    def _kept(self, vocabulary: Vocabulary) -> Kept:
        shared = self._tokens(vocabulary.words)
        extra = spelling_tokens(vocabulary.names, self._encode) - shared
        return Kept(vocabulary.words, extra, torch.tensor(sorted(shared | extra)))

    def _gathered(self, tokens: frozenset[int], often: bool = False) -> tuple[torch.Tensor, Forward]:
        weight, bias = self._layer.weight, self._layer.bias
        ids = torch.tensor(sorted(tokens), dtype=torch.long, device=weight.device)
        rows = {"weight": weight[ids], "bias": None if bias is None else bias[ids]}
        return ids, lasting(**rows) if often else partial(linear, **rows)

    @contextmanager
    def keeping(self, limits: Sequence[Kept | None]) -> Iterator[None]:
        """For one pass, compute only the rows that these limits keep, and leave 0 in the others.

        If one row of the batch needs the whole layer it has to be read anyway, so all get it. The same goes for a
        layer that is quantised or hooked. `Kept.masked` has the last word either way.
        """
        kept = [limit for limit in limits if limit]
        plain = type(self._layer) is torch.nn.Linear and "forward" not in vars(self._layer)
        if not (plain and kept) or len(kept) < len(limits) or any(limit.words != kept[0].words for limit in kept):
            yield
            return
        blocks = self._rows(kept[0].words), self._gathered(frozenset().union(*(limit.extra for limit in kept)))

        def forward(input: torch.Tensor) -> torch.Tensor:
            logits = input.new_zeros(*input.shape[:-1], self._layer.out_features)
            for ids, product in blocks:
                logits.index_copy_(-1, ids, product(input))
            return logits

        self._layer.forward = forward
        try:
            yield
        finally:
            del self._layer.forward
