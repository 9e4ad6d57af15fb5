"""Who plays each seat, with which model and which words."""

import inspect
import logging
from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from ...agents import Agent, HumanAgent, LLMAgent, Model, ModelAgent, ReflectiveAgent, ScriptedAgent, load_model
from ...agents.agent import hook
from ...agents.models import DEFAULT_MODEL, relevant_settings
from ...agents.registry import SERVICES, agent_class
from ...ecolang import Language
from ...ecolang.wrapper import language_of
from ...envs import Game, InputError, Options
from ...envs.core import Wording, game_of, view
from ...util import unknown, validated
from ...util.progress import warn_once
from ..config import Config, Prices, SeatSettings, needed, stands_in

log = logging.getLogger(__name__)


@dataclass
class Seat:
    name: str
    agent: Any
    seed: int | None
    """From it follow the seeds of its model calls."""
    prices: Prices | None
    prompts: Mapping[str, str]
    """The game's templates that this seat alone gets in other words."""
    language: Language | None = None
    turns: int = 0
    """How often it has replied, rejected replies included."""

    @cached_property
    def hooks(self) -> dict[str, Any]:
        """Each of `Agent`'s optional methods, or None if this agent does not have it."""
        return {method.__name__: hook(self.agent, method) for method in (Agent.recall, Agent.preview, Agent.beliefs)}

    @property
    def model(self) -> Model | None:
        model = getattr(self.agent, "model", None)
        return model if isinstance(model, Model) else None

    def observe(self, env: Any) -> tuple[Any, dict[str, Any]]:
        obs, info = env.observe(self.name), env.infos[self.name]
        if not self.prompts:
            return obs, info
        messages = tuple(replace(each, text=self._reworded(env, each.text, each.data)) for each in info["messages"])
        ask = info["ask"] and replace(info["ask"], question=self._reworded(env, info["ask"].question, info["ask"].data))
        obs, reworded = view(messages, ask)
        return obs, info | reworded

    def finish(self, rewards: Mapping[str, float], phases: int) -> None:
        """Each agent that listens gets its own copy. To make one for all would cost the square of a feed's users."""
        if isinstance(self.agent, Agent) and getattr(self.agent.finish, "__func__", None) is not Agent.finish:
            self.agent.finish(dict(rewards), phases)

    def _reworded(self, env: Any, text: str, data: Mapping[str, Any]) -> str:
        return (
            env.unwrapped.locale.fill(self.prompts[data["event"]], data) if data.get("event") in self.prompts else text
        )


def seat_players(config: Config, env: Any, news_shown: bool, models: dict[str, Model] | None) -> dict[str, Seat]:
    """Everything that can be checked is checked before the first model is touched.

    `models` holds those that a batch of runs has loaded. In a batch, a model may well sit some runs out.
    """
    alone, models = models is None, {} if models is None else models
    chosen = _settings_by_player(config, env)
    game = game_of(env)
    kinds = {player: _agent_kind(settings.agents, game) for player, settings in chosen.items()}
    services = _service_agents(config, game, kinds) if game else {}
    kinds |= services
    _check_settings(config, game, list(dict.fromkeys(_class_of(kind) for kind in kinds.values())))
    if config.human is not None:
        kinds[config.human] = HumanAgent(news=not news_shown)
    languages = _languages(chosen, env) | dict.fromkeys(services)

    seats: dict[str, Seat] = {}
    seated: set[int] = set()
    for player, settings in chosen.items():
        agent = kinds[player]
        if isinstance(agent, type):
            agent = _built(agent, settings, models)
        if isinstance(agent, Agent):
            agent = _twin(agent) if id(agent) in seated else agent  # seats must not share a memory
            seated.add(id(agent))
            _give_options(agent, settings.agent_options)
            agent.join(player, config.sample_seed or 0)
        prompts = {name: text for name, text in settings.prompts.items() if game and name in game.templates}
        own = {name: text for name, text in prompts.items() if env.prompts.get(name) != text}
        seats[player] = Seat(player, agent, config.sample_seed, settings.prices, own, languages[player])

    used = [chosen[player].model for player, seat in seats.items() if seat.model]
    for model in dict.fromkeys(settings.model for settings in chosen.values() if isinstance(settings.model, str)):
        if alone and model not in (DEFAULT_MODEL, *used):
            log.warning("%s plays no seat, because the agents there use no model. Set `agents` to llm.", model)
    return seats


def _class_of(kind: Any) -> type:
    return kind if isinstance(kind, type) else type(kind)


def _templates(kind: type) -> dict[str, str]:
    return {**LLMAgent.templates, **getattr(kind, "templates", {})}


def _check_settings(config: Config, game: type[Game] | None, classes: Sequence[type]) -> None:
    """Each prompt and each of the `agent_options` must be one that the game or some agent has."""
    templates = {**LLMAgent.templates, **(game.templates if game else {})}
    for kind in classes:
        templates |= _templates(kind)
    declared = [name for kind in classes for name in _declared(kind)]
    for settings in (config, *config.seats.values()):
        Wording(templates, settings.prompts)
        _agent_kind(settings.agents, None)
        for name in settings.agent_options:
            if not declared:
                warn_once(f"agent_options.{name} has no effect where no agent declares any options.")
            elif name not in declared:
                raise InputError(f"agent_options: {unknown('option', name, declared)}")


def _declared(kind: type) -> Collection[str]:
    options = kind.Options if issubclass(kind, Agent) else None
    return options.model_fields if isinstance(options, type) and issubclass(options, Options) else ()


def _give_options(agent: Agent, given: Mapping[str, Any]) -> None:
    """Over those that it has, if it was handed in from Python."""
    if declared := _declared(type(agent)):
        own = dict(vars(agent).get("options", ()))
        try:
            agent.options = validated(agent.Options, own | {name: given[name] for name in declared if name in given})
        except InputError as error:
            raise InputError(f"agent_options.{error}") from None


def _service_agents(config: Config, game: type[Game], kinds: Mapping[str, Any]) -> dict[str, type]:
    """The game's own agents for its service seats. One that needs a model takes only the place of a model's agent."""
    named = {key.lower() for key, settings in config.seats.items() if "agents" in settings.model_fields_set}
    agents = {}
    for seat, spec in game.service_agents.items():
        kind = SERVICES[spec] if spec in SERVICES else _agent_kind(spec, game)
        wanted = (
            kinds.get(seat) in (LLMAgent, ReflectiveAgent)
            if issubclass(kind, ModelAgent)
            else seat.lower() not in named
        )
        if seat in kinds and wanted:
            agents[seat] = kind
    return agents


def _twin(agent: Agent) -> Agent:
    try:
        return deepcopy(agent)
    except TypeError as error:
        name = type(agent).__name__
        raise InputError(f"agents: this {name} cannot be copied for each seat ({error}). Pass its class.") from None


def _settings_by_player(config: Config, env: Any) -> dict[str, SeatSettings]:
    # From the widest to the narrowest: team, role, name.
    keys = {player: [*reversed(list(env.labels(player).values())), player] for player in env.possible_agents}
    groups = sorted(
        {key for own in keys.values() for key in own[:-1]}
    )  # in the players' order they would tell the deal
    valid = dict.fromkeys([*groups, *keys])
    for key in config.seats:
        if key not in valid:
            raise InputError(f"seats: {unknown('player, role or team', key, valid)}")
    if config.human is not None and config.human not in keys:
        raise InputError(f"human: {unknown('player', config.human, keys)}")
    chosen: dict[str, SeatSettings] = {}
    for player, own in keys.items():
        chosen[player] = config
        for key in own:
            chosen[player] = chosen[player].overlaid(config.seats[key]) if key in config.seats else chosen[player]
    return {player: settings.as_trained() for player, settings in chosen.items()}


def _languages(chosen: Mapping[str, SeatSettings], env: Any) -> dict[str, Language | None]:
    """What the settings name, or else what the environment was wrapped in."""
    loaded, wrapped = {}, language_of(env)
    for source in (settings.language for settings in chosen.values()):
        if stands_in(source):
            raise InputError(f"language: {needed(source, 'a language')}")
        if source is not None and id(source) not in loaded:
            loaded[id(source)] = Language.load(source)
    return {player: loaded.get(id(settings.language)) or wrapped(player) for player, settings in chosen.items()}


def _agent_kind(spec: Any, game: type[Game] | None) -> Any:
    """An agent, or the class of one."""
    kind = agent_class(spec) if isinstance(spec, str) else spec
    if kind is ScriptedAgent and game and game.Baseline is None:
        raise InputError(
            f"agents: there is no scripted agent for {game.name}. Give the game a Baseline, or use random or llm."
        )
    return kind


_signature = lru_cache(maxsize=64)(inspect.signature)


def _built(kind: type, settings: SeatSettings, models: dict[str, Model]) -> Any:
    """An agent of that class, given those of the seat's settings that its constructor names."""
    parameters = _signature(kind).parameters
    takes_all = issubclass(kind, ModelAgent) and any(p.kind is p.VAR_KEYWORD for p in parameters.values())
    offered = {
        name: getattr(settings, name) for name in ("model", "temperature", "max_tokens", "window", "think", "lead")
    }
    templates = _templates(kind)
    offered["prompts"] = {name: text for name, text in settings.prompts.items() if name in templates}
    arguments = {name: value for name, value in offered.items() if takes_all or name in parameters}
    if "reflect" in parameters or (takes_all and issubclass(kind, ReflectiveAgent)):
        arguments["reflect"] = settings.reflect
    try:
        _signature(kind).bind(**arguments)
    except TypeError as error:
        raise InputError(f"agents: cannot make {kind.__name__}: {error}. Give it a default.") from None
    if "model" in arguments:
        arguments["model"] = shared_model(settings, models)
    return kind(**arguments)


def shared_model(settings: SeatSettings, models: dict[str, Model]) -> Model:
    """The model that the settings name, loaded once for all who name it alike."""
    if stands_in(settings.model):
        raise InputError(f"model: {needed(settings.model, 'a model')}")
    wanted = relevant_settings(settings.model, settings)
    key = f"{settings.model if isinstance(settings.model, str) else id(settings.model)} {wanted}"
    if key not in models:
        models[key] = load_model(settings.model, **wanted)
    return models[key]
