"""Who plays each seat, with which model and which words."""

import inspect
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from ..agents import Agent, HumanAgent, LLMAgent, Model, ModelAgent, RandomAgent, ScriptedAgent, load_model
from ..agents.models import ModelSettings
from ..agents.models.loading import relevant_settings
from ..agents.scripted import POLICIES
from ..envs import InputError
from ..envs.core.errors import unknown
from ..envs.core.moderator import view
from ..envs.core.wording import Wording, fill
from .classes import load_class, names_class
from .config import Config, Prices, SeatSettings, needed, stands_in

AGENTS: dict[str, type] = {"llm": LLMAgent, "scripted": ScriptedAgent, "random": RandomAgent}


@dataclass
class Seat:
    name: str
    agent: Any
    prices: Prices | None
    prompts: Mapping[str, str]
    """The game's templates that this seat alone gets in other words."""
    turns: int = 0
    """How often it has replied, rejected replies included."""

    @property
    def model(self) -> Model | None:
        model = getattr(self.agent, "model", None)
        return model if isinstance(model, Model) else None

    def observe(self, env: Any) -> tuple[Any, dict[str, Any]]:
        obs, info = env.observe(self.name), env.infos[self.name]
        if not self.prompts:
            return obs, info
        messages = tuple(replace(each, text=self._reworded(each.text, each.data)) for each in info["messages"])
        ask = replace(info["ask"], question=self._reworded(info["ask"].question, info["ask"].data))
        obs, reworded = view(messages, ask)
        return obs, info | reworded

    def _reworded(self, text: str, data: Mapping[str, Any]) -> str:
        return fill(self.prompts[data["event"]], data) if data.get("event") in self.prompts else text


def seat_players(config: Config, env: Any, seed: int, news_shown: bool) -> dict[str, Seat]:
    """Everything that can be checked is checked before the first model is touched."""
    chosen = _settings_by_player(config, env)
    game = getattr(env, "game_class", None)
    templates = game.templates if game else {}
    kinds = {player: _agent_kind(settings.agents, game) for player, settings in chosen.items()}
    known = {**LLMAgent.templates, **templates}
    for kind in kinds.values():
        known |= getattr(kind, "templates", {})
    for settings in (config, *config.seats.values()):
        Wording(known, settings.prompts)
        _agent_kind(settings.agents, game if settings is not config or config.agents in kinds.values() else None)
    if config.human is not None:
        kinds[config.human] = HumanAgent(news=not news_shown)

    models: dict[str, Model] = {}
    seats: dict[str, Seat] = {}
    seated: set[int] = set()
    for player, settings in chosen.items():
        agent = kinds[player]
        if isinstance(agent, type):
            agent = _built(agent, settings, models)
        if isinstance(agent, Agent):
            agent = copy(agent) if id(agent) in seated else agent  # seats must not share a memory
            seated.add(id(agent))
            agent.join(player, seed)
        general = getattr(env, "prompts", {})
        own = {name: text for name, text in settings.prompts.items() if name in templates and general.get(name) != text}
        seats[player] = Seat(player, agent, settings.prices, own)
    return seats


def _settings_by_player(config: Config, env: Any) -> dict[str, SeatSettings]:
    # From the widest to the narrowest: team, role, name.
    keys = {player: [*reversed(list(env.labels(player).values())), player] for player in env.possible_agents}
    valid = dict.fromkeys(key for each in keys.values() for key in reversed(each))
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
    return chosen


def _agent_kind(spec: Any, game: Any) -> Any:
    """An agent, or the class of one."""
    if names_class(spec):
        if not callable(getattr(found := load_class(spec), "act", None)):
            raise InputError(f"agents: {found.__name__} needs a method act(obs, info).")
        return found
    if not isinstance(spec, str):
        return spec
    if spec not in AGENTS:
        raise InputError(f"agents: {unknown('agent', spec, [*AGENTS, 'FILE.py:CLASS'])}")
    if spec == "scripted" and game and game.name not in POLICIES:
        raise InputError(f"agents: there is no scripted agent for {game.name}; use random, llm or your own.")
    return AGENTS[spec]


def _built(kind: type, settings: SeatSettings, models: dict[str, Model]) -> Any:
    """An agent of that class, given those of the seat's settings that its constructor names."""
    parameters = inspect.signature(kind).parameters
    takes_all = issubclass(kind, ModelAgent) and any(p.kind is p.VAR_KEYWORD for p in parameters.values())
    offered = {
        name: getattr(settings, name) for name in ("model", "temperature", "max_tokens", "window", "think", "lead")
    }
    templates = {**LLMAgent.templates, **getattr(kind, "templates", {})}
    offered["prompts"] = {name: text for name, text in settings.prompts.items() if name in templates}
    arguments = {name: value for name, value in offered.items() if takes_all or name in parameters}
    try:
        inspect.signature(kind).bind(**arguments)
    except TypeError as error:
        raise InputError(f"agents: cannot make a {kind.__name__}: {error}. Give it a default.") from None
    if "model" in arguments:
        if stands_in(settings.model):
            raise InputError(f"model: {needed(settings.model, 'a model')}")
        wanted = relevant_settings(settings.model, settings.model_dump(include=set(ModelSettings.model_fields)))
        key = f"{settings.model if isinstance(settings.model, str) else id(settings.model)} {wanted}"
        if key not in models:
            models[key] = load_model(settings.model, **wanted)
        arguments["model"] = models[key]
    return kind(**arguments)
