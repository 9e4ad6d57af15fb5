"""A served model: requests go out side by side, and each is sent again until its reply is usable."""

import logging
import threading
from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from queue import Empty, SimpleQueue
from typing import Any

from ....envs import Choice, InputError, Say
from ....envs.core import with_speech
from ....util import Stopped, unknown
from ..model import (
    CHARS_A_TOKEN,
    SMALL_MODEL_PARAMETERS,
    Completion,
    Model,
    Request,
    Usage,
    defused,
    marker_pattern,
    weighed,
)
from ..settings import ServedOptions
from .bans import Bans
from .connection import Connection, Overflow, Refused
from .reply import Reply, read_reply, salvaged
from .server import Server, list_models, recognise
from .weighing import LISTED, MOST_LISTED, weights_from

REASONING_TOKENS = 4096
"""Added to the token limit of a model that reasons before it answers."""
JSON_TOKENS = 12
# The server's own markers are not known here, so these cover the shapes that chat templates use.
MARKERS = marker_pattern([r"<[|｜]", r"</?(?:s|bos|eos|think|tool_\w+|\w+_of_\w+)>", r"<</?SYS>>", r"\[/?[A-Z_]{4,}\]"])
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
    def _bans(self) -> Bans | None:
        return Bans(self._connection, self.server.tokens) if self.server.tokens else None

    @property
    def enforces_vocabulary(self) -> bool:  # pyright: ignore[reportIncompatibleVariableOverride]
        return self._bans is not None

    @property
    def constrains(self) -> bool:  # pyright: ignore[reportIncompatibleVariableOverride]
        return self.server.dialect.constraint != "none"

    @property
    def weighs(self) -> bool:  # pyright: ignore[reportIncompatibleVariableOverride]
        return bool({**self.server.dialect.always, **self.settings.extra_body}.get("logprobs"))

    def connect(self) -> None:
        self.server  # noqa: B018

    @property
    def context(self) -> int | None:  # pyright: ignore[reportIncompatibleVariableOverride]
        return min(filter(None, (self.settings.context, self.server.context)), default=None)

    @property
    def small(self) -> bool:  # pyright: ignore[reportIncompatibleVariableOverride]
        return (self.server.parameters or SMALL_MODEL_PARAMETERS) < SMALL_MODEL_PARAMETERS

    def identity(self) -> dict[str, Any]:
        identity: dict[str, Any] = {"name": self.name, "base_url": self._connection.url}
        identity |= {"key_mark": mark} if (mark := self._connection.key_mark) else {}
        if "server" in vars(self):
            dialect = self.server.dialect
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
        is_speech = isinstance(request.form, Say)
        limit = self._first_limit(request)
        usage, faults = Usage(), Counter[str]()
        # A model that keeps refusing is the moderator's business, and is not worth the full number of tries.
        tries = 2 if self._flaws_persist else self.settings.attempts
        while True:
            try:
                reply = self._ask(request, limit, faults, cancelled)
            except Overflow:
                return Completion(text="", usage=usage, finish="overflow", faults=dict(faults, overflow=1))
            usage += reply.usage
            if reply.flaw is None or (is_speech and reply.flaw == "cut_off" and reply.hit_limit):
                self._flaws_persist = False
                break
            faults[reply.flaw] += 1
            if reply.flaw == "empty" and not reply.hit_limit:
                if tries <= 1:
                    raise Stopped("server", f"{self._connection.url} gave {faults['empty']} empty replies in a row.")
                if faults["empty"] >= self.settings.attempts // 2:  # it may be this seed that ends the reply at once
                    request = replace(request, seed=request.seed + 1)
            if (tries := tries - 1) <= 0 or (reply.hit_limit and limit > 4 * REASONING_TOKENS):
                self._flaws_persist = True
                break
            if reply.hit_limit and reply.flaw == "empty":
                limit = 2 * limit + REASONING_TOKENS
            elif reply.hit_limit:
                tries, limit = min(tries, 1), 4 * limit
        options = request.form.options if request.weigh and isinstance(request.form, Choice) else ()
        if options and (weights := weights_from(reply.tokens, options)):
            return replace(weighed(weights, usage), faults=dict(faults))
        text = salvaged(reply.text) if is_speech and reply.flaw == "cut_off" else reply.text
        return Completion(
            text=self._connection.redacted(text),
            usage=usage,
            finish="length" if reply.flaw == "cut_off" else "stop",
            token_ids=reply.token_ids,
            logprobs=reply.logprobs,
            faults=dict(faults),
        )

    def _first_limit(self, request: Request) -> int:
        dialect, limit = self.server.dialect, request.token_limit
        if request.max_tokens and isinstance(request.form, Say):
            limit = min(limit, request.max_tokens + JSON_TOKENS * (dialect.constraint == "json_schema"))
        return limit + REASONING_TOKENS * dialect.reasons

    def _ask(self, request: Request, limit: int, faults: Counter[str], cancelled: threading.Event) -> Reply:
        dialect = self.server.dialect
        if request.max_tokens and not isinstance(request.form, Say):
            # A token limit would cut off the fields that follow the text, so the text's own limit stands in.
            most = request.max_tokens * CHARS_A_TOKEN
            form = with_speech(request.form, lambda say: replace(say, max_chars=min(say.max_chars, most)))
            request = replace(request, form=form)
        limit = min(limit, max(1, self.room(request.messages)))
        listed = LISTED.get(dialect.name, MOST_LISTED)
        body = {
            "model": self._model,
            "messages": _with_images(defused(request.messages, MARKERS), request.images),
            "seed": request.seed,
            "temperature": None if dialect.reasons else request.temperature,
            dialect.limit_name: limit,
            "logit_bias": self._bans.of(request.vocabulary) if request.vocabulary and self._bans else None,
            **dialect.always,
            **dialect.constrain(request),
            **({"top_logprobs": listed, "temperature": 0} if request.weigh and self.weighs else {}),
            **self.settings.extra_body,
        }
        body = {name: value for name, value in body.items() if value is not None}
        try:
            return read_reply(
                self._connection.send("/chat/completions", body, faults=faults, cancelled=cancelled), limit
            )
        except Refused as refusal:
            raise self._explained(refusal) from None

    def _explained(self, refusal: Refused) -> InputError:
        if refusal.status in (401, 403):
            return refusal
        try:
            listed = list_models(self._connection)
        except (Stopped, InputError):
            listed = {}
        if listed and self._model not in listed:
            return InputError(f"{refusal} {unknown('model', self._model, listed)}")
        if refusal.status == 404:
            return InputError(f"{refusal} Check the model {self._model!r}, and the address, which usually ends in /v1.")
        return InputError(
            f"{refusal} It was sent in the dialect {self.server.dialect.name}; see `dialect` and `extra_body`."
        )


def _with_images(messages: list[dict[str, Any]], images: Sequence[bytes]) -> list[dict[str, Any]]:
    """Inline, so that the server fetches no address."""
    if not images:
        return messages
    urls = [f"data:image/jpeg;base64,{b64encode(image).decode()}" for image in images]
    parts = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
    return [*messages[:-1], messages[-1] | {"content": [*parts, {"type": "text", "text": messages[-1]["content"]}]}]


def _collected(
    results: "SimpleQueue[tuple[int, Completion] | Exception | None]", workers: int, close: Callable[[], None]
) -> Iterator[tuple[int, Completion]]:
    """Every completion that arrives, and only then the first failure: what is paid for must reach the log."""
    failures = []
    try:
        while workers:
            match results.get():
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
