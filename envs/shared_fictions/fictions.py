"""A belief and its life: proposed, adopted, and in the end abandoned or lapsed."""

from dataclasses import dataclass, field
from typing import Literal

Status = Literal["proposed", "adopted", "abandoned", "lapsed"]


@dataclass(kw_only=True)
class Fiction:
    id: str
    kind: str
    text: str
    author: str
    placebo: bool
    status: Status = "proposed"
    stances: dict[str, bool] = field(default_factory=dict)
    """Whether each player who has spoken on it holds it. A stance lasts until its player changes it."""
    idle_rounds: int = 0
    """Rounds in a row in which it was not adopted, or not funded."""

    @property
    def holders(self) -> list[str]:
        return [player for player, holds in self.stances.items() if holds]

    @property
    def opponents(self) -> list[str]:
        return [player for player, holds in self.stances.items() if not holds]

    def supported(self, quorum: int) -> bool:
        return len(self.holders) >= quorum and len(self.holders) > len(self.opponents)
