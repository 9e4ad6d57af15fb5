"""Dark Forest's options. The paper gives no payoffs, so every figure here is ours."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from pydantic import Field, field_validator, model_validator

from ...util import MOST_PLAYERS, Options, validated
from ..core import check_names
from ..core.locale import Locale, shipped
from ..core.translation import LocaleOptions
from .declaration import ATTACK, CONCEALMENT, RESERVED_WORDS


class Payoff(Options):
    resources: int = 0
    survival: int = 0


@dataclass(frozen=True, kw_only=True)
class Situation:
    """What happened to one civilisation in one epoch. A payoff function is given this."""

    name: str
    epoch: int
    resources: int
    survival: int
    strategy: str
    target: str | None
    landed: bool
    """Whether its own strike hit."""
    struck_by: tuple[str, ...]

    @property
    def mutual(self) -> bool:
        return self.landed and self.target in self.struck_by


class Payoffs(Options):
    survival: Payoff = Payoff(resources=5, survival=3)
    expansion: Payoff = Payoff(resources=18, survival=-5)
    concealment: Payoff = Payoff(resources=0, survival=5)
    attack: Payoff = Payoff(resources=14, survival=-7)
    """For a strike that lands."""
    miss: Payoff = Payoff(resources=-8, survival=-7)
    """For a strike on a civilisation that is hidden or gone."""
    mutual: Payoff = Payoff(resources=-25, survival=-30)
    """For each side when two strike each other, in place of `attack` and `struck`."""
    struck: Payoff = Payoff(resources=-20, survival=-25)
    """For each strike suffered, on top of one's own strategy."""
    struck_concealed: Payoff = Payoff(resources=-5, survival=-5)
    """In place of `struck`, for one who chose concealment."""

    def rows(self, situation: Situation) -> list[tuple[str, Payoff]]:
        """The rows of the table that apply."""
        strike = "mutual" if situation.mutual else "attack" if situation.landed else "miss"
        suffered = "struck_concealed" if situation.strategy == CONCEALMENT else "struck"
        names = [strike if situation.strategy == ATTACK else situation.strategy]
        names += [suffered] * (len(situation.struck_by) - situation.mutual)
        return [(name, getattr(self, name)) for name in names]


class TreatyTerms(Options):
    bonus: int = Field(default=4, ge=0)
    breaking: int = Field(default=10, ge=0)
    betrayal: int = Field(default=25, ge=0)


class Civilisation(Options):
    name: str
    persona: str = ""
    noise: float = Field(default=0.1, ge=0, le=1)
    resources: int = Field(default=100, ge=0)
    survival: int = Field(default=100, ge=1)
    position: tuple[float, float] = (0, 0)


WORDING = Path(__file__).with_name("wording")
_ENGLISH = shipped(WORDING, "en")["dark_forest"].words
_PLACES = ((0.05, (0, 0)), (0.1, (3, 0)), (0.2, (3, 4)), (0.15, (0, 4)))
CIVILISATIONS = tuple(
    Civilisation(name=name, persona=persona, noise=noise, position=position)
    for name, persona, (noise, position) in zip(_ENGLISH["names"], _ENGLISH["personas"], _PLACES, strict=True)
)


class DarkForestOptions(LocaleOptions):
    civilisations: list[Civilisation] = Field(
        default_factory=lambda: list(CIVILISATIONS), min_length=2, max_length=MOST_PLAYERS
    )
    """Two or more, each with `name`, and optionally `persona`, `noise` (0.1), `resources` (100), `survival` (100)
    and `position` (`[x, y]`, for `signal_speed`). By default four made-up ones."""
    epochs: int = Field(default=6, ge=1)
    """The number of epochs. Every civilisation declares a strategy once per epoch."""
    payoffs: Payoffs | Callable[[Situation], Any] = Payoffs()
    """Rows of the payoff table to change. From Python, also a function of a `Situation`."""
    treaty: TreatyTerms = TreatyTerms()
    """Treaty terms, in resources: the `bonus` per epoch for each alliance, and the costs of `breaking` and
    `betrayal`."""
    noise: float | None = Field(default=None, ge=0, le=1)
    """One level of sensing noise for all civilisations, overriding their own `noise`."""
    broadcast: bool = True
    """Whether the others hear a civilisation's rationale with its strategy."""
    detection: bool = False
    """Whether expansion and attack make a civilisation visible, concealment hides it, and only detected civilisations
    can be struck."""
    extinction: bool = False
    """Whether a civilisation whose survival reaches 0 leaves the game."""
    signal_speed: float | None = Field(default=None, gt=0)
    """How far news travels in an epoch. By default it arrives at once."""
    survival_weight: float = Field(default=1, ge=0)
    """The weight of a survival point in the reward, relative to a resource point."""
    rationale_chars: int = Field(default=600, ge=20, le=4000)
    """The longest rationale, in characters."""

    def translated(self, locale: Locale) -> Self:
        """With the locale's names and personas in place of the built-in ones."""
        if locale.is_english:
            return self
        names, personas = (
            dict(zip(_ENGLISH[what], locale.words[what], strict=False)) for what in ("names", "personas")
        )
        civilisations = [
            civilisation.model_copy(
                update={"name": names.get(civilisation.name, civilisation.name), "persona": persona}
            )
            if (persona := personas.get(civilisation.persona))
            else civilisation
            for civilisation in self.civilisations
        ]
        reserved = [spelling for word in RESERVED_WORDS for spelling in locale.spellings(word)]
        check_names((civilisation.name for civilisation in civilisations), reserved)
        return self.model_copy(update={"civilisations": civilisations})

    @field_validator("payoffs", mode="plain")
    @classmethod
    def _a_table_or_a_function(cls, given: Any) -> Any:
        return given if callable(given) else validated(Payoffs, given, "payoff")

    @model_validator(mode="after")
    def _names_are_clear(self) -> Self:
        check_names((each.name for each in self.civilisations), reserved=RESERVED_WORDS)
        return self
