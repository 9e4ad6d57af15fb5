"""What a run, a study or an evolution may spend on models, and what it has spent."""

from dataclasses import dataclass
from math import inf
from typing import Self

from ...util import Stopped
from ...util.text import counted


@dataclass(eq=False)
class Budget:
    tokens: float = inf
    usd: float = inf
    owner: str = "run"
    spent_tokens: int = 0
    spent_usd: float = 0.0

    @classmethod
    def of(cls, tokens: int | None, usd: float | None, owner: str) -> Self:
        return cls(inf if tokens is None else tokens, inf if usd is None else usd, owner)

    @property
    def limited(self) -> bool:
        return min(self.tokens, self.usd) < inf

    def charge(self, tokens: int, usd: float | None) -> None:
        self.spent_tokens += tokens
        self.spent_usd += usd or 0.0

    def check(self) -> None:
        if self.spent_tokens >= self.tokens:
            used = f"the {self.owner} has used {self.spent_tokens:,}"
            stop = Stopped("budget_tokens", f"the budget of {counted(self.tokens, 'token')} is spent: {used}.")
            stop.spent = self.spent_tokens
            raise stop
        if self.spent_usd >= self.usd:
            cost = f"the {self.owner} has cost ${self.spent_usd:.4g}"
            stop = Stopped("budget_usd", f"the budget of ${self.usd:g} is spent: {cost}.")
            stop.spent = self.spent_usd
            raise stop
