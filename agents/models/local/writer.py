"""Filling one form, field by field: fixed text is fed, and the model is asked only where there is a choice."""

import math
from collections.abc import Generator
from random import Random
from typing import Any, TypeVar

import numpy as np
import torch

from ....envs import Choice, Form, OneOf, Record, Say, Several
from ....envs.core import Layout
from ..model import Request
from .constraint import Constraint, Constraints, Spellings
from .head import Kept
from .lead import Lead
from .template import END_OF_THOUGHT, THINK

T = TypeVar("T")
Writing = Generator[None, torch.Tensor, T]
"""Work that pauses for the logits that follow the writer's `tokens`."""


class Writer:
    def __init__(self, request: Request, constraints: Constraints, kept: Kept | None = None) -> None:
        self.request, self.constraints, self._kept = request, constraints, kept
        self.limit: Kept | None = None
        """The only tokens whose logits it needs next, while it writes free text under a vocabulary."""
        self.speech_tokens = self.reasoning_tokens = 0
        self.reasoning = ""
        self.tokens: list[int] = []
        self.logprobs: list[float] = []
        """Under the distribution that each token was drawn from, so zero for a token that was fed."""
        self.cut_short = False
        # A generator of its own, so that a draw depends neither on the batch nor on the device.
        self._rng = Random(request.seed)

    def write(self, most_thought: int = 0, opened: bool = False) -> Writing[None]:
        """It first thinks for up to `most_thought` tokens. `opened` says that the prompt has begun the thought."""
        if most_thought:
            yield from self._think(most_thought, opened)
        yield from self._fill(self.request.form, " ?" if self.constraints.words_start_with_space else "")

    def _think(self, most: int, opened: bool) -> Writing[None]:
        """A thought ends where the model closes it or would end its turn, and at the cap it is closed for the model."""
        self._feed([] if opened else self.constraints.tokens(f"{THINK}\n"))
        start, free = len(self.tokens), self.constraints.matching(r"[^\x00]+")
        closing, closed = END_OF_THOUGHT.strip(), False
        while not closed and len(self.tokens) < start + most and self._draw((yield), free, may_end=True):
            closed = closing in self.constraints.text(self.tokens[-8:])
        self.reasoning = self.constraints.text(self.tokens[start:]).partition(closing)[0].strip()
        self._feed(self.constraints.tokens("\n\n" if closed else END_OF_THOUGHT))
        self.reasoning_tokens = len(self.tokens)

    def _fill(self, form: Form[Any], space: str) -> Writing[str]:
        """`space` is a pattern for what comes before the field, since tokens take their space with them."""
        start = len(self.tokens)
        if isinstance(form, Record):
            yield from self._follow(form.layout())
        elif isinstance(form, OneOf):
            verbs = form.verb_choice()
            yield from self._follow(form.layout(verbs.read((yield from self._fill(verbs, space)))))
        elif isinstance(form, Several):
            yield from self._pick(form, space)
        elif isinstance(form, Say):
            self.limit = self._kept
            yield from self._speak(form, space)
            self.limit = None
            self.speech_tokens += len(self.tokens) - start
        else:
            yield from self._match(self.constraints.matching(space + form.regex()))
        return self.constraints.text(self.tokens[start:]).strip()

    def _follow(self, layout: Layout) -> Writing[None]:
        for part in layout:
            if isinstance(part, str):
                self._feed(self.constraints.tokens(part.removesuffix(" ")))
            else:
                yield from self._fill(part, " ")

    def _pick(self, form: Several, space: str) -> Writing[None]:
        left = list(form.choice.spelled)
        for place in range(form.count):
            if place:
                self._feed(self.constraints.tokens(form.comma.removesuffix(" ")))
                space = " " * form.comma.endswith(" ")
            left.remove((yield from self._fill(Choice(left), space)))

    def _match(self, constraint: Constraint | Spellings) -> Writing[None]:
        while not constraint.must_end:
            if forced := constraint.forced():
                constraint.take(forced)
                self._feed(forced)
            elif not self._draw((yield), constraint, constraint.may_end):
                return

    def _speak(self, form: Say, space: str) -> Writing[None]:
        request, start = self.request, len(self.tokens)
        left = form.max_chars
        if request.lead and form.openers and (opener := (yield from self._open(form, space))):
            left -= len(opener) + 1
            space = " "
        own = len(self.tokens)
        lead = Lead(self.constraints, request.heard, form) if request.lead else None
        constraint = self.constraints.matching(space + Say(left).regex())
        last = min(
            len(self.tokens) + (request.max_tokens or form.max_chars * 4),
            self.reasoning_tokens + (request.room or 10**9),
        )
        while True:
            text = self.constraints.text(self.tokens[start:]).lstrip()
            if constraint.may_end and lead and lead.finished(text):
                return
            # Close to the limit long words are masked, so what followed would not be the model's own words.
            full = len(text) > form.max_chars - min(16, form.max_chars // 8)
            if constraint.must_end or (constraint.may_end and (full or len(self.tokens) >= last)):
                self.cut_short = True
                return
            logits = yield
            if lead:
                logits = lead.steer(logits, self.tokens[own:], text)
            if not self._draw(logits, constraint, constraint.may_end):
                return

    def _open(self, form: Say, space: str) -> Writing[str]:
        if self.limit is None:
            return (yield from self._fill(Choice(form.openers), space))
        # A pattern would also let an opener be spelt in other tokens than the vocabulary's.
        start, kept = len(self.tokens), set(self.limit.ids.tolist())
        spellings = (self.constraints.tokens(space[:1] + opener) for opener in form.openers)
        yield from self._match(Spellings(tokens for tokens in spellings if kept.issuperset(tokens)))
        return self.constraints.text(self.tokens[start:]).strip()

    def _feed(self, tokens: list[int]) -> None:
        self.tokens += tokens
        self.logprobs += [0.0] * len(tokens)

    def _draw(self, logits: torch.Tensor, constraint: Constraint | Spellings, may_end: bool) -> bool:
        """Add one token, or return False to end the field.

        Where the field may end, every token that cannot carry it on counts as a wish to end it. That is how
        "Player 1" is told from "Player 10" whatever follows the field.
        """
        values, mask = logits.numpy(), constraint.allowed(len(logits)).numpy()
        tokens = np.flatnonzero(mask)
        scores = np.append(values[tokens], _together(values[~mask]) if may_end else np.float32("-inf"))
        if self.request.temperature == 0:
            place, logprob = int(scores.argmax()), 0.0
        else:
            scores = (scores - scores.max()) / self.request.temperature
            cumulative = np.exp(scores).cumsum(dtype=float)
            place = int(cumulative.searchsorted(self._rng.random() * cumulative[-1], "right"))
            logprob = float(scores[place]) - math.log(cumulative[-1])
        if place == len(tokens):
            return False
        token = int(tokens[place])
        constraint.take([token])
        self.tokens.append(token)
        self.logprobs.append(round(logprob, 4))
        return True


def _together(logits: np.ndarray) -> np.float32:
    """One logit with the probability of all."""
    top = logits.max(initial=-np.inf)
    return top + np.log(np.exp(logits - top).sum()) if np.isfinite(top) else top
