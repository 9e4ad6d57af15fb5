"""The runs that lie in a server's folder, as far as a list of them needs: each one's first event and its last."""

import json
import mmap
from contextlib import closing, suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

from ...envs import InputError
from ...runners.record import EVENTS, read_events
from .links import LINKS, Links

MOST_LISTED = 50


def run_folders(folder: Path) -> list[Path]:
    """The latest first."""
    logs = sorted(folder.glob(f"*/{EVENTS}"), key=lambda log: log.stat().st_mtime, reverse=True)
    return [log.parent for log in logs]


def described(folder: Path) -> dict[str, Any]:
    log = folder / EVENTS
    stat = log.stat()
    when = f"{datetime.fromtimestamp(stat.st_mtime):%Y-%m-%d %H:%M}"
    return {"name": folder.name, "run": str(folder), "when": when, **_standing(log.absolute(), stat.st_mtime_ns)}


@lru_cache(maxsize=4 * MOST_LISTED)
def _standing(log: Path, changed: int) -> dict[str, str]:
    try:
        with closing(read_events(log)) as events:
            game = next(events)["game"]
    except (InputError, OSError, StopIteration) as error:
        return {"game": log.parent.name, "status": "damaged", "ending": str(error) or "Its log is empty."}
    with log.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        last_line = content[content.rfind(b"\n", 0, len(content) - 2) + 1 :]
    with suppress(ValueError, LookupError, TypeError):  # a server that was killed may have left half a line
        if (last := json.loads(last_line))["type"] == "outcome":
            return {"game": game, "status": "over", "ending": last["outcome"].get("summary", "")}
    return {"game": game, "status": "stopped", "ending": ""}


def with_links(folder: Path) -> dict[Path, Links]:
    """Those in which people have seats, the latest first."""
    found = {}
    for run in run_folders(folder):
        with suppress(InputError):  # the host learns why on opening that run
            found |= {run: Links.read(run)} if (run / LINKS).exists() else {}
    return found


def port_of_links(folder: Path) -> int:
    """That of the latest stopped game with people, or else 0."""
    return next((links.port for run, links in with_links(folder).items() if described(run)["status"] == "stopped"), 0)
