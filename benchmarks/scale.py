"""Recorded runs of ten times the users, each in a new process."""

from collections.abc import Iterator
from functools import partial
from tempfile import TemporaryDirectory

from folkmoot.envs.social.opinions import tone_of
from folkmoot.runners import play

from .measuring import apart, in_turns, ratio, spread, timed


def feed(users: int, core_users: int | None) -> float:
    tone_of("")  # TextBlob takes seconds to load, which would flatter the ratio
    with TemporaryDirectory() as out:
        return timed(play, "movement_feed", agents="scripted", users=users, core_users=core_users, seed=0, out=out)


def measure(repeats: int) -> Iterator[str]:
    for title, users, core in (("scripted users", 100_000, None), ("users in the hybrid feed", 1_000_000, 300)):
        large, small = in_turns(repeats, *(partial(apart, feed, count, core) for count in (users, users // 10)))
        (seconds, peaks), (fewer, _) = zip(*large, strict=True), zip(*small, strict=True)
        yield ratio(f"The time of {users:,} {title}, in that of a tenth", seconds, fewer, "s")
        yield f"Their peak memory: {spread(peaks)} GB"
