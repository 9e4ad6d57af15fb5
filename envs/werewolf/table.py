"""The state of a game of Werewolf, and the steps that its rules and roles are made of."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from ...util import InputError, unknown
from ..core import PASS, Ask, Beliefs, Choice, Game, Rules, check_names
from ..core.messages import freeze
from ..core.templates import Wording
from .lead import Remarks, WerewolfLead, in_sentences
from .options import WerewolfOptions
from .priors import priors
from .roles import VILLAGE, VILLAGER, WOLVES, Role
from .sheriff import Sheriff

DRAW = "draw"


class Table(Game):
    options: WerewolfOptions
    Options: ClassVar[Any] = WerewolfOptions
    Lead = WerewolfLead
    day = 0

    @cached_property
    def words(self) -> Mapping[str, Sequence[str]]:
        """The locale's lists of words."""
        return self.word.locale.words

    @cached_property
    def players(self) -> Sequence[str]:
        count = self.options.count
        names = self.options.names or self.words["names"][:count]
        if len(names) < count:
            raise InputError(f"locale: it has {len(names)} names, and there are {count} players.")
        if not self.word.locale.is_english:
            check_names(names, reserved=self.word.locale.spellings(PASS))
        for name in self.options.personalities if isinstance(self.options.personalities, dict) else ():
            if name not in names:
                raise InputError(f"personalities: {unknown('player', name, names)}")
        return names

    def seat(self, roles: dict[str, str]) -> None:
        self.roles = roles
        self.cards: dict[str, Role] = {name: self.Options.role_classes[roles[name]](self, name) for name in roles}
        self.living = list(self.players)
        self.out_of_the_vote: set[str] = set()
        """The living who neither vote nor can be voted for."""
        self.shown: set[str] = set()
        """Those whose role all know."""
        self.cards_seen: defaultdict[str, set[str]] = defaultdict(set)
        """By player, those whose role it alone has learnt."""
        self.findings: defaultdict[str, dict[str, bool]] = defaultdict(dict)
        """By player, what it has learnt of others: whether each is a wolf."""
        self.open_votes: dict[str, str] = {}
        self.sheriff = Sheriff(self)
        self.lead = self.Lead(self)

    # Who is who

    def labels(self, player: str) -> Mapping[str, str]:
        return {"role": self.roles[player], "team": self.cards[player].side}

    def priors(self, player: str) -> Beliefs:
        if player not in self.living:
            return {}
        wolf_roles = {card.name for card in self.cards.values() if card.side == WOLVES}
        known = {name: self.roles[name] for name in (player, *self.shown, *self.cards_seen[player])}
        pack = {name: self.is_wolf(name) for name in self.players} if self.is_wolf(player) else {}
        everyone = priors(self.players, self.options.cast, wolf_roles, known, self.findings[player] | pack)
        return {name: chances for name, chances in everyone.items() if name != player}

    def is_wolf(self, player: str) -> bool:
        return self.cards[player].side == WOLVES

    @property
    def wolves(self) -> list[str]:
        """The living ones."""
        return [player for player in self.living if self.cards[player].side == WOLVES]

    def alive(self, role: str) -> list[str]:
        return [player for player in self.living if self.roles[player] == role]

    def living_but(self, player: str | None) -> list[str]:
        return [other for other in self.living if other != player]

    def in_the_vote(self, players: Iterable[str]) -> list[str]:
        return [player for player in players if player not in self.out_of_the_vote]

    def speaking_order(self) -> list[str]:
        """The living in the order of the seats, starting one seat later each day."""
        start = (self.day - 1) % len(self.players)
        return [player for player in (*self.players[start:], *self.players[:start]) if player in self.living]

    def winner(self) -> str | None:
        wolves, villagers = len(self.wolves), len(self.alive(VILLAGER))
        others = len(self.living) - wolves
        village_lost = {
            "elimination": others == 0,
            "parity": wolves >= others,
            "villagers": villagers == 0,
            "either_side": villagers in (0, others),
        }[self.options.win]
        if wolves == 0:
            return DRAW if village_lost else VILLAGE
        return WOLVES if village_lost else None

    # Asking

    def choice(self, ask: str, player: str, targets: Iterable[str], may_pass: bool = False, **more: Any) -> Choice:
        """The form of the decision `ask`. With `may_pass`, it can be declined even where passing is not allowed."""
        options = (*targets, PASS) if may_pass or self.options.passing != "never" else tuple(targets)
        oneself = player if player in options else None
        remarks = self.lead.remarks(ask, player)
        return self.word.reused(_choice, ask, options, tuple(self.players), oneself, remarks, freeze(more or None))

    def decision(self, ask: str, player: str, targets: Iterable[str], **fields: Any) -> Ask:
        """A player who gives no legal answer passes, even where it could not have chosen to."""
        return Ask(player, self.word(ask, **fields), self.choice(ask, player, targets), PASS)

    def speech(self, player: str, question: str, to: Sequence[str] | None = None) -> Rules[str]:
        words = yield from self.ask(player, self.word(question, name=player), self.lead.speech(player, question))
        if words:
            self.tell(words, sender=player, to=to)
        else:
            self.tell(self.word("silent", player=player), to=to)
        return words

    # Dying

    def show_card(self, player: str) -> None:
        if player not in self.shown:
            self.shown.add(player)
            self.tell(self.word("shown", player=player, role=self.roles[player]), pinned=True)

    def kill(self, player: str, cause: str) -> Rules[None]:
        """A death by day, in front of all. Nothing happens to one who is dead already."""
        if player not in self.living:
            return
        self.tell(self.word("died", player=player))
        self.record("death", day=self.day, player=player, cause=cause)
        self.bury(player)
        yield from self.aftermath(player, cause)

    def bury(self, player: str) -> None:
        self.living.remove(player)
        if self.options.reveal_roles:
            self.shown.add(player)
            self.tell(self.word("revealed", player=player, role=self.roles[player]), pinned=True)

    def aftermath(self, player: str, cause: str) -> Rules[None]:
        """What a death sets off, unless it has decided the game."""
        if not self.winner():
            yield from self.cards[player].on_death(cause) or ()
        if self.sheriff.holder == player and not self.winner():
            yield from self.sheriff.hand_on()


def _choice(
    word: Wording,
    ask: str,
    options: Sequence[str],
    players: Sequence[str],
    oneself: str | None,
    remarks: Remarks,
    more: Mapping[str, Any] | None,
) -> Choice:
    words = word.locale.words
    aliases = dict.fromkeys(words.get(f"declining_{ask}", ()), PASS)
    if oneself:
        aliases |= dict.fromkeys(words["oneself"], oneself)
    for phrase in () if word.locale.is_english else words.get(f"naming_{ask}", ()):
        aliases |= {phrase.format(player=name): name for name in options}
    given = in_sentences(word, ask, remarks) | dict(more or {})
    given["aliases"] = aliases | dict(given.get("aliases", {}))
    return Choice(options, others=players, verbs=words.get(f"verbs_{ask}", ()), **given)
