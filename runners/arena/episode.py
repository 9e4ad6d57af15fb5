"""A game that is played in memory, with no folder: for an exam, for rollouts, and around one seat."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from ...envs.core import Event, LoggedReply, see_off
from .ledger import Ledger
from .scheduler import Work, together
from .setup import Setup
from .turn import Turn


class Played(NamedTuple):
    """One reply, with the turn behind it and the rewards that it set off."""

    turn: Turn
    reply: Event
    phase: str
    paid: dict[str, float]


class Episode:
    """The setup's environment is a Folkmoot game that has been reset. Without a `ledger`, no call is kept."""

    def __init__(self, setup: Setup, ledger: Ledger | None = None) -> None:
        self.env, self.seats = setup.spoken(), setup.seats
        self.ledger = ledger or Ledger((), lambda calls: None, setup.budget)
        self._phase, self._seen = "", 0

    def catch_up(self, events: Iterable[Event], players: Collection[str]) -> Iterator[Played]:
        """Step the replies among `events`. As in a resume, the agents of `players` go over theirs, with no call."""
        for reply in (event for event in events if event["type"] == "reply"):
            turn = Turn(self.seats[reply["player"]], self.ledger, reply)
            if reply["player"] in players:
                for _ in turn.take(*turn.seat.observe(self.env)):
                    raise AssertionError("a turn that is decided waits for no call")
            turn.action = LoggedReply.of(reply)
            yield self.step(turn)

    def decide(self, turns: Collection[Turn]) -> Work[None]:
        for calls in together(turn.take(*turn.seat.observe(self.env)) for turn in turns):
            self.ledger.budget.check()
            yield calls

    def play(self, until: str | None = None, enough: Callable[[], bool] = lambda: False) -> Work[list[Played]]:
        """To the end, `until` it is that player's move, or until it has played `enough`."""
        played = []
        while not enough() and (players := list(takewhile(lambda player: player != until, self.env.pending))):
            turns = [Turn(self.seats[player], self.ledger) for player in players]
            yield from self.decide(turns)
            played += map(self.step, turns)
        return played

    def step(self, turn: Turn) -> Played:
        """It must be the first of those who are pending."""
        env = self.env
        see_off(env)
        titles = [event["title"] for event in env.events[self._seen :] if event["type"] == "phase"]
        self._phase, self._seen = (titles or [self._phase])[-1], len(env.events)
        env.step(turn.action)
        turn.seat.turns += 1
        return Played(turn, env.events[self._seen], self._phase, env.unwrapped.paid)

    def finish(self) -> None:
        """Tell the agents how it has ended."""
        phases = sum(event["type"] == "phase" for event in self.env.events)
        for seat in self.seats.values():
            seat.finish(self.env.events[-1]["rewards"], phases)
