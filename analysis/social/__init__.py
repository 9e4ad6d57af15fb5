"""Scoring simulated feeds against what real people posted."""

from .fidelity import Figure, Scorecard, Scorer, score

__all__ = ["Figure", "Scorecard", "Scorer", "score"]
