"""From a study's file and arguments to its conditions, and to the config of each run."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from hashlib import sha256
from itertools import combinations, product
from math import prod
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import Field, StrictInt, field_validator

from ...agents import Model
from ...agents.registry import AGENTS
from ...ecolang import Language
from ...envs import InputError, Options
from ...util import Stopped, names_class, read_document, unknown, validated
from ...util.classes import module_of
from ...util.sheets import Row
from ..arena import environment
from ..config import OWN_OPTIONS, Config, SeatSettings, configure, file_of, presets
from . import seating
from .conditions import Scenario, check_scenarios, checked, fixed_settings, scenarios_of, varied
from .factors import Change, Level, changed, levels
from .own_measures import own_measures

LONGEST_NAME, MOST_CONDITIONS, MOST_SEEDS = 200, 10_000, 1_000_000
SEEDS_TRIED = 100
"""How many seatings are looked at before a study begins."""


class Design(Options):
    """What a study holds beside a config."""

    vary: dict[str, Any] = Field(default_factory=dict)
    """The values of each factor, as a list or as a mapping from names to values. Every combination is a condition."""
    seeds: StrictInt = Field(default=10, ge=1, le=MOST_SEEDS)
    """The number of games per condition. Their seeds count up from `seed`, or from 0."""
    contestants: dict[str, Any] = Field(default_factory=dict)
    """The agents or seat settings to compare, by name. They rotate through the seats and are rated."""
    seating: Literal["sides", "mixed"] | None = None
    """With `sides`, each contestant plays a whole side against each contestant; with `mixed`, all play in the same
    game. By default `sides`, if the game has sides."""
    measures: list[Any] | dict[str, Any] = Field(default_factory=list)
    """Your own measures, each as `FILE.py:FUNCTION`. From Python, also functions."""
    batch: StrictInt | None = Field(default=None, ge=1)
    """How many games each process plays concurrently. By default 8 with a local model, and otherwise 32."""

    @field_validator("vary")
    @classmethod
    def _values_are_several(cls, vary: dict[str, Any]) -> dict[str, Any]:
        for factor, values in vary.items():
            if isinstance(values, str) or not isinstance(values, Sequence | Mapping):
                raise InputError(f"{factor} needs a list of values, as in [{values!s:.40}], or values by name.")
        return vary

    @field_validator("contestants", mode="before")
    @classmethod
    def _agents_name_themselves(cls, given: Any) -> Any:
        return {each: each for each in map(str, given)} if isinstance(given, list) else given


class Condition(NamedTuple):
    name: str
    values: Mapping[str, Any]
    """Its level of each factor, as plain data."""
    config: Config
    scenarios: Sequence[Scenario] | None
    sides: Mapping[str, str]
    """The contestant on each side, if they play by sides."""
    variant: str
    """What sets its models' seats apart from another condition's, beside their agent, model and language."""


def _variant(chosen: Sequence[Level], factors: Mapping[str, Sequence[Level]]) -> str:
    """A factor under a name of the user's own counts only if one of its levels changes more than the game."""

    def sets_seats_apart(factor: str) -> bool:
        if factor in ("agents", "model", "language"):
            return False
        changed = {change.key.partition(".")[0] for level in factors[factor] for change in level.changes}
        return bool(changed - {"game", "options", "beliefs"})

    return ",".join(f"{level.factor}={level.value}" for level in chosen if sets_seats_apart(level.factor))


class Job(NamedTuple):
    """One run of a plan."""

    condition: str
    seed: int

    @property
    def folder(self) -> str:
        return f"{self.condition}/seed-{self.seed}"


class Plan:
    """The conditions of a study. It holds no model, so it can be sent to a worker.

    Args:
        game: Anything that `play` takes by name or class, or a study's file or name.
        assign: Options by dotted path, as `--set` takes them.
        settings: What a `Design` or a config holds, and the game's options. `vary` adds to the file's, and a
            setting that is given here for all no longer varies.
    """

    kind = "study"
    needs_models = False
    timed = False
    """Whether each run's seconds are kept."""
    tolerates_failures = True

    def __init__(self, game: Any, /, *, assign: Sequence[str] = (), **settings: Any) -> None:
        settings = {name: each for name, each in settings.items() if each is not None}
        given = {name: settings.pop(name) for name in Design.model_fields if name in settings}
        self._claimed = dict.fromkeys(Design.model_fields) | given
        ready = presets("studies")
        path = ready[game] if isinstance(game, str) and game in ready else file_of(game, ready)
        document = read_document(path) if path else {}
        self.name = path.stem if path else ""
        self._source, self._settings, self._assign = path or game, settings, assign
        # Another tool's config names a model for every seat, which only an override gets past.
        self._foreign = bool(path) and not {"game", "vary"} & set(document)
        folder = Path.cwd() if path is None or path in ready.values() else path.parent
        try:
            written = validated(
                Design, {k: v for k, v in document.items() if k in Design.model_fields and v is not None}, "setting"
            )
            factors = self._unfixed({name: levels(name, each, folder) for name, each in written.vary.items()})
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        own = validated(Design, given, "setting")
        self.measures = own_measures(written.measures, folder) | own_measures(own.measures)
        self.design = written.model_copy(update={name: getattr(own, name) for name in given} | {"measures": []})
        entries = {name: _spelt_out(name, entry) for name, entry in self.design.contestants.items()}
        entries = Change("seats", entries, None if "contestants" in given else folder).settings["seats"]
        self.contestants = {name: _contestant(name, each) for name, each in entries.items()}
        factors |= {name: levels(name, each, None) for name, each in own.vary.items()}
        self.conditions = {each.name: each for each in self._conditions(self.complete(factors))}
        first = next(iter(self.conditions.values())).config
        self.seeds = range(first.seed or 0, (first.seed or 0) + self.design.seeds)
        self.grows = "seeds" not in given
        """Whether it takes on the seeds that were added to its folder before."""
        self.config = first
        specs = [condition.config.game for condition in self.conditions.values()]
        specs += [seat.agents for seat in self.seat_settings()]
        self._modules = {spec: module_of(spec) for spec in filter(names_class, specs)}

    def __getstate__(self) -> dict[str, Any]:
        """A worker takes none of the user's measures, which may not survive pickling."""
        return vars(self) | {"measures": {}, "_claimed": self._claimed | {"measures": None}}

    def complete(self, factors: dict[str, list[Level]]) -> dict[str, list[Level]]:
        """For a kind of study that has factors of its own."""
        return factors

    def configured(self, changes: Sequence[Change] = ()) -> Config:
        game = next((each.settings["game"] for each in reversed(changes) if each.key == "game"), None)
        overrides = dict(self._settings)
        for change in (each for each in changes if self._foreign and each.key in SeatSettings.model_fields):
            overrides |= change.settings
        keyed = [Change("api_key_env", overrides["api_key_env"], None)] if "api_key_env" in overrides else []
        return changed(configure(self._source, overrides, self._assign, self._claimed, game), [*changes, *keyed])

    def _unfixed(self, factors: dict[str, list[Level]]) -> dict[str, list[Level]]:
        options = (
            each.partition("=")[0] for each in (*self._assign, *self._settings, *self._settings.get("options", ()))
        )
        fixed = {*self._settings, *(name if name.startswith(OWN_OPTIONS) else f"options.{name}" for name in options)}
        return {
            factor: [level._replace(changes=[c for c in level.changes if c.key not in fixed]) for level in each]
            for factor, each in factors.items()
            if factor not in fixed
        }

    def _conditions(self, factors: Mapping[str, Sequence[Level]]) -> Iterator[Condition]:
        if (count := prod(map(len, factors.values())) * max(1, len(self.contestants)) ** 2) > MOST_CONDITIONS:
            raise InputError(f"vary: that makes up to {count:,} conditions, and the limit is {MOST_CONDITIONS:,}.")
        for chosen in product(*factors.values()):
            config = self.configured([change for level in chosen for change in level.changes])
            # A lead ends a speech at its first sentence, which would hide what a language saves.
            if "language" in factors and "lead" not in config.model_fields_set:
                config = config.model_copy(update={"lead": False})
            scenarios = scenarios_of(config)
            teams = self._sides(varied(config, 0, scenarios and scenarios[0]))
            entrants = [levels(team, dict.fromkeys(self.contestants), None) for team in teams]
            for line_up in product(*entrants):
                name = ",".join(level.label for level in (*chosen, *line_up)) or "all"
                if len(name.encode()) > LONGEST_NAME:
                    name = f"{name[: LONGEST_NAME // 4]}-{sha256(name.encode()).hexdigest()[:8]}"
                sides = {level.factor: level.value for level in line_up}
                values = {level.factor: level.value for level in chosen} | sides
                yield Condition(name, values, config, scenarios, sides, _variant(chosen, factors))

    def _sides(self, config: Config) -> list[str]:
        if not self.contestants or self.design.seating == "mixed":
            return []
        teams = seating.sides(config, environment(config))
        if not teams and self.design.seating:
            raise InputError("seating: this game has no sides that are open to contestants. Use `mixed`.")
        return teams

    def seat_settings(self) -> Iterator[SeatSettings]:
        """Of all seats, of single ones, and of the contestants."""
        for condition in self.conditions.values():
            yield from (condition.config, *condition.config.seats.values())
        yield from self.contestants.values()

    @property
    def learns(self) -> bool:
        """Whether games add to an experience pool."""
        return any(seat.reflect and seat.reflect.experience and seat.reflect.learn for seat in self.seat_settings())

    def check_unedited(self) -> None:
        for spec, module in self._modules.items():
            if module_of(spec) != module:
                raise Stopped("code", f"{spec} was edited while the study ran. Restore it to go on.")

    def blocks(self) -> Iterator[Iterable[Job]]:
        """Runs that may be played side by side. Seed by seed, so that a study which stops early is still balanced."""
        yield (Job(name, seed) for seed in self.seeds for name in self.conditions)

    def __len__(self) -> int:
        return len(self.seeds) * len(self.conditions)

    def seated(self, job: Job) -> tuple[Config, dict[str, str]]:
        """The run's config, and the contestant in each seat that has one."""
        condition = self.conditions[job.condition]
        scenarios = condition.scenarios
        config = varied(condition.config, job.seed, scenarios and scenarios[job.seed % len(scenarios)])
        seats, who = dict(config.seats), {}
        if self.contestants:
            players = seating.open_seats(config, env := environment(config))
            if condition.sides:
                who = seating.by_side(players, env, condition.sides)
            else:
                who = seating.mixed(players, env, list(self.contestants), job.seed)
        for player, name in who.items():
            seats[player] = (
                seats[player].overlaid(self.contestants[name]) if player in seats else self.contestants[name]
            )
        return with_own_agents(config.model_copy(update={"seats": seats})), who

    def check(self, models: dict[str, Model]) -> dict[str, Any]:
        """Set up a game of each condition. Returns what must stay the same for runs to belong to this plan."""
        fixed = {}
        for name, condition in self.conditions.items():
            rotation = self.contestants if not condition.sides else {}
            configs = [self.seated(Job(name, seed))[0] for seed in range(len(rotation) or 1)]
            env, *_ = [checked(config, None, 1, models, self.needs_models) for config in configs]
            for config in configs:
                check_scenarios(config, condition.scenarios)
            entrants = {key: self.contestants[key] for key in (*rotation, *condition.sides.values())}
            seats = condition.config.seats | {f"contestant {key}": each for key, each in entrants.items()}
            language = condition.config.language
            settings = fixed_settings(condition.config.model_copy(update={"seats": seats, "seed": None}), env)
            settings |= {"language": language and Language.load(language).identity(), "rotation": list(rotation)}
            for key in (key for key, each in seats.items() if each.language is not None):
                settings["seats"][key]["language"] = Language.load(seats[key].language).identity()
            fixed[f"set-up of {name}"] = settings
            if agents := {
                key: state
                for key, seat in {"all": condition.config, **seats}.items()
                if (state := agent_state(seat.agents))
            }:
                fixed[f"agents of {name}"] = agents
        return fixed

    def seating_problems(self) -> Iterator[str]:
        """Why the games to come cannot tell some contestants apart."""
        settings = self.contestants
        for first, second in combinations(settings, 2):
            if settings[first] == settings[second]:
                yield f"{first} and {second} have the same settings, so any difference between them is chance."
        for name, condition in self.conditions.items() if len(settings) > 1 else ():
            if not condition.sides:
                yield from seating.problems(
                    map(self._table, (Job(name, s) for s in self.seeds[:SEEDS_TRIED])), settings
                )
                return

    def _table(self, job: Job) -> list[Row]:
        config, who = self.seated(job)
        env = environment(config)
        return [{"contestant": name, "team": env.labels(player).get("team")} for player, name in who.items()]


def _spelt_out(name: str, entry: Any) -> Any:
    """A contestant may be just a model, as it may be just an agent."""
    if isinstance(entry, Model):
        return {"model": entry}
    if not isinstance(entry, str) or names_class(entry) or entry in AGENTS:
        return entry
    if ":" in entry:
        return {"model": entry}
    problem = unknown("agent", entry, [*AGENTS.names(), "FILE.py:CLASS"])
    raise InputError(f"contestants: {name}: {problem} For a model, write openai:NAME or local:NAME.")


def _contestant(name: str, settings: Mapping[str, Any]) -> SeatSettings:
    try:
        return validated(SeatSettings, settings, "setting")
    except InputError as error:
        raise InputError(f"contestants: {name}: {error}") from None


def agent_state(agent: Any) -> dict[str, Any]:
    """Of an agent that was handed in from Python: its public numbers and texts, which stand for its settings."""
    state = {} if isinstance(agent, str | type) else getattr(agent, "__dict__", {})
    plain = {name: value for name, value in state.items() if isinstance(value, str | int | float | Options)}
    return {
        f"agent's {name}": str(value) for name, value in plain.items() if not name.startswith(("_", "seat", "seed"))
    }


def with_own_agents(config: Config) -> Config:
    seats = {key: _with_own_agent(settings) for key, settings in config.seats.items()}
    return _with_own_agent(config.model_copy(update={"seats": seats}))


def _with_own_agent(settings: Any) -> Any:
    """Runs are played side by side, so an agent that was handed in from Python is copied for each."""
    if isinstance(settings.agents, str | type):
        return settings
    return settings.model_copy(update={"agents": deepcopy(settings.agents)})
