"""Whole-number balances in which every change has a recorded reason."""

from collections.abc import Iterator, Mapping
from typing import Any


class Accounts(Mapping[str, int]):
    def __init__(self, balances: Mapping[str, int]) -> None:
        self._balances = dict(balances)
        self._entries: list[dict[str, Any]] = []

    def __getitem__(self, owner: str) -> int:
        return self._balances[owner]

    def __iter__(self) -> Iterator[str]:
        return iter(self._balances)

    def __len__(self) -> int:
        return len(self._balances)

    def add(self, owner: str, amount: int, reason: str) -> None:
        if amount:
            self._balances[owner] += amount
            self._entries.append({"owner": owner, "amount": amount, "reason": reason})

    def move(self, source: str, target: str, amount: int, reason: str) -> None:
        self.add(source, -amount, reason)
        self.add(target, amount, reason)

    def settle(self) -> list[dict[str, Any]]:
        """Write off any debt under the reason `floor`, and return the entries since the last settlement."""
        for owner, balance in self._balances.items():
            self.add(owner, max(0, -balance), "floor")
        entries, self._entries = self._entries, []
        return entries
