"""The one scheduler: tasks side by side, so that their model calls share a batch."""

from collections.abc import Generator, Iterable
from contextlib import suppress
from math import inf
from typing import TypeVar

from ...util import Stopped
from .dispatch import Dispatcher
from .ledger import Call

T = TypeVar("T")
Work = Generator[list[Call], None, T]
"""Work that yields the calls it is waiting for, and returns a `T`. If one of them fails, that is raised in it."""


def schedule(tasks: Iterable[Work[T]], width: float = inf) -> Generator[T, None, None]:
    """Work on `width` tasks at once, begin another whenever one ends, and yield their results as they come.

    What a task raises ends them all. A stop is raised in each of the others first, so that it can note it in its log.
    """
    waiting = iter(tasks)
    running: dict[Work[T], None] = {}
    try:
        with Dispatcher[Work[T]]() as dispatcher:
            answered = iter(dispatcher)
            while (task := next(waiting, None) if len(running) < width else None) or running:
                task, failure = (task, None) if task else next(answered)
                running[task] = None
                try:
                    dispatcher.send(task, task.throw(failure) if failure else next(task))
                except StopIteration as end:
                    del running[task]
                    yield end.value
    except (Stopped, KeyboardInterrupt) as stop:
        for task in running:
            with suppress(Stopped, KeyboardInterrupt):
                task.throw(stop)
        raise
    finally:
        for task in running:
            task.close()


def complete(task: Work[T]) -> T:
    (result,) = schedule([task])
    return result


def together(tasks: Iterable[Work[None]]) -> Work[None]:
    """Advance all tasks a round at a time, yielding their calls as one list."""
    running = list(tasks)
    while waiting := [(task, calls) for task in running if (calls := next(task, None))]:
        running = [task for task, _ in waiting]
        yield [call for _, calls in waiting for call in calls]
