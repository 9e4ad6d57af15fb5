"""From what a model wrote to what its player hands in."""

import re
from dataclasses import replace
from typing import Any

from ..envs import Form, IllegalReply, OneOf, Record, Say
from ..envs.core import json_object, unwrap, with_speech
from ..envs.core.forms import SlotForm
from ..util import MOST_REPLY_CHARS, ends_sentence, whole_sentences
from .models import Completion


def tidy(completion: Completion, form: Form[Any], player: str = "") -> str:
    """The answer without JSON around it, and with its free text in whole sentences that fit the form.

    What cannot be read is handed in as it is, so that the moderator explains what is wrong with it.
    """
    text = completion.text
    if isinstance(form, SlotForm) and player:  # a model may sign its answer, as the others' speeches are signed
        text = re.sub(rf"^{re.escape(player)}(?:: |：)", "", text)
    try:
        value = with_speech(form, lambda say: replace(say, max_chars=MOST_REPLY_CHARS)).parse(text)
        trimmed = _trimmed(form, value, completion.finish == "length", player)
        rewrite = isinstance(form, Say) or trimmed != value or unwrap(text) != text or json_object(text) is not None
    except IllegalReply:
        return text
    return form.write(trimmed) if rewrite else text


def _trimmed(form: Form[Any], value: Any, cut_short: bool, player: str) -> Any:
    if isinstance(form, Record | OneOf):
        fields = form.fields if isinstance(form, Record) else form.verbs[value["verb"]]
        return value | {name: _trimmed(each, value[name], cut_short, player) for name, each in fields.items()}
    if not isinstance(form, Say):
        return value
    speech = re.sub(rf"^[*]*{re.escape(player)}[*]*[:：][* ]*", "", value) if player else value
    speech = form.tidied(speech)
    # A server that enforces the length stops right at it, in the middle of a word.
    unfinished = (cut_short or len(speech) >= form.max_chars - 1) and not ends_sentence(speech)
    if unfinished or len(speech) > form.max_chars:
        speech = whole_sentences(speech, form.max_chars) or speech[: form.max_chars]
    return re.sub('^["“](?=[^"“”]+$)', "", speech)  # it was stopped before it could close its quotation
