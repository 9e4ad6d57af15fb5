"""Sharing a study's runs out among workers, any of which may die."""

import math
from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from ...agents import Model
from ...agents.models import Stopped
from ...envs import Game, register
from ...envs.registry import BUILT_IN
from ..sources import find_game
from .plan import Job, Plan
from .rows import read_record, write_record
from .window import Budget, Ended, Window

MOST_DEATHS = 3
"""A run has failed once so many workers died over it. After the first it is played alone."""


class Report(NamedTuple):
    ended: list[Ended]
    stop: tuple[str, str] | None
    """The cause and the message, if play was stopped."""


class Hand:
    """The worker's own side. It keeps its models from one lot of runs to the next."""

    def __init__(self, plan: Plan, width: int) -> None:
        self.plan, self.width = plan, width
        self.models: dict[str, Model] = {}
        names = (each.config.game for each in plan.conditions.values() if isinstance(each.config.game, str))
        games = {name: find_game(name) for name in names}
        self._registered: list[type[Game]] = [g for name, g in games.items() if g and g.name == name not in BUILT_IN]

    def play(self, jobs: Sequence[Job], budget: Budget, folder: Path) -> Report:
        for game in self._registered:
            register(game)
        ended = []
        try:
            for each in Window(self.plan, folder, self.models, self.width).play(jobs, budget):
                ended.append(each)
        except Stopped as stop:
            return Report(ended, (stop.cause, stop.message))
        return Report(ended, None)


class Worker(ABC):
    """A process with a `Hand` in it, as the study sees it."""

    @abstractmethod
    def submit(self, jobs: Sequence[Job], budget: Budget) -> Future[Any]: ...

    @abstractmethod
    def collect(self, future: Future[Any]) -> Report | None:
        """None if it died."""

    @abstractmethod
    def close(self) -> None: ...


class _Lot(NamedTuple):
    worker: Worker
    jobs: list[Job]
    budget: Budget


def share_out(
    jobs: Iterable[Job], count: int, size: int, hire: Callable[[], Worker], folder: Path, budget: Budget
) -> Iterator[Ended]:
    """Keep `count` workers busy with lots of `size` runs. Each lot gets its own part of the budget.

    Once a lot has spent its part, one worker goes on with all that is left.
    """
    waiting, suspects, deaths = iter(jobs), deque[Job](), Counter[Job]()
    idle: list[Worker] = []
    busy: dict[Future[Any], _Lot] = {}
    stop, starved = None, list[Job]()
    try:
        while True:
            while not stop and len(busy) < count:
                lot, starved = starved or ([suspects.popleft()] if suspects else list(islice(waiting, size))), []
                if not lot:
                    break
                worker, part = idle.pop() if idle else hire(), _part(budget, list(busy.values()), count)
                busy[worker.submit(lot, part)] = _Lot(worker, lot, part)
            if not busy:
                break
            for future in wait(busy, return_when=FIRST_COMPLETED).done:
                worker, lot, part = busy[future]
                if report := worker.collect(future):
                    idle.append(worker)
                    ended = report.ended
                    if report.stop and report.stop[0].startswith("budget") and part != budget:
                        starved, count = [*starved, *(job for job in lot if job not in {e.job for e in ended})], 1
                    else:
                        stop = stop or report.stop
                else:
                    worker.close()
                    ended = list(_salvaged(lot, folder, deaths))
                    suspects += [job for job in lot if job not in {each.job for each in ended}]
                del busy[future]
                budget = budget.less(sum(each.tokens for each in ended), sum(each.usd for each in ended))
                yield from ended
    finally:
        for worker in (*idle, *(lot.worker for lot in busy.values())):
            worker.close()
    if stop:
        raise Stopped(*stop)


def _part(budget: Budget, busy: Sequence[_Lot], count: int) -> Budget:
    def free(kind: str) -> float:
        left = getattr(budget, kind)
        return (
            left if math.isinf(left) else (left - sum(getattr(lot.budget, kind) for lot in busy)) / (count - len(busy))
        )

    return Budget(free("tokens"), free("usd"))


def _salvaged(lot: Sequence[Job], folder: Path, deaths: Counter[Job]) -> Iterator[Ended]:
    """The runs of a dead worker that need not be tried again."""
    for job in lot:
        deaths[job] += 1
        if (record := read_record(folder / job.folder)) and "error" not in record:
            yield Ended.of(job, record)
        elif deaths[job] >= MOST_DEATHS:
            record = {"error": f"{MOST_DEATHS} workers died while they played it. It may need more memory."}
            write_record(folder / job.folder, record)
            yield Ended.of(job, record)
