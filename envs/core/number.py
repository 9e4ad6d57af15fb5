"""The form of a number."""

import math
import re
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import Any

from ...util import fold
from .forms import Localisable, SlotForm, verb_of
from .reading import IllegalReply
from .reading.errors import Refusal
from .reading.phrases import LETTER

_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER = re.compile(
    rf"(?<!{LETTER}|_)(?:(?P<digits>[-−]?(?:\d{{1,30}}(?:\.\d{{1,30}})?|\.\d{{1,30}}))|(?P<word>{'|'.join(_NUMBER_WORDS)}|nothing))"
    rf"(?!{LETTER}|_)"
    r"(?:[*_]{0,2}(?: ?/ ?| out of )(?P<of>\d{1,30})\b)?"
    r"(?:[*_]{0,2}(?: (?:coin|unit|point|resource|token|star)s?)?(?: (?:to|into) the (?:common )?(?:pool|pot))?)",
    re.I,
)


def _value_of(number: re.Match[str]) -> float:
    if number["digits"]:
        return float(number["digits"].replace("−", "-"))
    word = fold(number["word"])
    return float(_NUMBER_WORDS.index(word) if word in _NUMBER_WORDS else 0)


@dataclass(frozen=True)
class Number(Localisable, SlotForm[float]):
    """A form whose answer is a number from `low` to `high` inclusive: an `int`, unless `decimals` allows fractions."""

    answer_keys = ("number", "amount", "gift", "contribution", "score", "rating")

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
        template = "hint_number" if self.decimals else "hint_whole_number"
        return self.locale.say(template, low=str(self.low), high=str(self.high))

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

    def stating_words(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return self.answer_keys, (
            "give",
            "contribute",
            "donate",
            "offer",
            "put in",
            "bid",
            "say",
            *verb_of(self.opener, self.locale),
        )

    def answer_at(self, text: str, start: int) -> tuple[float, int] | None:
        number = _NUMBER.match(text, start)
        opens_list = (
            number and text[start - 1 : start] in ("", "\n") and re.match(r"[.)] +\w", text[number.end() :][:9])
        )
        if not number or opens_list or (number["of"] and float(number["of"]) != self.high):
            return None
        value = _value_of(number)
        if not self.low <= value <= self.high:
            raise Refusal("out_of_range")
        if not self.decimals and not value.is_integer():
            raise Refusal("not_whole")
        return round(value, self.decimals) if self.decimals else int(value), number.end()

    def names_another(self, text: str, value: Any) -> bool:
        vague = re.search(r"\b(?:half|double|all of it|everything|less|more)\b", text, re.I)
        return bool(vague) or any(_value_of(number) != value for number in _NUMBER.finditer(text))

    def unclear(self) -> IllegalReply:
        return Refusal("unclear_number")

    def allows(self, value: Any) -> bool:
        return isinstance(value, int | float) and self.low <= round(value, self.decimals) == value <= self.high

    def write(self, value: float) -> str:
        return f"{value:.{self.decimals}f}"

    def sample(self, rng: Random) -> str:
        return self.write(rng.randint(*self._steps()) / 10**self.decimals)

    def longest(self) -> int:
        return max(len(self.write(self.low)), len(self.write(self.high)))
