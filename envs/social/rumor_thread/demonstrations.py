"""Real threads as games, so that a model learns people's replies after the prompts that it will be given."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from ....util import InputError, unknown
from ...core.demonstrations import Demonstration, Demonstrations, Move
from ..quoting import bare
from ..readers.corpus import Origin, Place, distinct_threads, places_in
from ..readers.posts import length_for
from ..readers.threads import Thread
from .habits import Habits
from .options import RumorThreadOptions, held_out_names, in_own_words


class RealReplies(Demonstrations):
    carried = ("habits",)

    def __init__(self, given: Mapping[str, Any], most: int | None) -> None:
        for name in ("examples", "habits", "cutoff", "event", "root", "steps", "summarise", "interventions"):
            if given.get(name):
                raise InputError(
                    f"{name}: this option cannot be set when training on real threads, which are used exactly as "
                    "they happened."
                )
        data, columns = Path(given["data"]).expanduser(), RumorThreadOptions.reading(given).columns
        if not places_in(data, columns):
            raise InputError(f"data: there is no thread in {data}.")
        threads = _apart(distinct_threads(data, columns), held_out_names(given.get("hold_out")))
        threads = dict(list(threads.items())[:most])
        self.games = [_demonstration(place, thread, given.get("post_chars")) for place, thread in threads.items()]
        self.fitted = {"habits": Habits.fitted(threads.values()).model_dump()}

    @classmethod
    def are_in(cls, given: Mapping[str, Any]) -> bool:
        return bool(given.get("data"))

    @classmethod
    def check_unseen(cls, options: RumorThreadOptions, sources: Sequence[Mapping[str, Any]]) -> None:
        try:
            learnt = TypeAdapter(list[Origin]).validate_python(sources)
        except ValidationError:
            raise InputError("its `learnt_from` should list each thread's id, event and time.") from None
        own = Origin.of(options.thread)
        if met := next((origin for origin in learnt if options.data and own.shares_event(origin)), None):
            raise InputError(
                f"it has learnt from real replies in {met.name}, so it cannot play thread {own.thread} and be "
                f"scored there. Play another event, or train with --hold-out {met.name}."
            )


def _apart(threads: Mapping[Place, Thread], held_out: Sequence[str]) -> dict[Place, Thread]:
    origins = {place: Origin.of(thread) for place, thread in threads.items()}
    for name in held_out:
        if not any(origin.is_among([name]) for origin in origins.values()):
            events = sorted({origin.name for origin in origins.values()})
            raise InputError(f"hold_out: {unknown('event', name, events)}")
    held = [origin for origin in origins.values() if origin.is_among(held_out)]
    kept = {place: thread for place, thread in threads.items() if not any(map(origins[place].shares_event, held))}
    if not kept:
        raise InputError("hold_out: it leaves no thread to learn from.")
    return kept


def _demonstration(place: Place, thread: Thread, longest: int | None) -> Demonstration:
    """A reply that only quotes is not taught, or the voice would echo. One that quotes and comments is."""
    longest = longest or length_for(thread.replies)
    moves = defaultdict(list)
    for whole, own in zip(thread.replies, in_own_words(thread), strict=True):
        text = bare(whole.text) or whole.text
        moves[whole.author].append(Move(text[:longest].strip(), taught=bool(own.text) and len(text) <= longest))
    origin = Origin.of(thread)
    return Demonstration(
        place.options | {"habits": "real"}, moves, origin._asdict() | {"time": origin.time.isoformat()}
    )
