"""A study of languages, played in blocks of one condition so that its seconds can be compared."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..agents import Model
from ..ecolang.embedding import Progress, quiet
from ..ecolang.language import BUILT_IN, Language
from ..envs import InputError
from ..envs.core.documents import read_document
from ..envs.core.files import replace_text
from .batch import batch_in
from .config import Config
from .run import Run
from .sources import find_game
from .studies.factors import Change, Level, levels
from .studies.plan import Condition, Job, Plan

SECONDS = "seconds.json"
USUAL_LANGUAGES = ("base", "vocab", "rule", "ecolang")
USUAL_BLOCK = 10
FEEDS = ("rumor_thread", "movement_feed")
"""The games that are scored against real people. They are compared in all seven languages, as in the paper."""


class Played(NamedTuple):
    condition: Condition
    seed: int
    run: Run
    seconds: float | None
    """Its share of the models' time. None for a run that was interrupted."""


class LanguagePlan(Plan):
    """A `Plan` that is checked and ready to play. `languages` are what `vary` would hold for `language`."""

    def __init__(
        self,
        game: Any,
        /,
        languages: Sequence[Language | str | Path] | None = None,
        seeds: int | None = None,
        *,
        vary: Mapping[str, Any] | None = None,
        **settings: Any,
    ) -> None:
        spoken = {} if languages is None else {"language": [languages] if isinstance(languages, str) else languages}
        super().__init__(game, seeds=seeds, vary={**(vary or {}), **spoken}, **settings)
        self.config = next(iter(self.conditions.values())).config
        self.models: dict[str, Model] = {}
        self._fixed = self.check(self.models)
        self.game: str = getattr(find_game(self.config.game), "name", "")

    def complete(self, factors: dict[str, list[Level]]) -> dict[str, list[Level]]:
        if "language" in factors or not factors:
            config = self.configured([change for each in factors.get("game", ())[:1] for change in each.changes])
            if config.language is not None:
                raise InputError("language: it is what varies here. Name it among the `languages`.")
            usual = BUILT_IN if config.game in FEEDS else USUAL_LANGUAGES
            factors = factors or {"language": levels("language", list(usual), None)}
        self.needs_models = len(factors.get("language", ())) > 1
        return factors

    def configured(self, changes: Sequence[Change] = ()) -> Config:
        config = super().configured(changes)
        return config if "lead" in config.model_fields_set else config.model_copy(update={"lead": False})

    def play(self, out: str | Path | None = None, progress: Progress = quiet) -> tuple[Path, list[Played]]:
        """Returns the folder and its runs. Called again with the same `out`, it plays only what is missing."""
        played, size = [], self.design.batch or USUAL_BLOCK
        if scenarios := next(iter(self.conditions.values())).scenarios:
            progress(f"The data has {len(scenarios):,} scenarios, which the {len(self.seeds):,} seeds take in turn.")
        with batch_in(out, "comparison", self._fixed, self.models) as runs:
            runs.seconds = read_document(runs.folder / SECONDS) if (runs.folder / SECONDS).exists() else {}
            # Conditions take turns, so that a machine which slows down over time slows them all.
            for block in (self.seeds[start : start + size] for start in range(0, len(self.seeds), size)):
                for condition in self.conditions.values():
                    progress(f"Playing {condition.name} on seeds {block[0]} to {block[-1]}.")
                    jobs = [Job(condition.name, seed) for seed in block]
                    for job, run in zip(
                        jobs, runs.play({job.folder: self.seated(job)[0] for job in jobs}), strict=True
                    ):
                        played.append(Played(condition, job.seed, run, runs.seconds.get(job.folder)))
                    replace_text(runs.folder / SECONDS, json.dumps(runs.seconds, indent=1) + "\n")
        return runs.folder, played
