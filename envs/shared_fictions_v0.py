"""Shared Fictions: a village invents beliefs and pays for them under risk. See `docs/shared-fictions.md`."""

from functools import partial

from .registry import make, make_parallel

env = raw_env = partial(make, "shared_fictions")
parallel_env = partial(make_parallel, "shared_fictions")
