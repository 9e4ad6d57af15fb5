"""Running a study to its end, here or on workers."""

import json
import math
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ...agents import Model
from ...envs import InputError
from ...envs.core.files import replace_text
from ..batch import batch_in
from .crew import Hand, share_out
from .folder import MANIFEST, Study, load_study
from .plan import Job, Plan
from .rows import read_record
from .window import Budget, Ended, Window

LOCAL_BATCH, USUAL_BATCH = 8, 32
"""More games than the first would push each other out of a local model's cache at its usual size."""


class Standing(NamedTuple):
    """How far a study has got."""

    done: int
    failed: int
    total: int


def study(
    game: Any,
    /,
    *,
    out: str | Path | None = None,
    workers: int | None = None,
    ray: str | None = None,
    progress: Callable[[Standing], None] = lambda standing: None,
    **settings: Any,
) -> Study:
    """Play every condition on every seed. Called again with the same `out`, it plays what is missing or failed.

    Args:
        game: A study's name or file, or a game's name, class, preset or config.
        workers: How many processes play. By default this one does, or as many as the cluster has room for.
        ray: The address of a Ray cluster.
        progress: Called at the start, and whenever a run ends.
        settings: `vary`, `seeds`, `contestants`, `seating` and `batch`, and whatever `play` takes.

    Raises:
        Stopped: The budget is spent or a server is out. The tables hold what was finished.
    """
    if workers is not None and workers < 1:
        raise InputError(f"workers: at least one is needed, not {workers}.")
    plan, models = Plan(game, **settings), {}
    fixed, first = plan.check(models), next(iter(plan.conditions.values())).config
    if ray and plan.learns:
        raise InputError("--ray: the nodes cannot share an experience file as it grows. Set `reflect.learn` to false.")
    with batch_in(first.out if out is None else out, "study", fixed, models, plan.name) as batch:
        if settings.get("seeds") is None and (batch.folder / MANIFEST).exists():  # it may have been grown by --seeds
            earlier = load_study(batch.folder).seeds
            plan.seeds = max(plan.seeds, earlier, key=len) if earlier.start == plan.seeds.start else plan.seeds
        result = Study(batch.folder, {name: dict(each.values) for name, each in plan.conditions.items()}, plan.seeds)
        replace_text(batch.folder / MANIFEST, json.dumps(result.manifest(), indent=1, default=str) + "\n")
        budget = Budget(*(math.inf if each is None else each for each in (first.budget_tokens, first.budget_usd)))
        standing = Standing(0, 0, len(plan))
        for before in (Ended.of(job, record) for job, record in result.records() if "error" not in record):
            budget, standing = budget.less(before.tokens, before.usd), standing._replace(done=standing.done + 1)
        try:
            progress(standing)
            with closing(_played(plan, batch.folder, models, budget, standing, workers, ray)) as runs:
                for ended in runs:
                    standing = Standing(standing.done + 1, standing.failed + bool(ended.error), standing.total)
                    progress(standing)
        finally:
            result.write_tables()
    return result


def _played(
    plan: Plan,
    folder: Path,
    models: dict[str, Model],
    budget: Budget,
    standing: Standing,
    workers: int | None,
    address: str | None,
) -> Generator[Ended, None, None]:
    if not (left := standing.total - standing.done):
        return
    local = any(not model.remote for model in models.values())
    width, jobs = LOCAL_BATCH if local else USUAL_BATCH, _open(plan, folder)
    # A game learns only from those that ended before it began, so each condition then plays one at a time.
    width = plan.design.batch or (min(width, len(plan.conditions)) if plan.learns else width)
    apart = bool(address) or (workers or 1) > 1
    # A wrong key or name is raised once, not in every run. Workers load their own weights, and may see other servers.
    for model in (each for each in models.values() if not address and (each.remote or not apart)):
        model.connect()
    if address:
        from .cluster import cluster

        with cluster(address, Hand(plan, width), folder, workers, local) as (count, hire):
            yield from share_out(jobs, count, min(width, math.ceil(left / count)), hire, folder, budget)
    elif workers and apart:
        from .processes import Process

        hire = partial(Process, Hand(plan, width), folder, workers)
        yield from share_out(jobs, workers, min(width, math.ceil(left / workers)), hire, folder, budget)
    else:
        yield from Window(plan, folder, models, width).play(jobs, budget)


def _open(plan: Plan, folder: Path) -> Iterator[Job]:
    return (job for job in plan.jobs() if "measures" not in (read_record(folder / job.folder) or ()))
