"""Which tokens may come next, by an Outlines constraint.

Outlines compiles the pattern with its llguidance backend. The mask is applied with plain tensor operations,
because Outlines' own mask kernel is wrapped in `torch.compile` and would need a C++ compiler at run time.
"""

from collections.abc import Iterable
from copy import deepcopy
from functools import lru_cache
from typing import Any

import numpy as np
import outlines
import torch
from llguidance import LLMatcher
from outlines.backends.llguidance import LLGuidanceBackend


class Constraints:
    """Builds constraints for one model's vocabulary, and converts between its tokens and text."""

    def __init__(self, network: Any, tokenizer: Any) -> None:
        # Outlines changes the padding of the tokenizer that it is given, which may be the user's own.
        self._backend = LLGuidanceBackend(outlines.from_transformers(network, deepcopy(tokenizer)))  # pyright: ignore
        self.vocabulary = self._backend.llg_tokenizer
        self._fresh = lru_cache(maxsize=256)(self._compiled)
        self.words_start_with_space = self.text(tokenizer.encode("a", add_special_tokens=False)) == " a"

    def matching(self, pattern: str) -> "Constraint":
        return Constraint(self._fresh(pattern).deep_copy(), self.vocabulary.eos_token)

    def _compiled(self, pattern: str) -> LLMatcher:
        return LLMatcher(self.vocabulary, self._backend.get_regex_logits_processor(pattern).grammar, log_level=0)

    def tokens(self, text: str) -> list[int]:
        return self.vocabulary.tokenize_str(text)

    def text(self, tokens: list[int]) -> str:
        return self.vocabulary.decode_bytes(tokens).decode(errors="replace")


class Constraint:
    """One text's progress through one pattern."""

    def __init__(self, matcher: LLMatcher, end_token: int) -> None:
        self._matcher, self._end_token = matcher, end_token
        self.take([])

    def forced(self) -> list[int]:
        """The tokens that must come next, whatever the model thinks."""
        return self._matcher.compute_ff_tokens()

    def allowed(self, size: int) -> torch.Tensor:
        """A mask over the tokens that can carry the text on."""
        bitmask = np.frombuffer(self._matcher.compute_bitmask(), dtype=np.uint8)
        mask = np.unpackbits(bitmask, count=size, bitorder="little").view(bool)
        mask[self._end_token] = False
        return torch.from_numpy(mask)

    def take(self, tokens: list[int]) -> None:
        if self._matcher.is_error() or (tokens and not self._matcher.consume_tokens(tokens)):
            raise ValueError(f"this form's pattern cannot be followed: {self._matcher.get_error()}")

    @property
    def may_end(self) -> bool:
        return self._matcher.is_accepting()

    @property
    def must_end(self) -> bool:
        return self._matcher.is_stopped()


class Spellings:
    """Like a `Constraint`, for one of several texts in exactly the given tokens."""

    def __init__(self, spellings: Iterable[list[int]]) -> None:
        self._rests = list(spellings)

    def forced(self) -> list[int]:
        firsts = {tuple(rest[:1]) for rest in self._rests}
        return list(firsts.pop()) if len(firsts) == 1 else []

    def allowed(self, size: int) -> torch.Tensor:
        mask = torch.zeros(size, dtype=torch.bool)
        mask[[rest[0] for rest in self._rests if rest]] = True
        return mask

    def take(self, tokens: list[int]) -> None:
        self._rests = [rest[len(tokens) :] for rest in self._rests if rest[: len(tokens)] == tokens]

    @property
    def may_end(self) -> bool:
        return not all(self._rests)

    @property
    def must_end(self) -> bool:
        return not any(self._rests)
