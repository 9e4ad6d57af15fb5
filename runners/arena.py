"""The arena drives environments through PettingZoo's interface, and hands each model all its open calls at once."""

import json
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from typing import Any

from ..envs import InputError
from ..envs.core.game import Event
from .dispatch import dispatch
from .ledger import Call, Ledger
from .log import encoded
from .run import GAME_EVENTS
from .seats import Seat
from .turn import Turn

Watcher = Callable[[Sequence[Event]], None]
Rounds = Generator[list[Call], None, None]
"""Work that yields the calls it is waiting for."""


def drive(matches: Iterable[Rounds]) -> None:
    """Play matches to their end, side by side."""
    for calls in together(matches):
        dispatch(calls)


def together(tasks: Iterable[Rounds]) -> Rounds:
    """Advance all tasks a round at a time, yielding their calls as one list."""
    running = list(tasks)
    while waiting := [(task, calls) for task in running if (calls := next(task, None))]:
        running = [task for task, _ in waiting]
        yield [call for _, calls in waiting for call in calls]


class Match:
    """One episode. What its log already holds is replayed and checked; the rest is played and appended."""

    def __init__(self, env: Any, seats: Mapping[str, Seat], ledger: Ledger, watch: Watcher | None) -> None:
        self.env, self.seats, self.ledger, self.watch = env, seats, ledger, watch
        run = ledger.log.run
        self._logged = run.of(*GAME_EVENTS)
        self._decided = {(reply["player"], reply["turn"]): reply for reply in run.of("reply")}
        if forced := run.header.get("fork", {}).get("reply"):
            self._decided[forced["player"], forced["turn"]] = forced
        self._seen = 0

    def rounds(self) -> Rounds:
        env = self.env
        self._publish(self._news(None))
        while pending := env.pending:
            seats = [self.seats[player] for player in pending]
            turns = {s.name: Turn(s, self.ledger, self._decided.get((s.name, s.turns))) for s in seats}
            for calls in together([turn.take(*turn.seat.observe(env)) for turn in turns.values()]):
                self.ledger.check_budget()
                yield calls
            news = []
            for _ in pending:
                turn = turns[env.agent_selection]
                env.step(turn.action)
                news += self._news(turn)
                turn.seat.turns += 1
            self._publish(news)
        while env.agents:
            env.step(None)

    def _news(self, turn: Turn | None) -> list[Event]:
        events = self.env.events[self._seen :]
        self._seen += len(events)
        return [event | turn.notes(event) if turn and event["type"] == "reply" else event for event in events]

    def _publish(self, events: list[Event]) -> None:
        start = self._seen - len(events)
        logged = self._logged[start : self._seen]
        check_same(events[: len(logged)], logged)
        if new := events[len(logged) :]:
            self.ledger.log.append(new)
        if self.watch:
            self.watch([*logged, *new])


def check_same(replayed: Sequence[Event], logged: Sequence[Event]) -> None:
    """Raise unless the game tells the same story as the log."""
    for now, then in zip(replayed, logged, strict=False):
        now = json.loads(encoded(now))
        if any(then.get(name) != value for name, value in now.items() if name not in ("thoughts", "usage")):
            raise InputError(
                "the run's seed and actions no longer give its events, so the log, the rules or a file that "
                f"they read has changed. Logged: {then!r:.200}. Replayed: {now!r:.200}."
            )
