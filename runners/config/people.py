"""The seats that people hold, and who takes them when a run goes on."""

from collections.abc import Mapping
from typing import Any

from ...agents import Agent
from ...agents.agent import hook
from ...envs import InputError
from ...util import listing
from .settings import Config

IN_BROWSER, AT_TERMINAL = "BrowserAgent", "HumanAgent"
"""As a run's line-up names them."""


def people_of(config: Config) -> list[str]:
    agents = {name: seat.agents for name, seat in config.seats.items()}
    waited_for = [name for name, agent in agents.items() if hook(agent, Agent.preview)]
    return [config.human, *waited_for] if config.human else waited_for


def people_in(line_up: Mapping[str, Any], *kinds: str) -> list[str]:
    return [name for name, seat in line_up["seats"].items() if seat["agent"] in (kinds or (IN_BROWSER, AT_TERMINAL))]


def reseated(recorded: Mapping[str, Any], line_up: Mapping[str, Any], people: Any, human: str | None) -> dict[str, Any]:
    """A run's config with `people` in the people's seats. That is one agent for all, or a mapping by name."""
    seats = dict(recorded.get("seats", {}))
    for name in people_in(line_up):
        if name == human:
            seats[name] = {key: value for key, value in seats.get(name, {}).items() if key != "agents"}
        elif people is not None:
            seats[name] = {**seats.get(name, {}), "agents": people[name] if isinstance(people, Mapping) else people}
    return {**recorded, "seats": seats} | ({} if people is None else {"human": None})


def check_seated(line_up: Mapping[str, Any], settings: Mapping[str, Any]) -> None:
    """Nobody's seat in the browser goes to an agent unasked."""
    named = [settings.get("human"), *(settings.get("seats") or ())]
    empty = [name for name in people_in(line_up, IN_BROWSER) if name not in named]
    if empty and settings.get("people") is None and settings.get("agents") is None:
        raise InputError(
            f"{listing(empty)} played in the browser, where `folkmoot serve` continues a game. "
            "Here, give the people's seats to an agent, as in --people llm, or take one with --human NAME."
        )
