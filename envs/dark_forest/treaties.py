"""Who is allied with whom, and which offers stand."""

from collections.abc import Sequence


class Treaties:
    def __init__(self, civilisations: Sequence[str]) -> None:
        self._allies: dict[str, list[str]] = {name: [] for name in civilisations}
        self._offers: dict[tuple[str, str], int] = {}  # the last epoch in which each can be accepted

    def allies(self, name: str) -> list[str]:
        return list(self._allies[name])

    @property
    def pairs(self) -> list[tuple[str, str]]:
        return [(name, ally) for name, allies in self._allies.items() for ally in allies if name < ally]

    def offer(self, sender: str, partner: str, epoch: int, until: int) -> bool:
        """Returns whether this meets an offer from the other side, and so makes an alliance."""
        if self._offers.get((partner, sender), 0) < epoch:
            self._offers[sender, partner] = until
            return False
        self.end(sender, partner)
        self._allies[sender].append(partner)
        self._allies[partner].append(sender)
        return True

    def end(self, first: str, second: str) -> None:
        """End their alliance, and any offer between them."""
        for one, other in ((first, second), (second, first)):
            self._offers.pop((one, other), None)
            if other in self._allies[one]:
                self._allies[one].remove(other)
