"""The moderator runs one episode: it puts the game's asks, judges replies, retries and falls back."""

from collections import deque
from collections.abc import Generator
from typing import Any

from .errors import IllegalReply
from .forms import Choice
from .game import Ask, Game
from .limits import MOST_REPLY_CHARS
from .messages import Message, freeze


def view(messages: tuple[Message, ...], ask: Ask | None) -> tuple[dict[str, str], dict[str, Any]]:
    """A player's observation and info, from its news and its open ask and nothing else."""
    lines = map(str, (*messages, ask) if ask else messages)
    choices = ask.form.options if ask and isinstance(ask.form, Choice) else ()
    return {"text": "\n".join(filter(None, lines))}, {"messages": messages, "ask": ask, "choices": choices}


class Moderator:
    def __init__(self, game: Game, retries: int) -> None:
        self.game = game
        self.retries = retries
        self.queue: deque[str] = deque()
        """Who has an open ask, in the order in which they answer."""
        self.asks: dict[str, Ask] = {}
        self.totals = dict.fromkeys(game.seats, 0.0)
        self.payouts: list[tuple[str, float]] = []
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
            raise TypeError("play asks nobody. Write `yield from self.ask(...)`.")
        self._advance(None)

    def submit(self, reply: object) -> str | None:
        """Judge the reply of the first in the queue. Returns it as recorded, which is enough to replay it."""
        player = self.queue.popleft()
        ask, attempt = self.asks[player], self._failures.get(player, 0)
        text = str(reply[: MOST_REPLY_CHARS + 1]) if isinstance(reply, str) else None
        event = {
            "type": "reply",
            "player": player,
            "ask": ask.name,
            "question": ask.question,
            "text": text,
            "attempt": attempt,
        }
        self.payouts = []
        self.game.mail.mark_read(player)
        self.game.events.append(event)
        try:
            value = _judge(ask, text)
            event["status"] = "accepted"
        except IllegalReply as error:
            event["reason"] = str(error)
            if attempt < self.retries:
                event["status"] = "rejected"
                self._failures[player] = attempt + 1
                self.queue.append(player)
                self.game.tell(f"Not accepted. {error}", to=player, kind="rejection")
                return text
            event["status"] = "fallback"
            value = self._fall_back(ask, error)
        event |= {"decision": self._decisions, "value": freeze(value), "played": ask.form.write(value)}
        self._decisions += 1
        self._answers[player] = value
        del self.asks[player]
        if not self.queue:
            self._advance(self._answers)
        return text

    def _fall_back(self, ask: Ask, error: IllegalReply) -> Any:
        value = ask.default
        if value is None:
            value = ask.form.fallback(self.game.stream(f"fallback/{self._decisions}"))
        played = " ".join(ask.form.write(value).split()) or "silence"
        self.game.tell(f"Not accepted. {error} Played for you: {played}.", to=ask.player, kind="rejection")
        return value

    def _advance(self, answers: Any) -> None:
        """Run the rules up to their next question, or to the end."""
        asks = ()
        try:
            while not (asks := self._rules.send(answers)):
                answers = {}
        except StopIteration:
            self.over = True
        if self.game.unasked:
            questions = [ask.question for ask in self.game.unasked[0][:1]]
            raise TypeError(f"an ask was made but never put: {questions}. Write `yield from self.ask(...)`.")
        self.payouts, self.game.payouts = self.game.payouts, []
        for player, amount in self.payouts:
            self.totals[player] += amount
        for player in self.game.arrivals:
            self.present[player] = None
        for player in self.game.departures:
            self.present.pop(player, None)
        if self.over:
            self._close()
            return
        self.asks = {}
        for ask in asks:
            if not isinstance(ask, Ask):
                raise TypeError("rules must use `yield from self.ask(...)`, not a plain `yield`")
            if ask.player in self.asks or ask.player not in self.present:
                raise ValueError(f"asks that go together need distinct players who are in the game: {ask.player!r}")
            self.asks[ask.player] = ask
        self.queue.extend(self.asks)
        self._answers = dict.fromkeys(self.asks)  # answers keep the order of the asks, whoever had to retry
        self._failures = {}

    def _close(self) -> None:
        game = self.game
        rewards = {player: self.totals[player] for player in game.players}
        event = {"outcome": game.outcome, "truncated": game.truncated, "rewards": rewards}
        labels = {player: dict(game.labels(player)) for player in game.seats}
        game.events.append({"type": "outcome", **freeze({**event, "labels": labels})})


def _judge(ask: Ask, text: str | None) -> Any:
    if text is None:
        raise IllegalReply("That is not text.")
    if len(text) > MOST_REPLY_CHARS:
        raise IllegalReply("That is far too long.")
    if not text.strip():
        raise IllegalReply("That is empty.")
    return ask.form.parse(text)
