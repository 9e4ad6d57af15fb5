"""What Werewolf suggests to small models: how to start a speech, and each decision as a sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from typing import TYPE_CHECKING, Any

from ..core import PASS, Say
from ..core.templates import Wording

if TYPE_CHECKING:
    from .table import Table

ACCUSATIONS = ("open_accuse", "open_distrust", "open_hiding", "open_suspect", "open_odd")
"""Speakers are offered these in rotation: a small model that hears an opener twice repeats the rest too."""
Remarks = tuple[tuple[str, str], ...]
"""The players of whom a chooser knows something, each with the template that says so."""


@dataclass(slots=True)
class Knowledge:
    """What one player knows when it is asked. It stays as it is while the game goes on."""

    player: str
    living: Sequence[str]
    findings: Mapping[str, bool]
    pack: Sequence[str]
    votes: Mapping[str, str]

    def found(self, wolves: bool) -> list[str]:
        """The living whom the player's checks have shown to be wolves, or not to be."""
        return [name for name, is_wolf in self.findings.items() if is_wolf == wolves and name in self.living]

    def friends(self) -> Sequence[str]:
        return self.pack or self.found(wolves=False)


class WerewolfLead:
    """Each suggestion follows from what that player alone knows. None changes what is legal."""

    def __init__(self, game: "Table") -> None:
        self.game, self.word = game, game.word
        self.accusations = cycle(ACCUSATIONS)
        self.plain_speech = self.word.reused(_speech, game.options.speech_chars, ())
        self.wolf_speech = self.word.reused(_speech, game.options.speech_chars, game.words["giveaways"])

    def knowledge(self, player: str) -> Knowledge:
        game = self.game
        pack = game.wolves if game.is_wolf(player) else ()
        return Knowledge(player, game.living.copy(), game.findings[player].copy(), pack, game.open_votes.copy())

    def speech(self, player: str, question: str) -> Say:
        game = self.game
        if question == "plot":
            prey = [name for name in game.living if not game.is_wolf(name)]
            return Say(game.options.speech_chars, openers=partial(self.word.each, "open_plot", "player", prey))
        known = self.knowledge(player)
        form = self.wolf_speech if game.is_wolf(player) else self.plain_speech
        return form.with_openers(partial(self.openers, known, question, next(self.accusations)))

    def openers(self, known: Knowledge, question: str, accusation: str) -> list[str]:
        if wolves := known.found(wolves=True):
            return self.word.each("open_found_wolf", "player", wolves)
        others = [name for name in known.living if name != known.player]
        friends = known.friends()
        suspects = [name for name in others if name not in friends]
        me = self.game.words["me"][0]
        votes = {name: me if voted == known.player else voted for name, voted in known.votes.items()}
        return [
            *self.word.each("open_found_innocent", "player", known.found(wolves=False)),
            *self.word.each(accusation, "player", suspects),
            *(self.word("open_voter", player=name, target=votes[name]) for name in suspects if name in votes),
            *self.word.each("open_trust", "player", others if question == "speak" else ()),
        ]

    def remarks(self, ask: str, player: str) -> Remarks:
        game = self.game
        if ask == "inspect":
            return tuple((name, "open_again") for name in game.findings[player])
        if ask != "vote" or not (game.findings[player] or game.is_wolf(player)):
            return ()
        known = self.knowledge(player)
        wolves = known.found(wolves=True)
        spared = {name: "open_spare" for name in game.living if wolves and name not in wolves}
        return tuple((spared | dict.fromkeys(known.friends(), "open_betray")).items())

    def second_pick(self, first_pick: str) -> dict[str, Any]:
        sentences = {first_pick: self.word("open_agree", player=first_pick), PASS: self.word("open_pass")}
        return {"opener": str(self.word("open_disagree")), "sentences": sentences}


def _speech(word: Wording, max_chars: int, avoid: Sequence[str]) -> Say:
    return Say(max_chars, avoid=avoid)


def in_sentences(word: Wording, ask: str, remarks: Remarks) -> dict[str, Any]:
    """A `Choice`'s opener, and sentences that state an option in the light of what the chooser knows of it."""
    if f"open_{ask}" not in word:
        return {}
    sentences = {name: word(template, player=name) for name, template in remarks}
    sentences[PASS] = word("open_keep" if ask in ("heal", "poison") else "open_pass")
    return {"opener": str(word(f"open_{ask}")), "sentences": sentences}
