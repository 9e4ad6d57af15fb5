"""A vote, for an exile or for the sheriff: casting it, showing it, counting it, and the run-off."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ..core import PASS, Rules

if TYPE_CHECKING:
    from .table import Table


class Vote:
    """To exile a player."""

    ask, told, fact = "vote", "votes", "votes"

    def __init__(self, game: "Table") -> None:
        self.game, self.options = game, game.options

    def hold(self, voters: Sequence[str], candidates: Sequence[str]) -> Rules[str | None]:
        """Returns who is chosen."""
        game = self.game
        count = yield from self.ballot(voters, candidates)
        leaders = self.leaders(count)
        others = [player for player in game.in_the_vote(game.speaking_order()) if player not in leaders]
        if len(leaders) > 1 and self.options.run_off and others:
            game.tell(game.word("tie", tied=leaders))
            for player in leaders:
                yield from game.speech(player, "defend")
            count = yield from self.ballot(others, leaders)
            leaders = self.leaders(count)
        return leaders[0] if len(leaders) == 1 and self.is_enough(leaders[0], count) else None

    def ballot(self, voters: Sequence[str], candidates: Sequence[str]) -> Rules[dict[str, float]]:
        """Returns the count. Nobody votes for themselves."""
        game, votes = self.game, {}
        choices = {voter: [name for name in candidates if name != voter] for voter in voters}
        asks = [game.decision(self.ask, voter, names, name=voter) for voter, names in choices.items() if names]
        for group in [[ask] for ask in asks] if self.options.ballot == "in_turn" else [asks]:
            cast = yield from game.ask_together(group)
            self.show(cast)
            votes |= cast
        apart = {} if set(candidates) == set(votes) else {"candidates": candidates}
        game.record(self.fact, day=game.day, votes=votes, **apart)
        return self.count(votes)

    def voters_by_target(self, votes: Mapping[str, str]) -> dict[str, list[str]]:
        # In the order of the seats, because the order of first mention would give secret votes away.
        voters: dict[str, list[str]] = {target: [] for target in (*self.game.living, PASS)}
        for voter, target in votes.items():
            voters[target].append(voter)
        return {target: names for target, names in voters.items() if names}

    def count(self, votes: Mapping[str, str]) -> dict[str, float]:
        weight = self.game.sheriff.weight
        return {target: sum(map(weight, voters)) for target, voters in self.voters_by_target(votes).items()}

    def show(self, votes: Mapping[str, str]) -> None:
        game = self.game
        if self.options.ballot == "secret":
            game.tell(game.word("count", count=self.count(votes)))
            return
        if self.ask == "vote":
            game.open_votes |= {voter: target for voter, target in votes.items() if target != PASS}
        for target, voters in self.voters_by_target(votes).items():
            game.tell(game.word("abstained" if target == PASS else self.told, voters=voters, target=target))

    def leaders(self, count: Mapping[str, float]) -> list[str]:
        """Those with the most votes. There are none if passes count, and have as many."""
        counted = {name: votes for name, votes in count.items() if name != PASS or self.options.passing == "counts"}
        most = max(counted.values(), default=0)
        leaders = [name for name, votes in counted.items() if votes == most]
        return [] if PASS in leaders else leaders

    def is_enough(self, leader: str, count: Mapping[str, float]) -> bool:
        return self.options.exile == "plurality" or count[leader] > sum(count.values()) / 2


class Election(Vote):
    ask, told, fact = "elect", "elected_by", "election"

    def is_enough(self, leader: str, count: Mapping[str, float]) -> bool:
        return True
