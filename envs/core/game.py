"""A game is a generator that tells and asks. Everything else is the moderator's business."""

import logging
from collections import Counter
from collections.abc import Callable, Collection, Generator, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, ClassVar, NamedTuple, TypeVar

from ...util import MOST_NAME_CHARS, InputError, fold, name_of, one_line, unknown
from ...util.options import Options as BaseOptions
from .ask import Ask
from .events import Event, GameEvent, History, MessageEvent
from .forms import Form
from .locale import Locale, shipped
from .messages import KINDS, NO_DATA, Frozen, Kind, Mail, Message, freeze
from .templates import Worded, Wording

T = TypeVar("T")
log = logging.getLogger(__name__)
Measures = dict[str, float | None]
"""A finished game in numbers. A yes or no is a bool, and None stands for what the game gave no occasion to see."""
PlayerMeasures = dict[str, Measures]
"""The same for each player."""
Beliefs = dict[str, dict[str, float]]
"""For each of some players, the probability of each role."""


class RulesError(InputError, TypeError):
    """A mistake in how a game's class is written. It is found outside that class, so a traceback would not show it."""


class NoOptions(BaseOptions):
    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            return super().__getattr__(name)  # pyright: ignore[reportAttributeAccessIssue]
        raise AttributeError(f"the game has no option {name!r}. Declare it in a class, and name that as `Options`.")


class Quotation(NamedTuple):
    author: str
    text: str


class Labelling(NamedTuple):
    """A labelling task: the texts that a game's measures need a model to label, and what to ask about each."""

    question: str
    labels: Mapping[str, str]
    """Each with its meaning."""
    texts: Sequence[str]


Rules = Generator[Sequence[Ask], dict[str, Any], T]
"""A stretch of a game that ends with a `T`. It yields simultaneous asks and gets their answers by player."""


class Game:
    """The base of every game. Name the `players`, and write the rules in `play`.

    A new instance is made for each episode, so state can live in attributes or in `play`'s own variables.
    """

    name: ClassVar[str] = ""
    """The name in the registry. By default it is the class's, in snake case."""
    version: ClassVar[int] = 0
    """Raise it when the same seed and actions would give another game."""
    Options: ClassVar[type[BaseOptions]] = NoOptions
    templates: ClassVar[Mapping[str, str]] = Frozen()
    """The game's wording by name, for `self.word`. A subclass names only what it adds or changes."""
    wording_folder: ClassVar[Path | None] = None
    """Where it has a file for each locale. The templates of `en.yaml` are added to `templates`."""
    terms: ClassVar[Sequence[str]] = ()
    """Its names for things, such as roles, which stay sayable under any vocabulary like those of the players."""

    # What belongs to a game beside its rules. Each part is optional, and a subclass inherits it.
    Baseline: ClassVar[Any] = None
    """The `Baseline` class that a scripted agent plays by."""
    Scoring: ClassVar[Any] = None
    """For a feed that is compared with real people, its `Scoring` class."""
    Demonstrations: ClassVar[Any] = None
    """For a game that real people have played, the `Demonstrations` class that `train` learns from."""
    service_agents: ClassVar[Any] = Frozen()
    """By service seat, the agent that plays it unless the user names another: its class, or its name."""
    reflective_questions: ClassVar[Mapping[str, Sequence[str]]] = Frozen()
    """What a reflective agent may ask itself, by role, and under `all` in any role."""
    message_importance: ClassVar[Mapping[str, int]] = Frozen()
    """By template, how much a message is worth keeping in view, from 1 up."""
    suspected_role: ClassVar[str | None] = None
    """The hidden role that players look for, which the pictures of their beliefs show."""
    exam: ClassVar[Any] = ()
    """The `PositionKind`s of its exam."""
    exam_options: ClassVar[Collection[str] | None] = None
    """The only options that a user may set for the exam, if its positions depend on the others."""
    trained_player: ClassVar[Path | None] = None
    """A folder that `train` wrote, which `local:folkmoot/NAME` plays."""
    open_verdict: ClassVar[bool] = False
    """Whether a person in the browser is shown a verdict that `conclude` did not announce."""
    config_format: ClassVar[Any] = None
    """A `ConfigFormat`, if another tool's config files can set this game up."""

    def __init_subclass__(cls) -> None:
        if "name" not in vars(cls):
            cls.name = name_of(cls)
        if not hasattr(cls.Options, "model_fields"):
            raise TypeError(f"{cls.__name__}.Options must be a subclass of folkmoot.envs.Options.")
        folder = vars(cls).get("wording_folder")
        filed = shipped(Path(folder), "en")[cls.name].templates if folder else {}
        inherited = super(cls, cls).templates  # pyright: ignore[reportAttributeAccessIssue]
        cls.templates = {**inherited, **filed, **(vars(cls).get("templates", {}) if folder else cls.templates)}
        for option in {"retries", "prompts", "render_mode"} & set(cls.Options.model_fields):
            log.warning("%s's option %s cannot be set, since the environment takes it. Rename it.", cls.name, option)

    def __init__(self, options: Any, seed: int, wording: Wording) -> None:
        self.options = options
        self.word = wording
        self.rng = Random(seed)
        self.mail = Mail()
        self.events: list[GameEvent] = []
        self.payouts: list[tuple[str, float]] = []
        self.arrivals: list[str] = []
        self.departures: list[str] = []
        self.unasked: list[list[Ask]] = []
        """Asks that were made but not waited for, which the moderator takes for a mistake."""
        self.outcome: dict[str, Any] = {}
        self.truncated = False
        self._seed = seed

    @cached_property
    def players(self) -> Sequence[str]:
        """Everyone who plays, known from the options alone. A plain class attribute will do."""
        raise NotImplementedError(f"{type(self).__name__} must name its `players`")

    @cached_property
    def services(self) -> Sequence[str]:
        """Seats such as a host's, which are asked like players and get no reward."""
        return ()

    @cached_property
    def latecomers(self) -> Collection[str]:
        """The players who are not there at the start. Each comes in by `admit`."""
        return ()

    @property
    def seats(self) -> list[str]:
        if not isinstance(self.players, Iterable) or isinstance(self.players, str):
            raise RulesError(f'players: a game lists their names, as in players = ("Ann", "Bo"), not {self.players!r}')
        return [*self.players, *self.services]

    @cached_property
    def _payable(self) -> set[str]:
        return set(self.players)

    @cached_property
    def _seated(self) -> set[str]:
        return set(self.seats)

    def play(self) -> Rules[None]:
        """The whole game, from the rules to the rewards."""
        raise NotImplementedError(f"{type(self).__name__} must define `play`")

    def labels(self, player: str) -> Mapping[str, str]:
        """What the player is, such as `role` and `team`. Seats are chosen by it; the final `info` shows it."""
        return {}

    def priors(self, player: str) -> Beliefs:
        """In a game of hidden roles: the others' roles, by nothing but what `player` has been told for certain.

        A player's beliefs are asked for where these leave doubt, and are scored beside them.
        """
        return {}

    @classmethod
    def measures(cls, events: Iterable[Event]) -> Measures:
        """What a study reports of a finished game. By default, the numbers that were given to `conclude`."""
        outcome = next((event["outcome"] for event in events if event["type"] == "outcome"), {})
        return {name: value for name, value in outcome.items() if isinstance(value, int | float)}

    @classmethod
    def player_measures(cls, events: Iterable[Event]) -> PlayerMeasures:
        """How each player did, which a study sums up by contestant, side and role."""
        return {}

    @classmethod
    def scores(cls, events: Iterable[Event]) -> Mapping[str, float]:
        """Each player's score in a finished game, as the rules define it. By default, its rewards."""
        return next(event["rewards"] for event in events if event["type"] == "outcome")

    @classmethod
    def glossary(cls, events: Sequence[Event]) -> Mapping[str, Quotation]:
        """What the messages among `events` have named by a number or a code, such as a post.

        A page shows its text beside an option of that name, and under a message that has it as `id` or in `ids`.
        """
        return {}

    @classmethod
    def curves(cls, events: Iterable[Event]) -> Mapping[str, Sequence[float]]:
        """Measures with a value for each step, which a study's report draws by condition."""
        return {}

    @classmethod
    def labelling(cls, events: Iterable[Event]) -> Labelling | None:
        """If a labeller is given, the measures get its answers as a last fact, `labelled`, with `labels` by text."""
        return None

    @classmethod
    def draw_pictures(cls, run: History) -> Iterable[Any]:
        """The `Picture`s of a run, which may be unfinished."""
        return ()

    @classmethod
    def importance_of(cls, message: Message, locale: Locale) -> int:
        return message.data.get("importance") or cls.message_importance.get(message.data.get("event", ""), 0)

    def stream(self, name: str) -> Random:
        """A generator of its own, for draws that must not shift when another part of the game draws more."""
        return Random(f"{self._seed}/{name}")

    def tell(
        self,
        text: str,
        *,
        to: str | Iterable[str] | None = None,
        sender: str | None = None,
        kind: Kind = "event",
        pinned: bool = False,
        data: Mapping[str, Any] | None = None,
        again: bool = False,
    ) -> None:
        """Send a message to one player, to several, or by default to all. Silence is not sent.

        `again` marks what the record has told already, so that the all-seeing story leaves it out.
        """
        if isinstance(text, Worded):
            text, facts = text.plain, text.data
        elif isinstance(text, str):
            text, facts = str(text), NO_DATA
        else:
            raise TypeError(f"tell takes text, not {text!r:.60}. Does an ask lack its `yield from`?")
        if kind not in KINDS:
            raise ValueError(f"kind is one of {', '.join(KINDS)}, not {kind!r}. A secret is told with `to=`.")
        if data:
            facts = freeze({**facts, **data})
        if sender is not None:
            text = one_line(text)
        if not text and not facts:
            return
        audience = None if to is None else self._addressees(to)
        pinned = pinned or kind in ("rules", "persona")
        self.mail.send(Message(text=text, kind=kind, sender=sender, pinned=pinned, data=facts), audience)
        event: MessageEvent = {
            "type": "message",
            "kind": kind,
            "sender": sender,
            "to": audience,
            "text": text,
            "pinned": pinned,
            "data": facts,
        }
        if again:
            event["again"] = True
        self.events.append(event)

    def _addressees(self, to: str | Iterable[str]) -> tuple[str, ...]:
        audience = (to,) if isinstance(to, str) else tuple(dict.fromkeys(to))
        if not self._seated.issuperset(audience):
            stranger = next(name for name in audience if name not in self._seated)
            raise ValueError(f"tell: {unknown('player', stranger, self.seats)}")
        return audience

    def ask(self, player: str, question: str, form: Form[T], *, default: T | None = None) -> Rules[T]:
        """Ask one player and wait for a legal answer."""
        return self._put([Ask(player, question, form, default)], player)

    def ask_each(
        self,
        players: Iterable[str],
        question: str,
        form: Form[T] | Callable[[str], Form[T]],
        *,
        default: T | None = None,
    ) -> Rules[dict[str, T]]:
        """Ask several players at once. `form` may be a function of the player."""
        return self._put([Ask(p, question, form if isinstance(form, Form) else form(p), default) for p in players])

    def ask_together(self, asks: Iterable[Ask]) -> Rules[dict[str, Any]]:
        """Put different questions to different players at once."""
        return self._put(list(asks))

    def _put(self, asks: list[Ask], only: str | None = None) -> Rules[Any]:
        if not (locale := self.word.locale).is_english:
            asks = [replace(ask, form=ask.form.localised(locale)) for ask in asks]
        self.unasked.append(asks)
        return self._wait(asks, only)

    def _wait(self, asks: list[Ask], only: str | None) -> Rules[Any]:
        self.unasked.remove(asks)
        answers = yield asks
        return answers if only is None else answers[only]

    def phase(self, title: str) -> None:
        """Start a section of the record. Titles are public, but cost players no tokens."""
        self.events.append({"type": "phase", "title": title})

    def record(self, name: str, /, **data: Any) -> None:
        """Write a fact into the record. No player sees it.

        A `summary` in it shows in the transcript. With a `speaker`, it does so in place of that player's last move.
        """
        self.events.append({"type": "fact", "name": name, "data": freeze(data)})

    def reward(self, player: str, amount: float) -> None:
        if player in self.services:
            raise ValueError(f"{player} is a service seat, which gets no reward")
        if player not in self._payable:
            raise ValueError(f"reward: {unknown('player', player, self.players)}")
        self.payouts.append((player, float(amount)))

    def admit(self, player: str) -> None:
        """A latecomer joins the environment's `agents`."""
        self.arrivals.append(player)

    def dismiss(self, player: str) -> None:
        """The player is terminated while the game goes on. It gets no later reward, and cannot come back."""
        self.departures.append(player)

    def conclude(self, summary: str, *, truncated: bool = False, announce: bool = True, **facts: Any) -> None:
        """Say how the game ended, to all or only for the record. `truncated` means that a limit stopped it."""
        if announce:
            self.tell(summary)
        else:
            self.record("verdict", summary=summary)
        self.outcome = {"summary": str(summary), **facts}
        self.truncated = truncated


def questions_in(folder: Path, game: str) -> dict[str, Sequence[str]]:
    """A game's `reflective_questions`, from the lists `questions_ROLE` in its English wording."""
    words = shipped(folder, "en")[game].words
    return {name.removeprefix("questions_"): words[name] for name in words if name.startswith("questions_")}


def check_names(names: Iterable[str], reserved: Iterable[str] = ()) -> None:
    """Refuse names that a reader or the parser could take for one another or for the game's own words."""
    taken, kept = set(), {"moderator", *reserved}
    for name in names:
        if not name or name != one_line(name) or ":" in fold(name) or len(name) > MOST_NAME_CHARS:
            raise InputError(
                f"{name!r:.80} cannot be a name: use 1 to {MOST_NAME_CHARS} characters on one line, "
                "with no colon and no spare spaces."
            )
        if fold(name) in kept:
            raise InputError(f"{name!r} cannot be a name, because the game uses that word.")
        if fold(name) in taken:
            raise InputError(f"duplicate name {name!r}: names must differ by more than letter case.")
        taken.add(fold(name))


def mean(values: Iterable[float]) -> float | None:
    """None if there is nothing to take the mean of."""
    return sum(values) / len(values) if (values := list(values)) else None


class Share(float):
    """A measure that lies between 0 and 1, as its interval will."""


def share(cases: Iterable[float]) -> Share | None:
    return None if (value := mean(cases)) is None else Share(value)


def plurality(votes: Mapping[str, T]) -> T | None:
    """The most frequent answer, or None if there is a tie for first place."""
    ranking = Counter(votes.values()).most_common(2)
    tied = len(ranking) == 2 and ranking[0][1] == ranking[1][1]
    return None if tied or not ranking else ranking[0][0]
