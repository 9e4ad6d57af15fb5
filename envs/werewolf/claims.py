"""Which role a speech claims for its speaker, by the phrases of the game's locale and with no model."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from ...util import fold
from ..core import Locale
from ..core.choice import Choice
from ..core.game import Labelling
from ..core.reading.phrases import LETTER, verb_pattern
from ..core.translation import locale_of

NO_CLAIM = "none"
SHORT_SPEECH = 30
"""In characters. So few may well hold no common word."""
_PLAYER = r"(?-i:[A-Z]\w{0,20}|\d\d?\w?)"
_FEW_WORDS = r"[^.!?,;。！？，；]{0,30}"
_CLAUSE_START = r"(?:^|(?<=[.!?,;:—。！？，；：]) ?)[*_]{0,2}"
_CLAUSE_END = r"(?=[.!,;。！，；]|$)"
_QUOTATION = re.compile(r'"[^"]{0,300}"|“[^“”]{0,300}”|「[^「」]{0,300}」')
_CLAUSES = re.compile(r"[.!?,;。！？，；]")


def any_of(phrases: Iterable[str], parts: Mapping[str, str] | None = None) -> str:
    """A pattern for the phrases as whole words. `parts` has a pattern for each of their placeholders and marks."""

    def pattern(phrase: str) -> str:
        pieces = re.split(r"(\{\w+\}|[$^*…])", phrase)
        return "".join((parts or {}).get(piece) or re.escape(piece) for piece in pieces)

    inside_word = rf"(?<={LETTER}){LETTER}"
    patterns = "|".join(map(pattern, sorted(phrases, key=len, reverse=True))) or "(?!)"
    return f"(?!{inside_word})(?:{patterns})(?!{inside_word})"


class Claims:
    def __init__(self, roles: Sequence[str], locale: Locale) -> None:
        words = locale.words
        self._is_ascii = "".join(words["common_words"]).isascii()
        self._has_frames = "claim_frames" not in locale.lacking
        self._roles = {spelling.lower(): role for role in roles for spelling in locale.spellings(role)}
        fillers, spoilers, asides = (verb_pattern(words[f"claim_{name}"]) for name in ("fillers", "spoilers", "asides"))
        names = f"({verb_pattern(self._roles)})"
        parts = {
            "{role}": f"(?:(?:{fillers}),? ?){{0,4}}[*_]{{0,2}}{names}(?!{spoilers})",
            "{player}": _PLAYER,
            "^": _CLAUSE_START,
            "$": _CLAUSE_END,
            "*": f"(?: ?(?:{asides})){{0,3}} ?",
            "…": _FEW_WORDS,
        }
        self._frames = re.compile(any_of(words["claim_frames"], parts), re.I)
        implying = {role: words[f"implies_{role}"] for role in roles if f"implies_{role}" in words}
        self._implied = {role: re.compile(any_of(phrases, parts), re.I) for role, phrases in implying.items()}
        self._locale = locale
        self._supposing = re.compile(any_of(words["claim_supposing"]), re.I)
        self._common = re.compile(any_of(words["common_words"]), re.I)

    def can_read(self, speech: str) -> bool:
        """Whether it may be in the locale's language."""
        in_script = fold(speech).isascii() == self._is_ascii
        is_short = in_script and len(speech) < SHORT_SPEECH
        return self._has_frames and (is_short or bool(self._common.search(speech)))

    def roles(self, speech: str) -> set[str]:
        speech = _QUOTATION.sub("…", speech.replace("’", "'").strip('"“”'))
        named = (claim[claim.lastindex or 0] for claim in self._frames.finditer(speech) if self._is_meant(claim))
        stated = {self._roles[name] for name in map(str.lower, named) if name in self._roles}
        return stated or {
            role for role, phrases in self._implied.items() if any(map(self._is_meant, phrases.finditer(speech)))
        }

    def says(self, phrases: str, speech: str, player: str = "") -> bool:
        return self.place_of(phrases, player, speech) is not None

    def place_of(self, phrases: str, player: str, speech: str) -> int | None:
        """Where the speech says one of the locale's `phrases` of this player, if it does."""
        name = f"(?:{verb_pattern(self._locale.spellings(player))})"
        found = re.search(
            any_of(self._locale.words[phrases], {"{player}": name, "…": _FEW_WORDS}), speech.replace("’", "'"), re.I
        )
        return found.start() if found else None

    def _is_meant(self, claim: re.Match[str]) -> bool:
        """It is neither supposed, nor reported, nor asked."""
        before = _CLAUSES.split(claim.string[max(0, claim.start() - 100) : claim.start()])[-1]
        end = _CLAUSES.search(claim.string, claim.end())
        return not self._supposing.search(before) and not (end and end[0] in "?？")


@lru_cache(maxsize=16)
def claims_in(game: Any, locale: Locale) -> Claims:
    """`game` is Werewolf's class or a subclass."""
    return Claims(list(game.Options.role_classes), locale_of(game) if locale.is_english else locale)


def labelling(game: Any, speeches: Iterable[str]) -> Labelling:
    """The same question for a model."""
    labels = {NO_CLAIM: "it claims no role, or only denies, supposes or reports one"}
    labels |= {role: f"the speaker says or plainly implies being the {role}" for role in game.Options.role_classes}
    question = "This is a speech in a game of Werewolf. Which role does the speaker claim to have?"
    return Labelling(question, labels, list(dict.fromkeys(speeches)))


def players_in(speech: str, players: Sequence[str], locale: Locale) -> list[str]:
    """Those whom a speech names. A bare number names a seat in an answer, but in a speech it may count anything."""
    aliases = {word: name for name in players for word in locale.terms.get(name, ()) if not word.isdigit()}
    return list(dict.fromkeys(filter(None, Choice(players, aliases=aliases).named_in(speech))))
