"""A run as it is read back: its events, and the figures that follow from them. Reading runs no code."""

import logging
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from ...agents import Usage
from ...agents.models.trained import MANIFEST as TRAINED
from ...envs import Game, History, InputError
from ...envs.core import Event, Measures
from ...envs.core.game import PlayerMeasures
from ...envs.core.messages import freeze
from ...envs.registry import GAMES, game_class
from ...util import names_class, read_document
from ...util.sheets import beside
from ...util.text import counted, listing
from .beliefs import Belief, beliefs_in, scores
from .events import EVENTS, GAME_EVENTS, SETTINGS, read_events, with_prompts
from .tally import Tally

MOST_KEPT = 200_000
"""A run with more events is not held in memory, and is read from its file each time."""


log = logging.getLogger(__name__)


class Run(History):
    """One recorded game, finished or not, as its folder holds it."""

    def __init__(self, path: Path) -> None:
        self.path, self._file = path, (path / EVENTS).absolute()
        self.rules: type[Game] | None = None
        """The game's class, if it was played here or given to `load_run`."""
        self.header: Event = {}
        self.line_up: Event = {}
        """The header, or else the last resume: the `config`, `seats`, `models` and `languages` now in force."""
        self.last: Event = {}
        self.last_moves: dict[str, Event] = {}
        """Each person's latest `move`."""
        self._end: Event = {}
        self._tally, self._count = Tally(), 0
        self._kept: list[Event] = []

    def __repr__(self) -> str:
        return f"<Run {self.path}: {self.outcome or 'unfinished'}>"

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"rules": None}  # another process may not be able to import them

    def add(self, event: Event) -> None:
        """Take in the next event of its file."""
        self._tally.add(event)
        self._count, self.last = self._count + 1, event
        if event["type"] in ("header", "resume"):
            self.header, self.line_up = self.header or event, event
        elif event["type"] == "move":
            self.last_moves[event["player"]] = event
        elif event["type"] == "outcome":
            self._end = event
        if not self.long:
            self._kept.append(event)
        elif self._kept:
            self._kept = []

    @property
    def long(self) -> bool:
        return self._count > MOST_KEPT

    def stream(self, *types: str) -> Iterator[Event]:
        events = islice(read_events(self._file) if self.long else self._kept, self._count)
        return (event for event in events if not types or event["type"] in types)

    def stretches(self) -> Iterator[list[Event]]:
        """The game's events in lists that can each be narrated: all at once, or in a long run a phase at a time."""
        stretch = []
        for event in self.stream(*GAME_EVENTS):
            if self.long and event["type"] == "phase":
                yield stretch
                stretch = []
            stretch.append(event)
        yield stretch

    @property
    def events(self) -> list[Event]:
        return self.of() if self.long else self._kept

    @property
    def game(self) -> str:
        return self.header["game"]

    @property
    def game_class(self) -> type[Game]:
        """Its own class, or else the nearest registered game that it derives from, or else `Game`."""
        from_file = names_class(self.header["config"].get("game"))
        lineage = self.header.get("lineage", [] if from_file else [self.game])
        return self.rules or next((GAMES[name] for name in lineage if name in GAMES), Game)

    @property
    def seed(self) -> int:
        return self.header["seed"]

    @property
    def config(self) -> dict[str, Any]:
        """The settings last in force: a resume can change them."""
        return self.line_up["config"]

    @property
    def finished(self) -> bool:
        return bool(self._end)

    @property
    def outcome(self) -> dict[str, Any] | None:
        """The game's own verdict, and `truncated`. None while the run is unfinished."""
        return {**self._end["outcome"], "truncated": self._end["truncated"]} if self._end else None

    @property
    def rewards(self) -> dict[str, float]:
        return self._end.get("rewards", {})

    @property
    def labels(self) -> dict[str, dict[str, str]]:
        """Each player's role and team, once the game is over."""
        return self._end.get("labels", {})

    @property
    def measures(self) -> Measures:
        """Behaviour in numbers, once the game is over. Without its class, those that were taken when it ended."""
        return dict(self._measured("measures"))

    @property
    def player_measures(self) -> PlayerMeasures:
        """For each player, the game's own measures, its shares of rejected replies and fallbacks, and its cost."""
        return self._of_players()

    @property
    def has_rules(self) -> bool:
        """Whether its game's own class is at hand."""
        return self.header.get("rules_version") is not None and bool(self.rules or self.game_class.name == self.game)

    def measured(self, *labels: Event) -> tuple[Measures, PlayerMeasures]:
        """Both kinds of measure. `labels` are facts that the game's class is given after the events."""
        return dict(self._measured("measures", *labels)), self._of_players(*labels)

    def _of_players(self, *labels: Event) -> PlayerMeasures:
        own = self._measured("player_measures", *labels)
        return {player: beside(self._tally.of_player(player), own.get(player, {})) for player in self.rewards}

    def _measured(self, kind: str, *labels: Event) -> Any:
        if self.finished and self.has_rules:
            events = chain(self.stream(), labels) if self.long else [*self.of(), *labels]
            return freeze(getattr(self.game_class, kind)(events))
        if (
            self.finished
            and kind == "measures"
            and kind not in self._end
            and self.header.get("rules_version") is not None
        ):
            log.warning("The measures of %s need its rules. Give them to load_run as `game`.", self.path)
        return self._end.get(kind, {})

    @property
    def beliefs(self) -> list[Belief]:
        """What each player thought of each other's role after each phase, if they were asked."""
        return list(beliefs_in(self.stream("belief"), self.labels)) if self._tally.probes else []

    @property
    def actions(self) -> list[tuple[str, str | None]]:
        """Every reply in order, rejected ones too. With the seed, they make the whole game."""
        return [(reply["player"], reply["text"]) for reply in self.stream("reply")]

    @property
    def decisions(self) -> int:
        return self._tally.replies.total() - self._tally.replies["rejected"]

    @property
    def rejected(self) -> int:
        """Illegal replies, including the last one before each fallback."""
        return self._tally.replies.total() - self._tally.replies["accepted"]

    @property
    def fallbacks(self) -> int:
        return self._tally.replies["fallback"]

    @property
    def usage(self) -> Usage:
        """What this run used. A fork does not count what it took over."""
        return sum(self.usage_by_player.values(), Usage())

    @property
    def usage_by_player(self) -> dict[str, Usage]:
        return dict(self._tally.usage)

    @property
    def usd_by_player(self) -> dict[str, float]:
        """The cost of each seat that has prices."""
        return dict(self._tally.usd)

    @property
    def usd(self) -> float | None:
        return sum(usd.values()) if (usd := self.usd_by_player) else None

    @property
    def faults(self) -> dict[str, int]:
        """How often each kind of trouble with a server was met and got over."""
        return dict(self._tally.faults)

    @property
    def speeches(self) -> list[Event]:
        """The free text of each accepted reply: its `player`, `text` and `words`, and what else the arena noted."""
        return [{"player": reply["player"], **reply["speech"]} for reply in self.stream("reply") if "speech" in reply]

    @property
    def vocabulary(self) -> dict[str, Any] | None:
        """Whether every speech under a vocabulary was held to it, and the share of their words outside it."""
        limited = self._tally.limited
        share = round(limited["outside"] / max(1, limited["words"]), 4)
        return {"enforced": not limited["unenforced"], "outside_share": share} if limited else None

    def probed(self, player: str, phase: int) -> bool:
        return (player, phase) in self._tally.probes

    def calls(self) -> Iterator[Event]:
        """Each model call with its whole prompt under `messages`."""
        return with_prompts(self.stream("call"))

    def figures(self) -> list[str]:
        """The run's counts in words."""
        usage = self.usage
        rejected = counted(self.rejected, "rejected reply", "rejected replies")
        lines = [f"{counted(self.decisions, 'decision')}, {rejected}, {counted(self.fallbacks, 'fallback')}."]
        if usage.calls:
            share = usage.cached_tokens / max(1, usage.prompt_tokens)
            thinking = f" ({usage.reasoning_tokens:,} of them reasoning)" if usage.reasoning_tokens else ""
            cost = "" if self.usd is None else f", ${self.usd:.4f}"
            lines.append(
                f"{counted(usage.calls, 'model call')}: {counted(usage.prompt_tokens, 'prompt token')} "
                f"({share:.0%} cached), {counted(usage.completion_tokens, 'completion token')}{thinking}{cost}."
            )
        if led := self._tally.led.total():
            lines.append(
                f"The lead supplied words in {counted(led, 'decision')}, so that play is not the models' alone."
            )
        if kept := self.vocabulary:
            how = "enforced by token" if kept["enforced"] else "not enforced"
            lines.append(f"The vocabulary was {how}, and {kept['outside_share']:.1%} of the words fell outside it.")
        if scored := scores(self.beliefs):
            lines.append(
                "Beliefs about roles have a Brier score of {brier:.3f}, and the priors {prior_brier:.3f}.".format(
                    **scored
                )
            )
        if self._tally.adaptations:
            lines.append(f"To suit a server, requests were sent with {listing(self._tally.adaptations)}.")
        if self.faults:
            lines.append(f"Faults met: {', '.join(f'{kind} {count}' for kind, count in self.faults.items())}.")
        return lines

    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        optional = {"faults": self.faults, "vocabulary": self.vocabulary, "beliefs": scores(self.beliefs)}
        return {
            "game": self.game,
            "seed": self.seed,
            "run": str(self.path),
            "outcome": self.outcome,
            "rewards": self.rewards,
            "decisions": self.decisions,
            "rejected": self.rejected,
            "fallbacks": self.fallbacks,
            "usage": self.usage.counts() | ({} if self.usd is None else {"usd": self.usd}),
        } | {name: each for name, each in optional.items() if each}


def _other_work(folder: Path) -> str | None:
    """What a folder that is no run holds instead, and what to do with that."""
    if (folder / TRAINED).exists():
        return f"a trained player, not a run. Play it with --model local:{folder}"
    if not (folder / SETTINGS).exists():
        return None
    again = f"give the command that began it with --out {folder}"
    match read_document(folder / SETTINGS).get("kind"):
        case "training":
            return f"a training that has not finished. To go on, {again}"
        case "exam":
            return f"an exam, not a run. To go on, {again}"
        case _:
            return f"many runs. Name one of them, or to go on, {again}"


def load_run(path: str | Path, game: Any = None) -> Run:
    """Open a run by its folder or its `events.jsonl`. A last line that was only half written is left out.

    `game` is its class or `FILE.py:CLASS`, for the measures and pictures of a game that is not registered.
    """
    file = Path(path) if Path(path).name == EVENTS else Path(path) / EVENTS
    run = Run(file.parent)
    run.rules = game and game_class(game)
    try:
        for event in read_events(file):
            run.add(event)
    except OSError as error:
        if other := _other_work(file.parent):
            raise InputError(f"{path} holds {other}") from None
        raise InputError(f"{path} is not a run: cannot read {file} ({error.strerror}).") from None
    except InputError:
        raise
    except (KeyError, TypeError, ValueError, AttributeError):
        raise InputError(f"{file}: an event's counts are not valid. The file is damaged.") from None
    if not run.header:
        raise InputError(f"{file} holds no event: the run never started. Play it again.")
    return run
