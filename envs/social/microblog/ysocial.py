"""YSocial's configs as configs of ours. Its `servers` become seats' settings, and the rest is the game's options."""

import logging
import os
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from hashlib import sha256
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel, ConfigDict, Field

from ....util import listing, validated
from ... import InputError
from ...core import ConfigFormat
from .options import VIEWER, MicroblogOptions
from .sections import Action, Agents, Posts, Simulation

SECTIONS: dict[str, type[BaseModel]] = {"simulation": Simulation, "agents": Agents, "posts": Posts}
OLDER_NAMES = {"actions_per_round": "round_actions"}
DEFAULT_VIEWER = "minicpm-v"
log = logging.getLogger(__name__)


class Servers(BaseModel):
    model_config = ConfigDict(extra="forbid")

    llm: str | None = None
    llm_api_key: Any = None
    llm_temperature: float | None = None
    llm_max_tokens: int = -1
    llm_v: str | None = None
    llm_v_api_key: Any = None
    llm_v_temperature: float | None = None
    llm_v_max_tokens: int = -1
    llm_v_agent: str | list[str] = Field(default_factory=list)


def is_ysocial(document: Mapping[str, Any]) -> bool:
    return all(isinstance(document.get(key), dict) for key in ("simulation", "agents"))


def from_ysocial(document: Mapping[str, Any], folder: Path, overridden: Collection[str]) -> dict[str, Any]:
    """The options, with `servers` among them so that `--set` reaches it. `with_servers` takes it out again."""
    unused = [_stray("", key, [*SECTIONS, "servers"]) for key in document if key not in (*SECTIONS, "servers")]
    agents = {OLDER_NAMES.get(key, key): each for key, each in document["agents"].items()} | {
        key: document["agents"][key] for key in OLDER_NAMES.values() if key in document["agents"]
    }
    viewer = {"llm_v_agent": agents.pop("llm_v_agent")} if agents.get("llm_v_agent") is not None else {}
    given = {**document, "agents": agents}
    options = {key: _known(model, given.get(key, {}), key, unused) for key, model in SECTIONS.items()}
    if isinstance(weights := options["simulation"].get("actions_likelihood"), dict):
        strays = (key for key in weights if key not in get_args(Action))
        unused += [_stray("simulation.actions_likelihood.", key, get_args(Action)) for key in strays]
        options["simulation"]["actions_likelihood"] = {k: v for k, v in weights.items() if k in get_args(Action)}
    options["posts"].setdefault("emotions", [])
    options["servers"] = _known(Servers, document.get("servers", {}), "servers", unused)
    for key, model in SECTIONS.items():
        try:
            options[key] = validated(model, options[key]).model_dump()
        except InputError as error:
            raise InputError(f"{key}.{error}") from None
    options["agents"] |= viewer
    if unused:
        log.warning("These keys have no effect here: %s.", listing(sorted(unused)))
    return {"game": "microblog", "options": options}


def _stray(path: str, key: Any, valid: Collection[str]) -> str:
    near = get_close_matches(str(key), valid, n=1, cutoff=0.85)
    return f"{path}{key}" + "".join(f" (is it {each}?)" for each in near)


def _known(model: type[BaseModel], given: Any, path: str, unused: list[str]) -> dict[str, Any]:
    """What `model` has a field for. The path of every other key goes into `unused`."""
    if not isinstance(given, dict):
        raise InputError(f"{path}: expected settings by name, not {given!r:.60}.")
    kept = {}
    for key, value in given.items():
        if key not in model.model_fields:
            unused.append(_stray(f"{path}.", key, model.model_fields))
        elif value is not None:
            kind = model.model_fields[key].annotation
            nested = isinstance(kind, type) and issubclass(kind, BaseModel)
            kept[key] = _known(kind, value, f"{path}.{key}", unused) if nested else value  # pyright: ignore
    return kept


def with_servers(options: Mapping[str, Any], overrides: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The game's own options, and the settings that the config's models and servers stand for."""
    for section in ("agents", "servers"):
        if not isinstance(options[section], dict):
            flag = " Who plays is a flag: --agents." * (section == "agents")
            raise InputError(f"--set {section}: it is a section of the config, so name a key in it.{flag}")
    options = {**options, "agents": dict(options["agents"])}
    viewer = {"llm_v_agent": options["agents"].pop("llm_v_agent", [])}
    servers = validated(Servers, options.pop("servers") | viewer, "key of servers")
    given = {name for name, value in overrides.items() if value is not None}
    if "agents" in given and overrides["agents"] in ("scripted", "random"):
        return options, {}
    if "model" in given:  # the file's sampling was set for the file's models
        return options, _server(servers.llm, servers.llm_api_key, given)
    game = validated(MicroblogOptions, {name: each for name, each in options.items() if name != "retries"})
    settings = _server(servers.llm, servers.llm_api_key, given)
    settings |= _sampling(servers.llm_temperature, servers.llm_max_tokens)
    seats = {name: {"model": f"openai:{name}"} for name in game.agents.llm_agents[: len(game.users)]}
    settings |= {"model": f"openai:{game.agents.llm_agents[0]}"} if game.agents.llm_agents else {}
    if VIEWER in game.services:
        names = [servers.llm_v_agent] if isinstance(servers.llm_v_agent, str) else servers.llm_v_agent
        seats[VIEWER] = {"model": f"openai:{next(iter(names), '') or DEFAULT_VIEWER}"}
        seats[VIEWER] |= {"temperature": 0, "max_tokens": None} | _sampling(
            servers.llm_v_temperature, servers.llm_v_max_tokens
        )
        seats[VIEWER] |= _server(servers.llm_v, servers.llm_v_api_key, given, "_V") if servers.llm_v else {}
    return options, settings | {"seats": seats}


def _sampling(temperature: float | None, max_tokens: int) -> dict[str, Any]:
    settings = {"temperature": temperature, "max_tokens": max_tokens if max_tokens > 0 else None}
    return {name: value for name, value in settings.items() if value is not None}


def _server(url: str | None, key: Any, given: Collection[str], suffix: str = "") -> dict[str, Any]:
    """A run records only the name of a key's variable, so a key from the file gets a variable, named for its server."""
    if url is None or "base_url" in given:
        return {}
    if key in (None, "", "NULL"):
        return {"base_url": url, "api_key_env": ""}
    variable = f"YSOCIAL_KEY_{sha256(url.encode()).hexdigest()[:8].upper()}{suffix}"
    os.environ[variable] = str(key)
    return {"base_url": url, "api_key_env": variable}


YSOCIAL = ConfigFormat(is_ysocial, from_ysocial, with_servers)
