"""The exam: contestants decide the same positions, each of which has a right answer."""

import json
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any

from ..agents import Model
from ..envs import InputError
from ..util import Journal, Row, replace_text
from ..util.options import validated
from .arena import Budget, Setup, Work, environment, schedule
from .arena.header import header
from .arena.ledger import SharedLog
from .config import Config, find_game
from .config.settings import SeatSettings
from .exams import Exam, Question, Sitting, load_exam, questions_of
from .exams.result import ANSWERS, CALLS, FORMAT, MANIFEST, SCRIPTED
from .record import work_folder
from .studies import Standing
from .studies.conditions import fixed_settings
from .studies.plan import Plan, agent_state, with_own_agents
from .studies.running import LOCAL_BATCH, USUAL_BATCH, played_by


def exam(
    game: Any,
    /,
    *,
    positions: int | None = None,
    kinds: Sequence[str] = (),
    out: str | Path | None = None,
    progress: Callable[[Standing], None] = lambda standing: None,
    **settings: Any,
) -> Exam:
    """Examine an agent or a model, or several. Called again with the same `out`, it asks only what is missing.

    Args:
        game: A game's name or class, or a config, which may have `contestants` and `vary` as a study has.
        positions: The total number. By default five per kind, or ten if the exam has paired positions.
        kinds: Only these kinds.
        settings: `contestants`, `vary` and `batch`, and whatever `play` takes. `seed` decides the positions, and is
            0 by default. `agents` and `model` may be lists, to compare each. The `lead` is off unless it is asked for.

    Raises:
        Stopped: The budget is spent or a server is down. What was answered is kept.
    """
    if "seeds" in settings:
        raise InputError("seeds: an exam has one `seed`, and as many `positions` as you like.")
    several = {name: settings.pop(name) for name in ("agents", "model") if isinstance(settings.get(name), list)}
    settings |= {name: given[0] for name, given in several.items() if given}
    plan = Plan(game, **{**settings, "seating": "mixed"})
    entrants, config = _entrants(plan, {name: given for name, given in several.items() if given[1:]}), plan.config
    questions = questions_of(config, positions, [kinds] if isinstance(kinds, str) else kinds)
    fixed = {f"set-up of {name}": _fixed(entrant) for name, entrant in entrants.items()}
    rules = find_game(config.game)
    assert rules
    with work_folder(config.out if out is None else out, "exam", fixed, f"{rules.name}-exam") as folder:
        earlier = load_exam(folder).contestants if (folder / MANIFEST).exists() else []
        manifest = _manifest(rules.name, config, list(dict.fromkeys([*entrants, *earlier])), questions)
        replace_text(folder / MANIFEST, json.dumps(manifest, indent=1, ensure_ascii=False) + "\n")
        if rules.Baseline:
            same = {"game": config.game, "options": config.options, "seed": config.seed}
            entrants[SCRIPTED] = validated(Config, {**same, "agents": "scripted"}, "setting")
        try:
            budget = Budget.of(config.budget_tokens, config.budget_usd, "exam")
            _sit(Exam(folder, manifest), entrants, questions, budget, plan.design.batch, progress)
        finally:
            (result := load_exam(folder)).write_table()
    return result


def _entrants(plan: Plan, several: Mapping[str, Sequence[Any]]) -> dict[str, Config]:
    """Each contestant under each condition, by name."""
    if several and plan.contestants:
        raise InputError("give either `contestants`, or several agents or models.")
    if SCRIPTED in plan.contestants:
        raise InputError(f"contestants: {SCRIPTED!r} is reserved for the scripted baseline. Choose another.")
    combinations = (dict(zip(several, values, strict=True)) for values in product(*several.values()))
    unnamed = [("", validated(SeatSettings, settings, "setting")) for settings in combinations]
    entrants: dict[str, Config] = {}
    for condition in plan.conditions.values():
        config = condition.config
        if config.seats or config.human or config.beliefs:
            raise InputError("an exam seats each contestant itself, so `seats`, `human` and `beliefs` cannot be set.")
        if (config.game, config.options) != (plan.config.game, plan.config.options):
            raise InputError("vary: all contestants get the same positions, so the game and its options cannot vary.")
        for contestant, settings in plan.contestants.items() or unnamed:
            own = config.overlaid(settings)
            own = own.model_copy(update={"lead": bool(own.lead), "budget_tokens": None})
            name = contestant or ("" if condition.values and not several else _described(own, entrants))
            entrants[",".join(filter(None, (name, condition.name if condition.values else "")))] = own
    return entrants


def _described(config: Config, others: Mapping[str, Config]) -> str:
    """By its agent and its model, so that it has the same name whoever else is examined."""
    seat = next(iter(Setup(config, environment(config)).seats.values()))
    agent = config.agents if isinstance(config.agents, str) else type(seat.agent).__name__
    if seat.model is None:
        return agent
    names = (
        " ".join([agent] * (agent != "llm") + [model])
        for model in (seat.model.name.rpartition("/")[2], seat.model.name)
    )
    free = next((name for name in names if others.get(name, config) == config), None)
    if free is None:
        raise InputError(f"two models are called {seat.model.name}. Name them as `contestants`.")
    return free


def _fixed(config: Config) -> dict[str, Any]:
    """What must stay the same for a contestant's answers to be kept. Setting it up checks its settings."""
    setup = Setup(config, environment(config), models={})
    played = played_by(header(config, setup.env, setup.seats))
    return fixed_settings(config, setup.env) | played | agent_state(config.agents)


def _manifest(game: str, config: Config, contestants: Sequence[str], questions: Sequence[Question]) -> Row:
    kinds = {question.kind.name: question.kind for question in questions}
    return {
        "format": FORMAT,
        "game": game,
        "seed": config.seed or 0,
        "contestants": contestants,
        "kinds": {
            name: {"basis": kind.basis, "paired": kind.paired, "about": kind.about} for name, kind in kinds.items()
        },
        "positions": [question.row() for question in questions],
    }


def _sit(
    result: Exam,
    entrants: Mapping[str, Config],
    questions: Sequence[Question],
    budget: Budget,
    batch: int | None,
    progress: Callable[[Standing], None],
) -> None:
    """One model after another, so that no two are in memory at once."""
    answers = Journal(result.path / ANSWERS)
    missing = {name: result.positions.keys() - result.answers[name].keys() for name in entrants}
    unfinished = {_key(name, question) for name in entrants for question in questions if question.name in missing[name]}
    calls = SharedLog(result.path / CALLS, unfinished, budget)
    contestants = [name for name in entrants if name != SCRIPTED]
    total = len(questions) * len(contestants)
    done = total - sum(len(missing[name]) for name in contestants)
    progress(Standing(done, 0, total))

    def sit(name: str, question: Question, models: dict[str, Model]) -> Work[str]:
        sitting = Sitting(question, with_own_agents(entrants[name]), models, calls.ledger(_key(name, question)))
        answer = yield from sitting.answer()
        answers.append([{"contestant": name, "position": question.name, "digest": question.digest, **answer}])
        return name

    groups = _by_models({name: config for name, config in entrants.items() if missing[name]})
    while groups:
        names, models = groups.pop(0)
        for model in models.values():
            model.connect()
        width = batch or (USUAL_BATCH if all(model.remote for model in models.values()) else LOCAL_BATCH)
        sittings = (
            sit(name, question, models) for question in questions for name in names if question.name in missing[name]
        )
        for name in schedule(sittings, width):
            done += name != SCRIPTED
            progress(Standing(done, 0, total))


def _by_models(entrants: Mapping[str, Config]) -> list[tuple[list[str], dict[str, Model]]]:
    """Those who play on one model sit each position together, so that its prompt is read once."""
    groups: dict[tuple[str, ...], tuple[list[str], dict[str, Model]]] = {}
    for name, config in entrants.items():
        models: dict[str, Model] = {}
        Setup(config, environment(config), models=models)
        groups.setdefault(tuple(models), ([], models))[0].append(name)
    return list(groups.values())


def _key(contestant: str, question: Question) -> str:
    return f"{contestant} at {question.name}, {question.digest}"
