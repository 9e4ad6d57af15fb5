"""Talking to one server: the key, what each failure means, and trying again."""

import os
import random
import re
import threading
import time
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from math import inf
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import openai

from ....envs import InputError
from ....util import Stopped, one_line
from ..keys import OPENAI_URL, USUAL_KEY, default_url, key_mark, tied_url, url_variable
from ..settings import ServedOptions

PROBE_ATTEMPTS = 5
FIRST_WAIT, LONGEST_WAIT = 0.25, 8.0
LONGEST_RETRY_AFTER = 120.0
"""A server that asks for a longer pause stops the run instead."""
SLOW_SECONDS = 15
_OVERFLOW = re.compile(
    r"context[ _](length|size|window)|maximum allowed length|prompt (has \d+ tokens|is too long)", re.I
)


_FILTERED = re.compile(r"content.(filter|policy|management)|moderation|flagged|inappropriate|prohibited|safety", re.I)


class Filtered(Exception):
    """The server's filter will not let this prompt through."""


class Overflow(Exception):
    """The prompt is longer than the server's context."""


class Refused(InputError):
    """The server will not take this request, however often it is sent."""

    def __init__(self, message: str, status: int, cause: str = "") -> None:
        super().__init__(message)
        self.status = status
        self.cause = cause
        """All that the server gave as its reason."""


class _Fault(Exception):
    """A failure that another try may get past."""

    def __init__(self, kind: str, detail: str, wait: float = 0) -> None:
        self.kind, self.detail, self.wait = kind, detail, wait


class Connection:
    def __init__(self, settings: ServedOptions) -> None:
        self.url = (settings.base_url or default_url()).rstrip("/")
        address = urlsplit(self.url)
        query = dict(parse_qsl(address.query))
        if address.username or address.password or set(query) - {"api-version"}:
            raise InputError("base_url must not hold a key or a query, since runs record it. Use api_key_env.")
        self.is_openai = address.hostname == urlsplit(OPENAI_URL).hostname
        self.root = self.url.partition("?")[0].removesuffix("/chat/completions")
        is_azure = bool(query) or str(address.hostname).endswith(".azure.com") or address.path.startswith("/openai/")
        self.root += "/openai/v1" if is_azure and not address.path else ""
        self.attempts = settings.attempts
        self._last_fault: str | None = None
        """None once a request has got through since."""
        self._sent_at: dict[int, float] = {}
        """By thread, for the requests in flight."""
        self._key_name = USUAL_KEY if settings.api_key_env is None else settings.api_key_env
        if tied_url(self._key_name) not in ("", self.url):
            raise InputError(f"{self._key_name} is for the server in {url_variable(self._key_name)}, not {self.url}.")
        self._key = os.environ.get(self._key_name, "").strip()
        if not self._key and (settings.api_key_env or self.is_openai):
            raise InputError(f"{self.url} needs a key: set the environment variable {self._key_name or USUAL_KEY}.")
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError(f"{self._key_name} holds characters that a key cannot have.")
        self.key_mark = key_mark(self.url, self._key_name)
        # The client's own retries are off: it would repeat a spent quota, and hide the rest from the count.
        self._client = openai.OpenAI(
            api_key=self._key or "none",
            base_url=self.root,
            timeout=settings.timeout,
            max_retries=0,
            default_query=query,
            default_headers={"api-key": self._key} if is_azure and self._key else None,
        )

    def send(
        self,
        path: str,
        body: Mapping[str, Any] | None = None,
        *,
        faults: Counter[str] | None = None,
        cancelled: threading.Event | None = None,
    ) -> dict[str, Any]:
        """POST `body`, or GET without one, backing off through faults and counting them in `faults`."""
        faults, cancelled = Counter() if faults is None else faults, cancelled or threading.Event()
        attempt = 0
        while True:
            if cancelled.is_set():
                raise Stopped("server", f"the requests to {self.url} were cancelled.")
            try:
                return self._once(path, body)
            except _Fault as fault:
                faults[fault.kind] += 1
                attempt += 1
                # The jitter only spreads retries out in time; it cannot reach a result.
                pause = min(FIRST_WAIT * 2 ** (attempt - 1), LONGEST_WAIT) * random.SystemRandom().uniform(0.75, 1)
                if attempt == self.attempts or cancelled.wait(max(pause, fault.wait)):
                    raise self._given_up(attempt, fault) from None

    def _given_up(self, attempts: int, fault: _Fault) -> Stopped:
        how_often = f" {attempts} times in a row" if attempts > 1 else ""
        return Stopped("server", f"{self.url} failed{how_often}: {fault.detail}")

    def probe(self, path: str, body: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """What the server says there, or nothing if it has no proper answer.

        The first question to a server is for its models. Only that one shows an outage, or a wrong key.
        """
        first = path == "/models"
        for attempt in range(min(self.attempts, PROBE_ATTEMPTS)):
            time.sleep(min(FIRST_WAIT * (2**attempt - 1), LONGEST_WAIT))
            try:
                return self._once(path, body)
            except _Fault as fault:
                unreachable = fault.kind == "connection"
                if not (first and (unreachable or fault.detail.startswith(("429", "503")))):  # it may be loading
                    return {}
                if unreachable and attempt == min(self.attempts, PROBE_ATTEMPTS) - 1:
                    raise self._given_up(attempt + 1, fault) from None
            except (Refused, Filtered, Overflow, Stopped) as refusal:
                if first and isinstance(refusal, Refused) and refusal.status == 401:
                    raise
                return {}
        return {}

    def trouble(self) -> str | None:
        if fault := self._last_fault:
            return f"{self.url} is failing: {fault}"
        if time.monotonic() - min(self._sent_at.copy().values(), default=inf) > SLOW_SECONDS:
            return f"{self.url} has left a request unanswered for over {SLOW_SECONDS} seconds."
        return None

    def _once(self, path: str, body: Mapping[str, Any] | None) -> dict[str, Any]:
        self._sent_at[threading.get_ident()] = time.monotonic()
        try:
            reply = self._request(path, body)
        except _Fault as fault:
            self._last_fault = fault.detail
            raise
        finally:
            del self._sent_at[threading.get_ident()]
        self._last_fault = None
        return reply

    def _request(self, path: str, body: Mapping[str, Any] | None) -> dict[str, Any]:
        try:
            client = self._client
            reply = client.get(path, cast_to=object) if body is None else client.post(path, body=body, cast_to=object)
        except openai.APITimeoutError:
            failure = _Fault("timeout", "no answer in time.")
        except openai.APIConnectionError:
            failure = _Fault("connection", "it cannot be reached, or dropped the connection.")
        except openai.APIStatusError as error:
            failure = self._failure(error.status_code, error.body, error.response.headers)
        except ValueError:
            failure = _Fault("bad_body", "its answer was not JSON.")
        else:
            reply = {"data": reply} if isinstance(reply, list) and path == "/models" else reply
            if not isinstance(reply, dict):
                failure = _Fault("bad_body", "its answer was not a JSON object.")
            elif error := reply.get("error") or _error_in_choice(reply):
                code = error.get("code") if isinstance(error, dict) else None
                failure = self._failure(code if isinstance(code, int) else 200, error, {})
            elif path.endswith("/completions") and not _has_message(reply):
                failure = _Fault("bad_body", "its answer held no message.")
            else:
                return reply
        raise failure  # outside the handlers, so that no exception which quotes the key hangs on to it

    def _failure(self, status: int, error: Any, headers: Mapping[str, str]) -> Exception:
        message = _message(error)
        said = f"{status} {one_line(self.redacted(str(message or '')))[:300]}".rstrip(". ") + "."
        if status == 402 or "insufficient_quota" in str(error):
            return Stopped("quota", f"the quota at {self.url} is spent: {said}")
        if status in (200, 400, 403, 422, 451) and _FILTERED.search(f"{message} {_field(error, 'code')}"):
            return Filtered()
        if status in (401, 403):
            fix = f"Check {self._key_name}." if self._key else "None was sent: name its variable with --api-key-env."
            return Refused(f"{self.url} refused the key. {fix} It said: {said}", status)
        if status == 413 or (status != 429 and _OVERFLOW.search(str(error))):
            return Overflow()
        if status in (200, 408, 409, 429) or (status >= 500 and status != 501):
            if (wait := _retry_after(headers)) > LONGEST_RETRY_AFTER:
                return Stopped("rate_limit", f"{self.url} asks for a pause of {wait:.0f} seconds: {said}")
            return _Fault({200: "error_in_200", 429: "rate_limit"}.get(status, "server_error"), said, wait)
        return Refused(
            f"{self.url} refused the request: {said}", status, self.redacted(f"{_field(error, 'param')} {message}")
        )

    def redacted(self, text: str) -> str:
        """The text without the key, whole or as servers abbreviate it. A word such as `EMPTY` is no secret."""
        if len(self._key) < 8:
            return text
        return re.sub(rf"{re.escape(self._key)}|{re.escape(self._key[:3])}[\w-]*\*+[\w-]*", "[key]", text)


def _field(error: Any, name: str) -> Any:
    return (error.get(name) if isinstance(error, dict) else None) or ""


def _message(error: Any) -> str:
    """However it is wrapped, and without the request, which some servers echo beside it."""
    if isinstance(error, list):
        return " ".join(map(_message, error))
    if not isinstance(error, dict):
        return str(error or "")
    parts = [error.get(name) for name in ("error", "loc", "message", "msg", "detail")]
    return _message([part for part in (*parts, _field(error.get("metadata"), "raw")) if part]) or str(error)


def _has_message(reply: Mapping[str, Any]) -> bool:
    match reply:
        case {"choices": [{"message": dict()}, *_]}:
            return True
    return False


def _error_in_choice(reply: Mapping[str, Any]) -> Any:
    match reply:
        case {"choices": [{"error": error}, *_]}:
            return error
    return None


def _retry_after(headers: Mapping[str, str]) -> float:
    value = headers.get("retry-after", "0")
    with suppress(ValueError):
        return float(value)
    with suppress(ValueError):
        return parsedate_to_datetime(value).timestamp() - time.time()
    return 0
