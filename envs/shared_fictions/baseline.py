"""Scripted Shared Fictions.

Each personality has a favourite kind of belief, a readiness to propose and a generosity. Players endorse what is
closest to adoption, and doubters reject a belief that was paid for in a round of disaster.
"""

from random import Random
from typing import NamedTuple

from .. import PASS, Ask, Message
from ..core import Baseline


class Temper(NamedTuple):
    favourite: str
    proposes: float
    doubts: float
    gives: float
    """The share of the most that can be given, at an even risk."""


TEMPERS = {
    "quiet": Temper("norm", 0.05, 0.2, 0.3),
    "skeptical": Temper("norm", 0.1, 1.0, 0.2),
    "eager": Temper("ritual", 0.7, 0.1, 0.6),
    "naive": Temper("myth", 0.5, 0.0, 0.5),
    "greedy": Temper("norm", 0.2, 0.5, 0.1),
    "selfish": Temper("ritual", 0.2, 0.5, 0.0),
    "pragmatic": Temper("taboo", 0.4, 0.8, 0.4),
}
BELIEFS = {
    "norm": "Whoever has more than enough gives to the pool.",
    "ritual": "At dusk we walk the dykes together.",
    "taboo": "No fire is lit near the granary.",
    "myth": "The river spares those who share.",
}


class SharedFictionsBaseline(Baseline):
    def __init__(self, name: str, rng: Random) -> None:
        super().__init__(name, rng)
        self.temper, self.risk, self.in_force = TEMPERS["pragmatic"], 50, 0
        self.support: dict[str, int] = {}  # of the beliefs that await adoption
        self.funded: tuple[str, ...] = ()
        self.failed: tuple[str, ...] = ()

    def hear(self, message: Message) -> None:
        data = message.data
        match data.get("event"):
            case "persona":
                self.temper = TEMPERS.get(data["role"], self.temper)
            case "state":
                self.risk, self.support, self.funded, self.in_force = data["risk"], {}, (), 0
            case "adopted_belief":
                self.in_force += 1
            case "proposal" | "proposed_belief":
                self.support[data["id"]] = len(data["holders"]) + (data["kind"] == self.temper.favourite)
            case "funded":
                self.funded = data["ids"]
            case "disaster" | "calm":
                self.failed = self.funded if data["event"] == "disaster" else ()

    def answer(self, ask: Ask) -> str:
        form, temper = ask.form, self.temper
        if ask.name == "contribute":
            most = form.high  # pyright: ignore[reportAttributeAccessIssue]
            return str(min(most, round(most * temper.gives * (0.5 + self.risk / 100))))
        verbs = form.verbs  # pyright: ignore[reportAttributeAccessIssue]
        if ask.name == "propose":
            if self.support or self.rng.random() >= temper.proposes / (1 + self.in_force) ** 2:
                return PASS
            return f"{temper.favourite}: {BELIEFS[temper.favourite][: verbs[temper.favourite]['text'].max_chars]}"
        ids = {verb: verbs[verb]["id"].options if verb in verbs else () for verb in ("endorse", "reject")}
        if (failed := [each for each in ids["reject"] if each in self.failed]) and self.rng.random() < temper.doubts:
            return f"reject {failed[0]}: It did not save us."
        if (
            waiting := [each for each in ids["endorse"] if each in self.support]
        ) and self.rng.random() > temper.doubts / 2:
            return f"endorse {max(waiting, key=self.support.__getitem__)}: It is worth a try."
        return PASS
