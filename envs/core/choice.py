"""The form of a choice among options."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from itertools import pairwise, repeat
from random import Random
from typing import Any, Self

from ...util import fold, joined
from .forms import PASS, Localisable, SlotForm, check_distinct, literal, verb_of
from .locale import ENGLISH, Locale
from .messages import NO_DATA, Frozen
from .reading.errors import Refusal

PASS_WORDS = ENGLISH.terms[PASS][1:]


@dataclass(frozen=True)
class Choice(Localisable, SlotForm[str]):
    """A form whose answer is one of a list of options."""

    options: Sequence[str]
    _: KW_ONLY
    aliases: Mapping[str, str] = NO_DATA
    """Other words for an option. `pass` has its usual ones already."""
    others: Sequence[str] = ()
    """Words that a reply may mean although they are not legal now, such as the names of the dead."""
    verbs: Sequence[str] = ()
    """Words that state this decision, beside "vote", "choose" and the like."""
    opener: str = ""
    """Suggested words before an option, such as "I vote for", for agents that need a lead."""
    sentences: Mapping[str, str] = NO_DATA
    """What such an agent says for an option that the opener does not suit, such as `pass`."""

    def __post_init__(self) -> None:
        if isinstance(self.options, str):
            raise TypeError("Choice takes a list of options, as in Choice(['yes', 'no'])")
        for name in ("options", "others", "verbs"):
            if type(given := getattr(self, name)) is not tuple:
                object.__setattr__(self, name, tuple(given))
        for name in ("aliases", "sentences"):
            if (given := getattr(self, name)) is not NO_DATA:
                object.__setattr__(self, name, Frozen({key: str(text) for key, text in given.items()}))
        if not (self.options and all(self.options) and all(map(isinstance, self.options, repeat(str)))):
            raise ValueError(f"a Choice needs at least one option, each a non-empty str: {self.options}")

    @property
    def spelled(self) -> Sequence[str]:
        """The options as a player writes them."""
        return self.options if self.locale.is_english else tuple(map(self.locale.term, self.options))

    def hint(self) -> str:
        return self._hint

    @cached_property
    def _hint(self) -> str:
        return self.locale.core["hint_choice"].format(options=self.locale.core["comma"].join(self.spelled))

    def regex(self) -> str:
        return f"({'|'.join(map(literal, self.spelled))})"

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "enum": list(self.spelled)}

    def parse(self, reply: str) -> str:
        return reply if reply in self.options else super().parse(reply)

    def read(self, text: str) -> str:
        return text if text in self.options else super().read(text)

    @cached_property
    def _meanings(self) -> dict[str, str | None]:
        """By folded word, the longest first: its option, or None if it is known and not legal now."""
        words = dict.fromkeys(PASS_WORDS if PASS in self.options else (), PASS)
        words |= {word: term for term in (*self.others, *self.options) for word in self.locale.terms.get(term, ())}
        words |= self.aliases
        words |= {sentence: option for option, sentence in self.sentences.items()}
        meanings: dict[str, str | None] = dict.fromkeys(map(fold, self.others))
        meanings |= {fold(word): option if option in self.options else None for word, option in words.items()}
        spelled = Counter(map(fold, set(self.options)))
        meanings |= {fold(option): option if spelled[fold(option)] == 1 else None for option in self.options}
        return {word: meanings[word] for word in sorted(meanings, key=len, reverse=True) if word}

    @cached_property
    def _lengths(self) -> list[int]:
        return list(dict.fromkeys(map(len, self._meanings)))

    def stating_words(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return self.answer_keys, (*map(fold, self.verbs), *verb_of(self.opener, self.locale))

    def answer_at(self, text: str, start: int) -> tuple[str, int] | None:
        head = fold(text[start : start + 2 * self._lengths[0] + 2])
        prefixes = (head[:length] for length in self._lengths if not joined(head[:length], head[length:]))
        word = next((prefix for prefix in prefixes if prefix in self._meanings), None)
        if word is None:
            return None
        if (option := self._meanings[word]) is None:
            raise Refusal("not_an_option")
        sizes = (len(word), *range(2 * len(word), 0, -1))  # folding may have changed its length
        size = next((size for size in sizes if fold(text[start : start + size]) == word), None)
        return (option, min(start + size, len(text))) if size else None

    def names_another(self, text: str, value: Any) -> bool:
        return any(option is None or option != value for option in self.named_in(text))

    def named_in(self, text: str) -> Iterator[str | None]:
        """The options that a text mentions anywhere, and None for each word that is known and not legal now."""
        text = fold(text)
        for word, option in self._meanings.items():
            if word in text and (len(word) > 1 or not word.isalpha() or re.search(rf"\b{word}(?! \w)", text)):
                pieces = text.split(word)
                if any(not joined(left, word) and not joined(word, right) for left, right in pairwise(pieces)):
                    text = " ".join(pieces)
                    if word not in ("nobody", "no one", "none"):
                        yield option

    def declines_in(self, text: str) -> bool:
        return PASS in self.named_in(text)

    def localised(self, locale: Locale) -> Self:
        check_distinct(self.options, locale)
        return super().localised(locale)

    def allows(self, value: Any) -> bool:
        return value in self.options

    def write(self, value: str) -> str:
        return self.locale.term(str(value))

    def sample(self, rng: Random) -> str:
        return rng.choice(self.spelled)

    def longest(self) -> int:
        return max(map(len, self.spelled))

    def explained_by(self, question: str) -> Self:
        """Where a question spells its letters out, as in "(a) the mill (b) the church", those words mean them too."""
        listed = re.findall(r"\b(\w)\) ([^()\n]{2,60}?)[,.;?]?(?: or)?(?= \(?\w\)|\n|$)", question)
        aliases = {words: letter for letter, words in listed if letter in self.options}
        return replace(self, aliases={**aliases, **self.aliases}) if aliases else self

    def fallback(self, rng: Random) -> str:
        return PASS if PASS in self.options else rng.choice(self.options)

    def shuffled(self, rng: Random) -> Self:
        return replace(self, options=rng.sample(self.options, len(self.options)))


class _YesOrNo(Choice):
    def read(self, text: str) -> str:
        """Whatever follows a "Yes," is its reason."""
        return super().read(re.sub(r"\A([\W_]{0,4}(?:yes|no)[*_]{0,2})[,:] ", r"\1. ", text, flags=re.I))


YES_OR_NO = _YesOrNo(["yes", "no"])
