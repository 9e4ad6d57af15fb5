"""Werewolf: a village votes by day to find the wolves who kill by night. See `docs/werewolf.md`."""

from functools import partial

from .registry import make, make_parallel

env = raw_env = partial(make, "werewolf")
parallel_env = partial(make_parallel, "werewolf")
