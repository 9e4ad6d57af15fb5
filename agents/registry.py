"""Agents by name."""

from typing import TypeVar

from ..envs import InputError
from ..util import Registry, load_class, names_class, unknown

C = TypeVar("C", bound=type)

AGENTS = Registry[type](
    "agent",
    object,
    __package__,
    {
        "llm": ".llm:LLMAgent",
        "reflective": ".reflective:ReflectiveAgent",
        "scripted": ".scripted:ScriptedAgent",
        "random": ".agent:RandomAgent",
    },
)
SERVICES = Registry[type]("agent", object, __package__, {"image_viewer": ".viewer:ImageViewer"})
"""Those that play no game, and that a game can name for a service seat."""


def register_agent(agent: C) -> C:
    """Make an agent's class available to `--agents` under its `name`. Works as a class decorator."""
    return AGENTS.add(agent)


def agent_class(name: str) -> type:
    """By its name, or as `FILE.py:CLASS`."""
    if not names_class(name) and name not in AGENTS:
        raise InputError(f"agents: {unknown('agent', name, [*AGENTS.names(), 'FILE.py:CLASS'])}")
    found = load_class(name) if names_class(name) else AGENTS[name]
    if not callable(getattr(found, "act", None)):
        raise InputError(f"agents: {found.__name__} needs a method act(obs, info).")
    return found
