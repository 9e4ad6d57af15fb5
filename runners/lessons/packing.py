"""Many lessons as one tree of tokens, so that a training step reads once what their prompts have in common.

Each token attends to its ancestors alone, so the loss is what it would be with a row for each answer.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

from ...agents.models.local.cache import shared_length
from ...agents.models.local.template import Template
from .examples import Example, Lesson

ATTENTION = "folkmoot_tree"
ALIKE = 128
"""Lessons whose first so many tokens agree are taken to have the same rules, and are put together."""
BLOCK = 192
"""So many tokens attend at once, to the ancestors of any of them."""
SHORT_ANSWER = 4
OVERHEARD = 1 / 3
"""How much a speech from another seat counts, beside one of the player's own."""
ROOT = -1


@dataclass
class Pack:
    """What one step reads."""

    nodes: dict[tuple[int, int], int] = field(default_factory=dict)
    """Each token's place, by its parent's place and the token."""
    targets: list[tuple[int, int, float]] = field(default_factory=list)
    """After which place which token is to come, and how much that counts."""
    checks: list[int] = field(default_factory=list)
    """Which targets begin a short answer that the teacher is sure of."""

    def add(self, example: Example, template: Template) -> None:
        """A teacher's answer counts by the root of its length, or speeches would drown the votes."""
        prompt, places = template.encode(example.prompt, False), [ROOT]
        for token in prompt:
            places.append(self._child(places[-1], token))
        for text in example.overheard:
            tokens = tuple(template.answer_tokens(f" {text}")[:-1])
            for start in range(len(prompt)):
                if prompt[start : start + len(tokens)] == tokens:
                    weight = OVERHEARD / math.sqrt(len(tokens))
                    self.targets += [(places[start + step], token, weight) for step, token in enumerate(tokens)]
        for text, share in example.answers.items():
            tokens, place = template.answer_tokens(text), places[-1]
            weight = share if example.evenly else share / math.sqrt(len(tokens))
            if share == 1 and len(tokens) <= SHORT_ANSWER and not example.evenly:
                self.checks.append(len(self.targets))
            for previous, token in zip([None, *tokens], tokens, strict=False):
                place = place if previous is None else self._child(place, previous)
                self.targets.append((place, token, weight))

    def _child(self, parent: int, token: int) -> int:
        return self.nodes.setdefault((parent, token), len(self.nodes))

    def tensors(self) -> dict[str, Any]:
        sees = torch.eye(len(self.nodes), dtype=torch.bool)
        for (parent, _), place in self.nodes.items():
            if parent != ROOT:
                sees[place] |= sees[parent]
        places, targets, weights = map(torch.tensor, zip(*self.targets, strict=True))
        return {
            "input_ids": torch.tensor([[token for _, token in self.nodes]]),
            "position_ids": sees.sum(1)[None] - 1,
            "blocks": [(block.any(0).nonzero()[:, 0], block[:, block.any(0)]) for block in sees.split(BLOCK)],
            "places": places,
            "targets": targets,
            "weights": weights / weights.sum(),
            "checks": torch.tensor(self.checks, dtype=torch.long),
        }


def packs_of(lessons: Sequence[Lesson], template: Template, size: int, rng: Random) -> Iterator[Pack]:
    """Each has about `size` tokens, or one lesson."""
    lessons = rng.sample(lessons, len(lessons))
    lessons.sort(key=lambda lesson: template.encode(lesson[0].prompt, False)[:ALIKE])
    pack, before = Pack(), ()
    for lesson in lessons:
        longest = template.encode(lesson[-1].prompt, False)
        new = len(longest) - shared_length(before, longest)
        if pack.nodes and len(pack.nodes) + new / 2 > size:
            yield pack
            pack = Pack()
        for example in lesson:
            pack.add(example, template)
        before = longest
    yield pack


def rows_of(lessons: Sequence[Lesson], template: Template, rng: Random) -> Iterator[Pack]:
    """For a model whose attention cannot follow a tree: a pack for each decision, with one of its answers."""
    for example in (example for lesson in lessons for example in lesson):
        (text,) = rng.choices(list(example.answers), list(example.answers.values()))
        pack = Pack()
        pack.add(example._replace(answers={text: 1.0}), template)
        yield pack


def _attend(
    module: Any, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, *_: Any, **kwargs: Any
) -> tuple[torch.Tensor, None]:
    outputs = []
    for queries, (seen, mask) in zip(query.split(BLOCK, 2), kwargs["blocks"], strict=True):
        keys, values = key.index_select(2, seen), value.index_select(2, seen)
        outputs.append(
            scaled_dot_product_attention(queries, keys, values, mask, scale=kwargs.get("scaling"), enable_gqa=True)
        )
    return torch.cat(outputs, dim=2).transpose(1, 2), None


AttentionInterface.register(ATTENTION, _attend)
