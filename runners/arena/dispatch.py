"""Handing calls to their models, and each completion to its log the moment it arrives."""

import threading
from collections import defaultdict, deque
from collections.abc import Generator, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from queue import SimpleQueue
from time import perf_counter
from typing import Generic, Self, TypeVar

from ...agents import Completion, Model, Request
from ...util import Stopped
from ...util.stopping import POLL_SECONDS, check_stop, holding, is_stopping, next_in
from .ledger import Call

K = TypeVar("K", bound=Hashable)
LOCAL_WORK = threading.RLock()
"""Games in several threads, as on a server, take turns at the models that work in this process."""
LAST_ANSWERS_SECONDS = 1.0
"""How long a stop from another thread waits for the answers that are on their way."""


@dataclass(eq=False)
class _Waiting(Generic[K]):
    """The calls that one game is waiting for."""

    game: K
    open: int
    failure: Exception | None = None


@dataclass(eq=False)
class _Ticket:
    order: _Waiting
    call: Call
    since: float
    """The clock of shared time when it was sent."""


@dataclass
class _Lane:
    """A model that works in this process."""

    waiting: deque[tuple[_Ticket, Request]] = field(default_factory=deque)
    open: dict[_Ticket, None] = field(default_factory=dict)
    flow: Generator[tuple[_Ticket, Completion], None, None] | None = None


def unanswered(model: Model) -> Exception:
    message = f"{model.name} left calls unanswered."
    return Stopped("server", message) if model.remote else RuntimeError(message)


class Dispatcher(Generic[K]):
    """No game waits for another: each is handed back once its own calls are done, and its next ones join the batch.

    Servers work side by side, and beside a local model. Whatever stops play, their answers are paid for, so those
    that are on their way are logged first. Ctrl-C does not wait, and a host's stop only briefly.
    """

    def __init__(self) -> None:
        self._lanes: defaultdict[Model, _Lane] = defaultdict(_Lane)
        self._threads: dict[threading.Thread, Model] = {}
        self._done: SimpleQueue[_Waiting[K]] = SimpleQueue()
        self._orders = self._calls = 0
        self._lock, self._closed = threading.Lock(), False
        self._clock, self._read_at = 0.0, perf_counter()

    def send(self, game: K, calls: Sequence[Call]) -> None:
        check_stop()
        order, by_model = _Waiting(game, len(calls)), defaultdict[Model, list[_Ticket]](list)
        with self._lock:
            since = self._shared_time()
            self._orders, self._calls = self._orders + 1, self._calls + len(calls)
        for call in calls:
            by_model[call.model].append(_Ticket(order, call, since))
        for model, tickets in by_model.items():
            if model.remote:
                self._threads = {thread: own for thread, own in self._threads.items() if thread.is_alive()}
                thread = threading.Thread(target=self._alone, args=(model, tickets), daemon=True)
                self._threads[thread] = model
                thread.start()
            else:
                self._lanes[model].waiting += ((each, each.call.request) for each in tickets)
                self._lanes[model].open |= dict.fromkeys(tickets)

    def __iter__(self) -> Iterator[tuple[K, Exception | None]]:
        """Each game whose calls are done, with the failure of any, until none is open."""
        while self._orders:
            while self._done.empty() and self._lanes:
                self._work(model := max(self._lanes, key=lambda each: len(self._lanes[each].open)))
                while model in self._lanes and not model.refills:  # it may hold answers that are paid for
                    self._work(model)
            order, self._orders = next_in(self._done), self._orders - 1
            yield order.game, order.failure

    def _work(self, model: Model) -> None:
        """Up to the next completion. If the batch fails, each game's calls go alone, to find whose fault it was."""
        lane = self._lanes[model]
        with holding(LOCAL_WORK):
            try:
                lane.flow = lane.flow or model.flow(lane.waiting)
                if (answer := next(lane.flow, None)) is None:
                    raise unanswered(model)
                ticket, completion = answer
            except Exception as failure:
                games = defaultdict(list)
                for each in self._lanes.pop(model).open:
                    games[each.order].append(each)
                for tickets in games.values():
                    if len(games) > 1 and not isinstance(failure, Stopped):
                        self._alone(model, tickets)
                    else:
                        self._fail(tickets, failure)
                return
            del lane.open[ticket]
            if not lane.open:
                del self._lanes[model]
                lane.flow.close()
        self._enter(ticket, completion)

    def _alone(self, model: Model, tickets: Sequence[_Ticket]) -> None:
        left, failure = dict(enumerate(tickets)), unanswered(model)
        try:
            for index, completion in model.fill([each.call.request for each in tickets]):
                self._enter(left.pop(index), completion)
        except Exception as error:
            failure = error
        self._fail(list(left.values()), failure)
        if left and isinstance(failure, Stopped):
            model.cancel()  # the other games' calls would each go through the same outage

    def _enter(self, ticket: _Ticket, completion: Completion) -> None:
        with self._lock:
            ticket.call.ledger.seconds += self._shared_time() - ticket.since
            try:
                if not self._closed:  # after Ctrl-C the run's lock is let go, so a late answer must not be written
                    ticket.call.complete(completion)
            except Exception as failure:
                ticket.order.failure = ticket.order.failure or failure
            self._settle(ticket.order)

    def _fail(self, tickets: Sequence[_Ticket], failure: Exception) -> None:
        with self._lock:
            self._shared_time()
            for ticket in tickets:
                ticket.order.failure = ticket.order.failure or failure
                self._settle(ticket.order)

    def _settle(self, order: _Waiting[K]) -> None:
        self._calls, order.open = self._calls - 1, order.open - 1
        if not order.open:
            self._done.put(order)

    def _shared_time(self) -> float:
        """Each stretch of time is charged in equal parts to the calls that were open during it."""
        now, before = perf_counter(), self._read_at
        self._clock, self._read_at = self._clock + ((now - before) / self._calls if self._calls else 0), now
        return self._clock

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        try:
            for flow in filter(None, (lane.flow for lane in self._lanes.values())):
                flow.close()
            if kind is None or issubclass(kind, Exception):
                self._await_answers()
        finally:
            with self._lock:
                self._closed = True
            self._cancel()

    def _await_answers(self) -> None:
        for thread in self._threads:
            while thread.is_alive() and not is_stopping():
                thread.join(POLL_SECONDS)
        self._cancel()
        deadline = perf_counter() + LAST_ANSWERS_SECONDS
        for thread in self._threads:
            thread.join(max(0, deadline - perf_counter()))

    def _cancel(self) -> None:
        for model in (model for thread, model in self._threads.items() if thread.is_alive()):
            model.cancel()
