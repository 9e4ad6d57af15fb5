"""The arena drives environments through PettingZoo's interface, and hands each model all its open calls at once."""

import json
from collections import deque
from collections.abc import Callable, Collection, Generator, Iterable, Mapping, Sequence
from itertools import chain, islice, takewhile
from typing import Any

from ..agents import Agent
from ..envs import InputError
from ..envs.core.aec import see_off
from ..envs.core.game import Event
from .dispatch import Dispatcher
from .events import GAME_EVENTS
from .ledger import Call, Ledger
from .log import encoded
from .probing import probe
from .seats import Seat
from .turn import Turn

Watcher = Callable[[Sequence[Event]], None]
NOTES = ("thoughts", "workings", "usage", "speech")
"""What the arena adds to a reply, which an agent that only catches up does not give again."""
Rounds = Generator[list[Call], None, None]
"""Work that yields the calls it is waiting for."""


def drive(matches: Iterable[Rounds]) -> None:
    """Play matches to their end, side by side."""
    with Dispatcher[Rounds]() as dispatcher:
        for match, failure in chain(((match, None) for match in matches), dispatcher):
            if failure:
                raise failure
            if calls := next(match, None):
                dispatcher.send(match, calls)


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
        self._logged, self._ahead = run.stream(*GAME_EVENTS), deque[Event]()
        """What the log held when the match began, and what has been read of that but not yet replayed."""
        self._forced = [forced] if (forced := run.header.get("fork", {}).get("reply")) else []
        self._seen = 0
        self._phases: list[str] = []

    def rounds(self) -> Rounds:
        yield from self.play()
        see_off(self.env)
        run = self.ledger.log.run
        for seat in self.seats.values():
            if isinstance(seat.agent, Agent):
                seat.agent.finish(run.rewards, len(self._phases))

    def meter(self, tasks: Iterable[Rounds]) -> Rounds:
        for calls in together(tasks):
            self.ledger.check_budget()
            yield calls

    def play(self, only_logged: bool = False) -> Rounds:
        """The turns alone, with no word to the agents of how it ended. `only_logged` stops at the end of the log."""
        env, begun = self.env, 1
        self._publish(self._news(None))
        while pending := env.pending:
            if self.ledger.config.beliefs and len(self._phases) > begun:
                begun = len(self._phases)
                yield from self._probe(begun - 1)
            seats = [self.seats[player] for player in pending]
            decided = {(each["player"], each["turn"]): each for each in (*self._replies(len(seats)), *self._forced)}
            turns = {s.name: Turn(s, self.ledger, decided.get((s.name, s.turns))) for s in seats}
            if only_logged and not (turns := dict(takewhile(lambda each: each[1].decided, turns.items()))):
                return
            yield from self._take(turns.values())
            news = []
            see_off(env)
            for _ in turns:
                turn = turns[env.agent_selection]
                env.step(turn.action)
                news += self._news(turn)
                turn.seat.turns += 1
            self._publish(news)

    def _take(self, turns: Collection[Turn]) -> Rounds:
        """An agent with `preview`, such as a person's, is shown its ask at once and is waited for last."""
        slow = [turn for turn in turns if hasattr(turn.seat.agent, "preview") and not turn.decided]
        for turn in slow:
            turn.seat.agent.preview(*turn.seat.observe(self.env))
        for group in ([turn for turn in turns if turn not in slow], slow):
            yield from self.meter(turn.take(*turn.seat.observe(self.env)) for turn in group)

    def _probe(self, phase: int) -> Rounds:
        seats = [self.seats[player] for player in self.env.agents if not self.ledger.log.run.probed(player, phase)]
        return self.meter(probe(self.env, seat, self.ledger, phase, self._phases[phase - 1]) for seat in seats)

    def _replies(self, count: int) -> list[Event]:
        """The next replies in the log. It is read no further, since it may be larger than memory."""
        replies = [event for event in self._ahead if event["type"] == "reply"]
        while len(replies) < count and (event := next(self._logged, None)):
            self._ahead.append(event)
            replies += [event] if event["type"] == "reply" else []
        return replies

    def _news(self, turn: Turn | None) -> list[Event]:
        events = self.env.events[self._seen :]
        self._seen += len(events)
        self._phases += [event["title"] for event in events if event["type"] == "phase"]
        return [event | turn.notes(event) if turn and event["type"] == "reply" else event for event in events]

    def _publish(self, events: list[Event]) -> None:
        self._ahead += islice(self._logged, max(0, len(events) - len(self._ahead)))
        logged = [self._ahead.popleft() for _ in range(min(len(events), len(self._ahead)))]
        check_same(events[: len(logged)], logged)
        if new := events[len(logged) :]:
            self.ledger.log.append(new)
        if self.watch:
            self.watch([*logged, *new])
        if self.ledger.log.run.long and getattr(self.env, "render_mode", None) is None:
            self.env.events.clear()
            self._seen = 0


def check_same(replayed: Sequence[Event], logged: Sequence[Event]) -> None:
    """Raise unless the game tells the same story as the log."""
    for now, then in zip(replayed, logged, strict=False):
        now = json.loads(encoded(now))
        if any(then.get(name) != value for name, value in now.items() if name not in NOTES):
            raise InputError(
                "the run's seed and actions no longer give its events, so the log, the rules or a file that "
                f"they read has changed. Logged: {then!r:.200}. Replayed: {now!r:.200}."
            )
