"""A form describes the legal answers to an ask, once: hint, regex, JSON schema, parser and sampler follow."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import repeat
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar

from ...util import MOST_REPLY_CHARS, fold, one_line
from .messages import Frozen
from .reading import IllegalReply, denies, json_answer, json_object, read_choice, unwrap

T = TypeVar("T")
PASS = "pass"
PASS_WORDS = ("abstain", "skip", "nobody", "no one", "none", "弃权", "棄権", "기권")


class Form(ABC, Generic[T]):
    """The legal answers to an ask. `T` is what the game gets back."""

    answer_keys: ClassVar[tuple[str, ...]] = ()
    """Keys under which a JSON reply may hold this kind of answer, beside `answer` and the like."""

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
        reply = unwrap(reply)
        found = json_object(reply)
        return self.read(reply) if found is None else self.load(found)

    def load(self, value: Any) -> T:
        """The value that decoded JSON means. Raises `IllegalReply`."""
        if isinstance(value, dict):
            value = json_answer(value, self.answer_keys)
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            raise IllegalReply("That is not text or a number.")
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


def literal(text: str) -> str:
    """A pattern for exactly `text`. Unlike `re.escape` it escapes only what every regex dialect lets it."""
    return re.sub(r"[\\.^$*+?()\[\]{}|]", r"\\\g<0>", text)


@dataclass(frozen=True)
class Choice(Form[str]):
    """One of a list of options."""

    options: Sequence[str]
    _: KW_ONLY
    aliases: Mapping[str, str] = field(default_factory=Frozen)
    """Other words for an option. `pass` has its usual ones already."""
    others: Sequence[str] = ()
    """Words that a reply may mean although they are not legal now, such as the names of the dead."""
    verbs: Sequence[str] = ()
    """Words that state this decision, beside "vote", "choose" and the like."""
    opener: str = ""
    """Suggested words before an option, such as "I vote for", for agents that need a lead."""
    sentences: Mapping[str, str] = field(default_factory=Frozen)
    """What such an agent says for an option that the opener does not suit, such as `pass`."""

    def __post_init__(self) -> None:
        if isinstance(self.options, str):
            raise TypeError("Choice takes a list of options, as in Choice(['yes', 'no'])")
        for name in ("options", "others", "verbs"):
            object.__setattr__(self, name, tuple(getattr(self, name)))
        for name in ("aliases", "sentences"):
            if (given := getattr(self, name)) or type(given) is not Frozen:
                object.__setattr__(self, name, Frozen({key: str(each) for key, each in given.items()}))
        if not (self.options and all(self.options) and all(map(isinstance, self.options, repeat(str)))):
            raise ValueError(f"a Choice needs at least one option, each a non-empty str: {self.options}")

    def hint(self) -> str:
        return f"one of: {', '.join(self.options)}"

    def regex(self) -> str:
        return f"({'|'.join(map(literal, self.options))})"

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "enum": list(self.options)}

    def parse(self, reply: str) -> str:
        return reply if reply in self.options else super().parse(reply)

    def read(self, text: str) -> str:
        if text in self.options:
            return text
        aliases = {**dict.fromkeys(PASS_WORDS if PASS in self.options else (), PASS), **self.aliases}
        meanings: dict[str, str | None] = dict.fromkeys(map(fold, self.others))
        meanings |= {fold(word): option if option in self.options else None for word, option in aliases.items()}
        meanings |= {fold(option): option for option in self.options}
        return read_choice(text, meanings, self.verbs)

    def allows(self, value: Any) -> bool:
        return value in self.options

    def sample(self, rng: Random) -> str:
        return rng.choice(self.options)

    def longest(self) -> int:
        return max(map(len, self.options))

    def fallback(self, rng: Random) -> str:
        return PASS if PASS in self.options else self.sample(rng)

    def shuffled(self, rng: Random) -> Self:
        return replace(self, options=rng.sample(self.options, len(self.options)))


class _YesOrNo(Choice):
    def read(self, text: str) -> str:
        """The first word decides, since the reasons that follow a "No" are full of denials."""
        first = re.match(r"[\W_]*(yes|no)(?: *[^\w\s]|$)", text, re.I)
        return first[1].lower() if first else super().read(text)


YES_OR_NO = _YesOrNo(["yes", "no"])
_SMALL_TALK = ("I am still making up my mind.", "Let us hear the others first.", "I have little to add.")


@dataclass(frozen=True)
class Say(Form[str]):
    """Free text, which reaches the game as one clean line."""

    answer_keys = ("text", "speech", "message")

    max_chars: int = 280
    _: KW_ONLY
    openers: Sequence[str] = ()
    """Suggested first words, for agents that need a lead. They are no part of what is legal."""
    avoid: Sequence[str] = ()
    """Phrases that an agent which takes the lead does well not to say. They are legal too."""

    def __post_init__(self) -> None:
        if not 1 <= self.max_chars <= MOST_REPLY_CHARS:
            raise ValueError(f"max_chars must be between 1 and {MOST_REPLY_CHARS}, not {self.max_chars}")
        half = self.max_chars // 2
        object.__setattr__(self, "openers", tuple([str(opener) for opener in self.openers if len(opener) < half]))
        object.__setattr__(self, "avoid", tuple(self.avoid))

    def hint(self) -> str:
        return f"up to {self.max_chars} characters"

    def regex(self) -> str:
        return rf"[^\x00-\x20\x7f-\xa0{{`<][^\x00-\x1f\x7f-\x9f]{{0,{self.max_chars - 1}}}"

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "minLength": 1, "maxLength": self.max_chars}

    def read(self, text: str) -> str:
        text = one_line(text)
        if len(text) > 2 and text[0] + text[-1] in ('""', "“”") and not re.search('["“”]', text[1:-1]):
            text = text[1:-1].strip()
        if not text.strip("\u200b\u200c\u200d\u2060 "):
            raise IllegalReply("That is empty.")
        if len(text) > self.max_chars:
            raise IllegalReply(f"That is {len(text)} characters long.")
        return text

    def allows(self, value: Any) -> bool:
        return isinstance(value, str) and len(value) <= self.max_chars and value == one_line(value)

    def tidied(self, speech: str) -> str:
        """A model's speech without what it copied from the way in which the game shows speeches."""
        return speech

    def sample(self, rng: Random) -> str:
        return rng.choice(_SMALL_TALK)[: self.max_chars].strip()

    def longest(self) -> int:
        return self.max_chars

    def fallback(self, rng: Random) -> str:
        return ""


@dataclass(frozen=True)
class Number(Form[float]):
    """A number from `low` to `high`, both included. It is an `int` unless `decimals` allows a fraction."""

    low: float
    high: float
    _: KW_ONLY
    decimals: int = 0
    opener: str = ""
    """Suggested words before the number, such as "I give", for agents that need a lead."""

    def __post_init__(self) -> None:
        first, last = self._steps()
        if first > last:
            raise ValueError(f"no number with {self.decimals} decimals lies from {self.low} to {self.high}")

    def _steps(self) -> tuple[int, int]:
        scale = 10**self.decimals
        return math.ceil(round(self.low * scale, 6)), math.floor(round(self.high * scale, 6))

    def hint(self) -> str:
        return f"a {'number' if self.decimals else 'whole number'} from {self.low} to {self.high}"

    def regex(self) -> str:
        """Built from character classes and bars alone, so that it is also a rule of a GBNF grammar."""
        first, last = self._steps()
        negative = ["[-]" + each for each in self._unsigned(max(1, -last), -first)]
        return f"({'|'.join(negative + self._unsigned(max(0, first), last))})"

    def _unsigned(self, first: int, last: int) -> list[str]:
        """Patterns for the steps from `first` to `last`, each a block such as `[1][2-9][0-9]`."""
        patterns = []
        while first <= last:
            free = 0  # trailing digits that may be anything
            while first and first % 10 ** (free + 1) == 0 and first + 10 ** (free + 1) - 1 <= last:
                free += 1
            *fixed, digit = str(first // 10**free).zfill(self.decimals + 1 - free)
            blocks = min(10 - int(digit), (last - first + 1) // 10**free)
            classes = [*(f"[{d}]" for d in fixed), f"[{digit}-{int(digit) + blocks - 1}]", *["[0-9]"] * free]
            if self.decimals:
                classes.insert(-self.decimals, "[.]")
            patterns.append("".join(classes))
            first += blocks * 10**free
        return patterns

    def schema(self) -> dict[str, Any]:
        return {"type": "number" if self.decimals else "integer", "minimum": self.low, "maximum": self.high}

    def read(self, text: str) -> float:
        text = fold(text).replace("−", "-")
        numbers = set(re.findall(r"(?<![a-z\d])-?\.?\d+(?:[.,e]-?\d+)*", text))
        if len(numbers) != 1 or denies(text) or re.search(r"\b(?:nothing|none|zero|half|all|everything)\b", text):
            raise IllegalReply("That does not clearly give one number.")
        try:
            value = float(numbers.pop())
        except ValueError:
            raise IllegalReply("Write the number with no separator but a decimal point.") from None
        if not self.low <= value <= self.high:
            raise IllegalReply("That number is out of range.")
        if not self.decimals and not value.is_integer():
            raise IllegalReply("That is not a whole number.")
        return round(value, self.decimals) if self.decimals else int(value)

    def allows(self, value: Any) -> bool:
        return isinstance(value, int | float) and self.low <= round(value, self.decimals) == value <= self.high

    def write(self, value: float) -> str:
        return f"{value:.{self.decimals}f}"

    def sample(self, rng: Random) -> str:
        return self.write(rng.randint(*self._steps()) / 10**self.decimals)

    def longest(self) -> int:
        return max(len(self.write(self.low)), len(self.write(self.high)))
