"""A folder of many runs: a study, a comparison or an evolution."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ...envs import InputError
from ...util import Stopped, listing, read_document, replace_text
from .events import SETTINGS
from .log import locked, new_folder

FORMAT = 1


@contextmanager
def work_folder(out: str | Path | None, kind: str, settings: Mapping[str, Any], stem: str = "") -> Iterator[Path]:
    """A new folder, or one that was begun with the same settings. It is locked for the block."""
    folder = new_folder(stem or kind) if out is None else Path(out)
    wanted = json.loads(json.dumps({"format": FORMAT, "kind": kind, **settings}, default=str))
    if folder.is_dir() and not (folder / SETTINGS).exists() and any(folder.glob("[!.]*")):
        raise InputError(f"{folder} holds something else. Choose another folder.")
    with locked(folder):
        has_work = any(path.name != SETTINGS for path in folder.glob("[!.]*"))
        begun = read_document(folder / SETTINGS) if has_work and (folder / SETTINGS).exists() else {}
        if changed := _changed(wanted | begun, begun | wanted):  # conditions may be added, or left out
            what = f"different {listing(changed)} settings" if changed[1:] else f"a different {changed[0]} setting"
            raise InputError(f"{folder} was started with {what}. Choose another folder.")
        replace_text(folder / SETTINGS, json.dumps(begun | wanted, indent=1) + "\n")
        try:
            yield folder
        except (Stopped, KeyboardInterrupt) as cause:
            stop = Stopped.by(cause)
            stop.folder = folder
            raise stop from None


def _changed(begun: Mapping[str, Any], wanted: Mapping[str, Any]) -> list[str]:
    """The innermost settings that differ."""
    changed = []
    for name in (name for name in {**begun, **wanted} if begun.get(name) != wanted.get(name)):
        nested = all(isinstance(side.get(name), dict) for side in (begun, wanted)) and name != "language"
        changed += (_changed(begun[name], wanted[name]) if nested else None) or [name]
    return list(dict.fromkeys(changed))
