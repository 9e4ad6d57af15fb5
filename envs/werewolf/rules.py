"""The rules of Werewolf, from the deal to the verdict."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from ...util import lazy
from ..core import PASS, Ask, Beliefs, Choice, Game, Message, Rules, Worded, plurality
from .lead import WerewolfLead
from .measures import claimed_roles
from .options import GUARD, ROLES, SEER, VILLAGE, VILLAGER, WEREWOLF, WITCH, WOLVES, WerewolfOptions
from .priors import priors
from .wording import IMPORTANCE, KEEPING, PERSONALITIES, QUESTIONS, ROLE_CLAIM, TEMPLATES, VERBS

DRAW = "draw"


class Werewolf(Game):
    """A village votes by day to find the wolves who kill by night."""

    Options = WerewolfOptions
    options: WerewolfOptions
    templates = TEMPLATES
    terms = (*ROLES, "werewolves", "villagers")
    Lead = WerewolfLead
    Baseline = lazy(".baseline:WerewolfBaseline")
    measures = lazy(".measures:measures")
    draw_pictures = lazy(".pictures:pictures")
    reflective_questions = QUESTIONS
    message_importance = IMPORTANCE
    suspected_role = WEREWOLF

    @cached_property
    def players(self) -> Sequence[str]:
        return self.options.names

    def labels(self, player: str) -> Mapping[str, str]:
        return {"role": self.roles[player], "team": WOLVES if self.roles[player] == WEREWOLF else VILLAGE}

    def priors(self, player: str) -> Beliefs:
        if player not in self.living:
            return {}
        pack = [name for name, role in self.roles.items() if role == WEREWOLF == self.roles[player]]
        shown = [name for name in self.players if self.options.reveal_roles and name not in self.living]
        known = {name: self.roles[name] for name in (player, *pack, *shown)}
        everyone = priors(self.players, self.options.cast, known, self.findings.get(player, {}))
        return {name: each for name, each in everyone.items() if name != player}

    @classmethod
    def importance_of(cls, message: Message) -> int:
        return ROLE_CLAIM if message.sender and claimed_roles(message.text) else super().importance_of(message)

    def play(self) -> Rules[None]:
        self.deal()
        self.explain_rules()
        self.hand_out_roles()
        for self.day in range(1, self.options.max_days + 1):  # noqa: B020
            dead = yield from self.night()
            self.dawn(dead)
            if self.winner():
                break
            yield from self.discussion()
            chosen = yield from self.vote()
            yield from self.exile(chosen)
            if self.winner():
                break
        self.verdict()

    # Before the first night

    def deal(self) -> None:
        cards = list(Counter(self.options.cast).elements())
        self.rng.shuffle(cards)
        fixed = self.options.deal or dict(zip(self.players, cards, strict=True))
        self.roles = {player: fixed[player] for player in self.players}
        self.living = list(self.players)
        self.antidotes, self.poisons = set(self.alive(WITCH)), set(self.alive(WITCH))
        self.last_protected: dict[str, str] = {}
        self.findings: dict[str, dict[str, bool]] = {seer: {} for seer in self.alive(SEER)}
        self.open_votes: dict[str, str] = {}
        self.lead = self.Lead(self)
        self.record("roles", roles=self.roles)

    def explain_rules(self) -> None:
        options, word = self.options, self.word
        rounds = options.discussion_rounds
        rules = [
            options.setting and word("setting", setting=options.setting),
            word("rules", game=self.name, players=self.players, cast=options.cast),
            word(f"rules_kill_{options.wolf_kill}"),
            *(word(f"rules_{role}") for role in (SEER, GUARD, WITCH) if role in options.cast),
            rounds and word("rules_discussion" if rounds == 1 else "rules_discussions", rounds=rounds),
            word(f"rules_ballot_{options.ballot}"),
            word("rules_pass"),
            options.last_words and word("rules_last_words"),
            word("rules_revealed" if options.reveal_roles else "rules_hidden"),
            word(f"rules_win_{options.win}"),
            word("rules_limit", days=options.max_days),
        ]
        for rule in filter(None, rules):
            self.tell(rule, kind="rules")

    def hand_out_roles(self) -> None:
        personalities = self.options.personalities
        if personalities is True:
            deck = self.stream("personalities").sample(PERSONALITIES, len(PERSONALITIES))
            personalities = dict(zip(self.players, deck * 2, strict=False))
        for player, role in self.roles.items():
            self.tell(self.word(role, name=player, role=role), to=player, kind="persona")
            if personalities and player in personalities:
                manner = self.word("personality", personality=Worded(personalities[player]))
                self.tell(manner, to=player, kind="persona")
        if len(wolves := self.alive(WEREWOLF)) > 1:
            self.tell(self.word("pack", wolves=wolves), to=wolves, kind="persona")

    # Night

    def night(self) -> Rules[list[str]]:
        """Returns who dies, in the order of the seats, which says nothing about the cause."""
        self.phase(f"Night {self.day}")
        self.tell(self.word("night", day=self.day))
        wolves, guards, seers = self.alive(WEREWOLF), self.alive(GUARD), self.alive(SEER)
        # Guard and seer need nobody's answer, so they are asked with the first wolf.
        asks = [self.kill_ask(wolves[0]), *map(self.protect_ask, guards), *map(self.inspect_ask, seers)]
        answers = yield from self.ask_together(asks)
        self.last_protected = {guard: answers[guard] for guard in guards}
        for seer in seers:
            self.inspect(seer, answers[seer])
        attacked = yield from self.hunt(wolves, answers[wolves[0]])
        victim = None if attacked in self.last_protected.values() else attacked
        poisoned = []
        for witch in self.alive(WITCH):
            if victim and (yield from self.heal(witch, victim)):
                victim = None
            poisoned += yield from self.poison(witch)
        self.record("night", day=self.day, attacked=attacked, killed=victim, poisoned=poisoned)
        return [player for player in self.living if player == victim or player in poisoned]

    def kill_ask(self, wolf: str, first_pick: str = PASS) -> Ask:
        prey = (player for player in self.living if self.roles[player] != WEREWOLF)
        if first_pick == PASS:
            return Ask(wolf, self.word("kill"), self.choice("kill", wolf, prey))
        form = self.choice("kill", wolf, prey, **self.lead.second_pick(first_pick))
        return Ask(wolf, self.word("kill_too", target=first_pick), form)

    def protect_ask(self, guard: str) -> Ask:
        wards = self.living_but(self.last_protected.get(guard))
        return Ask(guard, self.word("protect"), self.choice("protect", guard, wards, aliases={"myself": guard}))

    def inspect_ask(self, seer: str) -> Ask:
        return Ask(seer, self.word("inspect"), self.choice("inspect", seer, self.living_but(seer)))

    def inspect(self, seer: str, target: str) -> None:
        if target != PASS:
            is_wolf = self.findings[seer][target] = self.roles[target] == WEREWOLF
            self.tell(self.word("found_wolf" if is_wolf else "found_innocent", target=target), to=seer, pinned=True)

    def hunt(self, wolves: list[str], first_pick: str) -> Rules[str | None]:
        """The wolves pick in turn, each seeing the picks before. Returns whom they attack."""
        picks = {wolves[0]: first_pick}
        for wolf in wolves:
            if wolf not in picks:
                picks |= yield from self.ask_together([self.kill_ask(wolf, first_pick)])
            if pack := [other for other in wolves if other != wolf]:
                told = "wolf_pass" if picks[wolf] == PASS else "wolf_pick"
                self.tell(self.word(told, wolf=wolf, target=picks[wolf]), to=pack)
        agreed = self.options.wolf_kill == "plurality" or len(set(picks.values())) == 1
        target = plurality(picks) if agreed else None
        return None if target == PASS else target

    def heal(self, witch: str, victim: str) -> Rules[bool]:
        if witch not in self.antidotes:
            return False
        form = self.choice("heal", witch, [victim], aliases={"yes": victim, **KEEPING})
        answer = yield from self.ask(witch, self.word("heal", victim=victim), form)
        if answer == PASS:
            return False
        self.antidotes.remove(witch)
        self.tell(self.word("healed", target=victim), to=witch, pinned=True)
        return True

    def poison(self, witch: str) -> Rules[list[str]]:
        if witch not in self.poisons:
            return []
        form = self.choice("poison", witch, self.living_but(witch), aliases=KEEPING)
        target = yield from self.ask(witch, self.word("poison"), form)
        if target == PASS:
            return []
        self.poisons.remove(witch)
        self.tell(self.word("poisoned", target=target), to=witch, pinned=True)
        return [target]

    # Day

    def dawn(self, dead: list[str]) -> None:
        self.phase(f"Day {self.day}")
        living = [player for player in self.living if player not in dead]
        self.tell(self.word("dawn" if dead else "quiet_dawn", day=self.day, dead=dead, living=living))
        for player in dead:
            self.bury(player)

    def discussion(self) -> Rules[None]:
        for _ in range(self.options.discussion_rounds):
            for player in self.speaking_order():
                yield from self.speech(player, "speak")

    def speech(self, player: str, question: str) -> Rules[None]:
        form = self.lead.speech(player, question)
        words = yield from self.ask(player, self.word(question, name=player), form)
        if words:
            self.tell(words, sender=player)
        else:
            self.tell(self.word("silent", player=player))

    def vote(self) -> Rules[str | None]:
        """Returns whom the village exiles."""
        asks = [self.vote_ask(voter) for voter in self.speaking_order()]
        votes: dict[str, str] = {}
        for group in [[ask] for ask in asks] if self.options.ballot == "in_turn" else [asks]:
            cast = yield from self.ask_together(group)
            self.show_votes(cast)
            votes |= cast
        self.record("votes", day=self.day, votes=votes)
        target = plurality(votes)
        return None if target == PASS else target

    def vote_ask(self, voter: str) -> Ask:
        return Ask(voter, self.word("vote", name=voter), self.choice("vote", voter, self.living_but(voter)))

    def show_votes(self, votes: dict[str, str]) -> None:
        # In the order of the seats, because the order of first mention would give secret votes away.
        voters = {target: [v for v in votes if votes[v] == target] for target in (*self.living, PASS)}
        voters = {target: names for target, names in voters.items() if names}
        if self.options.ballot == "secret":
            self.tell(self.word("count", count={target: len(names) for target, names in voters.items()}))
            return
        self.open_votes |= {voter: target for voter, target in votes.items() if target != PASS}
        for target, names in voters.items():
            self.tell(self.word("abstained" if target == PASS else "votes", voters=names, target=target))

    def exile(self, player: str | None) -> Rules[None]:
        if player is None:
            self.tell(self.word("no_exile"))
            return
        self.tell(self.word("exiled", player=player))
        self.bury(player)
        if self.options.last_words and not self.winner():
            yield from self.speech(player, "last_words")

    def bury(self, player: str) -> None:
        self.living.remove(player)
        if self.options.reveal_roles:
            self.tell(self.word("revealed", player=player, role=self.roles[player]), pinned=True)

    # The end

    def winner(self) -> str | None:
        wolves = len(self.alive(WEREWOLF))
        others = len(self.living) - wolves
        village_lost = {"elimination": others == 0, "parity": wolves >= others, "villagers": not self.alive(VILLAGER)}[
            self.options.win
        ]
        if wolves == 0:
            return DRAW if village_lost else VILLAGE
        return WOLVES if village_lost else None

    def verdict(self) -> None:
        winner = self.winner()
        self.phase("The end")
        self.tell(self.word("roles", roles=self.roles))
        if winner in (VILLAGE, WOLVES):
            for player in self.players:
                self.reward(player, 1 if self.labels(player)["team"] == winner else -1)
        ending = {VILLAGE: "village_wins", WOLVES: "wolves_win", DRAW: "draw", None: "out_of_days"}[winner]
        self.conclude(
            self.word(ending),
            truncated=winner is None,
            winner=None if winner == DRAW else winner,
            days=self.day,
            survivors=self.living,
        )

    # The table

    def alive(self, role: str) -> list[str]:
        return [player for player in self.living if self.roles[player] == role]

    def living_but(self, player: str | None) -> list[str]:
        return [other for other in self.living if other != player]

    def speaking_order(self) -> list[str]:
        """The living in the order of the seats, starting one seat later each day."""
        start = (self.day - 1) % len(self.players)
        return [player for player in (*self.players[start:], *self.players[:start]) if player in self.living]

    def choice(self, ask: str, player: str, targets: Iterable[str], **more: Any) -> Choice:
        lead = self.lead.decision(ask, player)
        return Choice([*targets, PASS], others=self.players, verbs=VERBS[ask], **(lead | more))
