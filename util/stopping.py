"""Stopping work from another thread, as a page's Stop button does. Whatever can wait or work for long looks here."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from .errors import Stopped

T = TypeVar("T")
POLL_SECONDS = 0.02
_SIGNAL = ContextVar[threading.Event | None]("stop", default=None)


@contextmanager
def stoppable(signal: threading.Event) -> Iterator[None]:
    """In this block and this thread, the functions below raise `Stopped` once `signal` is set."""
    token = _SIGNAL.set(signal)
    try:
        yield
    finally:
        _SIGNAL.reset(token)


def is_stopping() -> bool:
    signal = _SIGNAL.get()
    return signal is not None and signal.is_set()


def check_stop() -> None:
    if is_stopping():
        raise Stopped("interrupt", "the host stopped the game.")


def next_in(queue: SimpleQueue[T]) -> T:
    if _SIGNAL.get() is None:
        return queue.get()
    while True:
        with suppress(Empty):
            item = queue.get(timeout=POLL_SECONDS)
            check_stop()
            return item
        check_stop()


@contextmanager
def holding(lock: Any) -> Iterator[None]:
    check_stop()
    while not lock.acquire(timeout=POLL_SECONDS):
        check_stop()
    try:
        yield
    finally:
        lock.release()


def wait_for(work: Callable[[], None]) -> None:
    """For work that cannot be interrupted, such as a download. After a stop it runs to its end unheeded."""
    if _SIGNAL.get() is None:
        work()
        return
    ended = SimpleQueue[Exception | None]()

    def attempt() -> None:
        try:
            work()
        except Exception as error:
            ended.put(error)
        else:
            ended.put(None)

    threading.Thread(target=attempt, daemon=True).start()
    if failure := next_in(ended):
        raise failure
