"""One player tells another some facts. See `docs/ecolang.md`."""

from functools import partial

from .registry import make, make_parallel

env = raw_env = partial(make, "briefing")
parallel_env = partial(make_parallel, "briefing")
