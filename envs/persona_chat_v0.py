"""Persona chat: two people with personas get to know each other. See `docs/conversations.md`."""

from functools import partial

from .registry import make, make_parallel

env = raw_env = partial(make, "persona_chat")
parallel_env = partial(make_parallel, "persona_chat")
