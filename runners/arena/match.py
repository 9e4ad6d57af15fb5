"""One episode, driven through PettingZoo's interface. All who are asked together are asked in one batch."""

import json
import logging
from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import chain, islice, takewhile
from typing import Any

from ...agents import HumanAgent
from ...envs.core import Event, as_logged, see_off
from ...envs.core.aec import game_of
from ...envs.core.messages import freeze
from ..record import GAME_EVENTS, Log, check_same
from .budget import Budget
from .ledger import Ledger
from .probing import probe
from .scheduler import Work, together
from .seats import Seat
from .turn import Turn

Watcher = Callable[[Sequence[Event]], None]

log = logging.getLogger(__name__)


class Match:
    """What its log already holds is replayed and checked; the rest is played and appended."""

    def __init__(self, env: Any, seats: Mapping[str, Seat], log: Log, budget: Budget, watch: Watcher | None) -> None:
        self.env, self.seats, self.log, self.watch = env, seats, log, watch
        self.run = run = log.run
        self.ledger = Ledger(run.stream("call"), log.append, budget)
        self._logged, self._ahead = run.stream(*GAME_EVENTS), deque[Event]()
        """What the log held when the match began, and what has been read of that but not yet replayed."""
        self._forced = [forced] if (forced := run.header.get("fork", {}).get("reply")) else []
        self._seen = 0
        self._tells_agents = False
        self._phases: list[str] = []

    def rounds(self) -> Work[None]:
        self._tells_agents = True
        yield from self.play()
        see_off(self.env)

    def meter(self, tasks: Iterable[Work[None]]) -> Work[None]:
        for calls in together(tasks):
            self.ledger.budget.check()
            yield calls

    def play(self, only_logged: bool = False) -> Work[None]:
        """The turns alone, with no word to the agents of how it ended. `only_logged` stops at the end of the log."""
        env, begun = self.env, 1
        self._publish(self._news(None))
        while pending := env.pending:
            if self.run.config.get("beliefs") and len(self._phases) > begun:
                begun = len(self._phases)
                yield from self._probe(begun - 1)
            seats = [self.seats[player] for player in pending]
            moves = () if only_logged else list(self.run.last_moves.values())
            known = (*self._forced, *moves, *self._replies(len(seats)))
            decided = {(reply["player"], reply["turn"]): reply for reply in known}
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

    def keep(self, player: str, text: str) -> None:
        """Log a person's answer to the open ask, so that a stop before the others have answered does not lose it."""
        self.log.append([{"type": "move", "player": player, "turn": self.seats[player].turns, "text": text}], sync=True)

    def _take(self, turns: Collection[Turn]) -> Work[None]:
        """An agent with `preview`, such as a person's, is shown its ask at once and is waited for last."""
        slow = []
        for turn in turns:
            if not turn.decided and (preview := turn.seat.hooks["preview"]):
                preview(*turn.seat.observe(self.env))
                slow.append(turn)
        for group in ([turn for turn in turns if turn not in slow], slow):
            yield from self.meter(map(self._taken, group))

    def _taken(self, turn: Turn) -> Work[None]:
        yield from turn.take(*turn.seat.observe(self.env))
        if isinstance(turn.seat.agent, HumanAgent) and not turn.decided:
            self.keep(turn.seat.name, turn.action)

    def _probe(self, phase: int) -> Work[None]:
        seats = [self.seats[player] for player in self.env.agents if not self.run.probed(player, phase)]
        return self.meter(
            probe(self.env, seat, self.ledger, self.log, phase, self._phases[phase - 1]) for seat in seats
        )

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
        paid = self.env.unwrapped.paid if game_of(self.env) else {}
        notes = {"paid": paid} if paid else {}
        return [event | turn.notes(event) | notes if turn and event["type"] == "reply" else event for event in events]

    def _publish(self, events: list[Event]) -> None:
        self._ahead += islice(self._logged, max(0, len(events) - len(self._ahead)))
        logged = [self._ahead.popleft() for _ in range(min(len(events), len(self._ahead)))]
        check_same(events[: len(logged)], logged, verbatim=self.run.rules is None)
        new = events[len(logged) :]
        ending = new[-1] if new and new[-1]["type"] == "outcome" else None
        if before_the_end := new[:-1] if ending else new:
            self.log.append(before_the_end)
        if ending:
            self._finish(ending)
        if self.watch:
            self.watch([*logged, *new])
        if self.run.long and getattr(self.env, "render_mode", None) is None:
            self.env.events.clear()
            self._seen = 0

    def _finish(self, outcome: Event) -> None:
        """The agents hear of the end before the log does, so that a run in which one fails to learn can be resumed."""
        for seat in self.seats.values() if self._tells_agents else ():
            seat.finish(outcome["rewards"], len(self._phases))
        self.log.append([{**outcome, **self._measures(outcome)} if "lineage" in self.run.header else outcome])

    def _measures(self, outcome: Event) -> dict[str, Any]:
        """The outcome of a user's own game keeps them, for readers who do not have its class."""
        try:
            game, taken = self.run.game_class, {}
            for name, measure in (("measures", game.measures), ("player_measures", game.player_measures)):
                events = chain(self.run.stream(), [as_logged(outcome)])
                taken[name] = freeze(measure(events if self.run.long else list(events)))
            return json.loads(json.dumps(taken, default=float))
        except Exception as error:  # the game is paid for, and must be kept
            log.warning("The measures of %s failed: %s: %s", self.run.game, type(error).__name__, error)
            return {}
