"""A movement's feed: users post about a cause as news of it breaks. See `docs/feeds.md`."""

from functools import partial

from .registry import make, make_parallel

env = raw_env = partial(make, "movement_feed")
parallel_env = partial(make_parallel, "movement_feed")
