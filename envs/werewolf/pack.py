"""How the wolves settle on a victim."""

from typing import TYPE_CHECKING

from ..core import PASS, Ask, Rules, plurality

if TYPE_CHECKING:
    from .table import Table


class Pack:
    """The living wolves in one night."""

    def __init__(self, game: "Table") -> None:
        self.game, self.wolves = game, game.wolves
        self.pickers = self.wolves
        if game.options.wolf_kill == "one":
            self.pickers = [game.stream(f"picker/{game.day}").choice(self.wolves)]

    def talk(self) -> Rules[None]:
        game = self.game
        if len(self.wolves) < 2 or not game.options.wolf_talk:
            return
        game.tell(game.word("pack_meets"), to=self.wolves)
        for wolf in self.wolves * game.options.wolf_talk:
            yield from game.speech(wolf, "plot", to=self.wolves)
        game.tell(game.word("pack_parts"), to=self.wolves)

    def ask(self, wolf: str, first_pick: str = PASS) -> Ask:
        game = self.game
        prey = [player for player in game.living if player not in self.wolves]
        if first_pick == PASS:
            return game.decision("kill", wolf, prey)
        form = game.choice("kill", wolf, prey, **game.lead.second_pick(first_pick))
        return Ask(wolf, game.word("kill_too", target=first_pick), form, PASS)

    def hunt(self, first_pick: str) -> Rules[str | None]:
        """The wolves pick in turn, each seeing the picks before. Returns whom they attack."""
        game, picks = self.game, {self.pickers[0]: first_pick}
        for wolf in self.pickers:
            if wolf not in picks:
                picks |= yield from game.ask_together([self.ask(wolf, first_pick)])
            if others := [other for other in self.wolves if other != wolf]:
                told = "wolf_pass" if picks[wolf] == PASS else "wolf_pick"
                game.tell(game.word(told, wolf=wolf, target=picks[wolf]), to=others)
        agreed = game.options.wolf_kill == "plurality" or len(set(picks.values())) == 1
        target = plurality(picks) if agreed else None
        return None if target == PASS else target
