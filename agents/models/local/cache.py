"""The key-value cache: one buffer a chat, reused by prefix, under a cap on memory."""

import logging
from collections import deque
from collections.abc import Hashable, Sequence
from itertools import compress, count
from operator import ne

import torch

BLOCK = 128
"""Buffers grow by this many tokens."""
MISSES_TO_WARN = 20
log = logging.getLogger(__name__)


def shared_length(first: Sequence[int], second: Sequence[int]) -> int:
    """How many tokens two sequences have in common at their start."""
    return next(compress(count(), map(ne, first, second)), min(len(first), len(second)))


class Slot:
    """The keys and values of `tokens`, as a buffer of shape (layers, 2, heads, capacity, head size)."""

    def __init__(self, buffer: torch.Tensor) -> None:
        self.buffer = buffer
        self.tokens: list[int] = []
        self.busy = False

    @property
    def capacity(self) -> int:
        return self.buffer.shape[3]


class _Stray:
    """The key of a slot to which no chat will come back. Such slots are the first to go."""


class PrefixCache:
    def __init__(self, shape: tuple[int, int, int], like: torch.Tensor, max_bytes: float) -> None:
        """`shape` is (layers, heads, head size), and `like` gives the device and dtype."""
        self._shape, self._like = shape, like
        layers, heads, head_size = shape
        self.max_tokens = int(max_bytes / (2 * layers * heads * head_size * like.element_size()))
        self._slots: dict[Hashable, Slot] = {}  # the least recently used first
        self._evicted: deque[Hashable] = deque(maxlen=1000)
        self._misses = 0

    @property
    def held_tokens(self) -> int:
        return sum(slot.capacity for slot in self._slots.values())

    def __contains__(self, thread: Hashable) -> bool:
        return thread in self._slots

    def longest_prefix(self, prompt: Sequence[int]) -> tuple[int, Slot | None]:
        """The most of `prompt` that one slot holds. Its last token is always left to run, for its logits."""
        known, best, start = 0, None, prompt[:-1]
        for slot in self._slots.values():
            # To hold more, it must at least agree on the next token.
            could = known < min(len(start), len(slot.tokens)) and slot.tokens[known] == start[known]
            if could and (length := shared_length(slot.tokens, start)) > known:
                known, best = length, slot
        return known, best

    def claim(self, thread: Hashable, prompt: Sequence[int], length: int, may_wait: bool) -> Slot | None:
        """A slot for `length` tokens that already holds all that is known of `prompt`.

        Returns None if the busy slots leave no room under the cap, and it `may_wait`.
        """
        own = self._slots.get(thread)
        if thread is None or (own and own.busy):
            thread, own = _Stray(), None
        capacity = max(-(-length // BLOCK) * BLOCK, own.capacity if own else 0)
        busy = sum(slot.capacity for slot in self._slots.values() if slot.busy)
        if may_wait and busy + capacity > self.max_tokens:
            return None
        if own is None and thread in self._evicted:
            self._missed()
        known, source = self.longest_prefix(prompt)
        self._slots.pop(thread, None)
        self._make_room(capacity)
        slot = own if own and own.capacity == capacity else Slot(self._buffer(capacity))
        if source and shared_length(slot.tokens, prompt) < known:
            slot.buffer[:, :, :, :known] = source.buffer[:, :, :, :known]
        slot.tokens, slot.busy = list(prompt[:known]), True
        self._slots[thread] = slot
        return slot

    def grow(self, slot: Slot, length: int) -> None:
        """Make room in a claimed slot, for the rare reply that takes more tokens than were expected."""
        if length > slot.capacity:
            self._make_room(extra := length + BLOCK - slot.capacity)
            slot.buffer = torch.cat([slot.buffer, self._buffer(extra)], dim=3)

    def release(self, slot: Slot) -> None:
        slot.busy = False
        self._make_room(0)

    def clear(self) -> None:
        self._slots = {thread: slot for thread, slot in self._slots.items() if slot.busy}

    def _make_room(self, tokens: int) -> None:
        excess = self.held_tokens + tokens - self.max_tokens
        for thread, slot in sorted(self._slots.items(), key=lambda each: not isinstance(each[0], _Stray)):
            if excess > 0 and not slot.busy:
                excess -= self._slots.pop(thread).capacity
                self._evicted.append(thread)

    def _missed(self) -> None:
        self._misses += 1
        if self._misses == MISSES_TO_WARN:
            log.warning(
                "The cache is full, so prompts are recomputed, which is slower. Raise cache_gb, or lower a "
                "study's batch."
            )

    def _buffer(self, capacity: int) -> torch.Tensor:
        layers, heads, head_size = self._shape
        return self._like.new_empty(layers, 2, heads, capacity, head_size)
