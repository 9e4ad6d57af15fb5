"""A form describes the legal answers to an ask, once: hint, regex, JSON schema, parser and sampler follow."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from ...util import MOST_REPLY_CHARS, one_line
from ...util.errors import InputError
from .locale import ENGLISH, Locale
from .reading import IllegalReply, json_answer, json_object, phrases, public_speech, read_slots, unwrap
from .reading.errors import Refusal
from .reading.private import SPEECH_KEYS, is_plain

T = TypeVar("T")
PASS = "pass"


class Form(ABC, Generic[T]):
    """Defines the legal answers to an ask, and parses replies. `T` is the type of value that the game receives."""

    answer_keys: ClassVar[tuple[str, ...]] = ()
    """Keys under which a JSON reply may hold this kind of answer, beside `answer` and the like."""
    locale: Locale = ENGLISH
    """The language of its hint and its spelling. The values that the game gets are the same in all."""

    @abstractmethod
    def hint(self) -> str:
        """What a legal answer looks like, in a few words that follow "Answer with"."""

    @abstractmethod
    def regex(self) -> str:
        """A pattern for answers in their plain spelling."""

    @abstractmethod
    def schema(self) -> dict[str, Any]:
        """The JSON schema of the answer's value."""

    @abstractmethod
    def read(self, text: str) -> T:
        """The value that plain text means. Raises `IllegalReply`."""

    @abstractmethod
    def sample(self, rng: Random) -> str:
        """A legal answer, drawn at random."""

    @abstractmethod
    def longest(self) -> int:
        """The length of the longest answer in its plain spelling."""

    def parse(self, reply: str) -> T:
        """The value that a reply means, as plain text or as JSON. Raises `IllegalReply`."""
        if is_plain(reply):
            return self.read(reply.strip())
        reply = unwrap(reply)
        found = json_object(reply)
        return self.read(reply) if found is None else self.load(found)

    def load(self, value: Any) -> T:
        """The value that decoded JSON means. Raises `IllegalReply`."""
        if isinstance(value, str):
            return self.read(value)
        if isinstance(value, dict):
            value = json_answer(value, (*self.answer_keys, *phrases.LABELS, *(phrases.KEYS if len(value) == 1 else ())))
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            raise Refusal("not_text_or_number")
        return self.read(str(value))

    def allows(self, value: Any) -> bool:
        """Whether a value from a log is certainly a legal answer, however its reply would be read today."""
        return False

    def write(self, value: T) -> str:
        """The plain spelling of a value."""
        return str(value)

    def fallback(self, rng: Random) -> T:
        """What is played for a player who gives no legal answer, if the ask names no default."""
        return self.parse(self.sample(rng))

    def shuffled(self, rng: Random) -> Self:
        """The same form with its options in another order, since models favour some positions."""
        return self

    def localised(self, locale: Locale) -> Self:
        """The same form in another language."""
        twin = copy(self)
        object.__setattr__(twin, "locale", locale)
        return twin


@dataclass(frozen=True)
class Localisable:
    """The base of the forms that are dataclasses, which keep their locale when they are copied with a change."""

    locale: Locale = field(default=ENGLISH, kw_only=True, repr=False)

    def localised(self, locale: Locale) -> Self:
        return replace(self, locale=locale)


class SlotForm(Form[T]):
    """A form whose answer is short, and is taken from a slot of the reply."""

    def read(self, text: str) -> T:
        return read_slots(self, text)

    def load(self, value: Any) -> T:
        """An object must not contradict itself: all its answers agree, and none stands beside a flag that says no."""
        if not isinstance(value, dict):
            return super().load(value)
        labels, verbs = self.stating_words()
        words = {*phrases.LABELS, *self.locale.words["labels"], *self.answer_keys, *labels, *verbs, *phrases.VERBS}
        keys = [key for key in value if words.issuperset(set(re.split("[_ ]", key)) - {"my", "final", "for"})]
        given = [value[key] for key in keys or value.keys() & set(phrases.KEYS)]
        named = [answer for answer in given if answer is not True and str(answer).lower() not in words] or given
        named = ["no" if answer is False else answer for answer in named]
        if not named or not all(isinstance(answer, str | int | float) for answer in named[1:]):
            raise Refusal("unclear_field")
        first, *others = map(self.load, named)
        noes = (False, "false", *self.locale.spellings("no"))
        denied = any(isinstance(flag, bool | str) and flag in noes for key, flag in value.items() if key not in keys)
        if any(other != first for other in others) or (denied and not self.is_refusal(first)):
            raise Refusal("contradiction")
        return first

    def stating_words(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The labels and the verbs by which a reply states this decision, beside those that any may use."""
        return self.answer_keys, ()

    def heads(self) -> phrases.Heads:
        return self._heads

    @cached_property
    def _heads(self) -> phrases.Heads:
        return phrases.heads_for(*self.stating_words(), self.locale)

    @abstractmethod
    def answer_at(self, text: str, start: int) -> tuple[T, int] | None: ...

    @abstractmethod
    def names_another(self, text: str, value: Any) -> bool: ...

    def is_refusal(self, value: Any) -> bool:
        return value in (PASS, "no", 0)

    def declines_in(self, text: str) -> bool:
        """Whether the text has one of the words for making no move."""
        return False

    def unclear(self) -> IllegalReply:
        return Refusal("unclear_choice")


def literal(text: str) -> str:
    """A pattern for exactly `text`. Unlike `re.escape` it escapes only what every regex dialect lets it."""
    return re.sub(r"[\\.^$*+?()\[\]{}|]", r"\\\g<0>", text)


class _Openers:
    """The field of `Say`. Only an agent that is led reads it, so a game may give a function that makes it then."""

    def __set__(self, say: "Say", given: Sequence[str] | Callable[[], Sequence[str]]) -> None:
        if not callable(given):
            given = tuple(str(opener) for opener in given if len(opener) < say.max_chars // 2)
        vars(say)["openers"] = given

    def __get__(self, say: "Say | None", owner: type | None = None) -> Sequence[str]:
        if say is None:
            return ()  # the field's default
        if callable(make := vars(say)["openers"]):
            self.__set__(say, cast(Sequence[str], make()))
        return vars(say)["openers"]


@dataclass(frozen=True)
class Say(Localisable, Form[str]):
    """A form whose answer is free text, which reaches the game as one clean line."""

    answer_keys = SPEECH_KEYS

    max_chars: int = 280
    _: KW_ONLY
    openers: _Openers = _Openers()
    """Suggested first words for agents that need a lead, or a function that gives them. They limit nothing."""
    avoid: Sequence[str] = ()
    """Phrases that an agent which takes the lead does well not to say. They are legal too."""

    def __post_init__(self) -> None:
        if not 1 <= self.max_chars <= MOST_REPLY_CHARS:
            raise ValueError(f"max_chars must be between 1 and {MOST_REPLY_CHARS}, not {self.max_chars}")
        object.__setattr__(self, "avoid", tuple(self.avoid))

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"openers": self.openers}

    def with_openers(self, make: Callable[[], Sequence[str]]) -> Self:
        """A quick copy, for a game that asks for the same kind of speech many times."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), openers=make, _hint=self._hint)
        return twin

    def hint(self) -> str:
        return self._hint

    @cached_property
    def _hint(self) -> str:
        return self.locale.core["hint_say"].format(count=self.max_chars)

    def regex(self) -> str:
        return rf"[^\x00-\x20\x7f-\xa0{{`<][^\x00-\x1f\x7f-\x9f]{{0,{self.max_chars - 1}}}"

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "minLength": 1, "maxLength": self.max_chars}

    def parse(self, reply: str) -> str:
        if is_plain(reply):
            return self.load(reply.strip())
        return self.load(public_speech(unwrap(reply), self.answer_keys, self.locale))

    def read(self, text: str) -> str:
        text = one_line(text)
        if not text[:1].isalnum():
            text = self._unquoted(text)
        if len(text) > self.max_chars:
            raise Refusal("too_long", count=len(text))
        return text

    def _unquoted(self, text: str) -> str:
        """Raises `IllegalReply` for what only looks like a speech."""
        if len(text) > 2 and text[0] + text[-1] in ('""', "“”") and not re.search('["“”]', text[1:-1]):
            text = text[1:-1].strip()
        if not text.strip("\u200b\u200c\u200d\u2060 "):
            raise Refusal("empty")
        if text[0] == "<" and (re.fullmatch(r"<(?:text|up to \d+ characters)>", text) or text[1:-1] == self.hint()):
            raise Refusal("placeholder")
        return text

    def allows(self, value: Any) -> bool:
        return isinstance(value, str) and len(value) <= self.max_chars and value == one_line(value)

    def tidied(self, speech: str) -> str:
        """A model's speech without what it copied from the way in which the game shows speeches."""
        return speech

    def sample(self, rng: Random) -> str:
        return rng.choice(self.locale.words["small_talk"])[: self.max_chars].strip()

    def longest(self) -> int:
        return self.max_chars

    def fallback(self, rng: Random) -> str:
        return ""


def verb_of(opener: str, locale: Locale) -> tuple[str, ...]:
    """An opener such as "I give" is also a frame of its ask."""
    subject = "I " if locale.is_english else locale.words["subjects"][0]
    return (opener.removeprefix(subject).strip().lower(),) if opener.startswith(subject) and opener != subject else ()


def check_distinct(terms: Iterable[str], locale: Locale) -> None:
    """Two options that a locale writes alike could not be told apart."""
    meanings: dict[str, str] = {}
    for term in terms:
        for spelling in locale.terms.get(term, (term,)):
            if meanings.setdefault(spelling, term) != term:
                raise InputError(
                    f"locale: the terms {meanings[spelling]!r} and {term!r} are both written {spelling!r}."
                )
