"""Who is certainly a wolf, by going through every deal that fits what one player knows."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..core import Event
from .roles import WEREWOLF

Deal = dict[str, str]


class Statement(NamedTuple):
    """What a player has said of itself, and of others as their seer. It is true unless the speaker is a wolf."""

    speaker: str
    role: str
    findings: Mapping[str, bool]

    def fits(self, deal: Deal) -> bool:
        is_true = deal[self.speaker] == self.role and _agrees(deal, self.findings)
        return is_true or deal[self.speaker] == WEREWOLF


def fitting_deals(player: str, events: Iterable[Event], statements: Sequence[Statement]) -> list[Deal]:
    """Of the events it reads only the messages that the player got."""
    players, cast, roles, findings = (), {}, {}, {}
    for message in (event for event in events if event["type"] == "message"):
        data = message["data"] if message["to"] is None or player in message["to"] else {}
        match data.get("event"):
            case "rules":
                players, cast = data["players"], data["cast"]
            case "pack":
                roles |= dict.fromkeys(data["wolves"], WEREWOLF)
            case "revealed" | "shown":
                roles[data["player"]] = data["role"]
            case "found_wolf" | "found_innocent" | "healed":  # the wolves do not attack their own
                findings[data["target"]] = data["event"] == "found_wolf"
            case card if card in cast:
                roles[player] = card
    unknown = [name for name in players if name not in roles]
    deals = (
        roles | dict(zip(unknown, cards, strict=True)) for cards in _orders(Counter(cast) - Counter(roles.values()))
    )
    return [deal for deal in deals if _agrees(deal, findings) and all(said.fits(deal) for said in statements)]


def certain_wolves(deals: Sequence[Deal]) -> set[str]:
    return {player for player in deals[0] if all(deal[player] == WEREWOLF for deal in deals)}


def _agrees(deal: Deal, findings: Mapping[str, bool]) -> bool:
    return all((deal[player] == WEREWOLF) == is_wolf for player, is_wolf in findings.items())


def _orders(cards: Counter[str]) -> Iterator[tuple[str, ...]]:
    """Every different order of the cards."""
    if not cards:
        yield ()
    for card in cards:
        yield from ((card, *rest) for rest in _orders(cards - Counter([card])))
