"""Leading a small model through a speech. Left alone, it repeats the last speaker and runs on."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import torch

from ....envs import Say
from ....util import ends_sentence
from ....util.text import joined
from .constraint import Constraints

RUN_PENALTY = 8.0
"""Taken from the logit of a token that would complete a run of three that was said before."""
WORD_PENALTY, MOST_WORD_PENALTY = 1.2, 4.0
"""Taken from a long lower-case word for each earlier speech that has it. Names and small words stay free."""
TAIL = 2.0
"""Tokens whose logit is this far below the best one's are never drawn."""
FEWEST, ENOUGH = 0.1, 0.3
"""Shares of the longest speech. Past the first, any full stop ends it. Past the second, one grows likelier."""
DOTS = ("..", "...", "....", " ...", "…", " …", '..."')
BARRED = 100.0
"""A penalty in place of a ban, so that the constraint always has a token left."""


class Lead:
    def __init__(self, constraints: Constraints, heard: Sequence[str], form: Say) -> None:
        self._fewest, self._enough = max(30, FEWEST * form.max_chars), max(60, ENOUGH * form.max_chars)
        self._runs: defaultdict[tuple[int, ...], set[int]] = defaultdict(set)
        worn: Counter[int] = Counter()
        for text in heard:
            tokens = constraints.tokens(f" {text}")
            pieces = {token: constraints.text([token]) for token in tokens}
            worn.update(token for token, piece in pieces.items() if _is_long_word(piece))
            for first, second, third in zip(tokens, tokens[1:], tokens[2:], strict=False):
                if pieces[third].startswith(" "):  # a penalty inside a word would misspell names
                    self._runs[first, second].add(third)
        self._penalties = {token: min(count * WORD_PENALTY, MOST_WORD_PENALTY) for token, count in worn.items()}
        self._penalties |= {each[0]: BARRED for each in map(constraints.tokens, DOTS) if len(each) == 1}
        # A phrase is avoided by barring the start of its last word.
        ends = (phrase.rpartition(" ") for phrase in form.avoid)
        self._avoided = [
            (head.casefold(), constraints.tokens(space + word)[0])
            for head, _, word in ends
            for space in ([" "] if joined(head, word) else [" ", ""])
        ]
        self._stop = constraints.tokens(".")[-1]

    def finished(self, text: str) -> bool:
        return len(text) >= self._fewest and ends_sentence(text)

    def steer(self, logits: torch.Tensor, tokens: list[int], text: str) -> torch.Tensor:
        """`text` is the speech so far, and `tokens` the part of it that follows the opener."""
        logits = logits.clone()
        logits[list(self._penalties)] -= torch.tensor(list(self._penalties.values()))
        logits[list(self._runs.get(tuple(tokens[-2:]), ()))] -= RUN_PENALTY
        logits[[token for head, token in self._avoided if text.casefold().endswith(head)]] -= BARRED
        if len(text) > self._enough:
            logits[self._stop] += (len(text) - self._enough) / 20
        return logits - BARRED * (logits < logits.max() - TAIL)


def _is_long_word(piece: str) -> bool:
    return len(piece) > 5 and piece[0] == " " and piece[1:].islower()
