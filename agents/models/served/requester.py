"""One request to a server, made to suit what has been learned of the server and of its model."""

import logging
import threading
from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ....envs import InputError, Say
from ....envs.core.compound import parts, with_speech
from ....util.errors import Stopped, unknown
from ..model import CHARS_A_TOKEN, Chat, Request, defused, marker_pattern
from ..settings import THINKING_TOKENS, ServedOptions
from .adapting import UNCONSTRAINED, adapted, remedy
from .bans import Bans
from .connection import Connection, Filtered, Overflow, Refused
from .dialects import UNKNOWN, Body, Dialect, after_thought, unconstrained
from .reply import FILTERED, Reply, read_reply
from .server import Server, list_models
from .weighing import LISTED, MOST_LISTED

TOKENS_A_PART = 6
"""For the keys, brackets and blanks around each field of a compound form in JSON."""
ROOM_TO_THINK, MOST_ROOM_TO_THINK = 4096, 32768
"""Added to the token limit of a model that reasons before it answers. It doubles whenever it was not enough."""
JSON_TOKENS = 12
# The server's own markers are not known here, so these cover the shapes that chat templates use.
MARKERS = marker_pattern([r"<[|｜]", r"</?(?:s|bos|eos|think|tool_\w+|\w+_of_\w+)>", r"<</?SYS>>", r"\[/?[A-Z_]{4,}\]"])

log = logging.getLogger(__name__)


class Requester:
    """Several threads share one. `context_left` gives the tokens that a prompt leaves."""

    def __init__(
        self,
        connection: Connection,
        server: Server,
        model: str,
        settings: ServedOptions,
        context_left: Callable[[Chat], int],
    ) -> None:
        self._connection, self._server, self._model, self._settings = connection, server, model, settings
        self._context_left, self._lock = context_left, threading.Lock()
        self.bans = Bans(connection, server.tokens) if server.tokens else None
        self.adaptations: tuple[str, ...] = ()
        cap = THINKING_TOKENS[settings.reasoning_effort or "none"]
        self._thinks: bool | None = True if cap or server.dialect.reasons else None
        """None until a reply has shown either."""
        self.room_to_think = max(cap, ROOM_TO_THINK) if self._thinks else 0
        self._answered = self._kept_to_schema = self._filter_met = False

    @property
    def dialect(self) -> Dialect:
        dialect = after_thought(self._server.dialect) if self._thinks else self._server.dialect
        return unconstrained(dialect) if UNCONSTRAINED in self.adaptations else dialect

    @property
    def constrains(self) -> bool:
        """An unknown server may take a schema and ignore it, so it is trusted only while it keeps to it."""
        return self.dialect.constraint != "none" and (self.dialect.name != "plain" or self._kept_to_schema)

    @property
    def weighs(self) -> bool:
        asked = {**self.dialect.always, **self._settings.extra_body}.get("logprobs")
        return bool(asked) and not self._thinks and "no logprobs" not in self.adaptations

    def may_be_thought(self, reply: Reply) -> bool:
        """Of a reply that ran out of tokens. Where a template opens the thought, nothing marks one that is cut off."""
        in_the_form = reply.text.startswith("{") or self.dialect.constraint in ("grammar", "regex")
        return reply.shows_thinking or bool(self._thinks) or (self._thinks is None and not in_the_form)

    def widen(self, room: int, request: Request) -> bool:
        """After `room` to think was not enough. False if there is no more to give."""
        wider = min(max(2 * room, ROOM_TO_THINK), MOST_ROOM_TO_THINK)
        self.room_to_think = max(self.room_to_think, wider)
        return wider > room and self._answer_limit(request) + room < self._context_left(request.messages)

    def ask(self, request: Request, stretch: int, faults: Counter[str], cancelled: threading.Event) -> Reply:
        """`stretch` multiplies the answer's token limit. Raises `Overflow` if only a shorter prompt can help."""
        room = self.room_to_think
        while True:
            limit = min(self._answer_limit(request) * stretch + room, max(1, self._context_left(request.messages)))
            try:
                reply = read_reply(self._send(request, limit, faults, cancelled), limit)
            except Filtered:
                if not self._filter_met:
                    log.warning("%s filtered a prompt. Each filtered prompt counts as a refusal.", self._connection.url)
                self._filter_met = True
                return FILTERED
            except Overflow:
                if room <= ROOM_TO_THINK // 8:
                    raise
                room //= 2  # some servers count the reply's limit against the context
            else:
                self._notice(reply)
                return reply

    def _notice(self, reply: Reply) -> None:
        if reply.shows_thinking:
            self._thinks = True
            self.room_to_think = max(self.room_to_think, ROOM_TO_THINK)
        elif reply.flaw is None and not self._thinks:
            self._thinks, self.room_to_think = False, 0
        if reply.flaw is None:
            self._kept_to_schema = reply.text.startswith("{")

    def _send(self, request: Request, limit: int, faults: Counter[str], cancelled: threading.Event) -> Body:
        """An adaptation is kept only once a request has got through with it."""
        adaptations = list(self.adaptations)
        while True:
            body = self._body(request, limit, adaptations)
            try:
                answer = self._connection.send("/chat/completions", body, faults=faults, cancelled=cancelled)
            except Refused as refusal:
                if refusal.status == 403 and self._answered:  # the key is good, so it is the prompt that is not
                    raise Filtered from None
                adaptation = self._remedy(refusal, request, body, adaptations)
                adaptations.append(adaptation)
            else:
                self._keep(adaptations)
                return answer

    def _remedy(self, refusal: Refused, request: Request, body: Body, tried: list[str]) -> str:
        if refusal.status not in (400, 422):
            raise self._explained(refusal) from None
        if (named := remedy(refusal.cause, body, tried, self._settings.extra_body)) and named not in tried:
            return named
        shortest = [{**message, "content": "Hello."} for message in (*request.messages[:-1][:1], request.messages[-1])]
        with suppress(Refused):
            self._connection.send("/chat/completions", self._body(replace(request, messages=shortest), 16, tried))
            raise Overflow  # whatever its words, a shorter prompt cures it
        if self._server.dialect is UNKNOWN and UNCONSTRAINED not in tried:
            return UNCONSTRAINED  # the schema was only a guess
        raise self._explained(refusal) from None

    def _keep(self, adaptations: Sequence[str]) -> None:
        with self._lock:
            self._answered = True
            for adaptation in adaptations:
                if adaptation not in self.adaptations:
                    self.adaptations += (adaptation,)
                    log.warning("%s refused a request, and is now sent %s.", self._connection.url, adaptation)

    def _answer_limit(self, request: Request) -> int:
        if request.max_tokens and isinstance(request.form, Say):
            return min(
                request.token_limit, request.max_tokens + JSON_TOKENS * (self.dialect.constraint == "json_schema")
            )
        is_json = self.dialect.constraint == "json_schema" and not request.room
        return request.token_limit + is_json * TOKENS_A_PART * max(0, len(list(parts(request.form))) - 2)

    def _body(self, request: Request, limit: int, adaptations: Sequence[str]) -> Body:
        dialect = self.dialect
        if request.max_tokens and not isinstance(request.form, Say):
            # A token limit would cut off the fields that follow the text, so the text's own limit stands in.
            most = request.max_tokens * CHARS_A_TOKEN
            form = with_speech(request.form, lambda say: replace(say, max_chars=min(say.max_chars, most)))
            request = replace(request, form=form)
        weighing = {"top_logprobs": LISTED.get(dialect.name, MOST_LISTED), "temperature": 0}
        ours = {
            "model": self._model,
            "messages": defused(request.messages, MARKERS),
            "seed": request.seed,
            "temperature": None if dialect.reasons else request.temperature,
            dialect.limit_name: limit,
            "logit_bias": self.bans.of(request.vocabulary) if request.vocabulary and self.bans else None,
            **dialect.always,
            **dialect.effort(self._settings.reasoning_effort),
            **dialect.constrain(request),
            **(weighing if request.weigh and self.weighs else {}),
        }
        body = adapted(ours, adaptations)
        body["messages"] = _with_images(body["messages"], request.images)
        return adapted(body | self._settings.extra_body, ())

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
        return InputError(f"{refusal} It was sent in the dialect {self.dialect.name}; see `dialect` and `extra_body`.")


def _with_images(messages: list[dict[str, Any]], images: Sequence[bytes]) -> list[dict[str, Any]]:
    """Inline, so that the server fetches no address."""
    if not images:
        return messages
    urls = [f"data:image/jpeg;base64,{b64encode(image).decode()}" for image in images]
    parts = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
    return [*messages[:-1], messages[-1] | {"content": [*parts, {"type": "text", "text": messages[-1]["content"]}]}]
