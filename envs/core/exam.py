"""What a game declares in order to have an exam: kinds of position, each a real game played up to one decision."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import Any, Literal

from ...util import one_line
from .aec import GameEnv
from .ask import Ask
from .choice import Choice
from .game import Game
from .locale import Locale

CHANCE_SAMPLES = 1000


@dataclass(frozen=True)
class Case:
    """The inputs for building one exam position: the game, its options and seeded random generators."""

    game: type[Game]
    options: Mapping[str, Any]
    """The user's, such as `locale`."""
    locale: Locale
    rng: Random
    """All of the position's chance comes from this."""
    round_rng: Random
    """The same for one position of each kind. With names from it their prompts begin alike, which is cheaper."""
    flipped: bool = False
    """For a kind that comes in pairs, whether this is the second. Both get the same generators."""
    practice: bool = False
    """Whether it is for training. It should then have other names and wordings than any in the exam."""

    def start(self, **options: Any) -> GameEnv:
        """A game with these options over the user's, reset."""
        env = GameEnv(self.game, **{**self.options, **options})
        env.reset(seed=self.rng.getrandbits(31))
        return env


@dataclass(frozen=True)
class Position:
    """One exam question: a game in which `player` is about to answer, with the right answers and the reason."""

    env: GameEnv
    player: str
    right: Sequence[Any]
    """The right answers, as the game would get them. With a `judge`, words that describe them."""
    reason: str
    _: KW_ONLY
    judge: Callable[[Any], bool] | None = None
    """Whether an answer is right, where those cannot be listed."""

    def __post_init__(self) -> None:
        if self.player not in self.env.pending:
            raise ValueError(f"{self.player} has no open ask in this position; {self.env.pending} have")
        if isinstance(self.right, str) or not self.right:
            raise ValueError(f"a position needs a list of right answers, not {self.right!r}")
        for answer in () if self.judge else self.right:
            if not self._is_legal(answer):
                raise ValueError(f"{answer!r} is not what the game would get for any answer to: {self.ask}")

    def _is_legal(self, answer: Any) -> bool:
        try:
            return self.ask.form.parse(self.ask.form.write(answer)) == answer
        except (ValueError, TypeError, KeyError):
            return False

    @property
    def ask(self) -> Ask:
        return self.env.moderator.asks[self.player]

    def is_right(self, answer: Any) -> bool:
        return bool(self.judge(answer)) if self.judge else answer in self.right

    def chance(self) -> float:
        """Of a random legal answer being right. For any form but a choice, it is estimated by drawing."""
        form = self.ask.form
        if isinstance(form, Choice):
            return sum(map(self.is_right, form.options)) / len(form.options)
        rng = Random(0)
        drawn = Counter(form.sample(rng) for _ in range(CHANCE_SAMPLES))
        return sum(count for reply, count in drawn.items() if self.is_right(form.parse(reply))) / CHANCE_SAMPLES


@dataclass(frozen=True)
class PositionKind:
    """A category of exam positions. The docstring of `make` says what the category tests."""

    make: Callable[[Case], Position]
    basis: Literal["logic", "convention"] = "convention"
    """Whether the answer follows from the rules and what the player knows, or is what good players agree on."""
    _: KW_ONLY
    paired: bool = False
    """Whether its positions come in pairs that differ in one thing, which flips the right answer."""

    name: str = ""
    """By default that of `make`."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", self.name or getattr(self.make, "__name__", ""))
        if not self.name.isidentifier():
            raise ValueError(f"{self.make!r} needs a `name`, in letters, digits and underscores")
        if self.basis not in ("logic", "convention"):
            raise ValueError(f"the basis of {self.name} is 'logic' or 'convention', not {self.basis!r}")

    @property
    def about(self) -> str:
        return one_line(self.make.__doc__ or "")
