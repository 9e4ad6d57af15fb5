"""What a reply holds that was not meant for the other players."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from ....util.text import one_line
from ..locale import ENGLISH, Locale
from .errors import Refusal
from .objects import json_answer, objects_in
from .phrases import verb_pattern

_PRIVATE = (
    r"(?:(?:my|private|inner|internal|secret|hidden)[ _-]){0,2}"
    r"(?:think(?:ing)?|thoughts?|reasoning|reflection|analysis|scratch_?pad|monologue)"
    r"|(?:private|secret|internal)(?:[ _-]\w{1,12})?"
)
# Tags as most families write them, then Mistral's, Kimi's, Cohere's, OpenThinker's, Gemma's, gpt-oss's and Granite's.
_OPENS = (
    rf"<(?:\w{{1,8}}:)?(?:{_PRIVATE})>|\[think\]|◁think▷|<\|start_thinking\|>|<\|begin_of_thought\|>|<\|channel>(?:thought)?"
    r"|<\|channel\|>(?:analysis|commentary)(?:<\|message\|>)?|(?-i:\Aanalysis(?=[A-Z]))"
    r"|\Ahere(?: is|'s| are) my (?:thought process|reasoning steps):"
)
_CLOSES = (
    rf"</(?:\w{{1,8}}:)?(?:{_PRIVATE})>|\[/think\]|◁/think▷|<\|end_thinking\|>|<\|end_of_thought\|>|<channel\|>"
    r"|<\|channel\|>final(?:<\|message\|>)?|assistantfinal|here(?: is|'s) my response:|\[begin final response\]"
)
_MARKER = re.compile(f"(?P<opens>{_OPENS})|{_CLOSES}", re.I)
_WRAPPING = re.compile(
    r"<\|(?:start\|>assistant|(?:end|return|message|im_end|eot_id|(?:start|end)_response|(?:begin|end)_of_solution)\|>)"
    r"|</?(?:response|output)>|\[end final response\]",
    re.I,
)
_MARKER_HINT = re.compile(r"[<\[◁]|analysis|assistantfinal| my [A-Za-z ]{8,15}:")
"""Far quicker to look for than a marker, each of which holds one."""
_MARKUP = re.compile(r"[<\[◁{`:：】]")
_FENCE = re.compile(r"```(?:[a-z]{0,20}[ \t]{0,9}\r?\n|json)?((?:(?!```).)*)```", re.S)

SPEECH_KEYS = ("text", "speech", "message", "answer", "say", "statement", "response", "reply", "post", "content")
_PRIVATE_KEY = re.compile(_PRIVATE, re.I)
_LABEL = r"[*_#(（【\[ ]{{0,6}}(?:{})[*_ ]{{0,3}}(?:(?:[(（][\w ]{{1,20}}[)）][*_]{{0,2}})?[:：]|】[:：]?)[*_]{{0,2}}"
_TAGGED = re.compile(r"<(answer|speech|say|message)>", re.I)


@lru_cache(maxsize=16)
def _labels(locale: Locale) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Of a line that is private, and of what is meant for the others."""
    private, speech = (verb_pattern(locale.words[name]) for name in ("private_labels", "speech_labels"))
    public = f"(?:public |final )?(?:{'|'.join(SPEECH_KEYS)}|public)|{speech}"
    return (
        re.compile("^" + _LABEL.format(f"{_PRIVATE}|{private}"), re.I | re.M),
        re.compile(r"(?:^|(?<=[.!?] )|(?<=[。！？]))" + _LABEL.format(public), re.I | re.M),
    )


def is_plain(reply: str) -> bool:
    """Whether it has nothing that could open a tag, a label, a fence or an object, as most replies have not."""
    return not (_MARKUP.search(reply) or "analysis" in reply or "assistantfinal" in reply)


def split_reasoning(reply: str) -> tuple[list[str], str]:
    """The reasoning, and the rest. A template may have opened a block, and a limit may have cut one off."""
    if not _MARKER_HINT.search(reply):
        return [], reply
    private: list[str] = []
    public: list[str] = []
    opened, position = None, 0
    for marker in _MARKER.finditer(reply):
        piece = reply[position : marker.start()]
        position = marker.end()
        if opened:
            private.append(piece)
        elif marker["opens"]:
            public.append(piece)
        else:  # all before a closing marker without its opening one is reasoning
            private += [*public, piece]
            public = []
        opened = marker["opens"]
    (private if opened else public).append(reply[position:])
    return private, _WRAPPING.sub("", " ".join(public))


def unwrap(reply: str) -> str:
    """The reply without its reasoning, a code fence around it all, or ChatArena's end marker."""
    text = split_reasoning(reply.strip())[1].strip().removesuffix("<EOS>").strip()
    fenced = _FENCE.fullmatch(text)
    return (fenced[1] if fenced else text).partition("<EOS>")[0].partition("<|im_start|>")[0].strip()


def public_speech(text: str, keys: Sequence[str], locale: Locale) -> Any:
    """Of an unwrapped reply to an ask for free text. If it sets a part aside as private, it has to mark the speech."""
    private_line, public_label = _labels(locale)
    keys = (*keys, *locale.words["speech_labels"])
    objects = objects_in(text) if "{" in text else []
    if objects and (text.startswith(("{", "[")) or any(_is_structured(found.fields, keys) for found in objects)):
        return json_answer(objects[-1].checked(), keys)
    if re.match(r"\{[{\s]{0,9}\w{1,40} ?:", text):
        raise Refusal("broken_json")
    if "<" in text and (tag := _TAGGED.search(text)):
        text = re.split(f"</{tag[1]}>", text[tag.end() :], maxsplit=1, flags=re.I)[0]
    if not private_line.search(text):
        return text
    if not (labels := list(public_label.finditer(text))):
        raise Refusal("private")
    return private_line.split(text[labels[-1].end() :])[0]


def _is_structured(fields: Mapping[str, Any] | None, keys: Sequence[str]) -> bool:
    return fields is None or any(key in keys or _PRIVATE_KEY.fullmatch(key) for key in fields)


def private_parts(reply: str, locale: Locale = ENGLISH) -> list[str]:
    """What is kept as the player's thought: its reasoning blocks, and the fields and lines that it marks as private."""
    if is_plain(reply):
        return []
    private_line, public_label = _labels(locale)
    parts, text = split_reasoning(reply.strip())
    parts = [" ".join(parts)]
    for found in objects_in(text):
        parts += [str(value) for key, value in (found.fields or {}).items() if _PRIVATE_KEY.fullmatch(key)]
    parts += [public_label.split(line)[0] for line in private_line.split(text, maxsplit=9)[1:]]
    return list(filter(None, (one_line(_WRAPPING.sub("", part)) for part in parts)))
