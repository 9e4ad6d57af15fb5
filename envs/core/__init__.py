"""What every game stands on: messages, forms, the moderator and the PettingZoo adapters."""

from .accounts import Accounts
from .aec import GameEnv, Infos, game_of, see_off
from .baseline import Baseline
from .choice import PASS_WORDS, YES_OR_NO, Choice
from .compound import parts, speech_in, with_speech
from .config_format import ConfigFormat
from .events import Event, GameEvent, History, as_logged
from .exam import Case, Position, PositionKind
from .fields import Layout
from .forms import PASS, Form, Say, SlotForm
from .game import (
    Ask,
    Beliefs,
    Game,
    Labelling,
    Measures,
    PlayerMeasures,
    Rules,
    Share,
    check_names,
    mean,
    plurality,
    questions_in,
    share,
)
from .locale import CORE_WORDING, ENGLISH, Locale, shipped
from .messages import Frozen, Message, freeze
from .moderator import MISMATCH, LoggedReply, view
from .narration import Line, backstage, narrate, spoken_replies, style_of
from .number import Number
from .one_of import OneOf
from .parallel import ParallelGameEnv
from .reading import IllegalReply, Refusal, json_object, private_parts, split_reasoning, unwrap
from .record import Record
from .several import Several
from .spaces import AnyText
from .templates import Worded, Wording
from .translation import LocaleOptions, locale_of
