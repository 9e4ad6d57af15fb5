"""The sheriff: the election, the order of speaking, the weightier vote, and the badge."""

from dataclasses import replace
from typing import TYPE_CHECKING

from ..core import PASS, Ask, Choice, Rules
from ..core.choice import YES_OR_NO
from .voting import Election

if TYPE_CHECKING:
    from .table import Table

WEIGHT = 1.5


class Sheriff:
    def __init__(self, game: "Table") -> None:
        self.game = game
        self.holder: str | None = None

    def weight(self, voter: str) -> float:
        return WEIGHT if voter == self.holder else 1

    def elect(self) -> Rules[None]:
        """The candidates speak, and the others vote. If all stand or none does, there is no sheriff."""
        game = self.game
        game.tell(game.word("election"))
        aliases = dict.fromkeys(game.words["standing"], "yes") | dict.fromkeys(game.words["not_standing"], "no")
        form = replace(YES_OR_NO, aliases=aliases)
        asks = [Ask(player, game.word("stand", name=player), form, "no") for player in game.living]
        answers = yield from game.ask_together(asks)
        candidates = [player for player in game.living if answers[player] == "yes"]
        voters = [player for player in game.living if player not in candidates]
        game.tell(game.word("candidates", candidates=candidates))
        if len(candidates) == 1:
            self.holder = candidates[0]
        elif candidates and voters:
            for candidate in candidates:
                yield from game.speech(candidate, "campaign")
            self.holder = yield from Election(game).hold(voters, candidates)
        self.announce("no_sheriff")

    def speaking_order(self) -> Rules[list[str]]:
        """The sheriff has one of its neighbours begin, and so speaks last."""
        game, holder = self.game, self.holder
        if holder is None:
            return game.speaking_order()
        place = game.living.index(holder)
        others = [*game.living[place + 1 :], *game.living[:place]]
        first = others[0]
        if len(others) > 1:
            form = Choice([others[0], others[-1]], others=game.players)
            first = yield from game.ask(holder, game.word("first_speaker", name=holder), form, default=first)
        return [*(others if first == others[0] else reversed(others)), holder]

    def hand_on(self) -> Rules[None]:
        """When the sheriff dies, or can no longer vote."""
        game, holder = self.game, str(self.holder)
        form = game.choice("badge", holder, game.in_the_vote(game.living_but(holder)), may_pass=True)
        heir = yield from game.ask(holder, game.word("badge", name=holder), form)
        self.holder = None if heir == PASS else heir
        self.announce("badge_torn", player=holder)

    def announce(self, otherwise: str, **fields: str) -> None:
        word = self.game.word
        self.game.record("sheriff", day=self.game.day, player=self.holder)
        self.game.tell(word("sheriff", player=self.holder) if self.holder else word(otherwise, **fields), pinned=True)
