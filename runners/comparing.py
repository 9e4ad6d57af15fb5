"""The same scenarios of one game, played in several languages or under other varied settings."""

import json
from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field

from ..agents import Model
from ..ecolang import BUILT_IN, Language
from ..ecolang.embedding import Progress, quiet
from ..envs import InputError, Options
from ..envs.core.errors import unknown
from ..envs.core.files import read_document, replace_text
from ..envs.core.options import validated
from .batch import batch_in, checked, fixed_settings, scenarios_of, varied
from .config import Config, SeatSettings, named
from .run import Run
from .sources import configure, file_of, located, presets

SECONDS = "seconds.json"
USUAL_LANGUAGES = ("base", "vocab", "rule", "ecolang")
FEEDS = ("rumor_thread", "movement_feed")
"""These are compared in all seven languages, as in the paper."""


class Design(Options):
    vary: dict[str, list[Any]] = Field(default_factory=dict)
    """The values of `language`, of another seat setting, or of `options.NAME`. Every combination is played."""
    seeds: int = Field(default=10, ge=1)
    """How many games each combination plays."""


class Condition(NamedTuple):
    name: str
    values: Mapping[str, Any]
    """What it sets of that which varies, as plain data."""
    config: Config


class Played(NamedTuple):
    condition: Condition
    seed: int
    run: Run
    seconds: float | None
    """Its share of the models' time. None for a run that was interrupted."""


class Plan:
    """The conditions of a comparison, checked and ready to play.

    Args:
        game: Anything that `play` takes, or a file or preset that also has `vary` and `seeds`.
        languages: What `vary` would hold for `language`.
        vary: Values by setting, over those of the file. A setting that is given for all no longer varies.
        batch: How many games are played side by side.
    """

    def __init__(
        self,
        game: Any,
        /,
        languages: Sequence[Language | str | Path] | None = None,
        seeds: int | None = None,
        *,
        vary: Mapping[str, Sequence[Any]] | None = None,
        batch: int = 10,
        assign: Sequence[str] = (),
        **settings: Any,
    ) -> None:
        source, written = _design_of(game)
        settings = {name: each for name, each in settings.items() if each is not None}
        self.config, self.batch = configure(source, settings, assign, beside=Design.model_fields), batch
        fixed = {*settings, *(f"options.{each.partition('=')[0]}" for each in (*assign, *settings))}
        values = {name: each for name, each in written.vary.items() if name not in fixed} | dict(vary or {})
        values |= {} if languages is None else {"language": [languages] if isinstance(languages, str) else languages}
        design = validated(Design, {"vary": values, "seeds": written.seeds if seeds is None else seeds}, "setting")
        if self.config.language is not None and ("language" in values or not values):
            raise InputError("language: it is what varies here. Name it among the `languages`.")
        self.seeds, values = design.seeds, design.vary or {"language": self._usual_languages()}
        choices = [_choices(name, each) for name, each in values.items()]
        self.conditions = [_condition(source, settings, assign, each) for each in product(*choices)]
        if not self.conditions:
            raise InputError("vary: each setting needs at least one value.")
        self.models: dict[str, Model] = {}
        self._scenarios = scenarios_of(self.config)
        varies = len(values.get("language", ())) > 1
        self._envs = [checked(each.config, self._scenarios, batch, self.models, varies) for each in self.conditions]
        self.game: str = self._envs[0].game_class.name

    def _usual_languages(self) -> list[str]:
        return list(BUILT_IN if self.config.game in FEEDS else USUAL_LANGUAGES)

    def play(self, out: str | Path | None = None, progress: Progress = quiet) -> tuple[Path, list[Played]]:
        """Returns the folder and its runs. Called again with the same `out`, it plays only what is missing."""
        fixed = {
            f"set-up of {each.name}": fixed_settings(each.config, env) | {"language": _identity(each.config.language)}
            for each, env in zip(self.conditions, self._envs, strict=True)
        }
        played, first = [], self.config.seed or 0
        with batch_in(out, "comparison", fixed, self.models) as runs:
            runs.seconds = read_document(runs.folder / SECONDS) if (runs.folder / SECONDS).exists() else {}
            # Conditions take turns, so that a machine which slows down over time slows them all.
            for start in range(first, first + self.seeds, self.batch):
                block = range(start, min(start + self.batch, first + self.seeds))
                for condition in self.conditions:
                    progress(f"Playing {condition.name} on seeds {block[0]} to {block[-1]}.")
                    configs = {f"{condition.name}/seed-{seed}": self._config(condition, seed) for seed in block}
                    for seed, folder, run in zip(block, configs, runs.play(configs), strict=True):
                        played.append(Played(condition, seed, run, runs.seconds.get(folder)))
                    replace_text(runs.folder / SECONDS, json.dumps(runs.seconds, indent=1) + "\n")
        return runs.folder, played

    def _config(self, condition: Condition, seed: int) -> Config:
        return varied(condition.config, seed, self._scenarios and self._scenarios[seed % len(self._scenarios)])


class _Choice(NamedTuple):
    setting: str
    label: str
    value: Any


def _design_of(game: Any) -> tuple[Any, Design]:
    """A file's languages and models are relative to the file, and a preset's to the working folder."""
    ready = presets("studies")
    path = ready[game] if isinstance(game, str) and game in ready else file_of(game, ready)
    if path is None:
        return game, Design()
    try:
        design = validated(
            Design, {k: v for k, v in read_document(path).items() if k in Design.model_fields}, "setting"
        )
    except InputError as error:
        raise InputError(str(error) if str(path) in str(error) else f"{path}: {error}") from None
    folder = Path.cwd() if path in ready.values() else path.parent
    vary = {name: [located({name: each}, folder)[name] for each in values] for name, values in design.vary.items()}
    return path, design.model_copy(update={"vary": vary})


def _choices(setting: str, values: Sequence[Any]) -> list[_Choice]:
    """Each under a label that can be part of a folder's name. A repeated one is numbered."""
    if setting not in SeatSettings.model_fields and not setting.startswith("options."):
        raise InputError(f"vary: {unknown('setting', setting, [*SeatSettings.model_fields, 'options.NAME'])}")
    choices: dict[str, _Choice] = {}
    for number, value in enumerate(map(Language.load, values) if setting == "language" else values, 1):
        if setting in ("language", "model"):
            label = str(getattr(value, "name", value)).rpartition("/")[2]
        else:
            label = f"{setting.rpartition('.')[2]}={number if value and isinstance(value, list | dict) else value}"
        label = "".join(char if char.isalnum() or char in "-_=.@" else "_" for char in label).strip(".")[:60] or setting
        label = f"{label}-{number}" if label in choices else label
        choices[label] = _Choice(setting, label, value)
    return list(choices.values())


def _condition(source: Any, settings: Mapping[str, Any], assign: Sequence[str], chosen: Sequence[_Choice]) -> Condition:
    options = {each.setting.removeprefix("options."): each.value for each in chosen if "." in each.setting}
    own = {each.setting: each.value for each in chosen if "." not in each.setting}
    assign = [*assign, *(f"{path}={json.dumps(value, default=str)}" for path, value in options.items())]
    config = configure(source, {**settings, **own}, assign, beside=Design.model_fields)
    if "lead" not in config.model_fields_set:  # it ends a speech at its first sentence, which would hide any saving
        config = config.model_copy(update={"lead": False})
    values = {each.setting: _plain(each) for each in chosen}
    return Condition(",".join(each.label for each in chosen), values, config)


def _plain(choice: _Choice) -> Any:
    if isinstance(choice.value, str | int | float | None):
        return choice.value
    return json.dumps(choice.value, default=named) if isinstance(choice.value, list | dict) else choice.label


def _identity(language: Any) -> dict[str, Any] | None:
    return language and Language.load(language).identity()
