"""What of a post is its author's own words."""

import re
from collections.abc import Iterable

QUOTED_WORDS = 5
"""A run of so many words from an earlier post is a quotation."""
_WORD = re.compile(r"#?\w+(?:['’]\w+)*")
_CITING = ("rt", "mt", "via")


def bare(text: str) -> str:
    """Without handles and links, which real posts have and simulated ones lack."""
    return " ".join(re.sub(r"https?://\S+|\.?@\w+", " ", text).split())


def own_words(text: str, earlier: Iterable[str]) -> str:
    """Bare, and without what it quotes."""
    text = bare(text)
    sources = [_WORD.findall(bare(post).casefold()) for post in earlier]
    quotable = {run for source in sources for run in _runs(source)}
    words = list(_WORD.finditer(text))
    starts = [place for place, run in enumerate(_runs([word[0].casefold() for word in words])) if run in quotable]
    if not starts:
        return text

    def belongs(word: str) -> bool:
        """To the quotation beside it, as RT does, or a tag or a BREAKING that came with it."""
        stands_out = word.startswith("#") or (word.isupper() and len(word) > 2)
        return word.casefold() in _CITING or (stands_out and any(word.casefold() in source for source in sources))

    first, last = starts[0], starts[-1] + QUOTED_WORDS - 1
    while first > 0 and belongs(words[first - 1][0]):
        first -= 1
    while last + 1 < len(words) and belongs(words[last + 1][0]):
        last += 1
    before = text[: words[first].start()].rstrip(' :"“‘«<>/|-') if first else ""
    after = text[words[last + 1].start() :] if last + 1 < len(words) else ""
    return f"{before} {after}".strip()


def _runs(words: list[str]) -> list[tuple[str, ...]]:
    return [tuple(words[start : start + QUOTED_WORDS]) for start in range(len(words) - QUOTED_WORDS + 1)]
