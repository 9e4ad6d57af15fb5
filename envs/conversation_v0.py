"""Conversation: any roles talk in turn or at once, with an optional host. See `docs/conversations.md`."""

from functools import partial

from .registry import make, make_parallel

env = raw_env = partial(make, "conversation")
parallel_env = partial(make_parallel, "conversation")
