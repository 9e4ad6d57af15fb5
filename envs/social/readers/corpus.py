"""Many real threads as one data set, and which of them belong to the same event."""

import logging
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from ....util import InputError, fold
from .threads import Thread, event_folder, find_threads, is_thread, read_thread

SAME_EVENT = timedelta(days=14)
"""Some threads name no event, though they belong to one. They are taken for part of any that is this near in time."""
MOST_SAMPLED = 300
log = logging.getLogger(__name__)
_read_once = lru_cache(maxsize=8 * MOST_SAMPLED)(read_thread)


class Origin(NamedTuple):
    """Where some real replies come from."""

    thread: str
    event: str | None
    time: datetime

    @classmethod
    def of(cls, thread: Thread) -> "Origin":
        return cls(thread.source.id, thread.event and fold(thread.event), thread.source.time)

    @property
    def name(self) -> str:
        """What it is held out by."""
        return self.event or self.thread

    def shares_event(self, other: "Origin") -> bool:
        if self.thread == other.thread:
            return True
        if self.event and other.event:
            return self.event == other.event
        return bool(self.event or other.event) and abs(self.time - other.time) < SAME_EVENT

    def is_among(self, names: Collection[str]) -> bool:
        return any(fold(name) in (self.event, fold(self.thread)) for name in names)


def distinct_threads(folder: Path) -> dict[Path, Thread]:
    """Those that somebody answered, in an order that is random but fixed, so that the first N are a sample."""
    found = [(path, read_thread(path)) for path in find_threads(folder)]
    kept: dict[str, tuple[Path, Thread]] = {}
    skipped = Counter[str]()
    # Data sets overlap. Of a thread's copies, the one with the most follows is kept.
    for path, thread in sorted(found, key=lambda pair: -len(pair[1].people.follows)):
        if thread.source.id in kept or len(thread.people.users) < 2:
            skipped["a copy" if thread.source.id in kept else "nobody answered"] += 1
        else:
            kept[thread.source.id] = path, thread
    if skipped:
        reasons = ", ".join(f"{reason} ({count})" for reason, count in sorted(skipped.items()))
        log.warning("Left out of the %d threads in %s: %s.", len(found), folder, reasons)
    if not kept:
        raise InputError(f"data: no thread in {folder} has a reply.")
    return dict(kept[key] for key in Random("threads").sample(sorted(kept), len(kept)))


def threads_beside(thread: Path) -> list[Path]:
    """The threads of the events whose folders lie beside that of this thread's event."""
    events = event_folder(thread).parent
    layouts = ("[!.]*/[!.]*/", "[!.]*/*rumours/[!.]*/")
    return sorted(folder for layout in layouts for folder in events.glob(layout) if is_thread(folder))


def sample_apart(folders: Sequence[Path], own: Origin, held_out: Collection[str]) -> list[Thread]:
    """A fixed sample of the threads that have replies, and belong to neither `own`'s event nor one `held_out`."""

    def eligible() -> Iterator[Thread]:
        seen = set()
        for folder in Random("corpus").sample(folders, len(folders)):
            origin = Origin.of(thread := _read_once(folder))
            if thread.replies and not (origin.thread in seen or origin.shares_event(own) or origin.is_among(held_out)):
                seen.add(origin.thread)
                yield thread

    return sorted(islice(eligible(), MOST_SAMPLED), key=lambda thread: thread.source.id)
