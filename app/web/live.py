"""A game that is played in a thread, and what each of those who follow it may see."""

import logging
import secrets
import threading
from collections.abc import Mapping, Sequence
from queue import Empty, SimpleQueue
from typing import Any

from ...agents import Model
from ...agents.agent import Info
from ...analysis.story import Entry, SeatStory, Story
from ...envs import Ask, IllegalReply, InputError
from ...envs.core import Event
from ...runners import Run, Stopped
from ...runners.arena import complete
from ...runners.playing import set_up
from .controls import controls, reply_from

MOST_ENTRIES = 500
"""In one answer to a page."""
log = logging.getLogger(__name__)


class View:
    """What one page is told. Nothing in it changes, or is counted, unless that page may know of the change."""

    def __init__(self, story: Story, player: str | None = None) -> None:
        self.story, self.player = story, player
        self.entries: list[Entry] = []
        self.state: dict[str, Any] = {"status": "starting"}

    def news(self, since: int) -> dict[str, Any]:
        state = self.state  # first, so that it is never ahead of the entries
        entries = self.entries[since : since + MOST_ENTRIES]
        return {"entries": entries, "state": state}


class BrowserAgent:
    """A person's seat. It waits for the answer that its page sends."""

    def __init__(self, player: str, closing: threading.Event) -> None:
        self.view, self.token = View(SeatStory(player), player), secrets.token_urlsafe(24)
        self._closing, self._lock, self._answers = closing, threading.Lock(), SimpleQueue[str]()
        self._open: Ask | None = None
        self._asked = 0

    def preview(self, obs: Any, info: Info) -> None:
        with self._lock:
            self._open, self._asked = (ask := info["ask"]), self._asked + 1
            shown = {"number": self._asked, "question": ask.question, "controls": controls(ask.form)}
            self.view.state = self.view.state | {"ask": shown | {"rule": info.get("rule")}}

    def answer(self, number: int, answer: Any) -> None:
        """An illegal answer is refused at once, with the moderator's reason, and costs no retry."""
        with self._lock:
            if self._open is None or number != self._asked:
                raise IllegalReply("That question is no longer open.")
            try:
                reply = reply_from(self._open.form, answer)
            except IllegalReply as error:
                raise IllegalReply(error.worded(self._open.form.locale)) from None
            self._open = None
            self.view.state = self.view.state | {"ask": None}
            self._answers.put(reply)

    def act(self, obs: Any, info: Info) -> str:
        while not self._closing.is_set():
            try:
                return self._answers.get(timeout=0.2)
            except Empty:
                continue
        raise Stopped("interrupt", "the host stopped the game.")


class LiveGame:
    """It is checked when it is made, and played from `start`."""

    def __init__(
        self,
        source: Any,
        settings: Mapping[str, Any],
        assign: Sequence[str],
        people: Sequence[str],
        models: dict[str, Model],
    ) -> None:
        self._closing, self._thread = threading.Event(), threading.Thread(target=self._play, daemon=True)
        self.people = {name: BrowserAgent(name, self._closing) for name in people}
        self._setup = set_up(source, {**settings, "seats": self.people}, assign, self._watch, models)
        if self._setup.config.human:
            raise InputError("human: that is a seat at the terminal. Leave it out, and take the seat here.")
        if strangers := [name for name in people if name not in self._setup.seats]:
            raise InputError(f"a person takes a seat by its name, and {strangers[0]!r} is a role or a team.")
        self.all_seeing = View(Story())
        self.views = [self.all_seeing, *(each.view for each in self.people.values())]
        self.name: str = self._setup.env.game_class.name
        self.run: Run | None = None
        for view in self.views:
            view.state |= {"game": self.name, "player": view.player}

    def start(self) -> None:
        self._thread.start()

    def stop(self, patience: float = 0) -> None:
        """The run notes the stop, and can be resumed."""
        self._closing.set()
        self._thread.join(patience)

    def _watch(self, events: Sequence[Event]) -> None:
        for view in self.views:
            view.entries += (entry for entry in view.story.tell(events) if view.player or not entry.get("again"))
            if view.state["status"] == "starting":
                view.state = view.state | {"status": "playing"}
        if self._closing.is_set():
            raise Stopped("interrupt", "the host stopped the game.")

    def _play(self) -> None:
        try:
            with self._setup.started(self._setup.config.out) as match:
                self.run = run = match.run
                complete(match.rounds())
        except Exception as error:
            if not isinstance(error, Stopped | InputError):
                log.exception("The game failed.")
            # The cause may name a model, a server or a role, so only the host learns it.
            self._end("stopped", str(error), dict.fromkeys(self.people, "The game was stopped."))
        else:
            own = {
                name: f"The game is over. Your reward is {reward:+g}." for name, reward in run.rewards.items() if reward
            }
            self._end("over", (run.outcome or {}).get("summary", "The game is over."), own)

    def _end(self, status: str, for_host: str, for_people: Mapping[str, str]) -> None:
        for view in self.views:
            ending = for_people.get(view.player, "The game is over.") if view.player else for_host
            view.state = view.state | {"status": status, "ending": ending, "ask": None}
