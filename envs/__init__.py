"""The games, as PettingZoo environments, and the parts to write your own."""

from . import werewolf_v0
from .core.aec import GameEnv
from .core.compound import OneOf, Record
from .core.errors import IllegalReply, InputError
from .core.forms import PASS, Choice, Form, Number, Say
from .core.game import Ask, Game, Rules, plurality
from .core.messages import Message
from .core.options import Options
from .registry import make, make_parallel, names, register

__all__ = [
    "PASS",
    "Ask",
    "Choice",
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
    "make",
    "make_parallel",
    "names",
    "plurality",
    "register",
    "werewolf_v0",
]
