"""A debate in which the players bid for the floor."""

from typing import TYPE_CHECKING

from ..core import Ask, Number, Rules
from .claims import players_in

if TYPE_CHECKING:
    from .table import Table

HIGHEST_BID = 4


def debate(game: "Table") -> Rules[None]:
    """All but the last speaker bid, and the highest bid speaks. In a tie, to have been named doubles one's chance."""
    form = Number(0, HIGHEST_BID, opener=str(game.word("open_bid")))
    rng = game.stream(f"floor/{game.day}")
    speaker, speech = None, ""
    for _ in range(game.options.speeches):
        asks = [Ask(player, game.word("bid", name=player), form, 0) for player in game.living_but(speaker)]
        bids = yield from game.ask_together(asks)
        highest = [player for player, bid in bids.items() if bid == max(bids.values())]
        named = players_in(speech, game.players, game.word.locale)
        speaker = rng.choice([*highest, *(player for player in highest if player in named)])
        game.record("bids", day=game.day, bids=bids, chosen=speaker)
        speech = yield from game.speech(speaker, "speak")
