"""Play a game, and replay, resume or fork a run."""

import secrets
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from ..agents import Model
from ..envs import GameEnv, IllegalReply, InputError
from ..envs.core import Event, LoggedReply, game_of, see_off
from ..envs.foreign import names_foreign
from ..envs.registry import GAMES, game_class
from ..util import listing
from ..util.classes import names_class
from .arena import Match, Setup, Watcher, complete, environment
from .config import OBJECT, Config, assigned, configure, find_game, guarded_run, overridden, stands_in
from .config.people import check_seated, people_of, reseated
from .record import GAME_EVENTS, Log, Run, check_same, load_run, locked, refuse_to_overwrite
from .record.events import without_prompts

FIXED = ("options", "seed", "out")
"""What a resume cannot change."""


def play(game: Any, /, *, watch: Watcher | None = None, assign: Sequence[str] = (), **settings: Any) -> Run:
    """Play one game to its end, and return the run that it wrote.

    Args:
        game: A game's name or class, a preset's name, a config file, or a PettingZoo AEC environment.
        watch: Called with the header, and then with each batch of the game's events as it happens.
        assign: Options by dotted path, as `--set` takes them.
        settings: Anything that a config holds, and the game's options.

    Raises:
        InputError: Something is wrong with the set-up.
        Stopped: The run ended early and can be resumed. The exception's `run` holds it.
    """
    setup = set_up(game, settings, assign, watch)
    return _played(setup.started(setup.config.out))


def set_up(
    game: Any,
    settings: Mapping[str, Any],
    assign: Sequence[str] = (),
    watch: Watcher | None = None,
    models: dict[str, Model] | None = None,
) -> Setup:
    """All that `play` does before it writes anything, or loads a model's weights."""
    config = configure(game, settings, assign)
    seed = secrets.randbits(31) if config.seed is None else config.seed
    sample_seed = seed if config.sample_seed is None else config.sample_seed
    config = config.model_copy(update={"seed": seed, "sample_seed": sample_seed})
    try:
        if (people := people_of(config)) and (rules := find_game(config.game)):
            config = config.model_copy(update={"options": rules.Options.for_people(config.options, people)})
        env = environment(config)
        if config.out is not None:
            refuse_to_overwrite(config.out)
        return Setup(config, env, watch, models)
    except InputError as error:
        raise InputError(f"{game}: {error}") if _is_file(game) else error from None


def resume(run: Run | str | Path, /, *, watch: Watcher | None = None, **settings: Any) -> Run:
    """Continue a stopped run. Model calls that are already in its log are not repeated.

    `settings` override the recorded ones. Agents, models and environments that were handed in from Python
    must be handed in again, an environment as `game`. `agents` takes every seat, and `people` only those that
    people held.
    """
    folder = opened(run).path
    with locked(folder):
        run = load_run(folder)
        if run.finished:
            Log.reopen(run).close_transcript(in_step=False)
            if watch:
                for stretch in run.stretches():
                    watch(stretch)
            return run
        check_seated(run.line_up, settings)
        config = continued(run, settings)
        return _played(Setup(config, environment(config, run), watch).resumed(run))


def fork(
    run: Run | str | Path,
    /,
    at: int,
    *,
    action: str | None = None,
    out: str | Path | None = None,
    seed: int | None = None,
    watch: Watcher | None = None,
    assign: Sequence[str] = (),
    **settings: Any,
) -> Run:
    """Keep a run's first `at` decisions, optionally set the next to `action`, and play on as a new run.

    The deal stays, so `seed` only draws the agents' and models' choices anew. A feed's `interventions`,
    given by name or in `assign`, are added to its own.
    """
    run = opened(run)
    if not 0 <= at <= (last := run.decisions - run.finished):
        raise InputError(f"--at {at}: this run can be forked at decisions 0 to {last}.")
    check_seated(run.line_up, settings)
    added = _additions(run, assign, settings)
    config = continued(run, {"sample_seed": seed, **settings})
    if settings.get("agents") is not None:  # they take a person's seat too
        config = config.model_copy(update={"human": settings.get("human")})
    env = environment(config, run)
    past = past_of(run, at, env)
    if added:
        config, env = _with_additions(run, at, config, added, sum(event["type"] == "phase" for event in past))
    origin: dict[str, Any] = {"of": run.path.resolve().name, "at": at}
    if action is not None:
        origin["reply"] = _forced(env, action, past)
    if out is not None:
        refuse_to_overwrite(Path(out))
    env.reset(seed=run.seed)
    return _played(Setup(config, env, watch).started(out, {"fork": origin}, past))


def _additions(run: Run, assign: Sequence[str], settings: dict[str, Any]) -> dict[str, list[Any]]:
    """It takes them out of `settings`."""
    declared = (find_game(settings["game"]) if settings.get("game") else None) or run.game_class
    addable = declared.Options.addable
    given = [(name, settings.pop(name)) for name in addable if name in settings]
    for assignment in (assignment.removeprefix("options.") for assignment in assign):
        if assignment.partition("=")[0].strip() not in addable:
            allowed = f"only add to its {listing(addable)}" if addable else "change none of this game's options"
            raise InputError(f"--set {assignment}: a fork can {allowed}.")
        given += assigned({}, assignment, declared.Options).items()
    added = defaultdict(list)
    for name, value in given:
        added[name] += value if isinstance(value, list | tuple) else [value]
    return added


def _with_additions(run: Run, at: int, config: Config, added: Mapping[str, list[Any]], step: int) -> tuple[Config, Any]:
    """The config and its environment, stepped to the fork, which is in `step`."""
    longer = {name: [*config.options.get(name, ()), *more] for name, more in added.items()}
    config = config.model_copy(update={"options": config.options | longer})
    env = environment(config, run)
    try:
        past_of(run, at, env)
    except InputError:
        raise InputError(
            f"the added intervention would change the part that the fork keeps. Decision {at} is in step {step}, "
            "so give the intervention a later step, or fork earlier."
        ) from None
    return config, env


def replay(run: Run | str | Path, /, game: Any = None) -> GameEnv | None:
    """Replay a run's logged actions through the rules, and check that the decisions, audiences and facts match the log.

    Returns the environment as the run left it, of a long run without its earlier events. Returns None, having run
    nothing, for a game that is not registered here under the same version, or whose options need a file or a
    function that is not at hand. `game` gives the rules, as a class or `FILE.py:CLASS`.
    """
    run = opened(run)
    if game is None and names_class(run.config.get("game")):
        game = run.rules
    if game is None and not _rules_at_hand(run):
        return None
    plain = {name: run.config[name] for name in ("game", "options", "prompts", "seed") if name in run.config}
    env = environment(overridden(plain, {"game": game}), run)
    checked = 0
    for event in run.stream(*GAME_EVENTS):
        if checked == len(env.events) and env.pending:
            if run.long:
                checked = 0
                env.events.clear()
            see_off(env)
            env.step(LoggedReply.of(event) if event["type"] == "reply" else None)
        if checked == len(env.events):
            raise InputError(f"{run.path} holds more events than its seed and actions give.")
        check_same([env.events[checked]], [event])
        checked += 1
    return env


def _played(opening: AbstractContextManager[Match]) -> Run:
    with opening as match:
        complete(match.rounds())
    return match.run


def _rules_at_hand(run: Run) -> bool:
    name, options = run.config.get("game"), run.config.get("options", {})
    is_known = name in GAMES or (names_foreign(name) and str(name).count(":") == 1)  # a second names a module to import
    if not is_known or _python_object(run):
        return False
    readable = all(
        Path(file).exists() for file in map(options.get, run.header.get("files", ())) if isinstance(file, str)
    )
    return readable and game_class(str(name)).version == run.header.get("rules_version")


def _python_object(run: Run) -> str | None:
    """The name of the game or the option's value that came from Python, and so cannot be made again."""
    given = [run.config.get("game"), *run.config.get("options", {}).values()]
    return next((each[OBJECT] for each in given if stands_in(each)), None)


def continued(run: Run, settings: Mapping[str, Any]) -> Config:
    if fixed := [name for name in FIXED if settings.get(name) is not None]:
        raise InputError(f"a run's {fixed[0]} cannot change once it has started.")
    if (given := _python_object(run)) and "game" not in settings:
        raise InputError(f"this run was given {given} from Python; make its environment again and pass it as `game`.")
    recorded = guarded_run(run.line_up, settings.get("api_key_env"))
    recorded = reseated(recorded, run.line_up, settings.get("people"), settings.get("human"))
    return overridden(recorded, {name: value for name, value in settings.items() if name != "people"})


def past_of(run: Run, decision: int, env: Any) -> list[Event]:
    """The events that lead up to a decision, with `env` stepped to just before it."""
    for reply in run.of("reply"):
        if reply.get("decision") == decision:
            break
        see_off(env)
        env.step(LoggedReply.of(reply))
    if env.pending:
        see_off(env)
    logged = run.of(*GAME_EVENTS)[: len(env.events)]
    check_same(env.events, logged, verbatim=game_of(env) is None)
    turns = {(event["player"], event["turn"]) for event in logged if event["type"] == "reply"}
    phases = sum(event["type"] == "phase" for event in logged)
    beliefs = [belief for belief in run.stream("belief") if belief["phase"] < phases]
    turns |= {(belief["player"], -belief["phase"]) for belief in beliefs}
    calls = (call for call in run.calls() if (call["player"], call["turn"]) in turns)
    return [*({**call, "inherited": True} for call in without_prompts(calls)), *beliefs, *logged]


def _forced(env: Any, action: str, past: Sequence[Event]) -> dict[str, Any]:
    player = env.agent_selection
    if ask := env.infos[player].get("ask"):
        try:
            ask.form.parse(action)
        except IllegalReply as error:
            raise InputError(f"--action is not legal for {player}. {error} The ask is: {ask}") from None
    turn = sum(event["type"] == "reply" and event["player"] == player for event in past)
    return {"player": player, "turn": turn, "text": action}


def opened(run: Run | str | Path) -> Run:
    return run if isinstance(run, Run) else load_run(run)


def _is_file(source: Any) -> bool:
    return isinstance(source, str | Path) and Path(source).is_file()
