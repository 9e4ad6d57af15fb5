"""A rumour thread: users answer a claim that nobody has checked. See `docs/feeds.md`."""

from functools import partial

from .registry import make, make_parallel

env = raw_env = partial(make, "rumor_thread")
parallel_env = partial(make_parallel, "rumor_thread")
