"""A game that is played in a thread. It can be stopped and continued, also by a later server."""

import logging
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from ...agents import Model
from ...envs import Game, IllegalReply, InputError
from ...envs.core import Event
from ...runners import Run, Stopped, load_run
from ...runners.arena import Match, Setup, complete, environment
from ...runners.config.people import people_in
from ...runners.config.settings import as_seat
from ...runners.playing import continued, set_up
from ...runners.record import GAME_EVENTS, locked, reporting_damage
from ...util import unknown
from ...util.stopping import check_stop, stoppable
from ...util.text import right_to_left
from .endings import ending_for, standings
from .links import Links
from .views import BrowserAgent, HostView, SeatView

STOPPED = "The game is stopped. It goes on from here when the host continues it."
log = logging.getLogger(__name__)


class LiveGame:
    """`started` and `stored` make one. Its status is `starting`, `playing`, `stopping`, `stopped` or `over`."""

    def __init__(self, links: Links) -> None:
        self.links = links
        self.run: Run | None = None
        self.seats: dict[str, SeatView] = {}
        self._people: dict[str, BrowserAgent] = {}
        self._models: list[Model] = []
        self._thread: threading.Thread | None = None
        self._stop, self._lock = threading.Event(), threading.RLock()
        self._told = self._seen = 0
        """How many of the game's events the views have, and how many it has given since it was last started."""

    @classmethod
    def started(
        cls,
        source: Any,
        settings: Mapping[str, Any],
        assign: Sequence[str],
        people: Sequence[str],
        models: dict[str, Model],
        port: int,
    ) -> "LiveGame":
        game = cls(Links(port))
        agents = {name: BrowserAgent(game._keep) for name in people}
        seats = dict(settings.get("seats") or {})
        seats |= {name: as_seat(seats.get(name, {})) | {"agents": agent} for name, agent in agents.items()}
        setup = set_up(source, {**settings, "seats": seats}, assign, game._watch, models)
        if setup.config.human:
            raise InputError(
                "human: this setting is for playing at the terminal. Leave it out, and take the seat in the browser."
            )
        if strangers := [name for name in people if name not in setup.seats]:
            raise InputError(f"a person takes a seat by its name, and {strangers[0]!r} is a role or a team.")
        game._open_views(setup.env.game_class.name, setup.env.game_class, list(setup.seats), people)
        for name in people:
            game.links.issue(name)
        game._start(setup, agents, setup.started(setup.config.out))
        return game

    @classmethod
    def stored(cls, folder: Path, port: int) -> "LiveGame":
        game = cls(Links(port, Links.read(folder).digests))
        with reporting_damage(folder):
            game.run = run = load_run(folder)
            game._open_views(run.game, run.game_class, list(run.line_up["seats"]), people_in(run.line_up))
            for stretch in run.stretches():
                game._tell(stretch)
            game._end(run.last["message"] if run.last["type"] == "stop" else "its server ended in mid-game.")
        for name, move in run.last_moves.items():
            if name in game.seats:
                game.seats[name].sent = {"number": move["turn"] + 1, "question": "", "text": move["text"]}
        return game

    @property
    def status(self) -> str:
        return self.all_seeing.shared["status"]

    def go_on(self, settings: Mapping[str, Any], models: dict[str, Model]) -> None:
        """With the same people and the same other players. `settings` are as for `resume`."""
        with self._lock:
            if self.status != "stopped" or self.run is None:
                raise InputError("only a game that has begun and was stopped can be continued.")
            run = load_run(self.run.path)
            agents = {name: BrowserAgent(self._keep) for name in self.seats}
            config = continued(run, {**settings, "people": agents})
            setup = Setup(config, environment(config, run), self._watch, models)
            for view in (self.all_seeing, *self.seats.values()):
                view.story.game = setup.env.game_class
            self._start(setup, agents, _resumed(setup, run.path))

    def stop(self, patience: float = 0) -> None:
        """The run notes the stop, and can be continued."""
        with self._lock:
            if self.status in ("starting", "playing"):
                self._stop.set()
                self._share(status="stopping")
                for model in self._models:
                    model.cancel()
        if self._thread:
            self._thread.join(patience)

    def answer(self, player: str, number: int, answer: Any) -> None:
        if player not in self._people:
            raise IllegalReply("The game is not on.")
        self._people[player].answer(number, answer)

    def new_link(self, player: str) -> None:
        if player not in self.seats:
            raise unknown("person's seat", player, self.seats)
        with self._lock:
            self.links.issue(player)
            if self.run:
                self.links.write(self.run.path)

    def _open_views(self, name: str, game: type[Game], players: Sequence[str], people: Sequence[str]) -> None:
        self.all_seeing = HostView(game, self._trouble)
        self.seats = {person: SeatView(person, game) for person in people}
        self._share(game=name, right_to_left=right_to_left(players))

    def _share(self, **state: Any) -> None:
        for view in (self.all_seeing, *self.seats.values()):
            view.shared = view.shared | state

    def _trouble(self) -> str | None:
        troubles = (model.trouble() for model in self._models if self.status in ("starting", "playing"))
        return next(filter(None, troubles), None)

    def _start(self, setup: Setup, people: dict[str, BrowserAgent], opening: AbstractContextManager[Match]) -> None:
        for name, agent in people.items():
            agent.view = self.seats[name]
        self._people, self._models, self._seen = people, setup.models, 0
        self._stop = threading.Event()
        self._share(status="starting", ending=None)
        self._thread = threading.Thread(target=self._play, args=[opening], daemon=True)
        self._thread.start()

    def _play(self, opening: AbstractContextManager[Match]) -> None:
        cause = ""
        try:
            with stoppable(self._stop), opening as self._match:
                self._note_run(self._match.run)
                try:
                    complete(self._match.rounds())
                finally:
                    for person in self._people.values():
                        person.withdraw()
        except Exception as error:
            cause = str(error)
            if isinstance(error, Stopped) and error.run:  # it may have stopped before its first event
                with suppress(InputError, OSError):
                    self._note_run(error.run)
            elif not isinstance(error, InputError):
                log.exception("The game failed.")
        self._end(cause)

    def _note_run(self, run: Run) -> None:
        with self._lock:
            self.run = run
            if self.seats:
                self.links.write(run.path)

    def _keep(self, player: str, text: str) -> None:
        self._match.keep(player, text)

    def _watch(self, events: Sequence[Event]) -> None:
        """A game that is continued gives its past again, which the views have already."""
        events = [event for event in events if event["type"] in GAME_EVENTS]
        self._tell(events[max(0, self._told - self._seen) :])
        self._seen += len(events)
        with self._lock:
            if self.status == "starting":
                self._share(status="playing")
        check_stop()

    def _tell(self, events: Sequence[Event]) -> None:
        for view in (self.all_seeing, *self.seats.values()):
            view.tell(events)
        self._told += len(events)

    def _end(self, cause: str) -> None:
        """The cause of a stop may name a model, a server or a role, so only the host learns it."""
        run = self.run
        if run and run.outcome:
            state = {"status": "over", "standings": standings(run)}
            for_host, for_person = run.outcome.get("summary", "The game is over."), partial(ending_for, run)
        else:
            state = {"status": "stopped"}
            for_host, for_person = f"Stopped: {cause}", lambda _: STOPPED
        with self._lock:
            for name, view in self.seats.items():
                view.shared = view.shared | state | {"ending": for_person(name)}
            self.all_seeing.shared = self.all_seeing.shared | state | {"ending": for_host, "begun": run is not None}


@contextmanager
def _resumed(setup: Setup, folder: Path) -> Iterator[Match]:
    with locked(folder):
        run = load_run(folder)
        if run.finished:
            raise InputError("this game has been played to its end elsewhere.")
        with setup.resumed(run) as match:
            yield match
