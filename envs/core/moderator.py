"""The moderator runs one episode: it puts the game's asks, judges replies, retries and falls back."""

from collections import deque
from collections.abc import Generator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Self, cast

from ...util import MOST_REPLY_CHARS, InputError
from .ask import Ask
from .choice import Choice
from .events import Event, OutcomeEvent, ReplyEvent, Status, as_logged
from .game import Game, RulesError
from .messages import Message, freeze
from .reading import IllegalReply
from .reading.errors import Refusal
from .reading.private import private_parts

MISMATCH = (
    "the run's seed and actions no longer give its events, so the log, the rules or a file that they read has changed."
)


def view(messages: tuple[Message, ...], ask: Ask | None) -> tuple[dict[str, str], dict[str, Any]]:
    """A player's observation and info, from its news and its open ask and nothing else."""
    lines = map(str, (*messages, ask) if ask else messages)
    choices = ask.form.spelled if ask and isinstance(ask.form, Choice) else ()
    return {"text": "\n".join(filter(None, lines))}, {"messages": messages, "ask": ask, "choices": choices}


class Verdict(NamedTuple):
    status: Status
    value: Any = None
    reason: str = ""


class LoggedReply(str):
    """A reply from a log, as an action. The verdict that it got then stands, however its text would be read now."""

    event: Event

    @classmethod
    def of(cls, event: Event) -> Self | None:
        if event["text"] is None:
            return None
        reply = cls(event["text"])
        reply.event = event
        return reply


class Moderator:
    def __init__(self, game: Game, retries: int) -> None:
        self.game = game
        self.locale = game.word.locale
        self.retries = retries
        self.queue: deque[str] = deque()
        """Who has an open ask, in the order in which they answer."""
        self.asks: dict[str, Ask] = {}
        self.totals = dict.fromkeys(game.seats, 0.0)
        self.payouts: Sequence[tuple[str, float]] = ()
        """The rewards that the last reply set off."""
        self.present = dict.fromkeys(game.seats)
        for player in game.latecomers:
            del self.present[player]
        self.over = False
        self._answers: dict[str, Any] = {}
        self._failures: dict[str, int] = {}
        self._decisions = 0
        self._rules = game.play()
        if not isinstance(self._rules, Generator):
            raise RulesError("play asks nobody. Write `yield from self.ask(...)`.")
        self._advance(None)

    def submit(self, reply: object) -> str | None:
        """Judge the reply of the first in the queue. Returns it as recorded, which is enough to replay it."""
        player = self.queue.popleft()
        ask, attempt = self.asks[player], self._failures.get(player, 0)
        text = str(reply[: MOST_REPLY_CHARS + 1]) if isinstance(reply, str) else None
        verdict = self._judge(ask, text, attempt)
        if isinstance(reply, LoggedReply) and not _agrees(verdict, reply.event):
            verdict, action = self._as_logged(ask, reply.event), reply
        else:
            action = text
        event: ReplyEvent = {
            "type": "reply",
            "player": player,
            "ask": ask.name,
            "question": ask.question,
            "text": text,
            "attempt": attempt,
            "status": verdict.status,
        }
        self.payouts = ()
        self.game.mail.mark_read(player)
        self.game.events.append(event)
        if thoughts := private_parts(text or "", self.locale):
            event["thoughts"] = thoughts
        if verdict.status != "accepted":
            event["reason"] = verdict.reason
        if verdict.status == "rejected":
            self._failures[player] = attempt + 1
            self.queue.append(player)
            self.game.tell(self.locale.say("rejected", reason=verdict.reason), to=player, kind="rejection")
        else:
            self._play(ask, verdict, event)
        return action

    def _judge(self, ask: Ask, text: str | None, attempt: int) -> Verdict:
        try:
            return Verdict("accepted", _read(ask, text))
        except IllegalReply as error:
            if attempt < self.retries:
                return Verdict("rejected", reason=error.worded(self.locale))
            return Verdict("fallback", self._default(ask), error.worded(self.locale))

    def _default(self, ask: Ask) -> Any:
        if ask.default is not None:
            return ask.default
        return ask.form.fallback(self.game.stream(f"fallback/{self._decisions}"))

    def _as_logged(self, ask: Ask, event: Event) -> Verdict:
        """A form of the user's own may give values that JSON cannot hold, so those are made anew."""
        status, value, reason = event["status"], event.get("value"), event.get("reason", "")
        if status == "rejected" or ask.form.allows(value):
            return Verdict(status, value, reason)
        candidates = [self._default(ask)] if status == "fallback" else []
        with suppress(IllegalReply):
            candidates.append(ask.form.parse(event["played"]))
        for candidate in candidates:
            if as_logged(candidate) == value:
                return Verdict(status, candidate, reason)
        raise InputError(f"{MISMATCH} It has {event['player']} play {value!r:.80}, which is no answer to: {ask}")

    def _play(self, ask: Ask, verdict: Verdict, event: ReplyEvent) -> None:
        event["decision"] = self._decisions
        event["value"] = freeze(verdict.value)
        event["played"] = ask.form.write(verdict.value)
        if verdict.status == "fallback":
            played = " ".join(event["played"].split()) or self.locale.core["silence"]
            notice = self.locale.say("fallback", reason=verdict.reason, played=played)
            self.game.tell(notice, to=ask.player, kind="rejection")
        self._decisions += 1
        self._answers[ask.player] = verdict.value
        del self.asks[ask.player]
        if not self.queue:
            self._advance(self._answers)

    def _advance(self, answers: Any) -> None:
        """Run the rules up to their next question, or to the end."""
        game, asks = self.game, ()
        try:
            while not (asks := self._rules.send(answers)):
                answers = {}
        except StopIteration:
            self.over = True
        if game.unasked:
            questions = [ask.question for ask in game.unasked[0][:1]]
            raise RulesError(f"an ask was created but never yielded: {questions}. Write `yield from self.ask(...)`.")
        if game.payouts or game.arrivals or game.departures:
            self._take_note(game)
        if self.over:
            self._close()
            return
        self._answers, self._failures = {}, {}
        for ask in asks:
            if not isinstance(ask, Ask):
                raise RulesError("rules must use `yield from self.ask(...)`, not a plain `yield`")
            player = ask.player
            if player in self.asks or player not in self.present:
                raise ValueError(f"asks that go together need distinct players who are in the game: {player!r}")
            self.asks[player] = ask
            self.queue.append(player)
            self._answers[player] = None  # answers keep the order of the asks, whoever had to retry

    def _take_note(self, game: Game) -> None:
        """Of who was paid, who came and who left."""
        self.payouts, game.payouts = game.payouts, []
        for player, amount in self.payouts:
            self.totals[player] += amount
        for player in game.arrivals:
            self.present[player] = None
        for player in game.departures:
            self.present.pop(player, None)

    def _close(self) -> None:
        game = self.game
        ending: OutcomeEvent = {
            "type": "outcome",
            "outcome": game.outcome,
            "truncated": game.truncated,
            "rewards": {player: self.totals[player] for player in game.players},
            "labels": {player: dict(game.labels(player)) for player in game.seats},
        }
        game.events.append(cast(OutcomeEvent, dict(freeze(ending))))


def _agrees(verdict: Verdict, event: Event) -> bool:
    return verdict.status == event["status"] and as_logged(verdict.value) == event.get("value")


def _read(ask: Ask, text: str | None) -> Any:
    if text is None:
        raise Refusal("not_text")
    if len(text) > MOST_REPLY_CHARS:
        raise Refusal("far_too_long")
    if not text.strip():
        raise Refusal("empty")
    return ask.form.parse(text)
