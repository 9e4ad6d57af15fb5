"""ChatArena's configs, and Xu et al.'s Werewolf config in the same layout, as configs of ours."""

import logging
import os
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, Field, model_validator

from ...util import listing, validated
from .. import InputError, Options
from ..core import ConfigFormat

PLAYABLE = ("conversation", "moderated_conversation", "werewolf")
OPENAI_MODEL = "gpt-5.4-mini"
"""For an `openai-chat` backend that names no model."""
MOST_CHARS_A_TOKEN = 6
XU_RULES = {"ballot": "in_turn", "win": "villagers", "wolf_kill": "plurality"}
XU_NAMES = {"pretty girl": "werewolf", "thief": "villager", "prophet": "seer", "sentry": "guard", "pharmacist": "witch"}
log = logging.getLogger(__name__)


class _Part(Options):
    model_config = ConfigDict(extra="allow")

    @model_validator(mode="before")
    @classmethod
    def _empty_is_unset(cls, given: Any) -> Any:
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given


class _Backend(_Part):
    backend_type: str = "openai-chat"
    model: str | None = None
    temperature: float | None = None
    max_tokens: int | None = None


class _Speaker(_Part):
    role_desc: str = ""
    backend: _Backend = _Backend()


class _Player(_Speaker):
    name: str


class _Moderator(_Speaker):
    terminal_condition: str | None = None


class _Environment(_Part):
    env_type: str
    parallel: bool = False
    moderator: _Moderator | None = None
    moderator_visibility: str | list[str] = "all"
    moderator_period: str | None = None


class _Arena(_Part):
    name: str | None = None
    global_prompt: str | None = None
    environment: _Environment
    players: list[_Player] = Field(min_length=1)


def is_chatarena(document: Mapping[str, Any]) -> bool:
    return "environment" in document


def from_chatarena(document: Mapping[str, Any], folder: Path, overridden: Collection[str]) -> dict[str, Any]:
    """`overridden` names the settings that the user gives for all seats, which then outrank the backends'."""
    kind = isinstance(document["environment"], dict) and document["environment"].get("env_type")
    if kind and kind not in PLAYABLE:
        raise InputError(f"environment.env_type: {kind!r} cannot be played here, only {listing(PLAYABLE)}.")
    arena = validated(_Arena, document)
    speakers: dict[str, _Speaker] = {player.name: player for player in arena.players}
    config = _werewolf(arena) if kind == "werewolf" else _conversation(arena)
    if (host := config["options"].get("host")) and arena.environment.moderator:
        speakers[host["name"]] = arena.environment.moderator
    parts = [arena, arena.environment, *speakers.values(), *(each.backend for each in speakers.values())]
    if unused := dict.fromkeys(key for part in parts for key in part.model_extra or ()):
        log.warning("These keys have no effect here: %s.", listing(unused))
    people = [name for name, each in speakers.items() if each.backend.backend_type == "human"]
    if len(people) > 1:
        raise InputError(f"only one seat can be a person at the terminal, not {listing(people)}.")
    backends = {name: each.backend for name, each in speakers.items() if name not in people}
    seats = {name: _seat(name, backend, overridden) for name, backend in backends.items()}
    if not {"model", "agents"} & set(overridden) and not all("model" in seat for seat in seats.values()):
        log.warning("The config names no model and OPENAI_API_KEY is not set, so the default local model plays.")
    longest = MOST_CHARS_A_TOKEN * max((each.max_tokens or 0 for each in backends.values()), default=0)
    config["options"]["speech_chars"] = min(4000, max(600, longest))
    return config | {"seats": seats, "human": next(iter(people), None)}


def _conversation(arena: _Arena) -> dict[str, Any]:
    environment = arena.environment
    players = [{"name": player.name, "persona": player.role_desc} for player in arena.players]
    options = {"players": players, "setting": arena.global_prompt or "", "parallel": environment.parallel}
    if environment.env_type == "moderated_conversation":
        if environment.moderator is None:
            raise InputError("environment.moderator: a moderated_conversation needs one.")
        audience = environment.moderator_visibility
        audience = None if audience == "all" else [audience] if isinstance(audience, str) else audience
        options["host"] = {
            "name": "Chair" if any(player.name.lower() == "host" for player in arena.players) else "Host",
            "persona": environment.moderator.role_desc,
            "ends_when": environment.moderator.terminal_condition,
            "period": environment.moderator_period or "turn",
            "visible_to": audience and [name for name in audience if name != "Moderator"],
        }
    return {"game": "conversation", "options": options}


def _werewolf(arena: _Arena) -> dict[str, Any]:
    setting = arena.global_prompt or ""
    if "pretty girl" in setting:  # Xu's config disguises the roles
        setting += "\nFrom here on, " + listing(f"a {old} is called a {new}" for old, new in XU_NAMES.items()) + "."
    options = XU_RULES | {"players": [player.name for player in arena.players], "setting": setting}
    options |= {"personalities": {player.name: player.role_desc for player in arena.players if player.role_desc}}
    return {"game": "werewolf", "options": options, "prompts": {"personality": "{personality}"}}


def _seat(name: str, backend: _Backend, overridden: Collection[str]) -> dict[str, Any]:
    seat = {"temperature": backend.temperature, "max_tokens": backend.max_tokens}
    seat = {key: value for key, value in seat.items() if value is not None and key not in overridden}
    if backend.backend_type == "openai-chat":
        has_server = "base_url" in overridden or os.environ.get("OPENAI_API_KEY") or os.environ.get("OPENAI_BASE_URL")
        return seat | ({"model": f"openai:{backend.model or OPENAI_MODEL}"} if backend.model or has_server else {})
    if backend.backend_type.startswith("transformers") and backend.model:
        return seat | {"model": f"local:{backend.model}"}
    if not {"model", "agents"} & set(overridden):
        raise InputError(f"{name}'s backend_type {backend.backend_type!r} has no counterpart here. Give --model.")
    return seat


CHATARENA = ConfigFormat(is_chatarena, from_chatarena)
