"""The slot that holds a reply's answer. The last one counts, and without one there is no move."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from .errors import IllegalReply, Refusal
from .objects import objects_in
from .phrases import DRESS, LABELS, MOST_SENTENCES, REVISIONS, SENTENCE_END, WINDOW, Answers, Heads
from .retraction import takes_back

MOST_LEAD_INS = 3

_START = re.compile(
    r"(?P<sentence>\A|\n|(?<![.…])[.!?][\"”’)*_]{0,3} |[。！？])"
    r"|(?P<clause>[,;，] ?(?=(?:so|but|and|therefore)\b|所以)|; | ?[—–] ?| (?=(?:so|and) (?:i|we)\b))"
    r"|(?=\\boxed\{|<\w{4,9}>)",
    re.I,
)
_MARKED = re.compile(
    r"\\boxed\{(?:\\(?:text\w{0,2}|math\w\w)\{(?P<styled>[^{}]{0,999})\}|(?P<boxed>[^{}]{0,999}))\}"
    rf"|<(?P<tag>{'|'.join(LABELS)})>(?P<tagged>(?:(?!</?(?P=tag)>).)*)</(?P=tag)>",
    re.I | re.S,
)
_QUOTED = re.compile(r'"[^"\n]{0,999}"|“[^“”\n]{0,999}”|「[^「」\n]{0,999}」|^ {0,3}>.*', re.M)
_ACTION = re.compile(r"\*[^*\n]{1,120}\*")
_SUPPOSING = re.compile(r"\b(?:if|unless|suppos\w+|imagin\w+|tomorrow|yesterday)\b", re.I)
_REVISING = re.compile(rf"\b(?:{REVISIONS}|final|revised|chang\w+)\b", re.I)
_LEADING = re.compile(rf"(?:- )?{DRESS}")
_SPEAKER = re.compile(rf"{DRESS}([^\n:：]{{1,40}}?)[*_]{{0,2}}(?: said| says)?[:：]")
_TARGET = re.compile(rf"(?:- )?{DRESS}target", re.I)
_NEGATION = re.compile(r"\b(?:not|never)\b|n['’]t\b|不", re.I)
_ACCUSATION = re.compile(r" is the wolf[.!]?\Z")

Kind = Literal["object", "marked", "labelled", "frame", "bare"]
"""A JSON object, a box or a tag, a labelled line, a sentence in a frame, or an answer with nothing before it."""


class Slot(NamedTuple):
    kind: Kind
    start: int
    end: int
    value: Any = None
    error: IllegalReply | None = None
    """Why it holds no legal answer. Its `value` may then still be the one that it began with."""
    foreign: bool = False
    """Whether its frame is in a language in which later text cannot be read."""


def read_slots(form: Answers, text: str) -> Any:
    """The value in the last slot. Raises `IllegalReply`, and never looks further back for one that is legal."""
    text = re.sub(r"~~[^~\n]{1,200}~~ ?", "", text) if "~~" in text else text  # what is struck through is not said
    whole = _filled(form, "bare", text, 0, _undressed(text, 0))
    if whole and not whole.error and not re.search(r"\w", text[whole.end :]):
        return whole.value
    if len(text) > WINDOW:
        text = "…" + text[-WINDOW:]
    slots = list(_slots(form, text))
    if not slots:
        is_one_word = not re.search(r"[ ，。]", text.strip())
        raise form.unclear() if is_one_word else Refusal("with_answer_line", reason=form.unclear())
    *earlier, last = slots
    if last.error:
        raise last.error
    if any(_contradicts(form, text, slot, last) for slot in earlier) or _is_declined(form, text, last):
        raise Refusal("with_answer_line", reason=Refusal("several_answers"))
    later = text[last.end :]
    addressed = last.kind == "bare" and re.search(r"\byour?\b", later, re.I)  # as in "Bram! How dare you."
    unreadable = last.foreign and form.locale.is_english and re.search(r"(?:^|[.!?\n])\s?\w", later)
    if addressed or unreadable or takes_back(form, later, last.value):
        raise Refusal("with_answer_line", reason=Refusal("taken_back"))
    return last.value


def _contradicts(form: Answers, text: str, slot: Slot, last: Slot) -> bool:
    """Whether an earlier slot still stands against the last one."""
    adjacent = not re.search(r"\w", text[slot.end : last.start])
    if slot.value is None:  # as with "Action: wait" above "Target: Bram"
        stated = text[slot.start : slot.end].partition(":")[2]
        return adjacent and slot.kind == last.kind == "labelled" and not form.heads().deciding.search(stated)
    if slot.value == last.value or (slot.kind == "bare" and last.kind not in ("bare", "frame")):
        return False
    if _REVISING.search(text, slot.end, last.end):
        return slot.kind == last.kind == "bare"
    return adjacent or slot.kind != "object" or last.kind in ("frame", "bare")  # an object may have been an example


def _is_declined(form: Answers, text: str, last: Slot) -> bool:
    """A line "Target: Bram" says who, and the line above it may have said that there is no move."""
    above = text[max(0, last.start - 60) : last.start].rstrip().rpartition("\n")[2]
    is_target = last.kind == "labelled" and _TARGET.match(text, last.start)
    return bool(is_target) and not form.is_refusal(last.value) and form.declines_in(above)


def _slots(form: Answers, text: str) -> Iterator[Slot]:
    objects = {found.start: found for found in objects_in(text)}
    starts = {match.end(): match.lastgroup for match in _START.finditer(text)} | dict.fromkeys(objects, "object")
    cited = [match.span() for match in _QUOTED.finditer(text) if _is_cited(text, match)]
    position = sentence = 0
    for start in sorted(starts)[-MOST_SENTENCES:]:
        sentence = start if starts[start] == "sentence" else sentence
        if start < position or any(first <= start < end for first, end in cited):
            continue
        if start in objects:
            slot = _holding(
                "object", start, objects[start].end, lambda found: form.load(found.checked()), objects[start]
            )
        elif marked := _MARKED.match(text, start):
            content = marked["styled"] or marked["boxed"] or marked["tagged"] or ""
            slot = _holding("marked", start, marked.end(), form.read, content.strip())
        elif starts[start] == "clause" and _SUPPOSING.search(text, max(sentence, start - 300), start):
            continue
        else:
            slot = _labelled(form, text, start) or _stated(form, text, start, starts[start] == "sentence")
        if slot:
            position = slot.end
            yield slot


def _holding(kind: Kind, start: int, end: int, read: Callable[[Any], Any], content: Any) -> Slot:
    try:
        return Slot(kind, start, end, read(content))
    except IllegalReply as error:
        return Slot(kind, start, end, error=error)


def _is_cited(text: str, quotation: re.Match[str]) -> bool:
    """A quotation that has its line to itself, but for what the player does meanwhile, is the player's own speech."""
    before = text[max(0, quotation.start() - 200) : quotation.start()].rpartition("\n")[2]
    after = text[quotation.end() : quotation.end() + 200].partition("\n")[0]
    return quotation[0][0] not in '"“「' or bool(re.search(r"\w", _ACTION.sub("", f"{before} {after}")))


def _labelled(form: Answers, text: str, start: int) -> Slot | None:
    heads = form.heads()
    label = _head(heads, heads.labelled, text, _undressed(text, start))
    if not label or _MARKED.match(text, label.end() - 1) or text.startswith("{", label.end()):
        return None  # a box, a tag or an object is a slot by itself
    inner = (_head(heads, head, text, label.end()) for head in (heads.frame, heads.loose, heads.command))
    for content in (label, *filter(None, inner)):
        if slot := _filled(form, "labelled", text, start, content.end()):
            return slot
    return _unfilled(form, "labelled", text, start, label.end())


def _stated(form: Answers, text: str, start: int, opens_sentence: bool) -> Slot | None:
    """A sentence in one of the frames, or a bare answer that opens the reply or a line."""
    heads, first = form.heads(), _undressed(text, start)
    before = text[max(0, start - 200) : start].rstrip(" \n*_`")
    line_before = before.rpartition("\n")[2]
    is_headed = before.endswith((":", "：")) or (line_before.startswith(("#", "**")) and text[start - 1] == "\n")
    announced = is_headed and heads.deciding.search(line_before[-24:]) and not _NEGATION.search(line_before[-40:])
    if (is_headed and not announced) or _has_speaker(form, text, start):
        return None  # they may be anybody's words
    frame, loose = _head(heads, heads.frame, text, first), _head(heads, heads.loose, text, first)
    for head in (frame, loose, _head(heads, heads.command, text, first) if start == 0 else None):
        if head and (slot := _filled(form, "frame", text, start, head.end())):
            return slot._replace(foreign=bool(head.groupdict().get("foreign")))
    if frame:
        return _unfilled(form, "frame", text, start, frame.end())
    if loose and (slot := _unfilled(form, "frame", text, start, loose.end())).value is not None:
        return slot
    if not before or (text[start - 1] == "\n" and (announced or before.endswith((".", "!", "。")))):
        slot = _filled(form, "bare", text, start, first)
        return None if slot and slot.error and start else slot
    if opens_sentence and heads.loose.match("it is "):  # an ask with no verbs of its own also takes a guess
        with suppress(IllegalReply):
            found = form.answer_at(text, first)
            return Slot("frame", start, len(text), found[0]) if found and _ACCUSATION.match(text, found[1]) else None
    return None


def _has_speaker(form: Answers, text: str, start: int) -> bool:
    """Whether this lies in a line that opens as another player's, as in "Cleo: He lies. I vote for Bram"."""
    line = text.rfind("\n", 0, start) + 1
    name = _SPEAKER.match(text, line)
    return bool(name and start > line and form.names_another(name[1], None))


def _head(heads: Heads, pattern: re.Pattern[str], text: str, start: int) -> re.Match[str] | None:
    """Its match there, or after a few lead-ins such as "Well, on second thought,"."""
    for _ in range(MOST_LEAD_INS + 1):
        if head := pattern.match(text, start):
            return head
        if not (lead_in := heads.lead_in.match(text, start)):
            break
        start = lead_in.end()
    return None


def _undressed(text: str, start: int) -> int:
    match = _LEADING.match(text, start)
    return match.end() if match else start


def _filled(form: Answers, kind: Kind, text: str, start: int, content: int) -> Slot | None:
    """The slot, if an answer stands at `content` and nothing but a reason follows it in its sentence."""
    begins_like_dress = content > start and not (text[content - 1].isspace() or text[content - 1].isalnum())
    for place in (content - 1, content) if begins_like_dress else (content,):  # an option such as "#1" does
        try:
            found = form.answer_at(text, place)
        except IllegalReply as error:
            return _unfilled(form, kind, text, start, place)._replace(error=error)
        if found is None:
            continue
        value, end = found
        if ending := form.heads().ending.match(text, end):
            trails_off = ending[0].endswith("..")
            return Slot(kind, start, end if trails_off else ending.end() - ending[0].endswith("\n"), value)
        if end - place == 1 and text[place].isalpha() and text.startswith(")", end):  # as in "(c) The harbour"
            rest = text[end + 1 :].partition("\n")[0]
            return None if form.names_another(rest[:200], value) else Slot(kind, start, end + 1, value)
    return None


def _unfilled(form: Answers, kind: Kind, text: str, start: int, content: int) -> Slot:
    value = None
    with suppress(IllegalReply):
        found = form.answer_at(text, content)
        value = found[0] if found and text.startswith((",", " t"), found[1]) else None
    end = SENTENCE_END.search(text, content)
    return Slot(kind, start, end.start() if end else len(text), value, form.unclear())
