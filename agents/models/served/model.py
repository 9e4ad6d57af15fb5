"""A served model: requests go out side by side, and each is sent again until its reply is usable."""

import logging
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from queue import Empty, SimpleQueue
from typing import Any

from ....envs import Choice, IllegalReply, Say
from ....util import Stopped
from ....util.limits import MOST_REPLY_CHARS
from ....util.stopping import next_in
from ..model import (
    CHARS_A_TOKEN,
    SMALL_MODEL_PARAMETERS,
    Chat,
    Completion,
    Model,
    Request,
    Usage,
    weighed,
)
from ..settings import ServedOptions
from .connection import Connection, Overflow
from .reply import Reply, salvaged
from .requester import JSON_TOKENS, Requester
from .server import Server, recognise
from .weighing import weights_from

log = logging.getLogger(__name__)


class ServedModel(Model):
    remote = True

    def __init__(self, name: str, settings: ServedOptions) -> None:
        self.name, self._model, self.settings = f"openai:{name}", name, settings
        self._connection = Connection(settings)
        self._flaws_persist = self._warned = False
        self._in_flight = threading.Semaphore(settings.concurrency)
        self._cancellations: list[threading.Event] = []

    @cached_property
    def server(self) -> Server:
        return recognise(self._connection, self._model, self.settings.dialect)

    @cached_property
    def _requester(self) -> Requester:
        return Requester(self._connection, self.server, self._model, self.settings, super().room)

    @property
    def enforces_vocabulary(self) -> bool:  # pyright: ignore[reportIncompatibleVariableOverride]
        return self._requester.bans is not None

    @property
    def constrains(self) -> bool:  # pyright: ignore[reportIncompatibleVariableOverride]
        return self._requester.constrains

    @property
    def weighs(self) -> bool:  # pyright: ignore[reportIncompatibleVariableOverride]
        return self._requester.weighs

    def room(self, messages: Chat) -> int:
        """A model that thinks keeps up to a quarter of its context for that."""
        return super().room(messages) - min(self._requester.room_to_think, (self.context or 0) // 4)

    def connect(self) -> None:
        self._requester  # noqa: B018

    @property
    def context(self) -> int | None:  # pyright: ignore[reportIncompatibleVariableOverride]
        return self.settings.context or self.server.context

    @property
    def small(self) -> bool:  # pyright: ignore[reportIncompatibleVariableOverride]
        return (self.server.parameters or SMALL_MODEL_PARAMETERS) < SMALL_MODEL_PARAMETERS

    def trouble(self) -> str | None:
        return self._connection.trouble()

    def identity(self) -> dict[str, Any]:
        identity: dict[str, Any] = {"name": self.name, "base_url": self._connection.url}
        identity |= {"key_mark": mark} if (mark := self._connection.key_mark) else {}
        if "server" in vars(self):
            dialect = self._requester.dialect
            identity |= {"dialect": dialect.name, "constraint": dialect.constraint, "context": self.context}
        return identity

    def fill(self, requests: Sequence[Request]) -> Iterator[tuple[int, Completion]]:
        """Starts at once. Threads, not asyncio, so that it works inside a notebook's running event loop."""
        self.connect()
        if any(request.vocabulary for request in requests) and not (self.enforces_vocabulary or self._warned):
            self._warned = True
            log.warning("The server of %s cannot enforce a vocabulary, so only the language's rule applies.", self.name)
        waiting: SimpleQueue[tuple[int, Request]] = SimpleQueue()
        for job in enumerate(requests):
            waiting.put(job)
        results: SimpleQueue[tuple[int, Completion] | Exception | None] = SimpleQueue()
        self._cancellations.append(cancelled := threading.Event())

        def work() -> None:
            try:
                while not cancelled.is_set():
                    index, request = waiting.get_nowait()
                    with self._in_flight:
                        if not cancelled.is_set():
                            results.put((index, self._complete(request, cancelled)))
            except Empty:
                pass
            except Exception as error:
                results.put(error)
                cancelled.set()
            results.put(None)

        workers = min(len(requests), self.settings.concurrency)
        for _ in range(workers):
            threading.Thread(target=work, daemon=True).start()  # a daemon, so that Ctrl-C does not wait for it
        return _collected(results, workers, partial(self._close, cancelled))

    def _close(self, cancelled: threading.Event) -> None:
        cancelled.set()
        self._cancellations.remove(cancelled)

    def cancel(self) -> None:
        for cancelled in list(self._cancellations):
            cancelled.set()

    def _complete(self, request: Request, cancelled: threading.Event) -> Completion:
        """A flawed reply is asked for again with the same seed, so that a passing fault changes nothing."""
        is_speech, requester = isinstance(request.form, Say), self._requester
        usage, faults = Usage(), Counter[str]()
        # A model that keeps refusing is the moderator's business, and is not worth the full number of tries.
        tries, stretch = 2 if self._flaws_persist else self.settings.attempts, 1
        while True:
            room = requester.room_to_think
            try:
                reply = requester.ask(request, stretch, faults, cancelled)
            except Overflow:
                return Completion(text="", usage=usage, finish="overflow", faults=dict(faults, overflow=1))
            usage += reply.usage
            if reply.hit_limit and requester.may_be_thought(reply):
                faults["out_of_room"] += 1
                if requester.widen(room, request):
                    continue
                reply = replace(reply, text="", reasoning=f"{reply.reasoning}\n{reply.text}".strip())
                break
            if reply.flaw is None or (is_speech and reply.flaw == "cut_off" and reply.hit_limit):
                self._flaws_persist = False
                break
            faults[reply.flaw] += 1
            tries -= 1
            if reply.flaw == "empty" and not tries:
                replies = f"{faults['empty']} empty replies in a row" if faults["empty"] > 1 else "an empty reply"
                raise Stopped("server", f"{self._connection.url} gave {replies}.")
            if reply.flaw == "empty" and faults["empty"] >= self.settings.attempts // 2:
                request = replace(request, seed=request.seed + 1)  # it may be this seed that ends the reply at once
            if not tries or reply.flaw == "filtered":
                self._flaws_persist |= not tries
                break
            if reply.hit_limit:
                tries, stretch = 1, 4
        return self._completion(request, reply, usage, faults)

    def _completion(self, request: Request, reply: Reply, usage: Usage, faults: Counter[str]) -> Completion:
        redacted = self._connection.redacted
        notes: dict[str, Any] = {
            "faults": dict(faults),
            "reasoning": redacted(reply.reasoning) or None,
            "adaptations": self._requester.adaptations or None,
        }
        options = request.form.options if request.weigh and isinstance(request.form, Choice) else ()
        if options and (weights := weights_from(reply.tokens, options)):
            return replace(weighed(weights, usage), **notes)
        text, cut_off = reply.text, reply.flaw == "cut_off"
        if isinstance(request.form, Say) and cut_off:
            text = salvaged(text)
        elif (
            isinstance(request.form, Say)
            and request.max_tokens
            and usage.completion_tokens > request.max_tokens + JSON_TOKENS
        ):
            text, cut_off = _capped(text, request.max_tokens * CHARS_A_TOKEN)
        finish = "length" if cut_off else "stop"
        return Completion(
            text=redacted(text), usage=usage, finish=finish, token_ids=reply.token_ids, logprobs=reply.logprobs, **notes
        )


def _capped(text: str, most_chars: int) -> tuple[str, bool]:
    """With room to think, no token limit holds a speech to `max_tokens`."""
    with suppress(IllegalReply):
        if len(speech := Say(MOST_REPLY_CHARS).parse(text)) > most_chars:
            return speech[:most_chars], True
    return text, False


def _collected(
    results: "SimpleQueue[tuple[int, Completion] | Exception | None]", workers: int, close: Callable[[], None]
) -> Iterator[tuple[int, Completion]]:
    """Every completion that arrives, and only then the first failure: what is paid for must reach the log."""
    failures = []
    try:
        while workers:
            match next_in(results):
                case None:
                    workers -= 1
                case Exception() as failure:
                    failures.append(failure)
                case done:
                    yield done
    finally:
        close()
    if failures:
        raise failures[0]
