"""Scoring simulated feeds against what real people posted."""

from .fidelity import Scorer, score
from .scorecard import Bounds, Figure, Scorecard

__all__ = ["Bounds", "Figure", "Scorecard", "Scorer", "score"]
