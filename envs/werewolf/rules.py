"""The rules of Werewolf, from the deal to the verdict."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from pathlib import Path
from typing import Any, ClassVar

from ...util import lazy
from ...util.text import listing
from ..core import PASS, Ask, Event, Labelling, Measures, Message, PlayerMeasures, Rules, Worded
from ..core.game import questions_in
from ..core.locale import Locale
from .bidding import debate
from .claims import claims_in, labelling
from .measures import Played
from .options import with_roles
from .pack import Pack
from .roles import BUILT_IN, EXILED, KILLED, POISONED, VILLAGE, WEREWOLF, WOLVES, Night, Role
from .table import DRAW, Table
from .voting import Vote

WORDING = Path(__file__).with_name("wording")
ROLE_CLAIM = 2
"""How much a speech that claims a role is worth keeping in view."""


class Werewolf(Table):
    """A village votes by day to find the wolves who kill by night."""

    more_roles: ClassVar[Sequence[type[Role]]] = ()
    """The roles that a subclass adds. One that has the name of another takes its place."""
    wording_folder = WORDING
    templates = {name: text for role in BUILT_IN for name, text in role.templates.items()}
    terms = (*(role.name for role in BUILT_IN), "werewolves", "villagers")
    Baseline = lazy(".baseline:WerewolfBaseline")
    exam = lazy(".exam:KINDS")
    exam_options = ("locale",)
    trained_player = Path(__file__).with_name("player")
    draw_pictures = lazy(".pictures:pictures")
    reflective_questions = questions_in(WORDING, "werewolf")
    # Findings, spent potions and shown cards are pinned, so they need none.
    message_importance = {"dawn": 3, "exiled": 3, "died": 3, "votes": 1, "count": 1}
    suspected_role = WEREWOLF

    def __init_subclass__(cls) -> None:
        roles = vars(cls).get("more_roles", ())
        parent: Any = super(cls, cls)
        inherited = parent.Options
        cls.Options = with_roles(cls.Options, [*inherited.role_classes.values(), *roles])
        for role in (role for role in roles if role.name not in inherited.role_classes):
            if taken := [name for name, text in role.templates.items() if parent.templates.get(name, text) != text]:
                raise TypeError(
                    f"the role {role.__name__} would reword {listing(taken)} for all. Give its templates other names."
                )
        added = {name: text for role in roles for name, text in role.templates.items()}
        cls.templates = added | dict(vars(cls).get("templates", {}))
        cls.terms = (*cls.terms, *(role.name for role in roles))
        super().__init_subclass__()
        for role in roles:
            for name in (role.name, role.action):
                if name and name not in cls.templates:
                    raise TypeError(f"the role {role.__name__} needs a template named {name!r}")

    def play(self) -> Rules[None]:
        self.deal()
        self.explain_rules()
        self.hand_out_roles()
        for self.day in range(1, self.options.max_days + 1):  # noqa: B020
            deaths = yield from self.night()
            yield from self.dawn(deaths)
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
        self.seat({player: fixed[player] for player in self.players})
        self.record("roles", roles=self.roles)
        if not self.word.locale.is_english:
            self.record("locale", locale=self.options.locale)

    def explain_rules(self) -> None:
        for rule in self.rules_in_play():
            self.tell(rule, kind="rules")

    def rules_in_play(self) -> Iterator[str]:
        options, word = self.options, self.word
        if options.setting:
            yield word("setting", setting=options.setting)
        yield word("rules", game=self.name, players=self.players, cast=options.cast)
        yield word(f"rules_kill_{options.wolf_kill}")
        if options.wolf_talk:
            yield word("rules_wolf_talk")
        for role in options.cast:
            yield from map(word, options.role_classes[role].rules(options))
        if options.sheriff:
            yield word("rules_sheriff_bidding" if options.bidding else "rules_sheriff")
        if options.bidding:
            yield word("rules_bidding", speeches=options.speeches)
        elif rounds := options.discussion_rounds:
            yield word("rules_discussion" if rounds == 1 else "rules_discussions", rounds=rounds)
        yield word(f"rules_ballot_{options.ballot}")
        if (options.passing, options.exile, options.run_off) == ("counts", "plurality", False):
            yield word("rules_pass")
        else:
            yield word(f"rules_passing_{options.passing}")
            if options.exile == "majority":
                yield word("rules_majority")
            yield word("rules_run_off" if options.run_off else "rules_tie")
        if options.last_words:
            yield word("rules_last_words")
        yield word("rules_revealed" if options.reveal_roles else "rules_hidden")
        yield word(f"rules_win_{options.win}")
        yield word("rules_limit", days=options.max_days)

    def hand_out_roles(self) -> None:
        personalities = self.options.personalities
        if personalities is True:
            deck = self.stream("personalities").sample(self.words["personalities"], len(self.words["personalities"]))
            personalities = dict(zip(self.players, cycle(deck), strict=False))
        for player, role in self.roles.items():
            self.tell(self.word(role, name=player, role=role), to=player, kind="persona")
            if personalities and player in personalities:
                manner = self.word("personality", personality=Worded(personalities[player]))
                self.tell(manner, to=player, kind="persona")
        if len(wolves := self.wolves) > 1:
            self.tell(self.word("pack", wolves=wolves), to=wolves, kind="persona")

    # Night

    def night(self) -> Rules[dict[str, str]]:
        """Returns who dies and of what, in the order of the seats, which says nothing about the cause."""
        self.phase(str(self.word("title_night", day=self.day)))
        self.tell(self.word("night", day=self.day))
        night, pack = Night(), Pack(self)
        cards = sorted((self.cards[player] for player in self.living), key=lambda card: card.wakes)
        yield from pack.talk()
        # The village's roles need nobody's answer, so they are asked with the first wolf.
        first_wolf = pack.pickers[0]
        answers = yield from self.wake(night, [card for card in cards if card.side == VILLAGE], pack.ask(first_wolf))
        yield from self.wake(night, [card for card in cards if card.side == WOLVES])
        night.attacked = yield from pack.hunt(answers[first_wolf])
        for card in cards:
            yield from card.after_attack(night) or ()
        self.record("night", day=self.day, attacked=night.attacked, killed=night.victim, poisoned=night.poisoned)
        deaths = {night.victim: KILLED} | dict.fromkeys(night.poisoned, POISONED)
        return {player: deaths[player] for player in self.living if player in deaths}

    def wake(self, night: Night, cards: Sequence[Role], *beside: Ask) -> Rules[dict[str, Any]]:
        """Those of the roles that act each night choose their targets at once."""
        targets = {card: targets for card in cards if card.action and (targets := card.targets())}
        asks = [self.decision(str(card.action), card.player, targets[card], name=card.player) for card in targets]
        answers = yield from self.ask_together([*beside, *asks])
        for card in targets:
            if answers[card.player] != PASS:
                card.act(night, answers[card.player])
        return answers

    # Day

    def dawn(self, deaths: dict[str, str]) -> Rules[None]:
        self.phase(str(self.word("title_day", day=self.day)))
        if self.options.sheriff and self.day == 1:
            yield from self.sheriff.elect()
        living = [player for player in self.living if player not in deaths]
        self.tell(self.word("dawn" if deaths else "quiet_dawn", day=self.day, dead=list(deaths), living=living))
        for player in deaths:
            self.bury(player)
        for player, cause in deaths.items():
            yield from self.aftermath(player, cause)

    def discussion(self) -> Rules[None]:
        if self.options.bidding:
            yield from debate(self)
        elif self.options.discussion_rounds:
            order = yield from self.sheriff.speaking_order()
            for player in order * self.options.discussion_rounds:
                yield from self.speech(player, "speak")

    def vote(self) -> Rules[str | None]:
        """Returns whom the village votes out."""
        return (yield from Vote(self).hold(self.in_the_vote(self.speaking_order()), self.in_the_vote(self.living)))

    def exile(self, player: str | None) -> Rules[None]:
        if player is None:
            self.tell(self.word("no_exile"))
        elif self.cards[player].escapes_exile():
            if player == self.sheriff.holder and player in self.out_of_the_vote:
                yield from self.sheriff.hand_on()
        else:
            self.tell(self.word("exiled", player=player))
            self.bury(player)
            yield from self.aftermath(player, EXILED)  # first, so that no pause gives a silent hunter away
            if self.options.last_words and not self.winner():
                yield from self.speech(player, "last_words")

    # The end

    def verdict(self) -> None:
        winner = self.winner()
        self.phase(str(self.word("title_end")))
        self.tell(self.word("roles", roles=self.roles))
        if winner in (VILLAGE, WOLVES):
            for player in self.players:
                self.reward(player, 1 if self.cards[player].side == winner else -1)
        ending = {VILLAGE: "village_wins", WOLVES: "wolves_win", DRAW: "draw", None: "out_of_days"}[winner]
        self.conclude(
            self.word(ending),
            truncated=winner is None,
            winner=None if winner == DRAW else winner,
            days=self.day,
            survivors=self.living,
        )

    # What is read from its record

    @classmethod
    def measures(cls, events: Iterable[Event]) -> Measures:
        return Played(cls, events).of_the_game()

    @classmethod
    def player_measures(cls, events: Iterable[Event]) -> PlayerMeasures:
        return Played(cls, events).by_player()

    @classmethod
    def labelling(cls, events: Iterable[Event]) -> Labelling:
        return labelling(cls, (speech["text"] for speech in Played(cls, events).speeches))

    @classmethod
    def importance_of(cls, message: Message, locale: Locale) -> int:
        claims_a_role = message.sender and claims_in(cls, locale).roles(message.text)
        return ROLE_CLAIM if claims_a_role else super().importance_of(message, locale)
