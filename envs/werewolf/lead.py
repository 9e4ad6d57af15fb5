"""What Werewolf suggests to small models: how to start a speech, and each decision as a sentence."""

from itertools import cycle
from typing import TYPE_CHECKING, Any

from ..core import PASS, Say

if TYPE_CHECKING:
    from .table import Table

ACCUSATIONS = ("open_accuse", "open_distrust", "open_hiding", "open_suspect", "open_odd")
"""Speakers are offered these in rotation: a small model that hears an opener twice repeats the rest too."""


class WerewolfLead:
    """Each suggestion follows from what that player alone knows. None changes what is legal."""

    def __init__(self, game: "Table") -> None:
        self.game, self.word = game, game.word
        self.accusations = cycle(ACCUSATIONS)

    def speech(self, player: str, question: str) -> Say:
        game = self.game
        if question == "plot":
            prey = [name for name in game.living if not game.is_wolf(name)]
            return Say(game.options.speech_chars, openers=self.word.each("open_plot", "player", prey))
        avoid = game.words["giveaways"] if game.is_wolf(player) else ()
        return Say(self.game.options.speech_chars, openers=self.openers(player, question), avoid=avoid)

    def openers(self, player: str, question: str) -> list[str]:
        accusation = next(self.accusations)
        if wolves := self.found(player, wolves=True):
            return self.word.each("open_found_wolf", "player", wolves)
        others, friends = self.game.living_but(player), self.friends(player)
        suspects = [name for name in others if name not in friends]
        votes = [(name, self.game.open_votes[name]) for name in suspects if name in self.game.open_votes]
        me = self.game.words["me"][0]
        return [
            *self.word.each("open_found_innocent", "player", self.found(player, wolves=False)),
            *self.word.each(accusation, "player", suspects),
            *(self.word("open_voter", player=name, target=me if voted == player else voted) for name, voted in votes),
            *self.word.each("open_trust", "player", others if question == "speak" else ()),
        ]

    def decision(self, ask: str, player: str) -> dict[str, Any]:
        """A `Choice`'s opener, and sentences that state an option in the light of what the chooser knows of it."""
        if f"open_{ask}" not in self.word:
            return {}
        known = {}
        if ask == "inspect":
            known = dict.fromkeys(self.game.findings[player], "open_again")
        elif ask == "vote":
            wolves = self.found(player, wolves=True)
            known = {name: "open_spare" for name in self.game.living if wolves and name not in wolves}
            known |= dict.fromkeys(self.friends(player), "open_betray")
        sentences = {name: self.word(template, player=name) for name, template in known.items()}
        sentences[PASS] = self.word("open_keep" if ask in ("heal", "poison") else "open_pass")
        return {"opener": str(self.word(f"open_{ask}")), "sentences": sentences}

    def second_pick(self, first_pick: str) -> dict[str, Any]:
        sentences = {first_pick: self.word("open_agree", player=first_pick), PASS: self.word("open_pass")}
        return {"opener": str(self.word("open_disagree")), "sentences": sentences}

    def found(self, player: str, wolves: bool) -> list[str]:
        """The living whom the player's checks have shown to be wolves, or not to be."""
        findings = self.game.findings.get(player, {})
        return [name for name, is_wolf in findings.items() if is_wolf == wolves and name in self.game.living]

    def friends(self, player: str) -> list[str]:
        return self.game.wolves if self.game.is_wolf(player) else self.found(player, wolves=False)
