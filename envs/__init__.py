"""The games, as PettingZoo environments, and the parts to write your own."""

from . import (
    conversation_v0,
    dark_forest_v0,
    microblog_v0,
    movement_feed_v0,
    persona_chat_v0,
    rumor_thread_v0,
    shared_fictions_v0,
    werewolf_v0,
)
from .core.aec import GameEnv, see_off
from .core.compound import OneOf, Record
from .core.errors import IllegalReply, InputError
from .core.forms import PASS, Choice, Form, Number, Say
from .core.game import Ask, Game, Rules, plurality
from .core.messages import Message
from .core.options import DataPath, Options
from .registry import make, make_parallel, names, register

__all__ = [
    "PASS",
    "Ask",
    "Choice",
    "DataPath",
    "Form",
    "Game",
    "GameEnv",
    "IllegalReply",
    "InputError",
    "Message",
    "Number",
    "OneOf",
    "Options",
    "Record",
    "Rules",
    "Say",
    "conversation_v0",
    "dark_forest_v0",
    "make",
    "make_parallel",
    "microblog_v0",
    "movement_feed_v0",
    "names",
    "persona_chat_v0",
    "plurality",
    "register",
    "rumor_thread_v0",
    "see_off",
    "shared_fictions_v0",
    "werewolf_v0",
]
