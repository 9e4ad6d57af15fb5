"""The form of several options out of a list, such as a team."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, Self

from .choice import Choice
from .forms import Localisable, SlotForm, literal
from .messages import Frozen
from .reading import IllegalReply, Refusal
from .reading.phrases import CLOSING_DRESS, DRESS

MOST_ORDERS = 1000
"""Up to this many answers, a pattern spells them all out. Beyond it, it lets an option be repeated."""
_BETWEEN = re.compile(rf"{CLOSING_DRESS}(?:,? and |\s?[,，、&+和]\s?|\n(?:[-*•]|\d\d?[.)]) | ){DRESS}", re.I)


@dataclass(frozen=True)
class Several(Localisable, SlotForm[list[str]]):
    """A form whose answer is exactly `count` different options, in any order. The game gets them in list order."""

    answer_keys = ("team", "members", "players", "names", "options")

    options: Sequence[str]
    count: int
    _: KW_ONLY
    aliases: Mapping[str, str] = field(default_factory=Frozen)
    """Other words for an option, such as "myself"."""
    others: Sequence[str] = ()
    """Words that a reply may mean although they are not legal now."""

    def __post_init__(self) -> None:
        for name in ("options", "others", "aliases"):
            object.__setattr__(self, name, getattr(self.choice, name))
        if len(set(self.options)) < len(self.options):
            raise ValueError(f"Several needs options that differ, not {self.options}")
        if self.count not in range(1, len(self.options) + 1):
            raise ValueError(f"Several needs a whole count from 1 to the number of its options, not {self.count}")

    @cached_property
    def choice(self) -> Choice:
        """The form of any one of them."""
        return Choice(self.options, aliases=self.aliases, others=self.others, locale=self.locale)

    @property
    def comma(self) -> str:
        return self.locale.core["comma"]

    def hint(self) -> str:
        return self.locale.say("hint_several", count=self.count, options=self.locale.commas(self.options))

    def regex(self) -> str:
        return self.pattern(literal)

    def pattern(self, quoted: Callable[[str], str]) -> str:
        """In the syntax that a regex and a GBNF grammar share. `quoted` gives either's spelling of a fixed text."""
        is_exact = math.perm(len(self.options), self.count) <= MOST_ORDERS

        def orders(left: Sequence[str], count: int) -> str:
            if count == 1:
                return f"({'|'.join(map(quoted, left))})"
            rests = ([other for other in left if other != first] for first in left)
            ways = (
                quoted(first + self.comma) + orders(rest, count - 1) for first, rest in zip(left, rests, strict=True)
            )
            return f"({'|'.join(ways)})"

        spelled = self.choice.spelled
        return orders(spelled, self.count) if is_exact else quoted(self.comma).join([orders(spelled, 1)] * self.count)

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": self.choice.schema(), "minItems": self.count, "maxItems": self.count}

    def stating_words(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return self.answer_keys, ("propose", "send")

    def answer_at(self, text: str, start: int) -> tuple[list[str], int] | None:
        start += 3 * text.startswith("1. ", start)  # a numbered list
        named, end = [], start
        while len(named) <= self.count and (found := self.choice.answer_at(text, start)):
            named.append(found[0])
            end = found[1]
            if not (between := _BETWEEN.match(text, end)):
                break
            start = between.end()
        return (self._checked(named), end) if named else None

    def load(self, value: Any) -> list[str]:
        if not isinstance(value, list):
            return super().load(value)
        return self._checked([self.choice.load(item) for item in value[: self.count + 1]])

    def _checked(self, named: Sequence[str]) -> list[str]:
        if not len(named) == len(set(named)) == self.count:
            raise self.unclear()
        return [option for option in self.options if option in named]

    def unclear(self) -> IllegalReply:
        return Refusal("wrong_count", count=self.count)

    def names_another(self, text: str, value: Any) -> bool:
        return any(option not in (value or ()) for option in self.choice.named_in(text))

    def allows(self, value: Any) -> bool:
        return isinstance(value, list) and len(value) == self.count and value == [o for o in self.options if o in value]

    def write(self, value: list[str]) -> str:
        return self.locale.commas(value)

    def sample(self, rng: Random) -> str:
        return self.write(rng.sample(self.options, self.count))

    def longest(self) -> int:
        return len(self.comma.join(sorted(self.choice.spelled, key=len)[-self.count :]))

    def shuffled(self, rng: Random) -> Self:
        return replace(self, options=rng.sample(self.options, len(self.options)))
