"""Whether a speech only echoes something that its speaker had heard. A brevity rule can make that the cheap way out."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..agents.models import words_in
from ..runners import Run

RUN_OF_WORDS, ECHOED_SHARE = 3, 0.8
Phrases = set[tuple[str, ...]]


def echoes(run: Run) -> list[bool]:
    """For each speech: are four fifths of its three-word runs in one earlier message, question or speech of its own?

    A speech of under three words must be the whole of an earlier one.
    """
    public: list[Phrases] = []
    private: defaultdict[str, list[Phrases]] = defaultdict(list)
    found = []
    for event in run.of("message", "reply"):
        if event["type"] == "message":
            for heard in [public] if event["to"] is None else [private[player] for player in event["to"]]:
                heard.append(_phrases(event["text"]))
        elif "speech" in event:
            own, said = private[event["player"]], _phrases(event["speech"]["text"])
            earlier = (*public, *own, _phrases(event["question"]))
            found.append(_is_echo(said, earlier))
            own.append(said)
    return found


def echoes_among(texts: Sequence[str]) -> list[bool]:
    """The same for posts, oldest first, each against all before it."""
    phrases = list(map(_phrases, texts))
    holders: defaultdict[tuple[str, ...], list[Phrases]] = defaultdict(list)
    found = []
    for said in phrases:
        # An echoed post lacks at most a fifth of the phrases, so it holds one of any more than that.
        rarest = sorted(said, key=lambda phrase: len(holders[phrase]))[: 1 + int((1 - ECHOED_SHARE) * len(said) + 0.01)]
        found.append(_is_echo(said, (earlier for phrase in rarest for earlier in holders[phrase])))
        for phrase in said:
            holders[phrase].append(said)
    return found


def _is_echo(said: Phrases, earlier: Iterable[Phrases]) -> bool:
    return any(len(said & heard) >= ECHOED_SHARE * len(said) for heard in earlier)


def _phrases(text: str) -> Phrases:
    words = words_in(text) or [text]
    return {tuple(words[start : start + RUN_OF_WORDS]) for start in range(max(1, len(words) - RUN_OF_WORDS + 1))}
