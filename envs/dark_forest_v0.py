"""Dark Forest: civilisations that sense each other poorly hide, grow or strike. See `docs/dark-forest.md`."""

from functools import partial

from .registry import make, make_parallel

env = raw_env = partial(make, "dark_forest")
parallel_env = partial(make_parallel, "dark_forest")
