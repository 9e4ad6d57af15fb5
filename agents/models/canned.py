"""A model for tests: instant, free and as predictable as you make it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import sha256
from random import Random
from typing import Any

from .model import Chat, Completion, Model, Request, Usage


class CannedModel(Model):
    """A fake model for tests. It answers from `replies`, keeps every request in `requests`, and counts words as tokens.

    `replies` is a list that is used in order, one text for every request, or a function of the request.
    Without it, each reply is a legal answer drawn by the request's seed.
    """

    name = "canned"

    def __init__(
        self, replies: str | Iterable[str] | Callable[[Request], str] | None = None, *, context: int | None = None
    ) -> None:
        self._replies = replies if replies is None or isinstance(replies, str) or callable(replies) else iter(replies)
        self._script = replies if isinstance(replies, str | list | tuple) else None
        self.context = context
        self.constrains = replies is None
        self.requests: list[Request] = []

    def fill(self, requests: Sequence[Request]) -> Iterator[tuple[int, Completion]]:
        for index, request in enumerate(requests):
            self.requests.append(request)
            text = self._reply(request)
            yield (index, Completion(text=text, usage=Usage(1, self.count(request.messages), 0, len(text.split()))))

    def _reply(self, request: Request) -> str:
        if self._replies is None:
            return request.form.sample(Random(request.seed))
        if isinstance(self._replies, str):
            return self._replies
        if callable(self._replies):
            return self._replies(request)
        if (reply := next(self._replies, None)) is None:
            raise LookupError(f"CannedModel has no reply left for request {len(self.requests)}")
        return reply

    def identity(self) -> dict[str, Any]:
        """Two that were given other replies are other models."""
        digest = {"replies": sha256(ascii(self._script).encode()).hexdigest()[:16]} if self._script else {}
        return super().identity() | digest

    def count(self, messages: Chat) -> int:
        return sum(len(message["content"].split()) for message in messages)
