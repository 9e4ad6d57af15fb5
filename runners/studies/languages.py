"""A study of languages, played in blocks of one condition so that its seconds can be compared."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ...ecolang.language import IN_THE_PAPER, Language
from ...envs import Game, InputError
from ..config import Config, find_game
from .factors import Change, Level, levels
from .plan import Job, Plan

USUAL_LANGUAGES = ("base", "vocab", "rule", "ecolang")
USUAL_BLOCK = 10


class LanguagePlan(Plan):
    """`languages` are what `vary` would hold for `language`. With `speakers`, only those seats get them."""

    kind, timed, tolerates_failures = "comparison", True, False

    def __init__(
        self,
        game: Any,
        /,
        languages: Sequence[Language | str | Path] | None = None,
        seeds: int | None = None,
        *,
        vary: Mapping[str, Any] | None = None,
        speakers: str | Sequence[str] = (),
        **settings: Any,
    ) -> None:
        spoken = {} if languages is None else {"language": [languages] if isinstance(languages, str) else languages}
        self.speakers = [speakers] if isinstance(speakers, str) else speakers
        super().__init__(game, seeds=seeds, vary={**(vary or {}), **spoken}, **settings)
        self.block_size = self.design.batch or USUAL_BLOCK
        self.design = self.design.model_copy(update={"batch": self.block_size})

    def complete(self, factors: dict[str, list[Level]]) -> dict[str, list[Level]]:
        if "language" in factors or not factors:
            config = self.configured([change for each in factors.get("game", ())[:1] for change in each.changes])
            if config.language is not None:
                raise InputError("language: a comparison varies the language. List yours in `languages` instead.")
            usual = IN_THE_PAPER if (find_game(config.game) or Game).Scoring else USUAL_LANGUAGES
            factors = factors or {"language": levels("language", list(usual), None)}
            if self.speakers:
                factors["language"] = list(map(self._for_speakers, factors["language"]))
        self.needs_models = len(factors.get("language", ())) > 1
        return factors

    def _for_speakers(self, level: Level) -> Level:
        changes = (change._replace(key=f"seats.{key}.language") for key in self.speakers for change in level.changes)
        return level._replace(changes=list(changes))

    def configured(self, changes: Sequence[Change] = ()) -> Config:
        config = super().configured(changes)
        return config if "lead" in config.model_fields_set else config.model_copy(update={"lead": False})

    def blocks(self) -> Iterator[Iterable[Job]]:
        """Conditions take turns, so that a machine which slows down over time slows them all."""
        for start in range(0, len(self.seeds), self.block_size):
            for name in self.conditions:
                yield [Job(name, seed) for seed in self.seeds[start : start + self.block_size]]
