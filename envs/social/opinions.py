"""The five opinion models of HiSim's crowd. All members move at once, as arrays."""

from typing import Literal

import numpy as np
from pydantic import Field

from ...util import Options


class OpinionModel(Options):
    model: Literal["bounded_confidence", "hk", "relative_agreement", "social_judgement", "lorenz"] = (
        "bounded_confidence"
    )
    """The rule that updates a crowd member's attitude."""
    alpha: float | None = Field(default=None, ge=0)
    """The strength of influence. By default 0.1 for bounded confidence, and otherwise 0.5. HK does not use it."""
    bound: float = Field(default=0.1, gt=0)
    """Bounded confidence and HK: a member is influenced only by attitudes within this distance of its own."""
    uncertainty: float = Field(default=0.4, gt=0)
    """Relative agreement: each member's initial uncertainty, on either side of its attitude."""
    accept: float = Field(default=0.5, ge=0)
    """Social judgement: a partner whose attitude is nearer than this attracts the member."""
    reject: float = Field(default=0.8, ge=0)
    """Social judgement: a partner whose attitude is further than this repels the member."""
    latitude: float = Field(default=1, gt=0)
    """Lorenz: λ, the distance at which influence halves."""
    sharpness: float = Field(default=1, gt=0)
    """Lorenz: k, how sharply influence falls with distance."""
    assimilation: float = Field(default=0.5, ge=0, le=1)
    """Lorenz: ρ, the weight of assimilation against reinforcement."""
    limit: float = Field(default=1, gt=0)
    """M, the end of the attitude scale. Every model keeps attitudes between -M and M."""


def attitude_of(text: str, stance: str) -> float:
    """How strongly a text is worded, by TextBlob, with the sign of its stance. As in HiSim, neutral is positive."""
    return abs(tone_of(text)) * (-1 if stance == "oppose" else 1)


def tone_of(text: str) -> float:
    from textblob import TextBlob

    return TextBlob(text).sentiment.polarity  # pyright: ignore[reportAttributeAccessIssue]


class Crowd:
    def __init__(self, settings: OpinionModel, attitudes: np.ndarray, rng: np.random.Generator) -> None:
        self.settings, self.attitudes, self.rng = settings, attitudes, rng
        self.uncertainties = np.full(len(attitudes), settings.uncertainty)
        usual = 0.1 if settings.model == "bounded_confidence" else 0.5
        self.alpha = usual if settings.alpha is None else settings.alpha

    def step(self) -> None:
        limit = self.settings.limit
        self.attitudes = np.clip(self.attitudes + getattr(self, f"_{self.settings.model}")(), -limit, limit)

    def _anyone(self) -> np.ndarray:
        """A partner for each, who is someone else."""
        count = len(self.attitudes)
        return (np.arange(count) + self.rng.integers(1, max(2, count), count)) % count

    def _near(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The members by attitude, and the stretch of them that is within each one's bound, itself included."""
        order, bound = np.argsort(self.attitudes, kind="stable"), self.settings.bound
        ranked, start, end = self.attitudes[order], np.empty_like(order), np.empty_like(order)
        start[order] = ranked.searchsorted(ranked - bound, "right")  # in order, which spares the processor's cache
        end[order] = ranked.searchsorted(ranked + bound, "left")
        return order, start, end

    def _bounded_confidence(self) -> np.ndarray:
        order, start, end = self._near()
        others, place = end - start - 1, np.empty_like(order)
        place[order] = np.arange(len(order))
        drawn = start + self.rng.integers(0, np.maximum(others, 1))
        partners = order[np.where(others > 0, drawn + (drawn >= place), place)]
        return self.alpha * (self.attitudes[partners] - self.attitudes)

    def _hk(self) -> np.ndarray:
        order, start, end = self._near()
        sums = np.concatenate([[0], np.cumsum(self.attitudes[order])])
        return (sums[end] - sums[start]) / (end - start) - self.attitudes

    def _relative_agreement(self) -> np.ndarray:
        partners, own, reach = self._anyone(), self.attitudes, self.uncertainties
        theirs, their_reach = own[partners], reach[partners]
        overlap = np.minimum(own + reach, theirs + their_reach) - np.maximum(own - reach, theirs - their_reach)
        pull = self.alpha * np.maximum(0, overlap / their_reach - 1)
        self.uncertainties = reach + pull * (their_reach - reach)
        return pull * (theirs - own)

    def _social_judgement(self) -> np.ndarray:
        gap = self.attitudes[self._anyone()] - self.attitudes
        return self.alpha * gap * np.select([abs(gap) < self.settings.accept, abs(gap) > self.settings.reject], [1, -1])

    def _lorenz(self) -> np.ndarray:
        own, theirs, settings = self.attitudes, self.attitudes[self._anyone()], self.settings
        similarity = 1 / (1 + (abs(theirs - own) / settings.latitude) ** settings.sharpness)
        force = settings.assimilation * (theirs - own) + (1 - settings.assimilation) * theirs
        return self.alpha * (1 - (own / settings.limit) ** 2) * similarity * force
