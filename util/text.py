"""Small operations on text that must hold in every script."""

import re
import unicodedata
from collections.abc import Iterable

# Control characters, lone surrogates, and the marks that reorder a line on screen.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]")
_SENTENCE_END = re.compile(r"[.!?…؟।][\"”’)]?(?=\s|$)|[。！？][」”）]?")
_UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
_CLAUSE_END = re.compile(r"[,;，；]| (?:and|but|which|so) ")


def one_line(text: str) -> str:
    """The text as a single line that can neither start another nor steer a terminal."""
    return " ".join((text if text.isprintable() else _UNSAFE.sub(" ", text)).split())


def fold(text: str) -> str:
    """The text without differences of case, width or composition."""
    if not text.isascii():  # a long run of combining marks takes quadratic time to sort
        text = re.sub(r"([^\w\s]{30})[^\w\s]+", r"\1", text)
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


def listing(items: Iterable[object], last: str = "and") -> str:
    """`Ada, Bram and Cleo`."""
    *most, final = [str(item) for item in items] or ["nobody"]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: float, one: str, many: str = "") -> str:
    """`1 step` or `1,200 steps`. Give `many` if the plural is not made with an s."""
    return f"{count:,} {one if count == 1 else many or f'{one}s'}"


def ends_sentence(text: str) -> bool:
    return any(match.end() == len(text) for match in _SENTENCE_END.finditer(text))


def whole_sentences(text: str, max_chars: int) -> str:
    """The start of a text that was or must be cut short, ending where a reader would accept an end."""
    if ends := [match.end() for match in _SENTENCE_END.finditer(text) if match.end() <= max_chars]:
        return text[: ends[-1]]
    text = text[: max_chars - 1]
    if ends := [match.start() for match in _CLAUSE_END.finditer(text) if match.start() > len(text) // 3]:
        return text[: ends[-1]].rstrip(",;") + "."
    return (text.rpartition(" ")[0] or text) + "…" if text else ""


def joined(left: str, right: str) -> bool:
    """Whether the end of one text and the start of the next make one word. Some scripts put no space between words."""
    return all(
        char and unicodedata.category(char)[0] in "LMN" and not unicodedata.name(char, "").startswith(_UNSPACED)
        for char in (left[-1:], right[:1])
    )


def right_to_left(names: Iterable[str]) -> list[str]:
    """Those that would turn the words around them about, unless a page sets them apart."""
    foreign = (name for name in names if not name.isascii())
    return [name for name in foreign if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)]
