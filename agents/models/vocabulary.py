"""A limit on the words of free text, and the tokens that follow from it under any tokenizer."""

import re
import string
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Self

from ...envs import Choice, Form
from ...envs.core import parts, with_speech
from ...util import fold

Encode = Callable[[str], Iterable[int]]
_ENDINGS = ("s", "t", "d", "m", "re", "ve", "ll")
_NEGATED = "do does did is are was were has have had ca could wo would should must need ai"
_CONTRACTION = re.compile(rf"(?<=\w)(?:n't|'(?:{'|'.join(_ENDINGS)}))\b")
_IRREGULAR = re.compile(r"\b(?:ca|wo|ai|sha)n't\b")
_MARKS = (*string.punctuation, *"“”‘’–—…£€", "...", "!!", "?!", "--", '."', ',"', '?"', '!"', ").", "),", '".', '",')
_EMOJI = (*range(0x2600, 0x27C0), *range(0x1F300, 0x1FB00), 0xFE0F, 0x200D)


def words_in(text: str) -> list[str]:
    """The words of a text in lower case. A contraction counts as the word that it is built on."""
    return re.findall(r"[^\W\d_]+", _CONTRACTION.sub("", _IRREGULAR.sub("not", fold(text))))


@dataclass(frozen=True)
class Vocabulary:
    words: tuple[str, ...] = field(repr=False)
    names: tuple[str, ...] = ()
    """What stays sayable beside the words: the players, the game's own terms, and an ask's options."""

    def __contains__(self, word: str) -> bool:
        return not self.outside(word)

    def outside(self, text: str) -> list[str]:
        """The words of `text` that are not allowed."""
        words, names = _known(self.words), _known(self.names)
        return [word for word in words_in(text) if word not in words and word not in names]

    def fitted(self, form: Form[Any]) -> tuple[Self, Form[Any]]:
        """The vocabulary with the form's own words in it, and the form without openers that leave it."""
        own = [part.options if isinstance(part, Choice) else [part] for part in parts(form)]
        names = dict.fromkeys([*self.names, *(word for each in own for word in each if isinstance(word, str))])
        wider = replace(self, names=tuple(names))
        return wider, with_speech(form, lambda say: replace(say, openers=[o for o in say.openers if o in wider]))


@lru_cache(maxsize=32)
def _known(words: tuple[str, ...]) -> frozenset[str]:
    return frozenset(words_in(" ".join(words)))


def spelling_tokens(words: Iterable[str], encode: Encode) -> frozenset[int]:
    """The tokens of each word as given, composed, in lower case and capitalised, with and without a space before."""
    words = (form for word in words for form in (word, unicodedata.normalize("NFC", word)))
    cased = (form for word in words for form in (word, word.lower(), word[:1].upper() + word[1:]))
    spellings = list(dict.fromkeys(space + form for form in cased for space in ("", " ")))
    # Two long texts, since a server is asked over HTTP. A line break merges with a mark, and a digit with a number.
    return frozenset(token for gap in ("\n", "0\n") for token in encode(gap.join(["", *spellings, ""])))


def language_tokens(words: Iterable[str], encode: Encode) -> frozenset[int]:
    """The tokens of the words, and of the punctuation, digits, contractions and emoji that every language has."""
    stems = ["", *(f"{stem}n" for stem in _NEGATED.split())]
    contractions = [f"{stem}{mark}{end}" for stem in stems for mark in "'’" for end in (("t",) if stem else _ENDINGS)]
    # A tokenizer may know a contraction's ending only after a word.
    contractions += [f"a{mark}{ending}" for mark in "'’" for ending in _ENDINGS]
    always = [*contractions, *_MARKS, *map(str, range(1000)), *map(chr, _EMOJI), "a\n\na"]
    return spelling_tokens([*words, *always], encode)
