"""Leading a small model through a speech. Left alone, it repeats the last speaker and runs on."""

from collections import defaultdict
from collections.abc import Sequence

import torch

from ....envs.core.text import ends_sentence
from .constraint import Constraints

ECHO_PENALTY = 4.0
"""Taken from the logit of a token that would complete a run of three that was said before."""
TAIL = 2.5
"""Tokens whose logit is this far below the best one's are never drawn."""
FEWEST_CHARS = 30


class Lead:
    def __init__(self, constraints: Constraints, heard: Sequence[str], avoid: Sequence[str]) -> None:
        self._constraints = constraints
        self._echoes: defaultdict[tuple[int, ...], set[int]] = defaultdict(set)
        for text in heard:
            tokens = constraints.tokens(f" {text}")
            for first, second, third in zip(tokens, tokens[1:], tokens[2:], strict=False):
                # Only where a word starts: a penalty inside one would misspell names.
                if constraints.text([third]).startswith(" "):
                    self._echoes[first, second].add(third)
        # A phrase is avoided by barring the start of its last word.
        ends = (phrase.rpartition(" ") for phrase in avoid)
        self._barred = [(head.casefold(), constraints.tokens(f" {word}")[0]) for head, _, word in ends]

    def finished(self, text: str) -> bool:
        return len(text) >= FEWEST_CHARS and ends_sentence(text)

    def steer(self, logits: torch.Tensor, tokens: list[int], text: str) -> torch.Tensor:
        logits = logits.clone()
        logits[list(self._echoes.get(tuple(tokens[-2:]), ()))] -= ECHO_PENALTY
        logits[[token for head, token in self._barred if text.casefold().endswith(head)]] -= 100
        # A large penalty in place of a ban, so that the constraint always has a token left.
        return logits - 30 * (logits < logits.max() - TAIL)
