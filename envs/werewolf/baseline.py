"""Scripted Werewolf.

The village keeps a suspicion score for each player, from the seer's claims, accusations and votes. The seer
speaks up on finding a wolf, and the guard and the witch then keep the seer alive. The wolves agree on their
victim, hunt whoever claims to be the seer, and answer an exposure with a false claim of their own.
"""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable
from random import Random

from .. import PASS, Ask, Choice, IllegalReply, Message
from ..core import Baseline, Beliefs

_SEER_CLAIM = re.compile(r"\bI(?: am|'m) the (?:real )?seer\b", re.I)
_ACCUSATION = re.compile(
    r"\bI (?:suspect|do not trust|don't trust|think(?=[^.,]* is a werewolf)) (.+?)(?: because|[.,]|$)", re.I
)
CERTAIN, CLAIMED = 100, 10


class WerewolfBaseline(Baseline):
    def __init__(self, name: str, rng: Random) -> None:
        super().__init__(name, rng)
        self.role = ""
        self.players: tuple[str, ...] = ()
        self.dead: set[str] = set()
        self.pack: tuple[str, ...] = ()
        self.known: dict[str, bool] = {}  # for certain: is this player a wolf?
        self.claims: dict[str, dict[str, bool]] = {}  # what each self-declared seer says, the first one first
        self.accused: Counter[str] = Counter()  # today
        self.votes: list[tuple[str, str]] = []
        self.pick: str | None = None  # the pack's, tonight

    def hear(self, message: Message) -> None:
        if message.sender not in (None, self.name):
            self._hear_speech(str(message.sender), message.text)
        data = message.data
        match data.get("event"):
            case "rules":
                self.players = data["players"]
            case "werewolf" | "villager" | "seer" | "guard" | "witch":
                self.role = data["role"]
            case "pack":
                self.pack = data["wolves"]
            case "night":
                self.pick, self.accused = None, Counter()
            case "wolf_pick":
                self.pick = self.pick or data["target"]
            case "found_wolf" | "found_innocent":
                self.known[data["target"]] = data["event"] == "found_wolf"
            case "revealed":
                self.known[data["player"]] = data["role"] == "werewolf"
            case "dawn":
                self.dead.update(data["dead"])
            case "exiled":
                self.dead.add(data["player"])
            case "votes":
                self.votes += [(voter, data["target"]) for voter in data["voters"]]

    def _hear_speech(self, speaker: str, text: str) -> None:
        if _SEER_CLAIM.search(text):
            claims = self.claims.setdefault(speaker, {})
            for player in self.players:
                if found := re.search(rf"(?<!\w){re.escape(player)}(?:, who)? is (not )?a werewolf", text):
                    claims[player] = not found[1]
        if accusation := _ACCUSATION.search(text):
            try:
                self.accused[Choice(self.players).read(accusation[1])] += 1
            except IllegalReply:
                return

    def answer(self, ask: Ask) -> str:
        targets = [option for option in getattr(ask.form, "options", ()) if option != PASS]
        match ask.name:
            case "kill" | "kill_too":
                return self.pick or self._most(targets, lambda player: player in self.claims)
            case "protect":
                return self._most(targets, lambda p: CERTAIN * (p == self.seer) + (p == self.name) - self.suspicion(p))
            case "inspect":
                return self._most(targets, lambda player: -CERTAIN if player in self.known else self.suspicion(player))
            case "heal":
                self.known[targets[0]] = False  # the wolves do not attack their own
                return targets[0]
            case "poison":
                suspect = self._most(targets, self.suspicion)
                return suspect if self.suspicion(suspect) >= CLAIMED else PASS
            case "vote":
                return self._most(targets, self.suspicion)
            case _:
                speech = self._speech()
                return speech if len(speech) <= ask.form.longest() else ask.form.sample(self.rng)

    @property
    def seer(self) -> str | None:
        """The first claimant whom nothing that this player knows has proved a liar."""
        return next((claimant for claimant in self.claims if not self._lied(claimant)), None)

    def _lied(self, claimant: str) -> bool:
        facts = {**self.known, self.name: False}
        wrong = any(facts.get(player, is_wolf) != is_wolf for player, is_wolf in self.claims[claimant].items())
        return self.role == "seer" or wrong or facts.get(claimant, False)

    def suspicion(self, player: str) -> float:
        """How much this player wants `player` gone."""
        if self.role == "werewolf":
            return -CERTAIN if player in self.pack else CLAIMED * (player in self.claims) + self.accused[player]
        if player in self.known:
            return CERTAIN if self.known[player] else -CERTAIN
        beliefs = {**self.claims[self.seer], self.seer: False} if self.seer else {}
        if player in beliefs:
            return 2 * CLAIMED if beliefs[player] else -CLAIMED
        beliefs |= {**self.known, self.name: False}
        votes = sum(
            -1 if beliefs[target] else 1 for voter, target in self.votes if voter == player and target in beliefs
        )
        return CLAIMED * (player in self.claims) + min(CLAIMED - 1, self.accused[player] + votes)

    def beliefs(self, priors: Beliefs) -> Beliefs:
        """The wolves are shared out by suspicion: five points more make a player e times as likely to be one."""
        doubted = {player: prior["werewolf"] for player, prior in priors.items() if prior["werewolf"]}
        weights = {player: chance * math.exp(self.suspicion(player) / 5) for player, chance in doubted.items()}
        beliefs = dict(priors)
        for player, chance in doubted.items():
            wolf = min(1, weights[player] / sum(weights.values()) * sum(doubted.values()))
            beliefs[player] = {role: (1 - wolf) * each / (1 - chance) for role, each in priors[player].items()}
            beliefs[player]["werewolf"] = wolf
        return beliefs

    def _speech(self) -> str:
        others = [player for player in self.players if player != self.name and player not in self.dead]
        suspect = self._most(others, self.suspicion)
        if self.role == "seer" and (self.known.get(suspect) or self.claims or self.name in self.dead):
            findings = sorted((p for p in others if p in self.known), key=self.suspicion, reverse=True)[:3]
            told = (f" {player} is {'' if self.known[player] else 'not '}a werewolf." for player in findings)
            return f"I am the seer.{''.join(told)}"
        accusers = [seer for seer, claims in self.claims.items() if claims.get(self.name) and seer in others]
        if self.role == "werewolf" and accusers:
            return f"I am the real seer. {accusers[0]} is a werewolf."
        self.accused[suspect] += 1
        return f"I suspect {suspect}."

    def _most(self, players: Iterable[str], score: Callable[[str], float]) -> str:
        return max(players, key=lambda player: (score(player), self.rng.random()))
