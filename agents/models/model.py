"""The narrow interface between agents and models."""

import re
import sys
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Generator, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self, TypeVar

from ...envs import Choice, Form, Say
from ...envs.core import Frozen, parts
from .vocabulary import Vocabulary

K = TypeVar("K")
Chat = Sequence[Mapping[str, str]]
"""Messages with a `role` and a `content`."""
SMALL_MODEL_PARAMETERS = 4e9
CHARS_A_TOKEN = 4
"""In ordinary English."""


@dataclass(frozen=True)
class Usage:
    """Counts of calls and tokens, as the model reports them. Instances can be added with `+`."""

    calls: int = 0
    prompt_tokens: int = 0
    """All of them, the cached ones included."""
    cached_tokens: int = 0
    completion_tokens: int = 0
    reasoning_tokens: int = 0
    """Those of the completion tokens that the model spent on thinking."""

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: count + getattr(other, name) for name, count in vars(self).items()})

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens

    def counts(self) -> dict[str, int]:
        """As a log holds it, which names reasoning only where there was some."""
        return {name: count for name, count in vars(self).items() if count or name != "reasoning_tokens"}


@dataclass(frozen=True, kw_only=True)
class Request:
    """A request to a model: the chat so far, and the form that the reply must satisfy."""

    messages: Chat
    form: Form[Any]
    images: Sequence[bytes] = field(default=(), repr=False)
    """JPEG files that go with the last message, for a model that `sees`."""
    temperature: float = 0.7
    max_tokens: int | None = None
    """A cap on each piece of free text. A choice is never cut short."""
    room: int | None = None
    """The tokens left in the context, where they are fewer than the form could use."""
    lead: bool = False
    """Use the form's openers, steer off what is in `heard`, and stop at the end of the sentence."""
    heard: Sequence[str] = ()
    purpose: str = "answer"
    """`answer`, `thought` for text that the transcript shows as private, or a name of the agent's own."""
    weigh: bool = False
    """Ask for the `weights` of a choice's options. The text is then the likeliest one."""
    scored: "Completion | None" = field(default=None, repr=False)
    """An earlier answer to this request. A model that `scores` then writes nothing, and gives that one's tokens."""
    thread: Hashable = field(default=None, compare=False, repr=False)
    """The same value for requests that continue one chat, which can then share one cache."""
    seed: int = 0
    """Set by the arena."""
    vocabulary: Vocabulary | None = None
    """A limit on the words of its free text, set by the arena for a seat that speaks a language."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "messages", tuple(map(Frozen, self.messages)))
        if self.weigh and not isinstance(self.form, Choice):
            raise TypeError(f"only the options of a Choice can be weighed, not those of {type(self.form).__name__}")

    @property
    def token_limit(self) -> int:
        """A generous count of the tokens that a whole answer takes."""
        limit = self.form.longest() * self.form.locale.bytes_a_character // 2 + 32
        return min(limit, self.room or limit)

    def within(self, vocabulary: Vocabulary | None) -> Self:
        """The same request with its free text limited."""
        if vocabulary is None or not any(isinstance(part, Say) for part in parts(self.form)):
            return self
        vocabulary, form = vocabulary.fitted(self.form)
        return replace(self, vocabulary=vocabulary, form=form)


@dataclass(frozen=True, kw_only=True)
class Completion:
    """A model's answer to one request."""

    text: str
    usage: Usage = Usage()
    finish: Literal["stop", "length", "overflow"] = "stop"
    """`length`: a limit cut the text short. `overflow`: the prompt did not fit, so there is no text."""
    token_ids: Sequence[int] | None = None
    logprobs: Sequence[float] | None = None
    prompt_ids: Sequence[int] | None = None
    """Only in the answer to a request that has `scored`."""
    speech_tokens: int | None = None
    """How many of its tokens are free text, if the model can tell."""
    weights: Mapping[str, float] | None = None
    """The probability of each option, if that was asked for and the model `weighs`."""
    faults: Mapping[str, int] = field(default_factory=dict)
    """How often each kind of trouble was met on the way."""
    reasoning: str | None = None
    """What a thinking model wrote before its text. It is private."""
    adaptations: Sequence[str] | None = None
    """How the request was changed to suit its server, such as `no seed`."""


def weighed(weights: Mapping[str, float], usage: Usage) -> Completion:
    rounded = {option: round(weight, 6) for option, weight in weights.items()}
    return Completion(text=max(weights, key=weights.__getitem__), usage=usage, weights=rounded)


class Model(ABC):
    """The base class of language models. A model answers each `Request` with a `Completion`."""

    name: str
    context: int | None = None
    """The most tokens that prompt and completion may hold together, if known."""
    small: bool = False
    """Whether it is weak enough to need a lead."""
    constrains: bool = False
    """Whether it can write nothing but what the form allows."""
    enforces_vocabulary: bool = False
    weighs: bool = False
    """Whether it can give the probabilities of a choice's options."""
    scores: bool = False
    """Whether it can give an answer's usual tokens with their raw log-probabilities."""
    sees: bool = True
    """False if it is known to take no images."""
    refills: bool = False
    """Whether its `flow` takes new requests into the batch that is running."""
    remote: bool = False
    """Whether it works elsewhere, so that a thread can wait for it while another model works here."""

    @abstractmethod
    def fill(self, requests: Sequence[Request]) -> Iterator[tuple[int, Completion]]:
        """Answer requests together, yielding each completion with its request's index as it is done."""

    def flow(self, waiting: deque[tuple[K, Request]]) -> Generator[tuple[K, Completion], None, None]:
        """Answer a queue that may grow after each completion. Here, what joins it waits for the next batch."""
        while waiting:
            keys, requests = zip(*(waiting.popleft() for _ in range(len(waiting))), strict=True)
            yield from ((keys[index], completion) for index, completion in self.fill(requests))

    def cancel(self) -> None:  # noqa: B027
        """Send no more of the requests that other threads are waiting for."""

    def connect(self) -> None:  # noqa: B027
        """Check that the model is there, before a run depends on it."""

    def forget_prompts(self) -> None:  # noqa: B027
        """Empty the cache of prompts, if the model has control over one."""

    def trouble(self) -> str | None:
        """What is going wrong right now, while it still tries."""
        return None

    def count(self, messages: Chat) -> int:
        """The prompt's length in tokens. Without a tokenizer, an estimate on the high side."""
        text = "".join(message["content"] for message in messages).encode(errors="replace")
        # The letters of a word share tokens. Any other byte, of a digit or another script, may be a token by itself.
        others = len(re.sub(rb" ?[A-Za-z]+", b"", text))
        return (len(text) - others) // 3 + others + 8 * len(messages)

    def room(self, messages: Chat) -> int:
        """How many tokens the context has left after this prompt."""
        return sys.maxsize if self.context is None else self.context - self.count(messages)

    def surprisal(self, context: str, parts: Sequence[tuple[str, str]]) -> float:
        """Of plain text, in nats a token. Each part is a lead-in, which is not scored, and the words that are."""
        raise NotImplementedError(f"{self.name} cannot score a text that it did not write")

    def identity(self) -> dict[str, Any]:
        """What a run records of this model. Never a key."""
        return {"name": self.name}

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self  # a copy of an agent shares its model


def marker_pattern(markers: Iterable[str]) -> re.Pattern[str]:
    """Matches the first character of each of these regular expressions, wherever they start."""
    return re.compile(f"(?={'|'.join(markers) or '(?!)'}).", re.DOTALL)


def without_system_role(messages: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """The system message goes in front of the first user's."""
    system, *rest = map(dict, messages)
    if system["role"] != "system" or not rest:
        return [system, *rest]
    return [rest[0] | {"content": f"{system['content']}\n\n{rest[0]['content']}"}, *rest[1:]]


def defused(messages: Chat, markers: re.Pattern[str]) -> list[dict[str, str]]:
    """The chat with a space put into every template marker, so that it cannot become a control token."""
    return [{**message, "content": markers.sub(r"\g<0> ", message["content"])} for message in messages]
