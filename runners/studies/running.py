"""Running a study to its end, here or on workers."""

import json
import logging
import math
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from ...agents import LLMAgent, Model
from ...envs import Game, InputError
from ...envs.core.events import Event
from ...util import listing, replace_text
from ..arena import Budget, Setup, environment
from ..arena.header import header
from ..arena.setup import as_played
from ..config import find_game
from ..record import EVENTS, work_folder
from ..record.run import load_run
from .conditions import scenarios_of, varied
from .folder import MANIFEST, Study, load_study
from .own_measures import add_own
from .plan import Job, Plan
from .rows import read_record, write_record
from .runner import Ended, StudyRunner
from .workers import RemoteRunner, share_out

LOCAL_BATCH, USUAL_BATCH = 8, 32
"""More games than the first would push each other out of a local model's cache at its usual size."""


WHEREABOUTS = ("base_url", "key_mark", "dialect", "constraint", "context", "device", "dtype", "int8")
"""What may change in a model's identity as a study goes on."""


log = logging.getLogger(__name__)


class Standing(NamedTuple):
    """A progress report: how many runs are done, how many failed, and the total."""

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
        settings: `vary`, `seeds`, `contestants`, `seating`, `measures` and `batch`, and whatever `play` takes.

    Raises:
        Stopped: The budget is spent or a server is down. The tables hold what was finished.
    """
    if workers is not None and workers < 1:
        raise InputError(f"workers: at least one is needed, not {workers}.")
    plan, models = Plan(game, **settings), {}
    if ray and plan.learns:
        raise InputError("--ray: the nodes cannot share an experience file as it grows. Set `reflect.learn` to false.")
    with open_study(plan, out, models) as (result, budget):
        for problem in plan.seating_problems():
            log.warning("%s", problem)
        try:
            if not ray:  # only the nodes may be able to reach a server
                _warn_of_uneven_lead(plan, models)
            play_missing(plan, result, models, budget, progress, workers, ray)
            _take_own_measures(plan, result)
        finally:
            result.write_tables()
    return result


def _warn_of_uneven_lead(plan: Plan, models: dict[str, Model]) -> None:
    """Among contestants, or among conditions unless the lead is what they vary."""
    if plan.contestants:
        configs = {name: plan.config.overlaid(settings) for name, settings in plan.contestants.items()}
    else:
        configs = {
            name: condition.config for name, condition in plan.conditions.items() if condition.config.lead is None
        }
    led: dict[str, bool] = {}
    for name, config in configs.items() if len(configs) > 1 else ():
        scenarios = scenarios_of(config)
        config = varied(config, 0, scenarios and scenarios[0], **({"seats": {}} if plan.contestants else {}))
        agents = [seat.agent for seat in Setup(config, environment(config), models=models).seats.values()]
        if players := [agent for agent in agents if isinstance(agent, LLMAgent)]:
            led[name] = any(agent.lead for agent in players)
    if len(set(led.values())) > 1:
        some, others = (listing(name for name in led if led[name] == side) for side in (True, False))
        log.warning(
            "The lead is on for %s, and off for %s. The lead adds hints from what the player knows, so it may explain "
            "a difference in results. Set `lead` to the same value for all.",
            some,
            others,
        )


def _take_own_measures(plan: Plan, result: Study) -> None:
    """After the games, so that a mistake in a measure costs none of them."""
    taken: set[frozenset[str]] = set()
    for job, record in result.records():
        if "error" not in record and plan.measures:
            folder = result.path / job.folder
            add_own(record, load_run(folder, plan.conditions[job.condition].config.game), plan.measures)
            write_record(folder, record)
        taken |= set() if "error" in record else {frozenset(record.get("taken", ()))}
    if uneven := sorted({name for names in taken for name in names if not all(name in others for others in taken)}):
        log.warning(
            "Only some runs have your measure %s. Pass it again with --measure to compute it for all runs.",
            listing(uneven),
        )


@contextmanager
def open_study(plan: Plan, out: str | Path | None, models: dict[str, Model]) -> Iterator[tuple[Study, Budget]]:
    """The plan's study in its locked folder, and its budget."""
    fixed = plan.check(models)
    with work_folder(plan.config.out if out is None else out, plan.kind, fixed, plan.name) as folder:
        for name in plan.conditions:
            _check_same_code(plan, folder / name, models)
        _keep_old_rules(plan, folder)
        if plan.grows and (folder / MANIFEST).exists():
            earlier = load_study(folder).seeds
            plan.seeds = max(plan.seeds, earlier, key=len) if earlier.start == plan.seeds.start else plan.seeds
        result = Study(folder, {name: dict(each.values) for name, each in plan.conditions.items()}, plan.seeds)
        replace_text(folder / MANIFEST, json.dumps(result.manifest(), indent=1, default=str) + "\n")
        yield result, Budget.of(plan.config.budget_tokens, plan.config.budget_usd, plan.kind)


def _keep_old_rules(plan: Plan, folder: Path) -> None:
    """A study that an earlier release began plays its new runs as it played the first."""
    games = {name: find_game(condition.config.game) or Game for name, condition in plan.conditions.items()}
    for name in (name for name, game in games.items() if game.Options.unrecorded):
        logs = chain((folder / name).glob(f"*/{EVENTS}"), folder.glob(f"*/*/{EVENTS}"))
        if log := next(logs, None):
            config = plan.conditions[name].config
            options = as_played(games[name], load_run(log)) | config.options
            plan.conditions[name] = plan.conditions[name]._replace(
                config=config.model_copy(update={"options": options})
            )


def _check_same_code(plan: Plan, condition: Path, models: dict[str, Model]) -> None:
    """Settings name a game, an agent and a model. What those were is in the header of any run that has not failed."""
    logs = (log for log in condition.glob(f"*/{EVENTS}") if "error" not in (read_record(log.parent) or ()))
    run = next(map(load_run, logs), None)
    if run is None:
        return
    config = plan.seated(Job(condition.name, run.seed))[0]
    setup = Setup(config, environment(config), models=models)
    now, then = played_by(header(config, setup.env, setup.seats)), played_by({**run.header, **run.line_up})
    if changed := [what for what in now if then.get(what, now[what]) != now[what]]:
        fix = "Restore that, or choose another folder."
        raise InputError(f"{condition} was started with a different {listing(changed)}. {fix}")


def played_by(header: Event) -> dict[str, Any]:
    code = {f"code for {name}": digest for name, digest in header.get("code", {}).items()}
    models = [{key: value for key, value in model.items() if key not in WHEREABOUTS} for model in header["models"]]
    return {"version of the rules": header.get("rules_version"), "model": models, **code}


def play_missing(
    plan: Plan,
    result: Study,
    models: dict[str, Model],
    budget: Budget,
    progress: Callable[[Standing], None],
    workers: int | None = None,
    address: str | None = None,
) -> None:
    done = failed = 0
    for before in (Ended.of(job, record) for job, record in result.records() if "error" not in record):
        budget.charge(before.tokens, before.usd)
        done += 1
    progress(Standing(done, failed, len(plan)))
    with closing(_played(plan, result.path, models, budget, len(plan) - done, workers, address)) as runs:
        for ended in runs:
            done += 1
            failed += bool(ended.error)
            progress(Standing(done, failed, len(plan)))


def _played(
    plan: Plan,
    folder: Path,
    models: dict[str, Model],
    budget: Budget,
    left: int,
    workers: int | None,
    address: str | None,
) -> Generator[Ended, None, None]:
    if not left:
        return
    local = any(not model.remote for model in models.values())
    width = LOCAL_BATCH if local else USUAL_BATCH
    # A game learns only from those that ended before it began, so each condition then plays one at a time.
    width = plan.design.batch or (min(width, len(plan.conditions)) if plan.learns else width)
    apart = bool(address) or (workers or 1) > 1
    # A wrong key or name is raised once, not in every run. Workers load their own weights, and may see other servers.
    for model in models.values():
        if not address and (model.remote or not apart):
            model.connect()
    for block in plan.blocks():
        jobs = (job for job in block if "measures" not in (read_record(folder / job.folder) or ()))
        if address:
            from .cluster import cluster

            with cluster(address, RemoteRunner(plan, width), folder, workers, local) as (count, start):
                yield from share_out(jobs, count, min(width, math.ceil(left / count)), start, folder, budget)
        elif workers and apart:
            from .processes import Process

            start = partial(Process, RemoteRunner(plan, width), folder, workers)
            yield from share_out(jobs, workers, min(width, math.ceil(left / workers)), start, folder, budget)
        else:
            for model in models.values() if plan.timed else ():
                model.forget_prompts()  # or a condition would be spared what the one before it has read
            yield from StudyRunner(plan, width, models).play(jobs, budget, folder)
