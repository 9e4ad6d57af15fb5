"""Handing one round of calls to their models, and each completion to its log the moment it arrives."""

import threading
from collections.abc import Sequence
from contextlib import nullcontext
from time import perf_counter

from ..agents import Completion, Model
from .ledger import Call

_HERE = threading.RLock()
"""Games in several threads, as on a server, take turns at the models that work in this process."""


def dispatch(calls: Sequence[Call]) -> None:
    """Servers work side by side. If one model stops, the others' answers are paid for, so they are logged first."""
    by_model: dict[Model, list[Call]] = {}
    for call in calls:
        assert call.seat.model
        by_model.setdefault(call.seat.model, []).append(call)
    desk = _Desk(calls)
    apart = [model for model in by_model if model.remote and len(by_model) > 1]
    threads = [threading.Thread(target=desk.drain, args=(each, by_model.pop(each)), daemon=True) for each in apart]
    try:
        for thread in threads:
            thread.start()
        for model, own in by_model.items():
            with nullcontext() if model.remote else _HERE:
                desk.drain(model, own)
        for thread in threads:
            thread.join()
    finally:
        desk.close()
    if desk.failures:
        raise desk.failures[0]


class _Desk:
    def __init__(self, calls: Sequence[Call]) -> None:
        self.failures: list[Exception] = []
        self._waiting, self._began, self._share = len(calls), perf_counter(), 0.0
        self._lock, self._closed = threading.Lock(), False

    def drain(self, model: Model, calls: Sequence[Call]) -> None:
        try:
            for index, completion in model.fill([call.request for call in calls]):
                with self._lock:
                    if self._closed:
                        return
                    self._enter(calls[index], completion)
        except Exception as failure:
            self.failures.append(failure)

    def _enter(self, call: Call, completion: Completion) -> None:
        # Each stretch of time is charged in equal parts to the calls that were open during it.
        now = perf_counter()
        self._share += (now - self._began) / self._waiting
        self._waiting, self._began = self._waiting - 1, now
        call.ledger.seconds += self._share
        call.complete(completion)

    def close(self) -> None:
        """After Ctrl-C the run's lock is let go, so a late answer must not be written."""
        with self._lock:
            self._closed = True
