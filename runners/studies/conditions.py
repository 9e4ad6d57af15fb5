"""The set-up that many runs share: whether it can be played, what must not change in it, and each run's own config."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...agents import Model
from ...agents.models import ModelSettings
from ...agents.models.trained import manifest_of
from ...envs import InputError
from ..arena import Setup, environment
from ..arena.setup import check_all_unseen
from ..config import Config, find_game, named

Scenario = dict[str, Any]
"""The options that pick one part of a data set."""
_SHAPING = {"context", "extra_body", "provider_options", "reasoning_effort"}
FREE = {*ModelSettings.model_fields, "prices", "budget_tokens", "budget_usd"} - _SHAPING
"""The settings that may change when a batch goes on: where and how its models run."""


def checked(
    config: Config, scenarios: Sequence[Scenario] | None, size: int, models: dict[str, Model], languages: bool = True
) -> Any:
    """One environment of the config, once it is known that the batch can be played. Its models go into `models`."""
    if size < 1:
        raise InputError(f"batch: at least one game must be played at a time, not {size}.")
    if find_game(config.game) is None:
        raise InputError(
            "game: each run needs an environment of its own, so give a game's name, or a function that makes one."
        )
    setup = Setup(config, environment(varied(config, config.seed or 0, scenarios and scenarios[0])), models=models)
    check_scenarios(config, scenarios)
    if config.human:
        raise InputError("human: no person can play in a batch of runs.")
    if languages and not any(seat.model for seat in setup.seats.values()):
        raise InputError("a language is measured on models, so at least one must play.")
    return setup.env


def check_scenarios(config: Config, scenarios: Sequence[Scenario] | None) -> None:
    """A model that has learnt from one of them is refused before any is played."""
    game = find_game(config.game)
    if game and any(manifest_of(settings.spec()).learnt_from for settings in (config, *config.seats.values())):
        for scenario in scenarios or ():
            check_all_unseen(config, game, environment(varied(config, 0, scenario)).options)


def fixed_settings(config: Config, env: Any) -> dict[str, Any]:
    """What must stay the same for the runs of a batch to belong together."""
    recorded = config.recorded()
    # Defaults are left out, so that a release with one more setting can carry a batch on.
    usual = Config.model_validate({"game": None}).recorded()
    recorded = {name: each for name, each in recorded.items() if each != usual[name]}
    recorded["seats"] = {key: _fixed(each) for key, each in recorded.get("seats", {}).items()}
    options = {name: named(each) if callable(each) else each for name, each in config.options.items()}
    return _fixed(recorded) | {"options": options | env.files}


def _fixed(settings: Mapping[str, Any]) -> dict[str, Any]:
    return {name: each for name, each in settings.items() if name not in FREE}


def scenarios_of(config: Config) -> list[Scenario] | None:
    """The rows or threads of the data set that the config names, if it names one."""
    return game.Options.scenarios_in(config.options) if (game := find_game(config.game)) else None


def varied(config: Config, seed: int, scenario: Any, **changes: Any) -> Config:
    options = config.options | (scenario or {})
    return config.model_copy(update={"seed": seed, "sample_seed": seed, "options": options, "out": None, **changes})
