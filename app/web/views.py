"""What each of those who follow a live game may see, and a person's seat."""

import secrets
import threading
from collections.abc import Callable, Sequence
from queue import SimpleQueue
from typing import Any

from ...agents.agent import Info
from ...analysis.story import Entry, SeatStory, Story
from ...envs import Ask, Game, IllegalReply
from ...envs.core import Event
from ...runners import Stopped
from ...util.stopping import next_in
from .controls import controls, reply_from

MOST_ENTRIES = 500
"""In one answer to a page."""


class View:
    """What one page is told. Nothing in it changes, or is counted, unless that page may know of the change."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self.entries: list[Entry] = []
        self.shared: dict[str, Any] = {"view": secrets.token_hex(4), "player": None}
        """What the game says of itself. By `view` a page notices that the server has started anew."""

    def tell(self, events: Sequence[Event]) -> None:
        self.entries += [entry for entry in self.story.tell(events) if not entry.get("again")]

    def state(self) -> dict[str, Any]:
        return self.shared

    def news(self, since: int) -> dict[str, Any]:
        state = self.state()  # first, so that it is never ahead of the entries
        return {"entries": self.entries[since : since + MOST_ENTRIES], "state": state}


class HostView(View):
    """`trouble` says what is going wrong with a model."""

    def __init__(self, game: type[Game], trouble: Callable[[], str | None]) -> None:
        super().__init__(Story(game))
        self._trouble = trouble

    def state(self) -> dict[str, Any]:
        return self.shared | {"trouble": self._trouble()}


class SeatView(View):
    """Its asks are numbered from 1 through the whole game, so a number means the same after a restart."""

    def __init__(self, player: str, game: type[Game]) -> None:
        super().__init__(SeatStory(player, game))
        self.player = player
        self.shared["player"] = player
        self.ask: dict[str, Any] | None = None
        self.sent: dict[str, Any] | None = None
        """The latest answer. It is shown until the story has it."""
        self._replies = 0

    def tell(self, events: Sequence[Event]) -> None:
        self.entries += list(self.story.tell(events))
        self._replies += sum(event["type"] == "reply" and event["player"] == self.player for event in events)

    def state(self) -> dict[str, Any]:
        sent = self.sent
        return self.shared | {"ask": self.ask, "sent": sent if sent and sent["number"] > self._replies else None}


class BrowserAgent:
    """A person's seat, from one start of a game to its next stop. `keep` puts a player's answer on disk."""

    def __init__(self, keep: Callable[[str, str], None]) -> None:
        self.view: SeatView
        self._keep, self._lock = keep, threading.Lock()
        self._answers = SimpleQueue[str | Stopped]()
        self._open: Ask | None = None
        self._asked = 0

    def recall(self, obs: Any, info: Info, action: str) -> None:
        self._asked += 1
        self._note_sent(info["ask"], action)

    def preview(self, obs: Any, info: Info) -> None:
        with self._lock:
            self._open = ask = info["ask"]
            self._asked += 1
            shown = controls(ask.form, self.view.story.glossary)
            self.view.ask = {
                "number": self._asked,
                "question": ask.question,
                "controls": shown,
                "rule": info.get("rule"),
            }

    def answer(self, number: int, answer: Any) -> None:
        """An illegal answer is refused at once, with the moderator's reason, and costs no retry."""
        with self._lock:
            if self._open is None or number != self._asked:
                raise IllegalReply("That question is no longer open.")
            try:
                reply = reply_from(self._open.form, answer)
                self._keep(self.view.player, reply)
            except IllegalReply as error:
                raise IllegalReply(error.worded(self._open.form.locale)) from None
            except Stopped as stop:
                self._answers.put(stop)
                raise IllegalReply("The server could not save it.") from None
            self._note_sent(self._open, reply)
            self._open = self.view.ask = None
            self._answers.put(reply)

    def act(self, obs: Any, info: Info) -> str:
        answer = next_in(self._answers)
        if isinstance(answer, Stopped):
            raise answer
        return answer

    def withdraw(self) -> None:
        """The open ask, since no answer may reach the log once the game has let go of it."""
        with self._lock:
            self._open = self.view.ask = None

    def _note_sent(self, ask: Ask, reply: str) -> None:
        self.view.sent = {"number": self._asked, "question": ask.question, "text": reply}
