"""Sharing a study's runs out among workers, any of which may die."""

from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from ...agents.models import PROVIDERS
from ...agents.registry import AGENTS
from ...envs.registry import GAMES
from ...util import Registry, Stopped
from ..arena import Budget
from .plan import Job, Plan
from .rows import read_record, write_record
from .runner import Ended, StudyRunner

MOST_DEATHS = 3
"""A run has failed once so many workers died over it. After the first it is played alone."""


class BatchResult(NamedTuple):
    ended: list[Ended]
    stop: tuple[str, str] | None
    """The cause and the message, if play was stopped."""


class RemoteRunner:
    """A `StudyRunner` in another process, where the games, agents and providers that the plan names may be unknown."""

    def __init__(self, plan: Plan, width: int) -> None:
        self._runner = StudyRunner(plan, width, {})
        seats = list(plan.seat_settings())
        self._registered = [
            _added(GAMES, [condition.config.game for condition in plan.conditions.values()]),
            _added(AGENTS, [seat.agents for seat in seats]),
            _added(PROVIDERS, [str(seat.model).partition(":")[0] for seat in seats]),
        ]

    def play(self, jobs: Sequence[Job], budget: Budget, folder: Path) -> BatchResult:
        for registry, entries in zip((GAMES, AGENTS, PROVIDERS), self._registered, strict=True):
            registry.added.update(entries)
        ended = []
        try:
            for run in self._runner.play(jobs, budget, folder):
                ended.append(run)
        except Stopped as stop:
            return BatchResult(ended, (stop.cause, stop.message))
        return BatchResult(ended, None)


def _added(registry: Registry[Any], names: Sequence[Any]) -> dict[str, Any]:
    return {name: entry for name, entry in registry.added.items() if name in names}


class Worker(ABC):
    """A process with a `RemoteRunner` in it, as the study sees it."""

    @abstractmethod
    def submit(self, jobs: Sequence[Job], budget: Budget) -> Future[Any]: ...

    @abstractmethod
    def collect(self, future: Future[Any]) -> BatchResult | None:
        """None if it died."""

    @abstractmethod
    def close(self) -> None: ...


class _Batch(NamedTuple):
    worker: Worker
    jobs: list[Job]
    budget: Budget


def share_out(
    jobs: Iterable[Job], count: int, size: int, start_worker: Callable[[], Worker], folder: Path, budget: Budget
) -> Iterator[Ended]:
    """Keep `count` workers busy with batches of `size` runs. Each batch gets its own part of the budget.

    Once a batch has spent its part, one worker goes on with all that is left.
    """
    waiting, suspects, deaths = iter(jobs), deque[Job](), Counter[Job]()
    idle: list[Worker] = []
    busy: dict[Future[Any], _Batch] = {}
    stop, starved = None, list[Job]()
    try:
        while True:
            while not stop and len(busy) < count:
                batch = starved or ([suspects.popleft()] if suspects else list(islice(waiting, size)))
                starved = []
                if not batch:
                    break
                worker = idle.pop() if idle else start_worker()
                part = budget if count == 1 else _part(budget, list(busy.values()), count)
                busy[worker.submit(batch, part)] = _Batch(worker, batch, part)
            if not busy:
                break
            for future in wait(busy, return_when=FIRST_COMPLETED).done:
                worker, batch, part = busy[future]
                result = worker.collect(future)
                ended = result.ended if result else list(_salvaged(batch, folder, deaths))
                unfinished = [job for job in batch if job not in {run.job for run in ended}]
                if not result:
                    worker.close()
                    suspects += unfinished
                elif result.stop and result.stop[0].startswith("budget") and part is not budget:
                    starved += unfinished
                    count = 1
                else:
                    stop = stop or result.stop
                idle += [worker] if result else []
                del busy[future]
                budget.charge(sum(run.tokens for run in ended), sum(run.usd for run in ended))
                yield from ended
    finally:
        for worker in (*idle, *(batch.worker for batch in busy.values())):
            worker.close()
    if stop:
        raise Stopped(*stop)


def _part(budget: Budget, busy: Sequence[_Batch], count: int) -> Budget:
    def free(left: float, taken: Iterable[float]) -> float:
        return left if left == inf else (left - sum(taken)) / (count - len(busy))

    tokens = free(budget.tokens - budget.spent_tokens, (batch.budget.tokens for batch in busy))
    return Budget(tokens, free(budget.usd - budget.spent_usd, (batch.budget.usd for batch in busy)))


def _salvaged(batch: Sequence[Job], folder: Path, deaths: Counter[Job]) -> Iterator[Ended]:
    """The runs of a dead worker that need not be tried again."""
    for job in batch:
        deaths[job] += 1
        if (record := read_record(folder / job.folder)) and "error" not in record:
            yield Ended.of(job, record)
        elif deaths[job] >= MOST_DEATHS:
            record = {"error": f"{MOST_DEATHS} workers died while they played it. It may need more memory."}
            write_record(folder / job.folder, record)
            yield Ended.of(job, record)
