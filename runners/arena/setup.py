"""A game that is ready to go: its environment is reset, its seats are taken, and a log can be opened."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from ...agents import Model
from ...agents.models.trained import check_unseen, manifest_of
from ...ecolang.wrapper import LanguageEnv, language_of
from ...envs import Game, GameEnv, InputError, make
from ...envs.core import Event, game_of
from ...util import Stopped
from ...util.stopping import wait_for
from ..config import Config, find_game
from ..record import EVENTS, Log, Run, load_run, locked, new_folder
from .budget import Budget
from .dispatch import LOCAL_WORK
from .foreign import ForeignEnv
from .header import header, line_up
from .match import Match, Watcher
from .seats import seat_players


class Setup:
    """`models` holds the models that are loaded already, which several games can share, like a `budget`."""

    def __init__(
        self,
        config: Config,
        env: Any,
        watch: Watcher | None = None,
        models: dict[str, Model] | None = None,
        budget: Budget | None = None,
    ) -> None:
        self.config, self.env, self.watch = config, env, watch
        self.budget = budget or Budget.of(config.budget_tokens, config.budget_usd, "run")
        if config.beliefs and (game_of(env) or Game).priors is Game.priors:
            raise InputError(
                "beliefs: this game hides no roles. To ask its players something, use `folkmoot interview`."
            )
        if game := game_of(env):
            check_all_unseen(config, game, env.unwrapped.options)
        self.seats = seat_players(config, env, watch is not None, models)
        for seat in self.seats.values() if config.budget_usd is not None else ():
            if seat.model and not seat.prices:
                raise InputError(
                    f"budget_usd needs prices for {seat.model.name}, in dollars per million tokens. "
                    "Add to the config: prices: {prompt: 0.15, completion: 0.6}"
                )

    @property
    def models(self) -> list[Model]:
        return list(dict.fromkeys(seat.model for seat in self.seats.values() if seat.model))

    @contextmanager
    def started(
        self, out: str | Path | None, origin: Event | None = None, past: Sequence[Event] = ()
    ) -> Iterator[Match]:
        """The match of a new run. A fork gives its `origin` for the header, and the `past` that it keeps."""
        outage = self._connect()
        first = header(self.config, self.env, self.seats) | dict(origin or {})
        folder = new_folder(first["game"]) if out is None else Path(out)
        with locked(folder), self._playing(Log.start(folder, [first, *past]), [], outage) as match:
            yield match

    @contextmanager
    def resumed(self, run: Run) -> Iterator[Match]:
        """The match that carries a run on. The caller holds the run's lock."""
        outage = self._connect()
        event = {"type": "resume", **line_up(self.config, self.env, self.seats)}
        _check_languages(event, run)
        with self._playing(Log.reopen(run), [event], outage) as match:
            yield match

    def spoken(self) -> Any:
        """The environment with those of the seats' languages that it was not wrapped in already."""
        env, wrapped = self.env, language_of(self.env)
        seats = self.seats.values()
        languages: Any = {seat.name: seat.language for seat in seats if seat.language is not wrapped(seat.name)}
        if languages and isinstance(env, ForeignEnv):
            env.env = LanguageEnv(env.env, languages)  # inside, so that the record shows what the seat was told
            return env
        return LanguageEnv(env, languages) if languages else env

    def _connect(self) -> Stopped | None:
        """A wrong key or model is raised before anything is written. An outage is kept for the run to stop on."""

        def connect_all() -> None:
            for model in self.models:
                with nullcontext() if model.remote else LOCAL_WORK:
                    model.connect()

        try:
            wait_for(connect_all)
        except Stopped as outage:
            return outage
        return None

    @contextmanager
    def _playing(self, log: Log, opening: Sequence[Event], outage: Stopped | None) -> Iterator[Match]:
        """If play stops, this notes why in the log, and hands the run to whoever catches the stop."""
        log.run.rules = game_of(self.env)
        try:
            log.append(opening)
            if outage:
                raise outage
            log.rewrite_transcript()
            if self.watch:
                self.watch([log.run.line_up])
            yield Match(self.spoken(), self.seats, log, self.budget, self.watch)
            log.close_transcript()
        except (Stopped, KeyboardInterrupt) as cause:
            stop = Stopped.by(cause)
            with suppress(Stopped):
                if not log.run.finished:
                    log.append([{"type": "stop", "cause": stop.cause, "message": stop.message}])
                log.close_transcript()
            stop.run = log.run
            raise stop from None


@contextmanager
def match_in(folder: Path, config: Config, models: dict[str, Model], budget: Budget) -> Iterator[Match | None]:
    """One of many runs under one budget: it starts in `folder`, or goes on there. None if it is finished."""
    config = config.model_copy(update={"budget_tokens": None, "budget_usd": None})
    if not (folder / EVENTS).exists():
        with Setup(config, environment(config), None, models, budget).started(folder) as match:
            yield match
        return
    with locked(folder):
        run = load_run(folder)
        if run.finished:
            yield None
            return
        with Setup(config, environment(config, run), None, models, budget).resumed(run) as match:
            yield match


def environment(config: Config, run: Run | None = None) -> Any:
    """The config's environment, reset. `run` is the run that it has to carry on."""
    if game := find_game(config.game):
        if run and game.version != run.header.get("rules_version"):
            raise InputError(f"{run.path} was played under other rules than version {game.version} of {game.name}.")
        prompts = {name: text for name, text in config.prompts.items() if name in game.templates}
        if reserved := {"prompts", "render_mode"} & set(config.options):
            raise InputError(
                f"options: {reserved.pop()} is not a game's option; `prompts` belongs at the top level of the "
                "config, not under `options`."
            )
        options = manifest_of(config.spec()).options_for(game) | config.options
        options |= as_played(game, run) if run else {}
        env = make(game, **game.Options.for_seed(options, config.seed or 0), prompts=prompts)
    elif config.options and not run:
        raise InputError("options cannot be set on an environment that is made already; pass them to make().")
    else:
        env = config.game if isinstance(config.game.unwrapped, GameEnv) else ForeignEnv(config.game)
    if run:
        check_files(env, run)
    env.reset(seed=config.seed)
    return env


def as_played(game: type[Game], run: Run) -> dict[str, Any]:
    """The run's values for the options that earlier releases did not record."""
    recorded = run.line_up["config"].get("options", {})
    return {name: recorded.get(name, value) for name, value in game.Options.unrecorded.items()}


def check_all_unseen(config: Config, game: type[Game], options: Any) -> None:
    for settings in (config, *config.seats.values()):
        check_unseen(settings.spec(), game, options)


def check_files(env: Any, run: Run) -> None:
    for name, digest in run.header.get("files", {}).items():
        if env.files.get(name) != digest:
            raise InputError(f"{name}: {getattr(env.options, name) or 'it'} has changed since this run read it.")


def _check_languages(now: Event, run: Run) -> None:
    then = {each["name"]: each["sha256"] for each in run.line_up.get("languages", ())}
    digests = {each["sha256"] for each in now.get("languages", ())}
    for each in now.get("languages", ()):
        if then.get(each["name"], each["sha256"]) not in digests:
            raise InputError(f"the language {each['name']} has changed since this run read it. Restore it, or fork.")
