"""Two ways to get the next logits for a set of rows: packed into one pass with a shared cache, or plainly."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol

import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

from ....envs import InputError
from ....util.stopping import check_stop
from .cache import PrefixCache, Slot, shared_length
from .matmul import faster_layers, sped_up

PACKABLE = ("llama", "mistral", "qwen2", "qwen3", "smollm3", "gemma", "granite", "olmo2")
"""Architectures in which tokens meet only in ordinary causal attention. Each is tested against plain decoding."""
WORTH_WAITING = 32
"""A row waits one pass if another is about to put this many more of its tokens into the cache."""
PASS_TOKENS = 512
"""No row joins a pass that has this many tokens to read. Prompts are so spread over the passes that decode anyway."""


@dataclass(eq=False)
class Row:
    """One request on its way through an engine."""

    prompt: Sequence[int]
    written: list[int]
    """The tokens after the prompt. The writer adds to this very list."""
    expected: int
    thread: Hashable
    cached: int = 0
    state: Any = field(default=None, repr=False)

    def tokens_from(self, start: int) -> list[int]:
        return [*self.prompt[start:], *self.written[max(0, start - len(self.prompt)) :]]


class Engine(Protocol):
    def remembers(self, thread: Hashable) -> bool: ...

    def admit(self, row: Row, running: Sequence[Row]) -> bool:
        """Take the row on, or return False if it should wait. With nothing running, it is always taken."""
        ...

    def logits(self, rows: Sequence[Row]) -> torch.Tensor:
        """For each row, the logits after its last token."""
        ...

    def release(self, row: Row) -> None: ...


def is_packable(config: Any) -> bool:
    rope = (getattr(config, "rope_parameters", None) or {}).get("rope_type")
    windowed = getattr(config, "sliding_window", None) and getattr(config, "use_sliding_window", True)
    return config.model_type in PACKABLE and rope not in ("dynamic", "longrope") and not windowed


def engine_for(network: Any, cache_bytes: float, ours: bool = False, int8: bool = False) -> Engine:
    """`ours` means that nobody else uses the network, so that it may be changed for good."""
    whole = len({parameter.device for parameter in network.parameters()}) == 1
    packable = whole and is_packable(network.config)
    if int8 and (not packable or network.device.type != "cpu"):
        raise InputError(
            "int8: it needs a CPU, and a model architecture that Folkmoot can batch. Use --device cpu, or turn "
            "int8 off."
        )
    if not packable:
        return PlainEngine(network)
    return PackedEngine(network, cache_bytes, ours, int8)


class PlainEngine:
    """One row at a time with transformers' own cache. It suits any architecture, and reuses no prefix."""

    def __init__(self, network: Any) -> None:
        self.network = network

    def remembers(self, thread: Hashable) -> bool:
        return False

    def admit(self, row: Row, running: Sequence[Row]) -> bool:
        row.state = (0, {})
        return not running

    def logits(self, rows: Sequence[Row]) -> torch.Tensor:
        (row,) = rows
        seen, cache = row.state
        new = row.tokens_from(seen)
        # Recurrent layers carry their state on by one token at a time.
        for tokens in [[token] for token in new] if seen else [new]:
            input_ids = torch.tensor([tokens], device=self.network.device)
            output = self.network(input_ids=input_ids, use_cache=True, logits_to_keep=1, **cache)
            # The cache goes back in under the name that it came out with, which differs between models.
            cache = {name: each for name, each in output.items() if name.startswith(("cache", "past_key"))}
            row.state = (seen + len(new) if cache else 0, cache)
        return output.logits[:, -1]  # pyright: ignore[reportPossiblyUnboundVariable]

    def release(self, row: Row) -> None:
        row.state = None


class PackedEngine:
    """All rows' new tokens go through the network as one sequence with no padding. Only attention sees rows."""

    def __init__(self, network: Any, cache_bytes: float, ours: bool = False, int8: bool = False) -> None:
        self.network = network
        self._faster = faster_layers(network, ours, int8)
        config = network.config
        head_size = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
        self._groups = config.num_attention_heads // config.num_key_value_heads
        shape = (config.num_hidden_layers, config.num_key_value_heads, head_size)
        self.cache = PrefixCache(shape, network.get_input_embeddings().weight, cache_bytes)

    def remembers(self, thread: Hashable) -> bool:
        return thread in self.cache

    def admit(self, row: Row, running: Sequence[Row]) -> bool:
        if unread := [other for other in running if len(other.state.tokens) < len(other.prompt)]:
            if sum(len(other.prompt) - len(other.state.tokens) for other in unread) >= PASS_TOKENS:
                return False
            coming = max(shared_length(other.prompt, row.prompt) for other in unread)
            if coming >= self.cache.longest_prefix(row.prompt)[0] + WORTH_WAITING:
                return False
        row.state = self.cache.claim(row.thread, row.prompt, len(row.prompt) + row.expected, bool(running))
        row.cached = len(row.state.tokens) if row.state else 0
        return row.state is not None

    def logits(self, rows: Sequence[Row]) -> torch.Tensor:
        device = self.network.device
        tokens, positions, spans = [], [], []
        for row in rows:
            slot: Slot = row.state
            known = len(slot.tokens)
            new = row.tokens_from(known)
            self.cache.grow(slot, known + len(new))
            spans.append(_Span(slot, known, slice(len(tokens), len(tokens) + len(new)), self._groups))
            tokens += new
            positions += range(known, known + len(new))
        with _packed_attention(self.network.config), sped_up(self._faster):
            output = self.network(
                input_ids=torch.tensor([tokens], device=device),
                position_ids=torch.tensor([positions], device=device),
                logits_to_keep=torch.tensor([span.packed.stop - 1 for span in spans], device=device),
                use_cache=False,
                spans=spans,
            )
        for span in spans:
            span.slot.tokens += tokens[span.packed]
        return output.logits[0]

    def release(self, row: Row) -> None:
        self.cache.release(row.state)
        row.state = None


class _Span:
    """One row's part in a pass. Its views of the slot are cut once, and not again in each layer."""

    def __init__(self, slot: Slot, known: int, packed: slice, groups: int) -> None:
        """The slot holds `known` tokens, and `packed` is where the new ones are in the packed sequence."""
        self.slot, self.packed, self.length = slot, packed, packed.stop - packed.start
        held = slot.buffer[:, :, :, : known + self.length]
        self.keys, self.values, self.new = held[:, :1].unbind(), held[:, 1:].unbind(), held[:, :, :, known:].unbind()
        later = held.new_full((self.length, known + self.length), -torch.inf).triu(known + 1)
        self.mask = later.repeat(groups, 1) if self.length > 1 else None


def _attend(
    module: Any, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, *_: Any, **kwargs: Any
) -> tuple[torch.Tensor, None]:
    """Store each row's new keys and values in its slot, and attend over that slot alone."""
    check_stop()  # in each layer, since a pass over a long prompt takes seconds
    spans, layer, outputs = kwargs["spans"], module.layer_idx, []
    attention, lengths = partial(scaled_dot_product_attention, scale=kwargs.get("scaling")), [s.length for s in spans]
    for span, queries, new in zip(
        spans, query.split(lengths, 2), torch.cat([key, value]).split(lengths, 2), strict=True
    ):
        span.new[layer].copy_(new)
        # The heads that share a key stand as more queries of one head, which is up to five times as fast.
        folded = queries.reshape(1, key.shape[1], -1, key.shape[3])
        outputs.append(attention(folded, span.keys[layer], span.values[layer], span.mask).reshape(queries.shape))
    return torch.cat(outputs, dim=2).transpose(1, 2), None


AttentionInterface.register("folkmoot_packed", _attend)


@contextmanager
def _packed_attention(config: Any) -> Iterator[None]:
    """For one pass only, because the network may be the user's own and in use elsewhere."""
    before, config._attn_implementation = config._attn_implementation, "folkmoot_packed"
    try:
        yield
    finally:
        config._attn_implementation = before
