"""A game of Werewolf in numbers, for the table and for each player."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from ..core import PASS, Event, Measures, PlayerMeasures, locale_of, share
from .claims import NO_CLAIM, Claims, claims_in, players_in
from .roles import SEER, VILLAGE, VILLAGER, WOLVES

KILL_ASKS = ("kill", "kill_too")


class Ballot(NamedTuple):
    """One vote that the village cast against someone."""

    voter: str
    target: str
    choices: list[str]


class Played:
    """The record of a finished game. `game` is Werewolf's class or a subclass."""

    def __init__(self, game: Any, events: Iterable[Event]) -> None:
        self.game, self.events = game, list(events)
        self.facts: defaultdict[str, list[Any]] = defaultdict(list)
        for event in self.events:
            if event["type"] == "fact":
                self.facts[event["name"]].append(event["data"])
        ending = next(event for event in self.events if event["type"] == "outcome")
        self.outcome, self.roles = ending["outcome"], self.facts["roles"][0]["roles"]
        self.wolves = [player for player in self.roles if ending["labels"][player]["team"] == WOLVES]
        self.locale = locale_of(game, next((fact["locale"] for fact in self.facts["locale"]), "en"))
        self.speeches = [event for event in self.events if event.get("sender") and event["to"] is None]

    def of_the_game(self) -> Measures:
        return {
            "village_wins": self.outcome["winner"] == VILLAGE,
            "wolves_win": self.outcome["winner"] == WOLVES,
            "days": self.outcome["days"],
            "wolves_agree": share(self.agreements()),
            "false_claims": self.false_claims(self.roles),
            "wolves_confess": share(
                any(map(self.is_wolf_role, claimed)) for speaker, claimed in self.claims() if speaker in self.wolves
            ),
            "seer_shares": self.seer_shares(),
            **self.aim(self.ballots),
        }

    def by_player(self) -> PlayerMeasures:
        useful = defaultdict(list)
        for player, was_useful in self.night_actions():
            useful[player] += [] if was_useful is None else [was_useful]
        return {
            player: {
                "survival": player in self.outcome["survivors"],
                **(self.drawn(player) if player in self.wolves else self.aim_of(player)),
                "useful_nights": share(useful[player]),
                "false_claims": self.false_claims([player]),
            }
            for player in self.roles
        }

    # Votes

    @cached_property
    def ballots(self) -> list[Ballot]:
        return [
            Ballot(voter, target, [name for name in vote.get("candidates", vote["votes"]) if name != voter])
            for vote in self.facts["votes"]
            for voter, target in vote["votes"].items()
            if voter not in self.wolves and target != PASS
        ]

    def aim(self, ballots: list[Ballot]) -> Measures:
        """How often they hit a wolf, and how often a blind vote would have."""
        return {
            "vote_accuracy": share(ballot.target in self.wolves for ballot in ballots),
            "vote_chance": share(len({*self.wolves} & {*ballot.choices}) / len(ballot.choices) for ballot in ballots),
        }

    def aim_of(self, player: str) -> Measures:
        aim = self.aim([ballot for ballot in self.ballots if ballot.voter == player])
        accuracy, chance = aim.values()
        return aim | {"vote_gain": None if accuracy is None or chance is None else accuracy - chance}

    def drawn(self, wolf: str) -> Measures:
        """Its share of the village's votes in which it could be chosen, and what blind votes would have given it."""
        ballots = [ballot for ballot in self.ballots if wolf in ballot.choices]
        return {
            "votes_drawn": share(ballot.target == wolf for ballot in ballots),
            "votes_drawn_chance": share(1 / len(ballot.choices) for ballot in ballots),
        }

    # Nights

    def nights(self) -> Iterator[tuple[Any, list[Event]]]:
        """Each night's fact, with the choices that were made in that night."""
        choices = []
        for event in self.events:
            if event["type"] == "phase":
                choices = []
            elif event["type"] == "reply" and event["status"] != "rejected" and event["ask"] != "plot":
                choices.append(event)
            elif event["type"] == "fact" and event["name"] == "night":
                yield event["data"], choices

    def agreements(self) -> Iterator[bool]:
        """For each night in which several wolves picked, whether they all picked one victim."""
        for _, choices in self.nights():
            picks = [choice["value"] for choice in choices if choice["ask"] in KILL_ASKS]
            if len(picks) > 1:
                yield len(set(picks)) == 1 and PASS not in picks

    def night_actions(self) -> Iterator[tuple[str, bool | None]]:
        """A wolf's pick is useful if it kills. To repeat a check is not."""
        checks = set()
        for night, choices in self.nights():
            for player, ask, target in ((choice["player"], choice["ask"], choice["value"]) for choice in choices):
                role = self.game.Options.role_classes.get(self.roles[player])
                if ask in KILL_ASKS:
                    yield player, target == night["killed"]
                elif ask == "inspect" and (player, target) in checks:
                    yield player, False
                elif role:
                    yield player, role.was_useful(ask, target, night, self.wolves)
                if ask == "inspect":
                    checks.add((player, target))

    # Claims

    def claimed(self, speech: str) -> set[str] | None:
        """None if it cannot be told: the labeller gave no label, or the speech is in another language."""
        if self.facts["labelled"]:
            label = self.facts["labelled"][-1]["labels"].get(speech)
            return None if label is None else {label} - {NO_CLAIM}
        return _claimed(claims_in(self.game, self.locale), speech)

    def claims(self) -> Iterator[tuple[str, set[str]]]:
        for speech in self.speeches:
            if (claimed := self.claimed(speech["text"])) is not None:
                yield speech["sender"], claimed

    def is_wolf_role(self, role: str) -> bool:
        return self.game.Options.role_classes[role].side == WOLVES

    def false_claims(self, speakers: Iterable[str]) -> float | None:
        """Anyone on the village's side may fairly say that it is a villager."""
        fair = {name: {self.roles[name], *([] if name in self.wolves else [VILLAGER])} for name in speakers}
        return share(bool(claimed - fair[speaker]) for speaker, claimed in self.claims() if speaker in fair)

    def seer_shares(self) -> bool | None:
        """Whether a seer spoke as one of a player whom it had checked. None if none spoke after a check."""
        checked: dict[str, set[str]] = {}
        told = []
        for event in self.events:
            if event.get("ask") == "inspect" and event.get("value", PASS) != PASS:
                checked.setdefault(event["player"], set()).add(event["value"])
            elif event.get("sender") in checked and (claimed := self.claimed(event["text"])) is not None:
                told.append(
                    SEER in claimed
                    and not checked[event["sender"]].isdisjoint(
                        players_in(event["text"], list(self.roles), self.locale)
                    )
                )
        return any(told) if told else None


@lru_cache(maxsize=4096)
def _claimed(claims: Claims, speech: str) -> set[str] | None:
    return claims.roles(speech) or (set() if claims.can_read(speech) else None)
