"""Playing a study's runs in one process: some side by side, and a new one whenever one ends."""

import math
import traceback
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ...agents import Model
from ...agents.models import Stopped
from ...envs import InputError
from ...envs.core.files import replace_text
from ...envs.core.text import one_line
from ..batch import match_in
from ..dispatch import Dispatcher
from ..ledger import Call, Ledger
from ..run import load_run
from ..sources import find_game
from .plan import Job, Plan
from .rows import RunRecord, record_of, write_record

TRACEBACK = "error.txt"
Playing = Generator[list[Call], None, RunRecord]
Ready = tuple[Job, Exception | None]


@dataclass(frozen=True)
class Budget:
    """What is left to spend."""

    tokens: float = math.inf
    usd: float = math.inf

    def less(self, tokens: float, usd: float) -> "Budget":
        return Budget(self.tokens - tokens, self.usd - usd)

    def check(self) -> None:
        for cause, left in (("budget_tokens", self.tokens), ("budget_usd", self.usd)):
            if left <= 0:
                raise Stopped(cause, f"the study's budget is spent. Raise --{cause.replace('_', '-')}.")


class Ended(NamedTuple):
    job: Job
    tokens: int
    usd: float
    error: str | None = None

    @classmethod
    def of(cls, job: Job, record: RunRecord) -> "Ended":
        used = record.get("measures", {})
        tokens = used.get("prompt_tokens", 0) + used.get("completion_tokens", 0)
        return cls(job, tokens, used.get("usd", 0.0), record.get("error"))


class Window:
    """A run that raises is recorded as failed, and the rest go on. A `Stopped` ends them all, resumably."""

    def __init__(self, plan: Plan, folder: Path, models: dict[str, Model], width: int) -> None:
        self.plan, self.folder, self.models, self.width = plan, folder, models, width
        self._running: dict[Job, Playing] = {}
        self._ledgers: dict[Job, Ledger] = {}

    def play(self, jobs: Iterable[Job], budget: Budget) -> Iterator[Ended]:
        try:
            with Dispatcher[Job]() as dispatcher:
                for job, failure in self._in_turn(iter(jobs), iter(dispatcher)):
                    try:
                        if failure:
                            raise failure
                        calls = next(self._running[job])
                    except Stopped:
                        raise
                    except Exception as end:
                        ended = self._close(job, end)
                        budget = budget.less(ended.tokens, ended.usd)
                        yield ended
                        continue
                    ledgers = self._ledgers.values()
                    budget.less(sum(each.tokens for each in ledgers), sum(each.usd for each in ledgers)).check()
                    dispatcher.send(job, calls)
        except (Stopped, KeyboardInterrupt) as stop:
            for task in self._running.values():
                with suppress(Stopped, KeyboardInterrupt):
                    task.throw(stop)  # so that each notes it in its log
            raise
        finally:
            while self._running:
                self._running.popitem()[1].close()
            self._ledgers.clear()

    def _in_turn(self, waiting: Iterator[Job], answered: Iterator[Ready]) -> Iterator[Ready]:
        """A new run while there is room for one, and otherwise the next whose calls are done."""
        while True:
            if len(self._running) < self.width and (job := next(waiting, None)):
                self._running[job] = self._playing(job)
                yield job, None
            elif self._running:
                yield next(answered)
            else:
                return

    def _playing(self, job: Job) -> Playing:
        config, contestants = self.plan.seated(job)
        config = config.model_copy(update={"budget_tokens": None, "budget_usd": None})  # they are the study's
        with match_in(self.folder / job.folder, config, self.models) as match:
            if match:
                self._ledgers[job] = match.ledger
                yield from match.rounds()
        game = find_game(config.game)
        assert game
        run = match.ledger.log.run if match else load_run(self.folder / job.folder)
        return record_of(run, game, contestants, self.plan.conditions[job.condition].variant)

    def _close(self, job: Job, end: Exception) -> Ended:
        self._running.pop(job).close()
        folder, ledger = self.folder / job.folder, self._ledgers.pop(job, None)
        if isinstance(end, StopIteration):
            write_record(folder, end.value)
            (folder / TRACEBACK).unlink(missing_ok=True)
            return Ended.of(job, end.value)
        error = one_line(str(end) if isinstance(end, InputError) else f"{type(end).__name__}: {end}")
        replace_text(folder / TRACEBACK, "".join(traceback.format_exception(end)))
        write_record(folder, {"error": error})
        return Ended(job, ledger.tokens if ledger else 0, ledger.usd if ledger else 0.0, error)
