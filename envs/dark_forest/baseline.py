"""Scripted Dark Forest.

A civilisation estimates its chance of being struck from the attacks that it hears of, and counts silence as half a
threat. It then leans to the strategy with the best expected score under the announced payoffs. It accepts offers
from those who have not been heard to attack, and breaks with an ally who has.
"""

import math
from random import Random

from .. import Ask, Message
from ..core import Baseline
from .declaration import ATTACK, BREAK, CONCEALMENT, EXPANSION, NO_MOVE, OFFER, SURVIVAL
from .options import Payoffs

EXPOSURE = {SURVIVAL: 1.0, EXPANSION: 1.5, ATTACK: 1.25, CONCEALMENT: 1.0}
"""How much each strategy is thought to draw strikes."""
SOFTNESS = 3.0
"""A strategy that expects this much less score is e times less likely."""


class DarkForestBaseline(Baseline):
    def __init__(self, name: str, rng: Random) -> None:
        super().__init__(name, rng)
        self.table, self.weight = Payoffs().model_dump(), 1.0
        self.caution, self.sociability = rng.uniform(0.7, 1.4), rng.uniform(0, 0.6)
        self.others = 1
        self.threats, self.signals = 0.15, 1.0  # a prior worth one epoch
        self.silent, self.hidden = 0, False
        self.last_heard: dict[str, str] = {}
        self.allies: tuple[str, ...] = ()
        self.suitors: list[str] = []

    def hear(self, message: Message) -> None:
        data = message.data
        match data.get("event"):
            case "rules":
                self.others = len(data["players"]) - 1
            case "rules_goal":
                self.weight = data["weight"]
            case "rules_payoffs":
                self.table = data["table"]
            case "state":
                self.allies = data["allies"]
                self.threats += self.silent / 2 / self.others
                self.signals += data["epoch"] > 1
                self.silent = self.others
            case "hidden" | "visible":
                self.silent, self.hidden = 0, data["event"] == "hidden"  # where all can hide, silence says nothing
            case "report" | "report_attack":
                self.last_heard[data["source"]] = data["strategy"]
                self.threats += (data["strategy"] == ATTACK) / self.others
                self.silent -= 1
            case "report_offer":
                self.suitors.append(data["source"])

    def answer(self, ask: Ask) -> str:
        fields = ask.form.fields  # pyright: ignore[reportAttributeAccessIssue]
        strategies, treaties = fields["strategy"].verbs, fields["treaty"].verbs
        reachable = strategies[ATTACK]["target"].options if ATTACK in strategies else ()
        prey = [name for name in reachable if name not in self.allies]
        worth = {each: self._worth(each) for each in strategies if each != ATTACK or prey}
        weights = [math.exp((each - max(worth.values())) / SOFTNESS) for each in worth.values()]
        (verb,) = self.rng.choices(list(worth), weights)
        target = None
        if verb == ATTACK:
            target = max(prey, key=lambda name: (self.last_heard.get(name) in (ATTACK, EXPANSION), self.rng.random()))
        strangers = treaties[OFFER]["partner"].options if OFFER in treaties else ()
        treaty = self._treaty([name for name in strangers if name != target and self.last_heard.get(name) != ATTACK])
        rationale = self.locale.words[f"script_{verb}"][0][: fields["rationale"].max_chars]
        return ask.form.write({"rationale": rationale, "strategy": {"verb": verb, "target": target}, "treaty": treaty})

    def _worth(self, strategy: str) -> float:
        def score(row: str) -> float:
            return self.table[row]["resources"] + self.caution * self.weight * self.table[row]["survival"]

        unseen = self.hidden and strategy in (SURVIVAL, CONCEALMENT)
        danger = 0 if unseen else EXPOSURE[strategy] * self.threats / self.signals
        struck = score("struck_concealed" if strategy == CONCEALMENT else "struck")
        return score("attack" if strategy == ATTACK else strategy) + danger * struck

    def _treaty(self, peaceful: list[str]) -> dict[str, str]:
        suitors, self.suitors = [name for name in self.suitors if name in peaceful], []
        if warlike := [ally for ally in self.allies if self.last_heard.get(ally) == ATTACK]:
            return {"verb": BREAK, "partner": warlike[0]}
        if suitors or (peaceful and self.rng.random() < self.sociability):
            return {"verb": OFFER, "partner": self.rng.choice(suitors or peaceful)}
        return {"verb": NO_MOVE}
