"""Reading a reply by its structure: its reasoning is cut out, and its answer is taken from a slot."""

from .errors import IllegalReply, Refusal
from .objects import json_answer, json_object, objects_in
from .private import private_parts, public_speech, split_reasoning, unwrap
from .retraction import takes_back
from .slots import read_slots
