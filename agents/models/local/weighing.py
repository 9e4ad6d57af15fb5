"""Weighing a choice: the probability of each option, read from the logits where the options' tokens part ways."""

from collections.abc import Sequence
from math import prod

import torch

from .constraint import Constraints
from .writer import Writing

Tokens = tuple[int, ...]
END = -1


class OptionWeigher:
    """The weights are the shares in which constrained decoding at temperature 1 would give these spellings.

    Tokens that the options leave no choice about do not count, so a long option is at no disadvantage.
    """

    def __init__(self, options: Sequence[str], constraints: Constraints) -> None:
        space = " " * constraints.words_start_with_space
        self._spellings = {option: (*constraints.tokens(space + option), END) for option in options}
        ways: dict[Tokens, dict[int, float]] = {}
        for spelling in self._spellings.values():
            for place, token in enumerate(spelling):
                ways.setdefault(spelling[:place], {})[token] = 1.0
        self._ways = ways
        """After each start of an option, the share of each token that can follow."""
        self.forks = [start for start, following in ways.items() if len(following) > 1]

    def read(self, fork: Tokens) -> Writing[None]:
        """Where an option ends and a longer one goes on, every token that does not go on counts for the end."""
        logits = (yield).double()
        tokens = [token for token in self._ways[fork] if token != END]
        scores = logits[tokens]
        if END in self._ways[fork]:
            scores = torch.cat([scores, logits.index_fill(0, torch.tensor(tokens), -torch.inf).logsumexp(0)[None]])
        self._ways[fork] = dict(zip([*tokens, END], scores.softmax(0).tolist(), strict=False))

    @property
    def weights(self) -> dict[str, float]:
        return {
            option: prod(self._ways[spelling[:place]][token] for place, token in enumerate(spelling))
            for option, spelling in self._spellings.items()
        }
