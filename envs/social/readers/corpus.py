"""Many real threads as one data set, and which of them belong to the same event."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from ....util import InputError, fold, listing, warn_once
from .posts import Columns, read_posts
from .threads import Thread, event_folder, find_threads, is_thread, read_thread

SAME_EVENT = timedelta(days=14)
"""Some threads name no event, though they belong to one. They are taken for part of any that is this near in time."""
MOST_SAMPLED = 300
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
        if (self.thread, self.time) == (other.thread, other.time):  # two tables may use the same ids
            return True
        if self.event and other.event:
            return self.event == other.event
        return bool(self.event or other.event) and abs(self.time - other.time) < SAME_EVENT

    def is_among(self, names: Collection[str]) -> bool:
        return any(fold(name) in (self.event, fold(self.thread)) for name in names)


class Place(NamedTuple):
    """Where a thread is: in its own folder, or under a root in a table of posts."""

    data: Path
    root: str | None = None

    def read(self, columns: Columns, read_folder: Callable[[Path], Thread] = read_thread) -> Thread:
        return read_folder(self.data) if self.root is None else read_posts(self.data, columns).threads[self.root]

    @property
    def options(self) -> dict[str, Any]:
        return {"data": self.data} | ({} if self.root is None else {"root": self.root})


def places_in(data: Path, columns: Columns) -> list[Place]:
    if data.is_file():
        return [Place(data, root) for root in read_posts(data, columns).threads]
    return list(map(Place, find_threads(data)))


def distinct_threads(data: Path, columns: Columns) -> dict[Place, Thread]:
    """Those that somebody answered, in an order that is random but fixed, so that the first N are a sample."""
    found = [(place, place.read(columns)) for place in places_in(data, columns)]
    kept: dict[str, tuple[Place, Thread]] = {}
    skipped = Counter[str]()
    # Data sets overlap. Of a thread's copies, the one with the most follows is kept.
    for place, thread in sorted(found, key=lambda pair: -len(pair[1].people.follows)):
        if thread.source.id in kept or len(thread.people.users) < 2:
            skipped["a copy" if thread.source.id in kept else "nobody answered"] += 1
        else:
            kept[thread.source.id] = place, thread
    if skipped:
        reasons = ", ".join(f"{reason} ({count})" for reason, count in sorted(skipped.items()))
        warn_once(f"Left out of the {len(found)} threads in {data}: {reasons}.")
    if not kept:
        raise InputError(f"data: no thread in {data} has a reply.")
    return dict(kept[key] for key in Random("threads").sample(sorted(kept), len(kept)))


def threads_beside(thread: Path) -> list[Place]:
    """The threads of the events whose folders lie beside that of this thread's event."""
    events = event_folder(thread).parent
    layouts = ("[!.]*/[!.]*/", "[!.]*/*rumours/[!.]*/")
    return sorted(Place(folder) for layout in layouts for folder in events.glob(layout) if is_thread(folder))


def sample_apart(places: Sequence[Place], columns: Columns, own: Origin, held_out: Collection[str]) -> list[Thread]:
    """A fixed sample of the threads that have replies, and belong to neither `own`'s event nor one `held_out`."""

    unmet = set() if own.is_among(held_out) else set(held_out)  # a data set holds out its own events, wherever they are

    def eligible() -> Iterator[Thread]:
        seen = set()
        for place in Random("corpus").sample(places, len(places)):
            origin = Origin.of(thread := place.read(columns, _read_once))
            unmet.difference_update([name for name in unmet if origin.is_among([name])])
            if thread.replies and not (origin.thread in seen or origin.shares_event(own) or origin.is_among(held_out)):
                seen.add(origin.thread)
                yield thread

    sample = sorted(islice(eligible(), MOST_SAMPLED), key=lambda thread: thread.source.id)
    if unmet:
        warn_once(f"hold_out: no thread that was drawn from the corpus belongs to {listing(sorted(unmet), 'or')}.")
    return sample
