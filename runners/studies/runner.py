"""Playing a study's runs in this process. One that raises is recorded as failed, and the rest go on."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ...agents import Model
from ...util import Stopped
from ..arena import Budget, Work, match_in, schedule
from ..record import EVENTS, load_run
from .failures import TRACEBACK, record_failure
from .plan import Job, Plan
from .rows import RunRecord, record_of, write_record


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


class StudyRunner:
    """Plays `width` runs side by side, and keeps its models from one batch of runs to the next."""

    def __init__(self, plan: Plan, width: int, models: dict[str, Model]) -> None:
        self.plan, self.width, self.models = plan, width, models

    def play(self, jobs: Iterable[Job], budget: Budget, folder: Path) -> Iterator[Ended]:
        return schedule((self._played(job, budget, folder / job.folder) for job in jobs), self.width)

    def _played(self, job: Job, budget: Budget, folder: Path) -> Work[Ended]:
        self.plan.check_unedited()
        match, is_new = None, not (folder / EVENTS).exists()
        try:
            config, contestants = self.plan.seated(job)
            with match_in(folder, config, self.models, budget) as match:
                yield from match.rounds() if match else ()
            run = match.run if match else load_run(folder, config.game)
            record = record_of(run, contestants, self.plan.conditions[job.condition].variant)
        except Exception as failure:
            if isinstance(failure, Stopped) or not self.plan.tolerates_failures:
                raise
            error = record_failure(folder, failure)
            return Ended(job, match.run.usage.tokens, match.run.usd or 0, error) if match else Ended(job, 0, 0, error)
        if not match:  # no ledger was opened for it
            budget.charge(run.usage.tokens, run.usd)
        elif is_new and self.plan.timed:
            record["seconds"] = match.ledger.seconds
        write_record(folder, record)
        (folder / TRACEBACK).unlink(missing_ok=True)
        return Ended.of(job, record)
