"""Scripted Werewolf.

The village keeps a suspicion score for each player, from the seer's claims, accusations and votes. The seer
speaks up on finding a wolf, and the others then keep the seer alive. The wolves agree on their victim, hunt whoever
claims to be the seer, and answer an exposure with a false claim of their own. What a role adds is in its class.
A player who accuses another gives the weightiest reason that it has, which is always true.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random

from ..core import PASS, Ask, Baseline, Beliefs, Locale, Message, Say
from .bidding import HIGHEST_BID
from .claims import claims_in, players_in
from .roles import CERTAIN, CLAIMED, SEER, WOLVES, Role

STANDING = 0.2
"""How likely a player with nothing to say is to stand for sheriff."""


class WerewolfBaseline(Baseline):
    def __init__(self, name: str, rng: Random) -> None:
        super().__init__(name, rng)
        self.style = Random(str(rng.getstate()[1][:8]))  # draws the wording, so that no move depends on it
        self.is_brief = self.has_bid = False
        self.role: type[Role] = Role
        self.players: tuple[str, ...] = ()
        self.cast: Mapping[str, int] = {}
        self.dead: set[str] = set()
        self.pack: tuple[str, ...] = ()
        self.known: dict[str, bool] = {}  # for certain: is this player a wolf?
        self.claims: dict[str, dict[str, bool]] = {}  # what each self-declared seer says, the first one first
        self.cards_claimed: dict[str, str] = {}  # the claims that gave a wolf away
        self.accused: Counter[str] = Counter()  # today
        self.last_accuser: dict[str, str] = {}  # today, by the accused
        self.votes: list[tuple[str, str]] = []
        self.pick: str | None = None  # the pack's, tonight
        self.plan: str | None = None  # the first victim that the pack has talked of tonight
        self.in_secret = False
        self.has_spoken = False  # today

    @property
    def role_classes(self) -> Mapping[str, type[Role]]:
        return self.game.Options.role_classes  # pyright: ignore[reportAttributeAccessIssue]

    @property
    def others(self) -> list[str]:
        return [player for player in self.players if player != self.name and player not in self.dead]

    def hear(self, message: Message) -> None:
        if message.sender and self.in_secret:
            named = players_in(message.text, self.players, self.locale)
            self.plan = self.plan or next((player for player in named if player not in self.pack), None)
        elif message.sender:
            self._hear_speech(str(message.sender), message.text)
        data = message.data
        match data.get("event"):
            case "rules":
                self.players, self.cast = data["players"], data["cast"]
            case str(role) if role in self.role_classes and message.kind == "persona":
                self.role = self.role_classes[role]
            case "pack":
                self.pack = data["wolves"]
            case "night":
                self.pick = self.plan = None
                self.accused, self.last_accuser, self.has_spoken = Counter(), {}, False
            case "pack_meets" | "pack_parts":
                self.in_secret = data["event"] == "pack_meets"
            case "wolf_pick":
                self.pick = self.pick or data["target"]
            case "found_wolf" | "found_innocent":
                self.known[data["target"]] = data["event"] == "found_wolf"
            case "found_role" | "revealed" | "shown":
                self.known[data.get("target") or data["player"]] = self.role_classes[data["role"]].side == WOLVES
            case "dawn":
                self.dead.update(data["dead"])
            case "exiled" | "died":
                self.dead.add(data["player"])
            case "votes":
                self.votes += [(voter, data["target"]) for voter in data["voters"]]

    def _hear_speech(self, speaker: str, text: str) -> None:
        claimed, findings, accused = _understood(self.game, self.locale, tuple(self.players), text)
        self.accused.update(accused)
        if speaker == self.name:
            return
        self.last_accuser |= dict.fromkeys(accused, speaker)
        if SEER in claimed:
            self.claims.setdefault(speaker, {}).update(findings)
        for role in claimed - {SEER}:  # a confession, or a claim to the only card of this player's own role
            if self.role_classes[role].side == WOLVES or (role == self.role.name and self.cast[role] == 1):
                self.known.setdefault(speaker, True)
                self.cards_claimed[speaker] = role

    def answer(self, ask: Ask) -> str:
        targets = [option for option in getattr(ask.form, "options", ()) if option != PASS]
        match ask.name:
            case "kill" | "kill_too":
                return self._victim(targets)
            case "vote":
                return self.most(targets, self.suspicion)
            case "elect" | "badge":
                return self.most(targets, lambda player: -self.suspicion(player)) if targets else PASS
            case "first_speaker":
                return self.most(targets, self.suspicion)  # a suspect should speak before it has heard the others
            case "stand":
                leads = self.role.name == SEER or (self.role.side == WOLVES and self.pack[:1] in ((), (self.name,)))
                return "yes" if leads or (self.role.side != WOLVES and self.rng.random() < STANDING) else "no"
            case "bid":
                self.has_bid = True
                return str(self._bid())
            case _ if isinstance(ask.form, Say):
                brief, full = self._speeches(ask)
                if len(brief) > ask.form.longest():
                    return ask.form.sample(self.rng)
                return full if len(full) <= ask.form.longest() else brief
        return self.role.scripted(self, ask, targets) if targets else ask.form.sample(self.rng)

    # What it believes

    @property
    def seer(self) -> str | None:
        """The first claimant whom nothing that this player knows has proved a liar."""
        return next((claimant for claimant in self.claims if not self._lied(claimant)), None)

    def _lied(self, claimant: str) -> bool:
        facts = {**self.known, self.name: False}
        wrong = any(facts.get(player, is_wolf) != is_wolf for player, is_wolf in self.claims[claimant].items())
        return self.role.name == SEER or wrong or facts.get(claimant, False)

    def suspicion(self, player: str) -> float:
        """How much this player wants `player` gone."""
        if self.role.side == WOLVES:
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
        wolf_roles = {name for name, role in self.role_classes.items() if role.side == WOLVES}
        chances = {player: sum(prior.get(role, 0) for role in wolf_roles) for player, prior in priors.items()}
        doubted = {player: chance for player, chance in chances.items() if 0 < round(chance, 9) < 1}
        weights = {player: chance * math.exp(self.suspicion(player) / 5) for player, chance in doubted.items()}
        beliefs = dict(priors)
        for player, chance in doubted.items():
            wolf = min(1, weights[player] / sum(weights.values()) * sum(doubted.values()))
            scales = {True: wolf / chance, False: (1 - wolf) / (1 - chance)}
            beliefs[player] = {role: prior * scales[role in wolf_roles] for role, prior in priors[player].items()}
        return beliefs

    def most(self, players: Iterable[str], score: Callable[[str], float]) -> str:
        """The one with the highest score, drawn at random in a tie."""
        return max(players, key=lambda player: (score(player), self.rng.random()))

    def likely_wolf(self, players: Iterable[str]) -> str | None:
        suspect = self.most(players, self.suspicion)
        return suspect if self.suspicion(suspect) >= CLAIMED else None

    def _victim(self, prey: Sequence[str]) -> str:
        agreed = self.pick or self.plan
        return agreed if agreed and agreed in prey else self.most(prey, lambda player: player in self.claims)

    # What it says

    def say(self, line: str, player: str = "", **fields: str) -> str:
        """One of the locale's `script_` lines, in any of its `varied_` wordings where there is room."""
        varied = f"varied_{line}"
        has_choice = varied in self.locale.words and varied not in self.locale.lacking and not self.is_brief
        text = self.style.choice(self.locale.words[varied]) if has_choice else self.locale.words[f"script_{line}"][0]
        return text.format(player=player, **fields)

    def _speeches(self, ask: Ask) -> Iterator[str]:
        """What it has to say, in brief and then in full."""
        campaigning = ask.name == "campaign"
        if ask.name == "plot":
            target = self._victim([player for player in self.others if player not in self.pack])
        else:
            target, self.has_spoken = self.most(self.others, self.suspicion), not campaigning
        for brief in (True, False):
            self.is_brief = brief
            if ask.name == "plot":
                yield self.say("plot", target)
            else:
                yield self.role.scripted_speech(self, target, campaigning) or self._accusation(target)

    def _accusation(self, suspect: str) -> str:
        reason, other = self._reason(suspect)
        if self.has_bid:  # to name a player is to favour its next bid
            other = self.locale.words["unnamed"][0]
        self.is_brief |= f"reason_{reason}" in self.locale.lacking
        because = self.style.choice(self.locale.words[f"reason_{reason}"]).format(player=suspect, other=other)
        return self.say("suspect", suspect, reason=because)

    def _reason(self, suspect: str) -> tuple[str, str]:
        """One of the locale's `reason_` lists, and the other player whom it names."""
        if role := self.cards_claimed.get(suspect):
            return "confessed" if self.role_classes[role].side == WOLVES else "stolen_card", ""
        findings, seer = self.claims.get(suspect, {}), self.seer
        if findings.get(self.name):
            return "names_me", ""
        if seer and self.claims[seer].get(suspect):
            return "named", seer
        if suspect in self.claims:
            wrong = [player for player, is_wolf in findings.items() if self.known.get(player, is_wolf) != is_wolf]
            return ("wrong", wrong[0]) if wrong else ("claims", "")
        targets = [target for voter, target in self.votes if voter == suspect]
        if seer in targets:
            return "voted_seer", str(seer)
        if self.name in targets:
            return "voted_me", ""
        if suspect in self.last_accuser:
            return "accused", self.last_accuser[suspect]
        cleared = [target for target in targets if self.suspicion(target) <= -CLAIMED and target not in self.pack]
        return ("voted", cleared[-1]) if cleared else ("hunch", "")

    def _bid(self) -> int:
        if self.has_spoken:
            return 0
        has_news = self.role.scripted_speech(self, self.most(self.others, self.suspicion), False)
        return HIGHEST_BID if has_news else 3 if self.accused[self.name] else self.rng.randint(1, 2)


@lru_cache(maxsize=4096)
def _understood(
    game: type, locale: Locale, players: tuple[str, ...], speech: str
) -> tuple[set[str], dict[str, bool], list[str]]:
    """The roles that a speech claims, whom it calls a wolf or innocent, and whom it accuses first."""
    named = players_in(speech, players, locale)

    claims, findings, accusations = claims_in(game, locale), {}, {}
    for player in named:
        for phrases, is_wolf in (("calls_wolf", True), ("calls_innocent", False)):
            if claims.says(phrases, speech, player):
                findings[player] = is_wolf
        if (place := claims.place_of("accuses", player, speech)) is not None:
            accusations[player] = place
    return claims.roles(speech), findings, sorted(accusations, key=accusations.__getitem__)[:1]
