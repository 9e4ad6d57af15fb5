"""The same scenarios of one game, played in several languages."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..agents import Model
from ..ecolang import Language
from ..ecolang.embedding import Progress, quiet
from ..envs import InputError
from ..envs.core.files import read_document, replace_text
from .batch import batch_in, checked, fixed_settings, playable_rows, varied
from .run import Run
from .sources import configure

SECONDS = "seconds.json"


class Played(NamedTuple):
    language: str
    seed: int
    run: Run
    seconds: float | None
    """Its share of the models' time. None for a run that was interrupted."""


def play_languages(
    game: Any,
    /,
    languages: Sequence[Language | str | Path] = ("base", "vocab", "rule", "ecolang"),
    seeds: int = 10,
    *,
    batch: int = 10,
    out: str | Path | None = None,
    assign: Sequence[str] = (),
    progress: Progress = quiet,
    **settings: Any,
) -> tuple[Path, list[Played]]:
    """Returns the folder and its runs. Called again with the same `out`, it plays only what is missing."""
    loaded = _by_name(languages)
    config = configure(game, settings, assign)
    if seeds < 1:
        raise InputError(f"seeds: at least one is needed, not {seeds}.")
    if config.language is not None:
        raise InputError("language: it is what varies here. Name it among the `languages`.")
    if "lead" not in config.model_fields_set:  # it ends a speech at its first sentence, which would hide any saving
        config = config.model_copy(update={"lead": False})
    models: dict[str, Model] = {}
    env, rows, first = checked(config, batch, models), playable_rows(config), config.seed or 0
    fixed = fixed_settings(config, env) | {f"language {name}": each.identity() for name, each in loaded.items()}
    played = []
    with batch_in(out, "comparison", fixed, models) as runs:
        runs.seconds = read_document(runs.folder / SECONDS) if (runs.folder / SECONDS).exists() else {}
        # Languages take turns, so that a machine which slows down over time slows them all.
        for start in range(first, first + seeds, batch):
            block = range(start, min(start + batch, first + seeds))
            for name, language in loaded.items():
                progress(f"Playing {name} on seeds {block[0]} to {block[-1]}.")
                configs = {
                    f"{name}/seed-{seed}": varied(
                        config, seed, rows[seed % len(rows)] if rows else None, language=language
                    )
                    for seed in block
                }
                for seed, folder, run in zip(block, configs, runs.play(configs), strict=True):
                    played.append(Played(name, seed, run, runs.seconds.get(folder)))
                replace_text(runs.folder / SECONDS, json.dumps(runs.seconds, indent=1) + "\n")
    return runs.folder, played


def _by_name(sources: Sequence[Language | str | Path]) -> dict[str, Language]:
    """Each under a name that can be a folder's. A repeated one is numbered."""
    languages: dict[str, Language] = {}
    for number, language in enumerate(map(Language.load, [sources] if isinstance(sources, str) else sources), 1):
        name = "".join(char if char.isalnum() or char in "-_" else "_" for char in language.name) or "language"
        languages[f"{name}-{number}" if name in languages else name] = language
    if len(languages) < 2:
        raise InputError("languages: name at least two. The first is the one that the others are compared with.")
    return languages
