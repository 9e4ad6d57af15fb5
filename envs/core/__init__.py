"""What every game stands on: messages, forms, the moderator and the PettingZoo adapters."""

from .accounts import Accounts
from .aec import GameEnv, Infos, game_of, see_off
from .baseline import Baseline
from .choice import PASS_WORDS, YES_OR_NO, Choice
from .compound import Layout, OneOf, Record, parts, speech_in, with_speech
from .config_format import ConfigFormat
from .events import Event, GameEvent, History, as_logged
from .forms import PASS, Form, Say, SlotForm
from .game import Ask, Beliefs, Game, Measures, Rules, Share, check_names, mean, plurality, share
from .messages import Frozen, Message
from .moderator import MISMATCH, LoggedReply, view
from .narration import Line, backstage, narrate, spoken_replies, style_of
from .number import Number
from .parallel import ParallelGameEnv
from .reading import IllegalReply, json_object, private_parts, split_reasoning, unwrap
from .spaces import AnyText
from .wording import Worded, Wording, fill
