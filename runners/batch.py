"""Many runs under one folder, played side by side so that their calls share a batch."""

import json
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from ..agents import Model
from ..agents.models import Stopped
from ..envs import InputError
from ..envs.core.documents import read_document
from ..envs.core.files import replace_text
from ..envs.core.text import listing
from .arena import Match, drive
from .config import Config
from .events import EVENTS, SETTINGS
from .log import locked, new_folder
from .run import Run, load_run
from .table import Table, environment

FORMAT = 1


class Batch:
    """The runs in `folder`. What is finished there is not played again, and what was stopped goes on."""

    def __init__(self, folder: Path, models: dict[str, Model]) -> None:
        self.folder, self.models = folder, models
        self.seconds: dict[str, float] = {}
        """Each run's share of the models' time, if it was played here from its start."""

    def play(self, configs: Mapping[str, Config]) -> list[Run]:
        """`configs` are by the name of the run's folder."""
        with ExitStack() as stack:
            matches, fresh = {}, []
            for name, config in configs.items():
                fresh += [] if (self.folder / name / EVENTS).exists() else [name]
                if match := stack.enter_context(match_in(self.folder / name, config, self.models)):
                    matches[name] = match
            drive(match.rounds() for match in matches.values())
        self.seconds |= {name: matches[name].ledger.seconds for name in fresh}
        return [load_run(self.folder / name) for name in configs]


@contextmanager
def match_in(folder: Path, config: Config, models: dict[str, Model]) -> Iterator[Match | None]:
    """The match that starts a run in `folder`, or carries on the one that is there. None if that is finished."""
    if not (folder / EVENTS).exists():
        with Table(config, environment(config), models=models).started(folder) as match:
            yield match
        return
    with locked(folder):
        if (run := load_run(folder)).finished:
            yield None
            return
        with Table(config, environment(config, run), models=models).resumed(run) as match:
            yield match


@contextmanager
def batch_in(
    out: str | Path | None, kind: str, settings: Mapping[str, Any], models: dict[str, Model], stem: str = ""
) -> Iterator[Batch]:
    """A batch in a new folder, or in one that was begun with the same settings."""
    folder = new_folder(stem or kind) if out is None else Path(out)
    wanted = json.loads(json.dumps({"format": FORMAT, "kind": kind, **settings}, default=str))
    if folder.is_dir() and not (folder / SETTINGS).exists() and any(folder.glob("[!.]*")):
        raise InputError(f"{folder} holds something else. Choose another folder.")
    with locked(folder):
        begun = read_document(folder / SETTINGS) if (folder / SETTINGS).exists() else {}
        if changed := _changed(wanted | begun, begun | wanted):  # conditions may be added, or left out
            raise InputError(f"{folder} was begun with another {listing(changed)}. Choose another folder.")
        replace_text(folder / SETTINGS, json.dumps(begun | wanted, indent=1) + "\n")
        try:
            yield Batch(folder, models)
        except (Stopped, KeyboardInterrupt) as cause:
            stop = cause if isinstance(cause, Stopped) else Stopped("interrupt", "interrupted.")
            stop.folder = folder
            raise stop from None


def _changed(begun: Mapping[str, Any], wanted: Mapping[str, Any]) -> list[str]:
    """The innermost settings that differ."""
    changed = []
    for name in (name for name in {**begun, **wanted} if begun.get(name) != wanted.get(name)):
        nested = all(isinstance(side.get(name), dict) for side in (begun, wanted)) and name != "language"
        changed += (_changed(begun[name], wanted[name]) if nested else None) or [name]
    return list(dict.fromkeys(changed))
