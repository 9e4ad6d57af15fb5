"""The games, as PettingZoo environments, and the parts to write your own."""

from typing import TYPE_CHECKING, Any

from ..util import DataPath, InputError, Options, imported, lazy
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
from .core import (
    Ask,
    Baseline,
    Case,
    Game,
    GameEnv,
    History,
    IllegalReply,
    Labelling,
    LocaleOptions,
    Message,
    OneOf,
    Position,
    PositionKind,
    Record,
    Rules,
    Several,
    plurality,
    see_off,
)
from .core.choice import Choice
from .core.forms import PASS, Form, Say
from .core.number import Number
from .registry import BUILT_IN, make, make_parallel, names, register

_ON_DEMAND = {
    path.partition(":")[2]: path for path in (*BUILT_IN.values(), "..util.drawing:Picture", ".werewolf.roles:Role")
}

if TYPE_CHECKING:
    from ..util.drawing import Picture
    from .conversations.conversation import Conversation
    from .conversations.persona_chat import PersonaChat
    from .dark_forest.rules import DarkForest
    from .shared_fictions.rules import SharedFictions
    from .social.microblog.rules import Microblog
    from .social.movement_feed.rules import MovementFeed
    from .social.rumor_thread.rules import RumorThread
    from .werewolf.roles import Role
    from .werewolf.rules import Werewolf


def __getattr__(name: str) -> Any:
    """A game's class, and matplotlib, load when they are asked for."""
    if name not in _ON_DEMAND:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return imported(_ON_DEMAND[name], __package__)


__all__ = [
    "PASS",
    "Ask",
    "Baseline",
    "Case",
    "Choice",
    "Conversation",
    "DarkForest",
    "DataPath",
    "Form",
    "Game",
    "GameEnv",
    "History",
    "IllegalReply",
    "InputError",
    "Labelling",
    "LocaleOptions",
    "Message",
    "Microblog",
    "MovementFeed",
    "Number",
    "OneOf",
    "Options",
    "PersonaChat",
    "Picture",
    "Position",
    "PositionKind",
    "Record",
    "Role",
    "Rules",
    "RumorThread",
    "Say",
    "Several",
    "SharedFictions",
    "Werewolf",
    "conversation_v0",
    "dark_forest_v0",
    "lazy",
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
